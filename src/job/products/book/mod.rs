//! A book of puzzles, with its cover and its playset.

mod chapter;
mod cover;
mod kept_levels;

use std::num::NonZeroUsize;

use kurbo::Insets;

use super::cards::duplex_advice;
use super::worksheet::PER_PAGE;
use crate::host::with_suffix;
use crate::job::context::Context;
use crate::job::declare::{Line, Localised, Placed, Text, options};
use crate::job::error::JobError;
use crate::job::loader::Loader;
use crate::job::shared::{
    Destination, LevelSource, LoadedLook, PageFiles, PageLook, SkipBad, Solving, edition_name,
    require_single_file,
};
use crate::job::task::Task;
use crate::layout::{BookOptions, Booklet, Hints, Solutions};
use crate::observer::Event;
use crate::project::{BookDocuments, BookProject, ChapterLevels, ProjectError};
use crate::prose::Prose;
use crate::read::Entry;
use crate::scene::{Flip, Length};
use crate::source::named_enum;
use crate::template::Template;
use chapter::ChapterKeys;
use cover::Cover;
use kept_levels::KeptLevels;

pub(crate) use kept_levels::{find_kept_levels, kept_path};

options! {
    /// The options of `book`, which are the keys of a book file.
    pub struct Book {
        /// The title; by default that of the levels' pack
        #[option(value_name = "TEXT", label = "Title")]
        title: Option<Localised<Line>>,

        /// A line under the title; by default it counts the puzzles
        #[option(value_name = "TEXT", label = "Subtitle")]
        subtitle: Option<Localised<Line>>,

        /// The name on the cover
        #[option(value_name = "NAME", label = "Author")]
        author: Option<Localised<Line>>,

        /// The name of the book's series, for a cover in the design poster or scenic
        #[option(value_name = "TEXT")]
        series: Option<Localised<Line>>,

        /// The book's number in its series, which also chooses the colour of a poster
        #[option(value_name = "N")]
        volume: Option<NonZeroUsize>,

        /// A text to print behind the title
        #[option(value_name = "FILE")]
        copyright: Option<Localised<Text>>,

        /// A few words on a page of their own
        #[option(value_name = "TEXT")]
        dedication: Option<Localised<Text>>,

        /// A text in Markdown to print before the rules
        #[option(flag = "intro", aliases = &["introduction"], value_name = "FILE")]
        front: Localised<Vec<Localised<Text>>>,

        /// Your own chapters, in their order. Any `levels` follow them, sorted by difficulty
        chapters: Vec<Placed<ChapterKeys>>,

        /// A text in Markdown to print at the very end
        #[option(value_name = "FILE")]
        back: Localised<Vec<Localised<Text>>>,

        /// Put the pages two to a side of the `paper`, in the order to fold and staple
        #[option(label = "Binding", unset = "Single pages")]
        impose: Option<Imposition>,

        /// The edge over which your printer turns the sheet
        #[option(default = "short", needs = &["impose"])]
        flip: Flip,

        /// The thickness of the paper, by which inner pages move towards the fold
        #[option(default = "0.1mm", value_name = "LENGTH", needs = &["impose"])]
        creep: Length,

        /// A wrap-around cover for print on demand: the name of the press, or keys with values
        #[option(bare = "kdp")]
        cover: Option<Cover>,

        /// Add hints for each puzzle: a ladder of three, or any of nudge, aim, halfway and N first moves
        #[option(aliases = &["hint"], value_name = "RUNGS", bare = "ladder", off = "0")]
        #[option(label = "Hints", unset = "None")]
        #[option(offers = &[("ladder", "Three rungs"), ("nudge,3", "A nudge and three moves"), ("3", "The first three moves")])]
        hints: Option<Hints>,

        /// What the back of the book holds
        #[option(default = "auto", default_in_files = "stages", label = "Solutions")]
        solutions: Solutions,

        /// Add the board and the pieces at playing size, to cut out
        #[option(value_name = "WHERE", bare = "separate", off = "none", needs_equals)]
        #[option(label = "Pieces to cut out", unset = "None")]
        playset: Option<Playset>,

        /// The puzzles on a page; by default as many as suit the paper
        #[option(label = "Puzzles to a page", offers = PER_PAGE, unset = "As fit")]
        per_page: Option<NonZeroUsize>,

        /// Give the solutions their aims, and each move its reason
        #[option(label = "Give the reasons")]
        explain: bool,

        /// Start each chapter on a right-hand page
        right_hand: bool,

        /// Give each puzzle so many lines for the reader's moves; three if no number is given
        #[option(bare = "3")]
        lines: Option<usize>,

        /// Give each puzzle a box for the reader's number of moves
        solved_in: bool,

        /// Number the puzzles from 1
        #[option(default_in_files = "true")]
        renumber: bool,

        /// Write the book although a press would refuse it
        #[option(for_build)]
        draft: bool,

        #[flatten]
        source: LevelSource,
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

named_enum! {
    /// Where the boards and pieces to cut out go.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Playset {
        /// In the book, on pages with blank backs
        Bound = "bound" as "In the book",
        /// In a file of their own
        Separate = "separate" as "Apart",
    }
}

named_enum! {
    /// How pages are arranged on the sheets of paper.
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub enum Imposition {
        /// Sheets that lie inside each other, stapled through the fold
        Booklet = "booklet" as "Folded booklet",
    }
}

impl Task for Book {
    fn run(&self, context: &mut Context) -> Result<(), JobError> {
        let (project, look) = self.loaded(context)?;
        let designer = look.designer(context)?;
        let suffix = if self.solutions == Solutions::Only { "-key" } else { "-book" };
        let levels_name = self.source.name(&project.levels);
        let name = edition_name(&levels_name, project.options.title.as_deref(), &look, suffix);
        let destination = self.files.open(&name, &look, context)?;
        require_single_file(destination.path.as_deref())?;

        context.skips_bad = self.skipping.skip_bad;
        let solver = self.solving.solver(context)?;
        let mut kept = KeptLevels::new(context);
        let documents = project.build(&solver, &designer, |event| match event {
            Event::Keep { text, count } => kept.add(text, count, context),
            other => self.solving.pass_on(other, designer.template(), context),
        })?;

        let pages = documents.book.page_count();
        let has_bleed = documents.book.pages[0].bleed != Insets::ZERO;
        context.outputs.is_draft = !documents.faults.is_empty();
        deliver(documents, destination, context)?;
        self.note_unused_options(context);
        context.outputs.advice.extend(self.advice(pages, context.outputs.is_draft));
        if has_bleed {
            let advice =
                "The colour runs off these pages, so choose the service's setting for bleed.";
            context.outputs.advice.push(advice.to_owned());
        }
        Ok(())
    }

    fn levels(&self, most: usize, context: &mut Context) -> Result<Vec<Entry>, JobError> {
        let (mut project, _) = self.loaded(context)?;
        // A level without a solution is still one of the book's.
        project.levels.skip_bad = true;
        for chapter in &mut project.chapters {
            if let ChapterLevels::Chosen(levels) = &mut chapter.levels {
                levels.skip_bad = true;
            }
        }

        let mut entries = Vec::new();
        let solved = project.solve(&self.solving.solver(context)?, |event| {
            match event {
                Event::Answered(level, _) => entries.push(Ok(level.clone())),
                Event::Bad(bad) => entries.push(Err(bad.clone())),
                _ => {}
            }
            let is_enough = context.send(event).is_err() || entries.len() == most;
            if is_enough { Err(ProjectError::Cancelled) } else { Ok(()) }
        });
        context.require_running()?;
        // The bad entries say better than the error why a chapter has no level.
        if entries.len() < most && entries.iter().all(Result::is_ok) {
            solved?;
        }
        Ok(entries)
    }
}

impl Book {
    fn loaded(&self, context: &mut Context) -> Result<(BookProject, LoadedLook), JobError> {
        let (mut project, look) =
            context.load(self.source.answers.reading(), |loader| self.load(loader))?;
        if project.chapters.is_empty() && project.levels.inputs.is_empty() {
            return Err(LevelSource::missing());
        }
        if let Some(file) = &context.origin.file {
            find_kept_levels(&mut project, &file.path, &*context.world.storage);
        }
        Ok((project, look))
    }

    /// Loads all that the book names.
    pub fn load(&self, loader: &mut Loader) -> (BookProject, LoadedLook) {
        let look = self.look.load(Template::default(), loader);
        let options = self.book_options(loader);

        let mut usual = self.source.usual(look.template.notation());
        usual.skip_bad = self.skipping.skip_bad;
        usual.choice.is_renumbered_later = self.renumber;
        let chapters = self.chapters.iter().filter_map(|keys| keys.load(&usual, loader)).collect();
        let levels = match &self.source.levels {
            Some(levels) => levels.load(&usual, loader),
            None => usual,
        };

        let playset = self.playset == Some(Playset::Separate);
        let draft = self.draft;
        (BookProject { levels, options, playset, chapters, draft, ..BookProject::default() }, look)
    }

    fn book_options(&self, loader: &mut Loader) -> BookOptions {
        BookOptions {
            title: loader.line(&self.title),
            subtitle: loader.line(&self.subtitle),
            author: loader.line(&self.author),
            series: loader.line(&self.series),
            volume: self.volume,
            copyright: loader.optional_prose(&self.copyright),
            dedication: loader.optional_prose(&self.dedication),
            front: load_texts(&self.front, loader),
            back: load_texts(&self.back, loader),
            cover: self.cover.as_ref().map(|cover| cover.load(loader)),
            booklet: self.impose.map(|_| Booklet { flip: self.flip, creep: self.creep }),
            binds_playset: self.playset == Some(Playset::Bound),
            hints: self.hints,
            solutions: self.solutions,
            explain: self.explain,
            per_page: self.per_page,
            renumber: self.renumber,
            right_hand: self.right_hand,
            lines: self.lines.unwrap_or(0),
            solved_in: self.solved_in,
            chapters: Vec::new(),
        }
    }

    fn note_unused_options(&self, context: &mut Context) {
        if self.explain && self.solutions == Solutions::None {
            context.note("Nothing is explained, since this book has no solutions.");
        }
        if self.hints.is_some() && self.solutions == Solutions::Only {
            context.note("The hints are left out, since this key has no puzzles.");
        }
    }

    /// What to do with a book whose document has so many pages.
    fn advice(&self, pages: usize, is_draft: bool) -> Vec<String> {
        let mut advice = Vec::new();
        if self.impose.is_some() {
            advice.push(format!(
                "{} pages on {} Fold the stack in the middle, and staple it there.",
                pages * 2,
                duplex_advice(pages, self.flip)
            ));
        }
        if is_draft {
            advice.push("This is a draft, and not fit for the press.".to_owned());
        } else if let Some(cover) = &self.cover {
            advice.push(cover.advice(pages));
        }
        advice
    }
}

fn load_texts(texts: &Localised<Vec<Localised<Text>>>, loader: &mut Loader) -> Vec<Prose> {
    loader.localise_list(texts).into_iter().filter_map(|text| loader.prose(text)).collect()
}

/// Delivers the book's pages to the destination, and its other documents beside them.
fn deliver(
    documents: BookDocuments,
    mut destination: Destination,
    context: &mut Context,
) -> Result<(), JobError> {
    destination.add("Book", Destination::NO_ID, documents.book)?;
    let interior = destination.path_beside(Destination::NO_ID);
    for (name, suffix, document) in [
        ("Cover", "-cover", documents.cover),
        ("Proof", "-cover-proof", documents.proof),
        ("Playset", "-playset", documents.playset),
    ] {
        destination.add_companion(name, &with_suffix(&interior, suffix), document, context)?;
    }
    destination.finish(context)
}
