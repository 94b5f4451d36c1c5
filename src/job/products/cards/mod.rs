//! A deck of cards, and the sheet that calibrates a printer for it.

mod files;
mod manifest;

use std::path::{Path, PathBuf};

use crate::export::FileType;
use crate::host::is_pattern;
use crate::job::context::Context;
use crate::job::declare::{FileName, Line, Localised, option, options};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::job::shared::{Levels, LoadedLook, PageFiles, PageLook, SkipBad, Solving, edition_name};
use crate::job::task::{Task, chosen_levels};
use crate::layout::{CardBack, CardLayout, CardOptions, Deck, Side, WorksheetOptions};
use crate::message::Message;
use crate::read::{Entry, ReadOptions};
use crate::scene::{Artwork, CardSize, Flip, Length, Offset};
use crate::source::Named;
use crate::template::Template;
use files::has_sides;

/// The backs that a form offers, each as its name and the words for it.
const BACKS: &[(&str, &str)] = &[("pattern", "A pattern"), ("none", "None")];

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

        /// How the cards lie on the pages; by default duplex, or single for a picture of each side of each card
        #[option(label = "Layout", unset = "As suits it")]
        layout: Option<CardLayout>,

        /// What the backs show: solution, which is the default, pattern, none, or a PNG or JPEG file
        #[option(value_name = "NAME|PICTURE", label = "Backs", offers = BACKS, unset = "The solution")]
        back: Option<FileName>,

        /// The space between the cards on a sheet, such as 3mm
        #[option(value_name = "LENGTH")]
        #[option(rare = "Space between the cards")]
        gap: Option<Length>,

        /// Also write a CSV file that lists each card with its pictures, its moves and its hints
        #[option(value_name = "FILE", for_build, not_in_files, conflicts = &["calibrate"])]
        manifest: Option<FileName>,

        /// Also write the solutions to this file, as a key on ordinary paper
        #[option(value_name = "FILE", for_build, not_in_files, conflicts = &["calibrate"])]
        answers: Option<FileName>,

        /// The edge over which your printer turns the sheet; long by default
        #[option(rare = "Edge that the printer turns")]
        flip: Option<Flip>,

        /// Move the backs right and down by these millimetres, against your printer's drift
        #[option(value_name = "X,Y", allows_hyphen)]
        #[option(rare = "Shift of the backs")]
        back_offset: Option<Offset>,

        /// Leave out the card with the rules, which ends a deck
        #[option(rare = "Without the card of rules")]
        no_rules: bool,

        /// Instead of cards, write a sheet that shows which `back-offset` to give
        #[option(rare = "Only a sheet to test the printer")]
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
        let (look, options) = context.load(ReadOptions::default(), |loader| {
            (self.look.load(Template::default(), loader), self.load_options(loader))
        })?;
        self.require_options_to_suit(&options)?;
        if self.calibrate {
            self.make_calibration(&options, &look, context)
        } else {
            self.make_deck(options, &look, context)
        }
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Cards {
    /// The path of the option `output`, which is empty if that is not given.
    fn output(&self) -> PathBuf {
        self.files.files.output.as_ref().map(FileName::path).unwrap_or_default()
    }

    fn load_options(&self, loader: &mut Loader) -> CardOptions {
        // Whoever wants a file for each side of each card wants those without a sheet around them.
        let output = self.output();
        let is_picture = matches!(FileType::of(&output), Some(FileType::Png | FileType::Svg));
        let is_for_printer = match (is_pattern(&output), has_sides(&output)) {
            (true, true) => true,
            (true, false) => self.manifest.is_some(),
            (false, has_sides) => has_sides && is_picture,
        };
        let usual_layout = if is_for_printer { CardLayout::Single } else { CardLayout::Duplex };

        let (back, back_picture) = self.load_back(loader).unwrap_or_default();
        let usual = CardOptions::default();
        CardOptions {
            size: self.card,
            layout: self.layout.unwrap_or(usual_layout),
            back,
            back_picture,
            gap: self.gap,
            flip: self.flip.unwrap_or(usual.flip),
            back_offset: self.back_offset.unwrap_or_default(),
            title: loader.line(&self.title),
            ..usual
        }
    }

    /// The back that the option names, or else the picture in the file of that name.
    fn load_back(&self, loader: &mut Loader) -> Option<(CardBack, Option<Artwork>)> {
        let name = self.back.as_ref()?;
        match CardBack::from_name(&name.trimmed().to_string_lossy()) {
            Ok(back) => Some((back, None)),
            Err(unknown)
                if name.path().extension().is_none() && !loader.files.is_file(&name.path()) =>
            {
                let error = name.place.error(unknown.to_string());
                loader.fail(error.with_help("a back may also be a PNG or JPEG file"))
            }
            Err(_) => Some((CardBack::default(), Some(loader.picture(name)?))),
        }
    }

    /// Fails for options that the layout would have to ignore.
    fn require_options_to_suit(&self, options: &CardOptions) -> Result<(), JobError> {
        let layout = |name| option!(Cards.layout).set_to(name);
        let is_for_duplex = self.calibrate || self.back_offset.is_some() || self.flip.is_some();
        let refusal = match options.layout {
            CardLayout::Fold | CardLayout::Single if is_for_duplex => Message::new(
                "{}, {} and {} are for {}",
                [
                    option!(Cards.flip).named(),
                    option!(Cards.back_offset).named(),
                    option!(Cards.calibrate).named(),
                    layout("duplex"),
                ],
            ),
            CardLayout::Single if self.gap.is_some() => Message::new(
                "{} is for sheets of several cards, and each side has a page of its own here; leave it out, or give {}",
                [option!(Cards.gap).named(), layout("duplex")],
            ),
            CardLayout::Fold if options.back == CardBack::None => Message::new(
                "cards without backs have nothing to fold; leave out {}",
                [layout("fold")],
            ),
            CardLayout::Fold if has_sides(&self.output()) => Message::new(
                "a page has both sides with {}, so its path cannot hold {side}",
                [layout("fold")],
            ),
            _ => return Ok(()),
        };
        Err(JobError::refused(refusal))
    }

    fn make_calibration(
        &self,
        options: &CardOptions,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<(), JobError> {
        // Any levels that are named are not printed, but must not be replaced either.
        self.levels.load_any(context)?;
        let mut destination = self.files.open(Path::new("calibration"), look, context)?;
        destination.mark_as_variant("-calibration", context);
        let sheet = look.designer(context)?.calibration(options)?;
        context.outputs.advice.push(duplex_advice(sheet.page_count(), options.flip));
        destination.add("Calibration", "calibration", sheet)?;
        destination.finish(context)
    }

    fn make_deck(
        &self,
        mut options: CardOptions,
        look: &LoadedLook,
        context: &mut Context,
    ) -> Result<(), JobError> {
        context.placeholders = &["id", "side"];
        let designer = look.designer(context)?;
        let mut collection = self.levels.load_for(&look.template, context)?;
        collection.skip_bad = self.skipping.skip_bad;
        let levels_name = self.levels.source.name(&collection);
        let name = edition_name(&levels_name, options.title.as_deref(), look, "-cards");
        let mut destination = self.files.open(&name, look, context)?;
        options.is_card_by_card = destination.is_per_level();
        // The levels come numbered, but skipping may have left gaps in a deck.
        options.renumber = self.levels.renumber && !options.is_card_by_card;

        let solved = self.solving.solve_collection(&collection, designer.template(), context)?;
        // One card alone is no deck, and so has no card of rules.
        options.rules = !self.no_rules && solved.len() > 1 && !options.is_card_by_card;
        let deck = designer.deck(&solved, &options)?;
        context.outputs.advice.extend(self.card_count(&deck, &options));
        context.outputs.advice.extend(printing_advice(&deck, &options, has_sides(&self.output())));

        let places = files::deliver(&deck, &options, &mut destination)?;
        if let Some(name) = &self.manifest {
            let table = manifest::table(&deck, &solved, &places, &name.path(), designer.template());
            for file in manifest::files_of_earlier(&name.path(), &*context.world.storage) {
                destination.expect_file(&file);
            }
            destination.add_table("Manifest", &name.path(), table)?;
        }
        if let Some(name) = &self.answers {
            let CardOptions { title, renumber, .. } = options;
            let key =
                WorksheetOptions { title, renumber, key: true, ..WorksheetOptions::default() };
            destination.add_named("Answers", &name.path(), designer.worksheet(&solved, &key)?)?;
        }
        destination.finish(context)
    }

    /// For a deck whose backs are not the usual ones, says how many cards there are to order, and
    /// what a buyer would miss in them.
    fn card_count(&self, deck: &Deck, options: &CardOptions) -> Option<String> {
        if !options.has_common_back() {
            return None;
        }
        let (cards, puzzles) = (deck.card_count(), deck.ids.len());
        let solutions = if self.answers.is_some() { "in the key" } else { "not on the cards" };
        Some(format!(
            "Cards: {cards}; {puzzles} with a puzzle, and {} with rules. The solutions are {solutions}.",
            cards - puzzles
        ))
    }
}

/// How to print a deck at home. `has_sides` says whether its fronts and backs are in two files.
fn printing_advice(deck: &Deck, options: &CardOptions, has_sides: bool) -> Option<String> {
    let has_backs = deck.contents.iter().any(|page| page.side == Some(Side::Back));
    Some(match options.layout {
        CardLayout::Single => return None,
        CardLayout::Fold => "Print on one side at actual size (100%). Cut, fold and glue.".into(),
        CardLayout::Duplex if !has_backs => "Print on one side at actual size (100%).".into(),
        CardLayout::Duplex if has_sides => format!(
            "Print the fronts at actual size (100%), turn the sheets over their {} edge, and print the backs.",
            options.flip.key()
        ),
        CardLayout::Duplex => duplex_advice(deck.contents.len(), options.flip),
    })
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
