//! A [`Collection`] describes the levels of a book, a worksheet or a deck. This file chooses them
//! and solves each one.

use super::error::ProjectError;
use crate::choose::{Choice, Chosen, InputCache};
use crate::host::Input;
use crate::observer::Event;
use crate::puzzle::{Answer, Level, Metric};
use crate::read::{Entry, ReadOptions};
use crate::solve::Solver;
use crate::source::Diagnostic;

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

/// A function that hears of each event. It can end the work by returning an error.
pub(super) type Observe<'a> = dyn FnMut(Event) -> Result<(), ProjectError> + 'a;

/// Lets some work tell a caller's observer, whose errors are of the caller's own type. Such an
/// error ends the work, and is returned in place of whatever the work then returns.
pub(super) fn observed<T, E: From<ProjectError>>(
    mut observe: impl FnMut(Event) -> Result<(), E>,
    work: impl FnOnce(&mut Observe) -> Result<T, ProjectError>,
) -> Result<T, E> {
    let mut failure = None;
    let result = work(&mut |event| {
        observe(event).map_err(|error| {
            failure = Some(error);
            ProjectError::Cancelled
        })
    });
    match failure {
        Some(error) => Err(error),
        None => Ok(result?),
    }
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
        observed(observe, |observe| self.solve_cached(solver, &mut InputCache::default(), observe))
    }

    /// The chosen levels, read as they are asked for. Files that an earlier chapter has read are
    /// taken from the cache.
    pub(crate) fn chosen<'a>(&self, solver: &'a Solver, cache: &mut InputCache) -> Chosen<'a> {
        self.choice.clone().among(self.inputs.clone(), &self.reading, solver, cache)
    }

    /// Chooses and solves the levels, and tells `observe` what was left out.
    pub(super) fn solve_cached(
        &self,
        solver: &Solver,
        cache: &mut InputCache,
        observe: &mut Observe,
    ) -> Result<Vec<(Level, Answer)>, ProjectError> {
        let mut chosen = self.chosen(solver, cache);
        let Solved { solved, left_out } = solve_each(&mut chosen, solver, observe)?;

        let tally = chosen.finish();
        for diagnostic in tally.diagnostics(&self.choice) {
            observe(Event::Diagnostic(&diagnostic))?;
        }
        tally.require_found(&self.choice)?;
        self.allow_left_out(left_out, observe)?;
        Ok(solved)
    }

    /// Fails if any level is bad or unsolved, unless such levels are to be skipped.
    pub(super) fn allow_left_out(
        &self,
        count: usize,
        observe: &mut Observe,
    ) -> Result<(), ProjectError> {
        if count == 0 {
            return Ok(());
        }
        if !self.skip_bad {
            return Err(ProjectError::BadLevels(count));
        }
        let levels_are = if count == 1 { "level is" } else { "levels are" };
        observe(Event::Diagnostic(&Diagnostic::warning(format!("{count} {levels_are} left out"))))
    }
}

/// The result of [`solve_each`].
pub(super) struct Solved {
    /// The levels that have a solution.
    pub solved: Vec<(Level, Answer)>,
    /// The number of levels that are bad or have no solution.
    pub left_out: usize,
}

/// Solves levels, and tells `observe` of each answer and each bad level. It fails if a whole file
/// could not be read, but only after it has told of all the other levels.
pub(super) fn solve_each(
    levels: impl Iterator<Item = Entry>,
    solver: &Solver,
    observe: &mut Observe,
) -> Result<Solved, ProjectError> {
    let mut solved = Vec::new();
    let mut left_out = 0;
    let mut has_lost_file = false;
    solver.solve_all(levels, |result| {
        if solver.options.monitor.is_cancelled() {
            return Err(ProjectError::Cancelled);
        }
        if solved.len() == MOST_LEVELS {
            return Err(ProjectError::TooManyLevels(MOST_LEVELS));
        }

        let (mut level, answer) = match result {
            Ok(answered) => answered,
            Err(bad) => {
                left_out += 1;
                // Only the error of a whole file has no id.
                has_lost_file |= bad.id.is_none();
                return observe(Event::Bad(&bad));
            }
        };

        // Pages show a grade, which goes by moves whatever the metric is.
        if answer.metric != Metric::Moves && level.difficulty.is_none() {
            let grade = solver.measure_with_grade(&level, &answer).grade();
            level.difficulty = grade.map(|grade| grade.name().to_owned());
        }
        observe(Event::Answered(&level, &answer))?;
        match answer.solution() {
            Some(_) => solved.push((level, answer)),
            None => left_out += 1,
        }
        Ok(())
    })?;

    if solver.options.monitor.is_cancelled() {
        return Err(ProjectError::Cancelled);
    }
    if has_lost_file {
        return Err(ProjectError::Unreadable);
    }
    Ok(Solved { solved, left_out })
}
