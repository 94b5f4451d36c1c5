//! The levels of a book or a deck: chosen, and each of them solved.

use crate::choose::{Choice, Shelf, Tally};
use crate::generate::Shortfall;
use crate::host::Input;
use crate::layout::LayoutError;
use crate::message::Message;
use crate::puzzle::{Answer, Level, Metric};
use crate::read::{BadLevel, Entry, ReadOptions};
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
    /// The time limit ended the generating of a chapter, so its recipe may give other levels
    /// another time. Those that it has are kept.
    #[non_exhaustive]
    CutShort {
        /// The index of the chapter.
        chapter: usize,
    },
    /// Levels that another edition keeps are copied, and not generated anew.
    #[non_exhaustive]
    Copied {
        /// The file that has them.
        file: &'a str,
        /// How many levels.
        count: usize,
    },
    /// Another book in the same folder keeps other levels for the recipe of a chapter.
    #[non_exhaustive]
    Differs {
        /// The index of the chapter.
        chapter: usize,
        /// The file that has them.
        file: &'a str,
    },
    /// Nearly all that is still generated for a chapter repeats what it has.
    #[non_exhaustive]
    RunningDry {
        /// The index of the chapter.
        chapter: usize,
        /// How far it has come.
        shortfall: &'a Shortfall,
    },
    /// Text to add to the end of the book's [kept levels](crate::BookProject::kept), which then
    /// give the same book again.
    #[non_exhaustive]
    Keep {
        /// Whole lines.
        text: &'a str,
        /// How many levels it holds. With none, it only records which chapter has which.
        count: usize,
    },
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
    /// Kept levels are no longer what the book asks for, and the book is no
    /// [draft](crate::BookProject::draft).
    #[error("{0}")]
    Question(Message),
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
        observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Vec<(Level, Answer)>, E> {
        self.solve_shelved(solver, &mut Shelf::default(), observe)
    }

    /// The same, with the files that an earlier chapter has read taken from a shelf.
    pub(super) fn solve_shelved<E: From<ProjectError>>(
        &self,
        solver: &Solver,
        shelf: &mut Shelf,
        mut observe: impl FnMut(Event) -> Result<(), E>,
    ) -> Result<Vec<(Level, Answer)>, E> {
        let mut chosen =
            self.choice.clone().among_shelved(self.inputs.clone(), &self.reading, solver, shelf);
        let (solved, left_out) = solve_each(&mut chosen, solver, &mut observe)?;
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

/// The levels that have a solution, and how many others are bad or unsolved.
pub(super) fn solve_each<E: From<ProjectError>>(
    levels: impl Iterator<Item = Entry>,
    solver: &Solver,
    mut observe: impl FnMut(Event) -> Result<(), E>,
) -> Result<(Vec<(Level, Answer)>, usize), E> {
    let mut solved = Vec::new();
    let mut left_out = 0;
    let mut has_lost_file = false;
    solver.solve_all(levels, |result| {
        match result {
            _ if solver.options.monitor.is_cancelled() => {
                return Err(ProjectError::Cancelled.into());
            }
            _ if solved.len() == MOST_LEVELS => {
                return Err(ProjectError::TooManyLevels(MOST_LEVELS).into());
            }
            Ok((mut level, answer)) => {
                // Pages show a grade, which goes by moves.
                if answer.metric != Metric::Moves && level.difficulty.is_none() {
                    let grade = solver.measure_with_grade(&level, &answer).grade();
                    level.difficulty = grade.map(|grade| grade.name().to_owned());
                }
                observe(Event::Answered(&level, &answer))?;
                match answer.solution() {
                    Some(_) => solved.push((level, answer)),
                    None => left_out += 1,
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
    Ok((solved, left_out))
}
