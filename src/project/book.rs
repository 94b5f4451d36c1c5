//! From the description of a book to its documents.

use super::chapter::{Chapter, ChapterLevels};
use super::collection::{Collection, Event, ProjectError, solve_each};
use super::designer::Designer;
use super::kept;
use crate::choose::Shelf;
use crate::host::Input;
use crate::layout::{BookOptions, ChapterOptions, LayoutError};
use crate::message::Warning;
use crate::puzzle::{Answer, Level};
use crate::scene::Document;
use crate::solve::Solver;

/// All that describes a book, but for its [`Template`](crate::Template). The flags of `book` fill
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
    /// Its parts and its binding.
    pub options: BookOptions,
    /// Whether to make the boards and pieces to cut out too, as a document of their own.
    pub playset: bool,
    /// The author's own chapters, which come first.
    pub chapters: Vec<Chapter>,
    /// All the texts of [`Event::Keep`] so far, as one level file. Generated chapters take their
    /// levels from it.
    pub kept: Option<Input>,
    /// The kept levels of other editions. A chapter copies from them before it generates any.
    pub kept_beside: Vec<Input>,
    /// Whether to make a book for a press although it has [faults](BookDocuments::faults), or kept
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
        Ok(self.documents(&solved, &options, designer).map_err(ProjectError::from)?)
    }

    /// All that [`build`](Self::build) does before it lays out: the levels in the book's order,
    /// and the options with the chapters that they fill.
    pub fn solve<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        mut observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<(Vec<(Level, Answer)>, BookOptions), E> {
        // Chapters change the order, and skipping leaves gaps, so the book must number them again.
        let renumber = self.options.renumber || self.levels.choice.renumber;
        let mut options = BookOptions { renumber, ..self.options.clone() };
        if !self.chapters.is_empty() {
            options.chapters.clear();
        }
        let sources = kept::Sources {
            kept: self.kept.as_ref(),
            kept_beside: &self.kept_beside,
            reading: self.levels.reading.answers(),
            limits: &solver.options,
            is_draft: self.draft,
        };
        let generated = kept::levels(&self.chapters, sources, &mut observe)?;
        let is_chosen = |chapter: &&Chapter| matches!(chapter.levels, ChapterLevels::Chosen(_));
        let mut shelf = Shelf::for_choices(self.chapters.iter().filter(is_chosen).count());
        let mut solved = Vec::new();
        for (index, (chapter, generated)) in self.chapters.iter().zip(generated).enumerate() {
            observe(Event::Chapter(index))?;
            let own = match &chapter.levels {
                ChapterLevels::Chosen(levels) => {
                    levels.solve_shelved(solver, &mut shelf, &mut observe)?
                }
                ChapterLevels::Generated { .. } => {
                    self.solve_generated(generated, solver, &mut observe)?
                }
            };
            if own.is_empty() {
                return Err(chapter.fault("this chapter has no level").into());
            }
            options.chapters.push(ChapterOptions { count: own.len(), ..chapter.options.clone() });
            solved.extend(own);
        }
        if self.chapters.is_empty() || !self.levels.inputs.is_empty() {
            solved.extend(self.levels.solve_shelved(solver, &mut shelf, &mut observe)?);
        }
        Ok((solved, options))
    }

    fn solve_generated<E: From<ProjectError>>(
        &self,
        packs: kept::ChapterPacks,
        solver: &Solver,
        observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Vec<(Level, Answer)>, E> {
        let notation = self.levels.choice.notation;
        // The title of their pack is only the recipe.
        let prepared = packs.levels.into_iter().map(|level| {
            Ok(Level { pack: None, puzzle: level.puzzle.in_notation(notation), ..level })
        });
        let (mut solved, left_out) = solve_each(prepared, solver, observe)?;
        if left_out > 0 {
            return Err(ProjectError::BadLevels(left_out).into());
        }
        if packs.is_mixed {
            solved.sort_by_key(|(_, answer)| answer.length());
        }
        Ok(solved)
    }

    /// The documents for levels that are solved already, in place of its own levels and chapters.
    pub fn lay_out(
        &self,
        solved: &[(Level, Answer)],
        designer: &Designer,
    ) -> Result<BookDocuments, LayoutError> {
        self.documents(solved, &self.options, designer)
    }

    fn documents(
        &self,
        solved: &[(Level, Answer)],
        options: &BookOptions,
        designer: &Designer,
    ) -> Result<BookDocuments, LayoutError> {
        let book = designer.book(solved, options)?;
        let pages = book.page_count();
        let cover = options.cover.as_ref().map(|_| designer.cover(solved, options, pages));
        let cover = cover.transpose()?;
        let is_for_press = cover.is_some() || designer.template().book.press;
        let warnings = [&book].into_iter().chain(&cover).flat_map(Document::warnings);
        let faults = warnings.filter(|warning| is_for_press && warning.is_unfit_for_press());
        let faults = Warning::merged(faults.cloned());
        if !faults.is_empty() && !self.draft {
            return Err(LayoutError::Unfit(faults.iter().map(Warning::message).collect()));
        }
        let has_proof = options.cover.as_ref().is_some_and(|cover| cover.proof);
        Ok(BookDocuments {
            book,
            playset: self.playset.then(|| designer.playset(solved, options)).transpose()?,
            cover,
            proof: has_proof.then(|| designer.cover_proof(solved, options, pages)).transpose()?,
            faults,
        })
    }
}
