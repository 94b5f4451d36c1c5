//! Builds a book from its description, in two steps. The first finds and solves the levels of each
//! chapter. The second lays out the book, and with it the cover and the playset.

use super::chapter::{Chapter, ChapterLevels};
use super::collection::{Collection, Observe, Solved, observed, solve_each};
use super::designer::Designer;
use super::error::ProjectError;
use super::kept;
use crate::choose::InputCache;
use crate::host::Input;
use crate::layout::{BookOptions, ChapterOptions, LayoutError};
use crate::message::Warning;
use crate::observer::Event;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use crate::solve::Solver;

/// The resolution of the pictures for a shop. A page of 6×9 in has 1800×2700 pixels.
const LISTING_DPI: u32 = 300;

/// All that describes a book, but for its [`Template`](crate::Template). A [`Job`](crate::Job) fills
/// one, and so does a [`BookFile`](crate::BookFile).
///
/// ```
/// use stepbook::{BookProject, Collection, Designer, Input, ProjectError, Solver};
///
/// let mut project = BookProject::new(Collection::new(vec![Input::Pack("starter".into())]));
/// project.levels.choice.ids = Some("1..6".parse()?);
/// project.playset = true;
/// let made = project.build(&Solver::default(), &Designer::default(), |_| Ok::<_, ProjectError>(()))?;
/// assert!(made.book.page_count() > 4 && made.playset.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct BookProject {
    /// The puzzles that are sorted into chapters by their difficulty. Its notation is that of
    /// generated chapters too.
    pub levels: Collection,
    /// The book's parts and its binding.
    pub options: BookOptions,
    /// Whether to make the boards and pieces to cut out too, as a document of their own.
    pub playset: bool,
    /// Whether to make the book for reading on a screen too.
    pub screen: bool,
    /// Whether to make the pictures for a shop's listing too.
    pub listing: bool,
    /// The puzzles of earlier volumes, which no generated chapter may have again.
    pub(crate) earlier: Vec<Input>,
    /// The author's own chapters, which come first.
    pub(crate) chapters: Vec<Chapter>,
    /// All the texts of [`Event::Keep`] so far, as one level file. Generated chapters take their
    /// levels from it.
    pub kept: Option<Input>,
    /// The kept levels of other editions. A chapter copies from them before it generates any.
    pub kept_beside: Vec<Input>,
    /// The kept levels of the other volumes, as far as `earlier` does not name them. No new puzzle
    /// repeats one of them.
    pub(crate) kept_in_series: Vec<Input>,
    /// Whether to make a book for a press although it has faults, or kept
    /// levels that are no longer what it asks for.
    pub draft: bool,
}

/// What a [`BookProject`] gives.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BookDocuments {
    /// The pages.
    pub book: Document,
    /// The boards and pieces, if they were asked for.
    pub playset: Option<Document>,
    /// The wrap-around cover, if it was asked for.
    pub cover: Option<Document>,
    /// The cover with its guides drawn, if that was asked for.
    pub proof: Option<Document>,
    /// The book for reading on a screen, if that was asked for.
    pub screen: Option<Document>,
    /// The pictures for a shop, if they were asked for, each after a word for it: `front` for the
    /// front cover, and others such as `sample-rules` for pages.
    pub listing: Vec<(String, Document)>,
    /// The warnings for which a press would refuse the book. Only a draft has any.
    pub faults: Vec<Warning>,
}

impl BookProject {
    /// The usual book of some levels.
    pub fn new(levels: Collection) -> Self {
        Self { levels, ..Self::default() }
    }

    /// Generates, reads, chooses, solves and lays out. An error from `observe` ends the work.
    pub fn build<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        designer: &Designer,
        observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<BookDocuments, E> {
        let (solved, options) = self.solve(solver, observe)?;
        Ok(self.lay_out(&solved, &options, designer).map_err(ProjectError::from)?)
    }

    /// All that [`build`](Self::build) does before it lays out. It gives the solved levels in the
    /// book's order, and the options with the chapters that they fill.
    pub fn solve<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(Vec<(Level, Answer)>, BookOptions), E> {
        observed(observe, |observe| self.solve_chapters(solver, observe))
    }

    fn solve_chapters(
        &self,
        solver: &Solver,
        observe: &mut Observe,
    ) -> Result<(Vec<(Level, Answer)>, BookOptions), ProjectError> {
        // Chapters change the order, and skipping leaves gaps, so the book must number them again.
        let renumber = self.options.renumber || self.levels.choice.renumber;
        let mut options = BookOptions { renumber, ..self.options.clone() };
        if !self.chapters.is_empty() {
            options.chapters.clear();
        }

        let generated = kept::generated_levels(&self.chapters, self.sources(solver), observe)?;

        let is_chosen = |chapter: &&Chapter| matches!(chapter.levels, ChapterLevels::Chosen(_));
        let mut cache = InputCache::for_choices(self.chapters.iter().filter(is_chosen).count());
        let mut solved = Vec::new();
        for (chapter, packs) in self.chapters.iter().zip(generated) {
            let levels = chapter.within(observe, |observe| {
                self.solve_chapter(chapter, packs, solver, &mut cache, observe)
            })?;
            let count = levels.len();
            options.chapters.push(ChapterOptions { count, ..chapter.options.clone() });
            solved.extend(levels);
        }

        // The book's own levels follow those of the author's chapters.
        if self.chapters.is_empty() || !self.levels.inputs.is_empty() {
            solved.extend(self.levels.solve_cached(solver, &mut cache, observe)?);
        }
        Ok((solved, options))
    }

    /// What the generated chapters are filled from.
    fn sources<'a>(&'a self, solver: &'a Solver) -> kept::Sources<'a> {
        kept::Sources {
            kept: self.kept.as_ref(),
            kept_beside: &self.kept_beside,
            kept_in_series: &self.kept_in_series,
            earlier: &self.earlier,
            volume: self.options.volume,
            reading: self.levels.reading.for_other_files(),
            limits: &solver.options,
            is_draft: self.draft,
        }
    }

    /// Solves the levels of one chapter. `packs` holds them if they are generated.
    fn solve_chapter(
        &self,
        chapter: &Chapter,
        packs: kept::ChapterPacks,
        solver: &Solver,
        cache: &mut InputCache,
        observe: &mut Observe,
    ) -> Result<Vec<(Level, Answer)>, ProjectError> {
        let solved = match &chapter.levels {
            ChapterLevels::Chosen(collection) => collection.solve_cached(solver, cache, observe)?,
            ChapterLevels::Generated { .. } => self.solve_generated(packs, solver, observe)?,
        };
        if solved.is_empty() {
            return Err(ProjectError::Unfilled("this chapter has no level".to_owned()));
        }
        Ok(solved)
    }

    fn solve_generated(
        &self,
        packs: kept::ChapterPacks,
        solver: &Solver,
        observe: &mut Observe,
    ) -> Result<Vec<(Level, Answer)>, ProjectError> {
        let notation = self.levels.choice.notation;
        // The title of their pack is only the recipe, and must not become the book's.
        let prepared = packs.levels.into_iter().map(|level| {
            Ok(Level { pack: None, puzzle: level.puzzle.in_notation(notation), ..level })
        });
        let Solved { mut solved, left_out } = solve_each(prepared, solver, observe)?;
        self.levels.allow_left_out(left_out, observe)?;

        // Each pack runs from easy to hard, but several in a row do not.
        if packs.is_mixed {
            solved.sort_by_key(|(_, answer)| answer.length());
        }
        Ok(solved)
    }

    fn lay_out(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
        designer: &Designer,
    ) -> Result<BookDocuments, LayoutError> {
        let book = designer.book(solved, options)?;
        let pages = book.page_count();
        let mut cover = None;
        if options.cover.is_some() {
            cover = Some(designer.cover(solved, options, pages)?);
        }

        let is_for_press = cover.is_some() || designer.template().book.press;
        let faults = if is_for_press { press_faults(&book, cover.as_ref()) } else { Vec::new() };
        if !faults.is_empty() && !self.draft {
            return Err(LayoutError::Unfit(faults.iter().map(Warning::message).collect()));
        }

        let mut documents = BookDocuments {
            book,
            playset: None,
            cover,
            proof: None,
            screen: None,
            listing: Vec::new(),
            faults,
        };
        if self.screen {
            documents.screen = Some(designer.screen_book(solved, options)?);
        }
        if self.listing {
            documents.listing = listing(designer.front_cover(solved, options)?, &documents.book);
        }
        if self.playset {
            documents.playset = Some(designer.playset(solved, options)?);
        }
        if options.cover.as_ref().is_some_and(|cover| cover.proof) {
            documents.proof = Some(designer.cover_proof(solved, options, pages)?);
        }
        Ok(documents)
    }
}

/// The front cover and the book's sample pages, each as a document at the resolution for a shop.
fn listing(front: Document, book: &Document) -> Vec<(String, Document)> {
    let mut pictures = vec![("front".to_owned(), front.with_dpi(LISTING_DPI))];
    for page in &book.pages {
        if let Some(word) = page.sample {
            let sample = book.with_pages(vec![page.clone().trimmed()]);
            pictures.push((format!("sample-{word}"), sample.with_dpi(LISTING_DPI)));
        }
    }
    pictures
}

/// The warnings of a book and its cover for which a press would refuse them.
fn press_faults(book: &Document, cover: Option<&Document>) -> Vec<Warning> {
    let warnings = std::iter::once(book).chain(cover).flat_map(Document::warnings);
    Warning::merged(warnings.filter(|warning| warning.is_unfit_for_press()).cloned())
}
