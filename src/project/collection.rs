//! The levels of a book or a deck: chosen, and each of them solved.

use crate::choose::{Choice, Tally};
use crate::generate::Shortfall;
use crate::host::Input;
use crate::layout::LayoutError;
use crate::puzzle::{Answer, Level};
use crate::read::{BadLevel, ReadOptions};
use crate::solve::Solver;

/// Even as move strings, more levels than this would pass the limit on pages.
const MOST_LEVELS: usize = 50_000;

/// Where the levels of a book or a deck come from.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Collection {
    /// The files, packs and boards.
    pub inputs: Vec<Input>,
    /// What to assume where they do not say.
    pub reading: ReadOptions,
    /// Which of their levels to take.
    pub choice: Choice,
    /// Whether to go on without levels that are bad or unsolved.
    pub skip_bad: bool,
}

/// What happens while a [`Collection`] is solved, in this order.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A level has been generated for a book.
    NewLevel,
    /// Kept levels are like those that their chapter excludes, which have changed since.
    #[non_exhaustive]
    Repeats {
        /// The index of the chapter.
        chapter: usize,
        /// How many of its levels.
        count: usize,
    },
    /// Nearly all that is still generated for a chapter repeats what it has.
    #[non_exhaustive]
    RunningDry {
        /// The index of the chapter.
        chapter: usize,
        /// How far it has come.
        shortfall: &'a Shortfall,
    },
    /// A book's generated levels have changed. Given back as [`BookProject::kept`](crate::BookProject::kept),
    /// this level file gives the same book again.
    Generated(&'a str),
    /// The levels of the book's chapter with this index are next.
    Chapter(usize),
    /// A level has its answer, which may be that there is no solution.
    Answered(&'a Level, &'a Answer),
    /// A level or a file could not be read.
    Bad(&'a BadLevel),
    /// All levels have been read.
    Chosen(&'a Tally),
    /// So many bad or unsolved levels are left out, as [`Collection::skip_bad`] allows.
    Skipped(usize),
}

/// Why a [`Collection`] or a [`BookProject`](crate::BookProject) gives nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProjectError {
    /// There are more levels than this.
    #[error("more than {0} levels would pass the limit on pages")]
    TooManyLevels(usize),
    /// Skipping bad levels does not extend to a file that may hold any number of them.
    #[error("a whole file could not be read")]
    Unreadable,
    /// These ids were asked for, and no level has them.
    #[error("there is no level {} in the input", .0.join(", "))]
    Missing(Vec<String>),
    /// So many levels are bad or have no solution.
    #[error("{count} {verb} bad or unsolved", count = .0, verb = if *.0 == 1 { "level is" } else { "levels are" })]
    BadLevels(usize),
    /// The solver's [`Monitor`](crate::Monitor) cancelled the work.
    #[error("the work was cancelled")]
    Cancelled,
    /// A chapter gets no levels.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    Chapter {
        /// The chapter's [`place`](crate::Chapter::place).
        place: String,
        /// Why.
        cause: String,
    },
    /// The pages could not be laid out.
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl Collection {
    /// All the levels of some inputs.
    pub fn new(inputs: Vec<Input>) -> Self {
        Self { inputs, ..Self::default() }
    }

    /// The chosen levels with their solutions. An error from `observe` ends the work.
    pub fn solve<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        mut observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Vec<(Level, Answer)>, E> {
        let mut chosen =
            self.choice.clone().among(self.inputs.clone(), self.reading.clone(), solver);
        let (mut solved, mut left_out, mut has_lost_file) = (Vec::new(), 0, false);
        solver.solve_all(&mut chosen, |result| {
            match result {
                _ if solver.options.monitor.is_cancelled() => {
                    return Err(ProjectError::Cancelled.into());
                }
                _ if solved.len() == MOST_LEVELS => {
                    return Err(ProjectError::TooManyLevels(MOST_LEVELS).into());
                }
                Ok((level, answer)) => {
                    observe(Event::Answered(&level, &answer))?;
                    if answer.solution().is_some() {
                        solved.push((level, answer))
                    } else {
                        left_out += 1
                    }
                }
                Err(bad) => {
                    observe(Event::Bad(&bad))?;
                    left_out += 1;
                    has_lost_file |= bad.id.is_none();
                }
            }
            Ok::<_, E>(())
        })?;
        if solver.options.monitor.is_cancelled() {
            return Err(ProjectError::Cancelled.into());
        }
        if has_lost_file {
            return Err(ProjectError::Unreadable.into());
        }
        let tally = chosen.finish();
        observe(Event::Chosen(&tally))?;
        match left_out {
            _ if !tally.missing.is_empty() => {
                return Err(ProjectError::Missing(tally.missing).into());
            }
            0 => {}
            _ if self.skip_bad => observe(Event::Skipped(left_out))?,
            _ => return Err(ProjectError::BadLevels(left_out).into()),
        }
        Ok(solved)
    }
}
