//! A deck of cards, and the sheet that calibrates a printer for it.

use std::path::Path;

use crate::job::context::Context;
use crate::job::declare::{Line, Localised, option, options};
use crate::job::error::JobError;
use crate::job::shared::{Levels, LoadedLook, PageFiles, PageLook, SkipBad, Solving, edition_name};
use crate::job::task::{Task, chosen_levels};
use crate::layout::{CardBack, CardLayout, CardOptions};
use crate::message::Message;
use crate::read::{Entry, ReadOptions};
use crate::scene::{CardSize, Flip, Offset};
use crate::source::Named;
use crate::template::Template;

options! {
    /// The options of `cards`.
    pub struct Cards {
        /// The deck's name on each front, in place of the pack's title
        #[option(value_name = "TEXT", label = "Title")]
        title: Option<Localised<Line>>,

        /// poker, bridge, tarot, or a size such as 60x90mm; by default the template's, which is poker
        #[option(aliases = &["card-size"], value_name = "SIZE")]
        #[option(label = "Card", offers = &[("bridge", "Bridge"), ("tarot", "Tarot")], unset = "Poker")]
        card: Option<CardSize>,

        /// How the cards lie on the pages
        #[option(default = "duplex", label = "Layout")]
        layout: CardLayout,

        /// What the back of each card shows
        #[option(default = "solution", label = "Backs")]
        back: CardBack,

        /// The edge over which your printer turns the sheet; long by default
        flip: Option<Flip>,

        /// Move the backs right and down by these millimetres, against your printer's drift
        #[option(value_name = "X,Y", allows_hyphen)]
        back_offset: Option<Offset>,

        /// Leave out the card with the rules, which ends a deck
        no_rules: bool,

        /// Instead of cards, write a sheet that shows which `back-offset` to give
        calibrate: bool,

        #[flatten]
        levels: Levels,
        #[flatten]
        skipping: SkipBad,
        #[flatten]
        files: PageFiles,
        #[flatten]
        look: PageLook,
        #[flatten]
        solving: Solving,
    }
}

impl Task for Cards {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let is_duplex = self.layout == CardLayout::Duplex;
        if !is_duplex && (self.calibrate || self.back_offset.is_some() || self.flip.is_some()) {
            return Err(JobError::refused(Message::new(
                "{}, {} and {} are for {}",
                [
                    option!(Cards.flip).named(),
                    option!(Cards.back_offset).named(),
                    option!(Cards.calibrate).named(),
                    option!(Cards.layout).set_to("duplex"),
                ],
            )));
        }
        let (look, title) = context.load(ReadOptions::default(), |loader| {
            (self.look.load(Template::default(), loader), loader.line(&self.title))
        })?;
        let usual = CardOptions::default();
        let options = CardOptions {
            size: self.card,
            layout: self.layout,
            back: self.back,
            flip: self.flip.unwrap_or(usual.flip),
            back_offset: self.back_offset.unwrap_or_default(),
            title,
            ..usual
        };

        let flip = options.flip;
        let sides = if self.calibrate {
            self.make_calibration(&options, &look, context)?
        } else {
            self.make_decks(options, &look, context)?
        };
        match self.layout {
            CardLayout::Duplex => context.outputs.advice.push(duplex_advice(sides, flip)),
            CardLayout::Fold => {
                let advice = "Print on one side at actual size (100%). Cut, fold and glue.";
                context.outputs.advice.push(advice.to_owned());
            }
            CardLayout::Single => {}
        }
        Ok(())
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Cards {
    /// Delivers the calibration sheet, and returns its number of pages.
    fn make_calibration(
        &self,
        options: &CardOptions,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<usize, JobError> {
        // Any levels that are named are not printed, but must not be replaced either.
        self.levels.load_any(context)?;
        let mut destination = self.files.open(Path::new("calibration"), look, context)?;
        destination.mark_as_variant("-calibration", context);
        let sheet = look.designer(context)?.calibration(options)?;
        let sides = sheet.page_count();
        destination.add("Calibration", "calibration", sheet)?;
        destination.finish(context)?;
        Ok(sides)
    }

    /// Delivers one deck, or a card for each level, and returns their number of pages.
    fn make_decks(
        &self,
        mut options: CardOptions,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<usize, JobError> {
        let designer = look.designer(context)?;
        let mut collection = self.levels.load_for(&look.template, context)?;
        collection.skip_bad = self.skipping.skip_bad;
        let levels_name = self.levels.source.name(&collection);
        let name = edition_name(&levels_name, options.title.as_deref(), look, "-cards");
        let mut destination = self.files.open(&name, look, context)?;
        // The levels come numbered, but skipping may have left gaps in a deck.
        options.renumber = self.levels.renumber && !destination.is_per_level();

        let solved = self.solving.solve_collection(&collection, designer.template(), context)?;
        let mut sides = 0;
        for (id, deck) in destination.parts(&solved) {
            // One card alone is no deck, and so has no card of rules.
            options.rules = !self.no_rules && deck.len() > 1;
            let cards = designer.cards(deck, &options)?;
            sides += cards.page_count();
            destination.add("Cards", id, cards)?;
        }
        destination.finish(context)?;
        Ok(sides)
    }
}

/// Two sentences: how many sheets so many sides take, and the printer's settings.
pub(super) fn duplex_advice(sides: usize, flip: Flip) -> String {
    let sheets = sides / 2;
    format!(
        "{sheets} sheet{}. Print double-sided, flipped on the {} edge, at actual size (100%).",
        if sheets == 1 { "" } else { "s" },
        flip.key()
    )
}
