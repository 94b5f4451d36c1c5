//! Pages to hand out, with their key and the pieces to cut out.

use std::num::NonZeroUsize;

use indexmap::IndexMap;

use crate::host::{Input, with_suffix};
use crate::job::context::Context;
use crate::job::declare::{FileName, Line, Localised, Placed, options};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::job::shared::{
    Destination, Levels, PER_PAGE, PageFiles, PageLook, SkipBad, Solving, edition_name,
};
use crate::job::task::{Task, chosen_levels};
use crate::layout::{ClassSet, Hints, LayoutError, LetteredSheet, WorksheetOptions};
use crate::project::{Collection, Dealing, Designer};
use crate::puzzle::{Answer, Level};
use crate::read::{Entry, MOST_PUPILS, Pupil};
use crate::scene::Document;
use crate::template::{Template, ThemeName};

options! {
    /// The options of `worksheet`.
    pub struct Worksheet {
        /// The title, in place of the pack's own
        #[option(value_name = "TEXT", label = "Title")]
        title: Option<Localised<Line>>,

        /// Your own words, to print above the rules
        #[option(value_name = "TEXT", label = "Your instructions")]
        instructions: Option<Localised<Line>>,

        /// Write the answers instead
        #[option(rare = "Only the answers")]
        key: bool,

        /// Also write the answers, in a second file
        #[option(conflicts = &["key"])]
        #[option(label = "With the answers")]
        with_key: bool,

        /// Add hints at the foot of each page: a nudge, or any of nudge, aim, halfway and N first moves
        #[option(aliases = &["hint"], value_name = "RUNGS", bare = "nudge", off = "0")]
        #[option(label = "Hints", unset = "None")]
        #[option(offers = &[("nudge", "A nudge"), ("nudge,3", "A nudge and three moves")])]
        hints: Option<Hints>,

        /// Also write the board and the pieces at playing size, to cut out
        #[option(rare = "Pieces to cut out")]
        playset: bool,

        /// The puzzles on a page; by default six, or as many as are legible
        #[option(label = "Puzzles to a page", offers = PER_PAGE, unset = "As fit")]
        per_page: Option<NonZeroUsize>,

        /// Keep the numbers that the levels have in a built-in pack, and do not start from 1
        #[option(conflicts = &["renumber", "class", "copies"])]
        #[option(rare = "Keep the numbers of the pack")]
        keep_numbers: bool,

        /// Make a sheet for each row of this CSV file or workbook, with a name and perhaps a difficulty or a length
        #[option(value_name = "FILE", conflicts = &["copies"])]
        #[option(label = "Class list")]
        class: Option<FileName>,

        /// The class list's own words for its groups, from the weakest on; they share the levels by length
        #[option(value_name = "WORDS", commas, needs = &["class"])]
        #[option(rare = "Ability groups", unset = "The weakest first")]
        groups: Vec<String>,

        /// Make so many sheets without names, with different puzzles for neighbours
        #[option(range = 1..=MOST_PUPILS as u32)]
        #[option(rare = "Sheets without names")]
        copies: Option<Placed<usize>>,

        /// Make at most so many different sheets for each level of a class
        #[option(needs = &["class", "copies"])]
        #[option(rare = "Most versions of a sheet")]
        versions: Option<NonZeroUsize>,

        /// The number of the lesson; each gives every pupil of a class new puzzles
        #[option(needs = &["class", "copies"], for_build)]
        #[option(label = "Number of the lesson")]
        lesson: Option<NonZeroUsize>,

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
        let (look, mut options, pupils) =
            context.load(self.levels.source.answers.reading(), |loader| {
                (self.look.load(base, loader), self.load_options(loader), self.load_pupils(loader))
            })?;
        let designer = look.designer(context)?;
        let mut collection = self.levels.load_for(&look.template, context)?;
        collection.skip_bad = self.skipping.skip_bad;
        collection.choice.is_renumbered_later = pupils.is_some();

        let lesson = self.lesson.map(|lesson| format!("-lesson-{lesson}")).unwrap_or_default();
        let suffix = format!("-worksheet{lesson}{}", if self.key { "-key" } else { "" });
        // Two classes may get the same levels, and must not get the same file.
        let class_name = self.class.as_ref().and_then(|list| Some(list.path().file_stem()?.into()));
        let levels_name = class_name.unwrap_or_else(|| self.levels.source.name(&collection));
        let name = edition_name(&levels_name, options.title.as_deref(), &look, &suffix);
        let mut destination = self.files.open(&name, &look, context)?;
        destination.mark_as_variant(&lesson, context);
        if self.key {
            destination.mark_as_variant("-key", context);
        }
        // The levels may come numbered, but skipping may have left gaps.
        options.renumber = self.numbers_from_one(&collection) && !destination.is_per_level();
        collection.choice.is_renumbered_later |= options.renumber;

        let solved = self.solving.solve_collection(&collection, designer.template(), context)?;
        let mut handing_out = HandingOut { job: self, designer: &designer, options, destination };
        match pupils {
            Some(pupils) => {
                let set = self.deal(&pupils, &solved, &handing_out.options, designer.template())?;
                handing_out.add_class_set(&set, context)?;
                context.outputs.advice.extend(self.class.as_ref().map(|_| head_count(&set)));
            }
            None => handing_out.add_worksheets(&solved, context)?,
        }
        handing_out.destination.finish(context)
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        chosen_levels(&self.levels, &self.solving, most, context)
    }
}

impl Worksheet {
    fn load_options(&self, loader: &mut Loader) -> WorksheetOptions {
        WorksheetOptions {
            title: loader.line(&self.title),
            instructions: loader.line(&self.instructions).filter(|text| !text.is_empty()),
            lesson: self.lesson,
            hints: self.hints,
            per_page: self.per_page,
            key: self.key,
            renumber: false,
        }
    }

    /// The pupils, if the job is for a class.
    fn load_pupils(&self, loader: &mut Loader) -> Option<Vec<Pupil>> {
        match &self.copies {
            Some(copies) => Some(vec![Pupil::unnamed(&copies.place.name()); copies.value]),
            None => loader.pupils(self.class.as_ref()?, &self.groups),
        }
    }

    /// Whether the puzzles are numbered from 1. The numbers in a built-in pack mean nothing to a
    /// pupil, whereas those in the user's own file may be the numbers of a toy's cards.
    fn numbers_from_one(&self, collection: &Collection) -> bool {
        let is_built_in = collection.inputs.iter().all(|input| matches!(input, Input::Pack(_)));
        self.levels.renumber || (is_built_in && !self.keep_numbers)
    }

    fn deal(
        &self,
        pupils: &[Pupil],
        solved: &[(Level, Answer)],
        options: &WorksheetOptions,
        template: &Template,
    ) -> Result<ClassSet, JobError> {
        if solved.is_empty() {
            return Err(LayoutError::NoLevels.into());
        }
        let dealing = Dealing {
            per_sheet: options.most_per_page(template),
            versions: self.versions,
            lesson: self.lesson.unwrap_or(NonZeroUsize::MIN),
            groups: &self.groups,
            words: template,
        };
        Ok(dealing.deal(pupils, solved)?)
    }
}

/// Says how many pupils are at each level, which shows whether their list was read as it was meant.
fn head_count(set: &ClassSet) -> String {
    let mut counts = IndexMap::<_, usize>::new();
    for (index, sheet) in set.sheets.iter().enumerate() {
        *counts.entry(sheet.level.as_deref()).or_default() += set.names_on(index).len();
    }
    let levels =
        counts.iter().filter_map(|(level, count)| Some(format!("{count} at {}", (*level)?)));
    let levels = levels.reduce(|earlier, next| format!("{earlier}, {next}"));
    let no_levels = "all at one level, for want of `groups` or a column `difficulty` or `length`";
    format!("Pupils: {}; {}.", set.handouts.len(), levels.as_deref().unwrap_or(no_levels))
}

/// The documents of one job on their way to their destination.
struct HandingOut<'a> {
    job: &'a Worksheet,
    designer: &'a Designer,
    options: WorksheetOptions,
    destination: Destination,
}

impl HandingOut<'_> {
    /// Adds one worksheet, or one for each level.
    fn add_worksheets(
        &mut self,
        solved: &[(Level, Answer)],
        context: &Context,
    ) -> Result<(), JobError> {
        let designer = self.designer;
        for (id, part) in self.destination.parts(solved) {
            self.add(id, &[(None, part)], |options| designer.worksheet(part, options), context)?;
        }
        Ok(())
    }

    /// Adds the sheets of a class as one document, or as one for each pupil. A pupil's id is the
    /// number in the class together with any name.
    fn add_class_set(&mut self, set: &ClassSet, context: &Context) -> Result<(), JobError> {
        let designer = self.designer;
        if !self.destination.is_per_level() {
            let lay_out = |options: &WorksheetOptions| designer.class_set(set, options);
            return self.add(Destination::NO_ID, &set.lettered_sheets(), lay_out, context);
        }

        let digits = set.handouts.len().to_string().len();
        for (handout, number) in set.handouts.iter().zip(1_usize..) {
            let name = handout.name.as_ref().map(|name| format!("-{name}")).unwrap_or_default();
            let own = set.only(handout);
            let lay_out = |options: &WorksheetOptions| designer.class_set(&own, options);
            self.add(
                &format!("{number:0digits$}{name}"),
                &own.lettered_sheets(),
                lay_out,
                context,
            )?;
        }
        Ok(())
    }

    /// Adds the document that `lay_out` makes of some sheets, and beside it any key and playset.
    fn add(
        &mut self,
        id: &str,
        sheets: &[LetteredSheet],
        lay_out: impl Fn(&WorksheetOptions) -> Result<Document, LayoutError>,
        context: &Context,
    ) -> Result<(), JobError> {
        let Self { job, designer, options, destination } = self;
        let document = lay_out(options)?;
        let path = destination.path_beside(id);
        let key_path = with_suffix(&path, "-key");
        if !job.key && !job.with_key {
            destination.remove_outdated_key(&key_path, &document, context);
        }
        let playset = job.playset.then(|| designer.worksheet_playset(sheets, options));
        destination.add(if job.key { "Answers" } else { "Worksheet" }, id, document)?;

        if job.with_key {
            let key = lay_out(&WorksheetOptions { key: true, ..options.clone() })?;
            destination.add_companion("Answers", &key_path, Some(key), context)?;
        }
        if let Some(playset) = playset.transpose()? {
            destination.add_companion(
                "Playset",
                &with_suffix(&path, "-playset"),
                Some(playset),
                context,
            )?;
        }
        Ok(())
    }
}
