//! Decides for single levels whether they have the length and the difficulty that a [`Choice`] asks
//! for, and whether they are excluded.
//!
//! The cheap tests come first, and a level is solved only if they leave the answer open. A search
//! that is cut short proves only a range of lengths, so a level may also stay *undecided*.

use std::cell::LazyCell;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use super::choice::Choice;
use super::exclusion::Exclusion;
use crate::host;
use crate::puzzle::{Grade, Level, Measure, Metric};
use crate::read::{BadLevel, Entry, Listed};
use crate::solve::Solver;
use crate::source::is_same_name;

/// The conditions on a single level, and the solver with which to test them.
pub(super) struct Filter<'a> {
    pub choice: Choice,
    pub exclusion: Exclusion,
    pub solver: &'a Solver,
}

/// A level that has passed the filter.
pub(super) struct Match {
    pub level: Level,
    /// The length of the level's solution. It is `None` if the choice does not need it, or if no
    /// solution was found.
    pub length: Option<u32>,
    /// The hashes by which repeats are found. They are left out unless the choice is of unique
    /// levels.
    pub fingerprints: Vec<u64>,
}

/// What the filter makes of one level.
pub(super) enum FilterOutcome {
    Fits(Box<Match>),
    /// The level has the wrong length or difficulty.
    DoesNotFit,
    /// The level is like one of the excluded ones.
    Excluded,
    /// The search has not proved whether the level with this id fits.
    Undecided(String),
    Bad(BadLevel),
}

/// Whether a level meets one condition, as far as a search has proved.
#[derive(Clone, Copy, PartialEq)]
enum Fit {
    Yes,
    No,
    Unknown,
}

/// The place in which the chapters of a book share the measure of one level, so that only the first
/// of them has to solve it.
type SharedMeasure = OnceLock<Measure>;

impl Filter<'_> {
    /// Whether judging takes searches, which are worth sharing among threads.
    pub fn is_slow(&self) -> bool {
        let Choice { lengths, difficulties, unique, sort, .. } = &self.choice;
        !lengths.is_empty()
            || !difficulties.is_empty()
            || !self.exclusion.is_empty()
            || *unique
            || sort.is_some()
    }

    /// A quick test that needs no look at the board. It rules a level out by the length that its
    /// file states, or that an earlier chapter has found.
    pub fn may_fit(&self, listed: &Listed) -> bool {
        // Those lengths count from the level's start, and say nothing of the position after some
        // moves.
        if self.choice.after.is_some() {
            return true;
        }

        if let Some(shared) = &listed.measure
            && let Some(measure) = shared.get()
            && self.length_fit(measure) == Fit::No
        {
            return false;
        }

        match listed.stated_moves() {
            Some((kind, moves)) if self.solver.options.metric == Metric::Moves => {
                self.wants_length(moves) && self.wants_grade(kind.grade(moves))
            }
            _ => true,
        }
    }

    /// Judges levels in parallel, and returns the outcomes in the order of the levels.
    pub fn judge_all(&self, levels: Vec<Listed>) -> Vec<FilterOutcome> {
        let jobs = if self.is_slow() { self.solver.options.threads() } else { 1 };
        let mut outcomes = Vec::with_capacity(levels.len());

        // A `Listed` cannot be sent to another thread, so it is checked on this one.
        let checked = levels.into_iter().map(|mut listed| {
            let shared = if self.choice.after.is_none() { listed.measure.take() } else { None };
            (listed.check(), shared)
        });
        let judge = |(entry, shared): (Entry, Option<Arc<SharedMeasure>>)| {
            self.judge(entry, shared.as_deref()).unwrap_or_else(FilterOutcome::Bad)
        };
        let take = |outcome| {
            outcomes.push(outcome);
            Ok::<_, Infallible>(())
        };
        let Ok(()) = host::map_in_order(checked, jobs, judge, take, || ());
        outcomes
    }

    fn judge(
        &self,
        entry: Entry,
        shared: Option<&SharedMeasure>,
    ) -> Result<FilterOutcome, BadLevel> {
        let level = self.choice.prepare(entry?)?;
        if !self.may_have_wanted_difficulty(&level) {
            return Ok(FilterOutcome::DoesNotFit);
        }

        // Fingerprints take a search of their own, which only some choices need.
        let fingerprints = LazyCell::new(|| level.puzzle.fingerprints());
        if !self.exclusion.is_empty() && self.exclusion.shares(&fingerprints) {
            return Ok(FilterOutcome::Excluded);
        }

        let needs_grade = level.difficulty.is_none() && !self.choice.difficulties.is_empty();
        let needs_length = !self.choice.lengths.is_empty() || self.choice.sort.is_some();
        let mut length = None;
        if needs_grade || needs_length {
            let measure = self.measure(&level, needs_grade, shared)?;
            let length_fit = self.length_fit(&measure);
            let grade_fit = if needs_grade { self.grade_fit(&measure) } else { Fit::Yes };
            match (length_fit, grade_fit) {
                (Fit::Yes, Fit::Yes) => length = measure.found,
                (Fit::No, _) | (_, Fit::No) => return Ok(FilterOutcome::DoesNotFit),
                _ => return Ok(FilterOutcome::Undecided(level.id)),
            }
        }

        let fingerprints = if self.choice.unique { fingerprints.to_vec() } else { Vec::new() };
        Ok(FilterOutcome::Fits(Box::new(Match { level, length, fingerprints })))
    }

    /// Whether a level names a difficulty that is wanted, or names none and could get a wanted
    /// grade.
    fn may_have_wanted_difficulty(&self, level: &Level) -> bool {
        match &level.difficulty {
            Some(difficulty) => self.wants_difficulty(difficulty),
            None => Grade::ALL.into_iter().any(|grade| self.wants_grade(grade)),
        }
    }

    /// Solves a level for its measure, unless another chapter has done that already.
    fn measure(
        &self,
        level: &Level,
        needs_grade: bool,
        shared: Option<&SharedMeasure>,
    ) -> Result<Measure, BadLevel> {
        if let Some(known) = shared.and_then(OnceLock::get) {
            return Ok(known.clone());
        }

        let answer = self.solver.solve(level)?;
        // A shared measure gets its grade in any case, since another chapter may ask for it.
        let measure = if needs_grade || shared.is_some() {
            self.solver.measure_with_grade(level, &answer)
        } else {
            Measure::of(level.puzzle.kind(), &answer)
        };

        // A level that is chosen will be solved again to be printed.
        if self.length_fit(&measure) == Fit::Yes {
            self.solver.remember(level, answer);
        }

        match shared {
            Some(shared) => Ok(shared.get_or_init(|| measure).clone()),
            None => Ok(measure),
        }
    }

    /// A level fits if it has a solution, and one wanted range holds every length that its shortest
    /// solution may have. For example, a length that is known to lie in `12..=15` fits `10..20`,
    /// does not fit `20..`, and is unknown for `14..20`.
    fn length_fit(&self, measure: &Measure) -> Fit {
        let wanted = &self.choice.lengths;
        if wanted.is_empty() {
            return Fit::Yes;
        }

        let (least, most) = measure.lengths.clone().into_inner();
        let is_covered = wanted.iter().any(|range| range.contains(&least) && range.contains(&most));
        if is_covered && measure.found.is_some() {
            return Fit::Yes;
        }
        let overlaps =
            wanted.iter().any(|range| least.max(*range.start()) <= most.min(*range.end()));
        if overlaps { Fit::Unknown } else { Fit::No }
    }

    /// A level fits if it has a solution, and every grade that it may have is wanted.
    fn grade_fit(&self, measure: &Measure) -> Fit {
        let possible = || Grade::ALL.into_iter().filter(|grade| measure.grades.contains(grade));
        if measure.found.is_some() && possible().all(|grade| self.wants_grade(grade)) {
            return Fit::Yes;
        }

        let may_be_solvable = !measure.lengths.is_empty();
        let may_fit = may_be_solvable && possible().any(|grade| self.wants_grade(grade));
        if may_fit { Fit::Unknown } else { Fit::No }
    }

    fn wants_length(&self, length: u32) -> bool {
        let wanted = &self.choice.lengths;
        wanted.is_empty() || wanted.iter().any(|range| range.contains(&length))
    }

    fn wants_grade(&self, grade: Grade) -> bool {
        self.wants_difficulty(grade.name())
    }

    fn wants_difficulty(&self, difficulty: &str) -> bool {
        let wanted = &self.choice.difficulties;
        wanted.is_empty() || wanted.iter().any(|name| is_same_name(name, difficulty))
    }
}
