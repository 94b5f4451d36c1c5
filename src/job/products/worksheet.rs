//! Pages to hand out, and their key.

use std::num::NonZeroUsize;

use crate::host::with_suffix;
use crate::job::context::Context;
use crate::job::declare::{Line, Localised, options};
use crate::job::error::JobError;
use crate::job::shared::{Levels, PageFiles, PageLook, SkipBad, Solving, edition_name};
use crate::job::task::{Task, chosen_levels};
use crate::layout::WorksheetOptions;
use crate::read::{Entry, ReadOptions};
use crate::template::{Template, ThemeName};

/// The numbers of puzzles on a page that a form offers.
pub(super) const PER_PAGE: &[(&str, &str)] = &[
    ("1", "1"),
    ("2", "2"),
    ("3", "3"),
    ("4", "4"),
    ("6", "6"),
    ("8", "8"),
    ("9", "9"),
    ("12", "12"),
];

options! {
    /// The options of `worksheet`.
    pub struct Worksheet {
        /// The title, in place of the pack's own
        #[option(value_name = "TEXT", label = "Title")]
        title: Option<Localised<Line>>,

        /// Write the answers instead
        key: bool,

        /// Also write the answers, in a second file
        #[option(conflicts = &["key"])]
        with_key: bool,

        /// The puzzles on a page; by default six, or as many as are legible
        #[option(label = "Puzzles to a page", offers = PER_PAGE, unset = "As fit")]
        per_page: Option<NonZeroUsize>,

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

impl Task for Worksheet {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        // It is made for a copier, unless a template or the option `theme` has other colours.
        let base = Template::default().with_theme(ThemeName::Mono);
        let (look, title) = context.load(ReadOptions::default(), |loader| {
            (self.look.load(base, loader), loader.line(&self.title))
        })?;
        let designer = look.designer(context)?;
        let mut collection = self.levels.load_for(&look.template, context)?;
        collection.skip_bad = self.skipping.skip_bad;

        let suffix = if self.key { "-worksheet-key" } else { "-worksheet" };
        let levels_name = self.levels.source.name(&collection);
        let name = edition_name(&levels_name, title.as_deref(), &look, suffix);
        let mut destination = self.files.open(&name, &look, context)?;
        if self.key {
            destination.mark_as_variant("-key", context);
        }
        let options = WorksheetOptions {
            title,
            per_page: self.per_page,
            key: self.key,
            // The levels come numbered, but skipping may have left gaps.
            renumber: self.levels.renumber && !destination.is_per_level(),
        };

        let solved = self.solving.solve_collection(&collection, designer.template(), context)?;
        for (id, part) in destination.parts(&solved) {
            let document = designer.worksheet(part, &options)?;
            let key_path = with_suffix(&destination.path_beside(id), "-key");
            if !self.key && !self.with_key {
                destination.remove_outdated_key(&key_path, &document, context);
            }
            destination.add(if self.key { "Answers" } else { "Worksheet" }, id, document)?;
            if self.with_key {
                let key =
                    designer.worksheet(part, &WorksheetOptions { key: true, ..options.clone() })?;
                destination.add_companion("Answers", &key_path, Some(key), context)?;
            }
        }
        destination.finish(context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}
