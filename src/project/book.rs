//! From the description of a book to its documents.

use super::collection::{Collection, Event, ProjectError};
use super::designer::Designer;
use crate::layout::BookOptions;
use crate::scene::Document;
use crate::solve::Solver;

/// All that describes a book, but for its [`Template`](crate::Template).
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
    /// Its puzzles.
    pub levels: Collection,
    /// Its parts and its binding.
    pub options: BookOptions,
    /// Whether to make the boards and pieces to cut out too.
    pub playset: bool,
}

/// What a [`BookProject`] gives.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BookDocuments {
    /// The pages.
    pub book: Document,
    /// The boards and pieces, if they were asked for.
    pub playset: Option<Document>,
}

impl BookProject {
    /// The usual book of some levels.
    pub fn new(levels: Collection) -> Self {
        Self { levels, ..Self::default() }
    }

    /// Reads, chooses, solves and lays out. An error from `observe` ends the work.
    pub fn build<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        designer: &Designer,
        observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<BookDocuments, E> {
        let solved = self.levels.solve(solver, observe)?;
        // Chapters change the order, and skipping leaves gaps, so the book must number them again.
        let renumber = self.options.renumber || self.levels.choice.renumber;
        let options = BookOptions { renumber, ..self.options.clone() };
        let book = designer.book(&solved, &options).map_err(ProjectError::from)?;
        let playset = self.playset.then(|| designer.playset(&solved, &options));
        Ok(BookDocuments { book, playset: playset.transpose().map_err(ProjectError::from)? })
    }
}
