//! Judging single levels by their length and their difficulty.

use std::cell::LazyCell;
use std::convert::Infallible;

use super::choice::Choice;
use super::exclusion::Exclusion;
use crate::host;
use crate::puzzle::{Answer, Grade, Level, Metric, Verdict, is_same_difficulty};
use crate::read::{BadLevel, Entry, Listed};
use crate::solve::Solver;

pub(crate) struct Filter<'a> {
    pub choice: Choice,
    pub exclusion: Exclusion,
    pub solver: &'a Solver,
}

/// A level that has the length and the difficulty that were asked for.
pub(crate) struct Match {
    pub level: Level,
    /// None if it was not needed, or if no solution was found.
    pub length: Option<u32>,
    /// Empty unless the choice is of unique levels.
    pub fingerprints: Vec<u64>,
}

pub(crate) enum Judgement {
    Fits(Box<Match>),
    DoesNotFit,
    Excluded,
    /// The search gave up on the level with this id, and it may or may not fit.
    Undecided(String),
    Bad(BadLevel),
}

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

    /// Whether a level is worth a look, by the length that its file states.
    pub fn may_fit(&self, listed: &Listed) -> bool {
        let stated = listed.stated_moves().filter(|_| self.choice.after.is_none());
        let Some((kind, moves)) = stated else { return true };
        self.solver.options.metric != Metric::Moves
            || (self.wants_length(moves) && self.wants_difficulty(kind.grade(moves).name()))
    }

    /// Judges levels in parallel, and answers in their order.
    pub fn judge_all(&self, levels: Vec<Listed>) -> Vec<Judgement> {
        let jobs = if self.is_slow() { self.solver.options.threads() } else { 1 };
        let mut judgements = Vec::with_capacity(levels.len());
        let take = |judgement| {
            judgements.push(judgement);
            Ok::<_, Infallible>(())
        };
        let judge = |entry| self.judge(entry).unwrap_or_else(Judgement::Bad);
        let Ok(()) =
            host::map_in_order(levels.into_iter().map(Listed::check), jobs, judge, take, || ());
        judgements
    }

    fn judge(&self, entry: Entry) -> Result<Judgement, BadLevel> {
        let level = self.choice.prepare(entry?)?;
        let may_be = match &level.difficulty {
            Some(own) => self.wants_difficulty(own),
            None => self.wants_grade_from(Grade::Beginner),
        };
        if !may_be {
            return Ok(Judgement::DoesNotFit);
        }
        // They take a search of their own, which only some choices need.
        let fingerprints = LazyCell::new(|| level.puzzle.fingerprints());
        if !self.exclusion.is_empty() && self.exclusion.shares(&fingerprints) {
            return Ok(Judgement::Excluded);
        }
        let is_filtered = !self.choice.lengths.is_empty()
            || (level.difficulty.is_none() && !self.choice.difficulties.is_empty());
        let mut length = None;
        if is_filtered || self.choice.sort.is_some() {
            let answer = self.solver.solve(&level)?;
            match if is_filtered { self.fits(&level, &answer) } else { Some(true) } {
                Some(true) => length = answer.length(),
                Some(false) => return Ok(Judgement::DoesNotFit),
                None => return Ok(Judgement::Undecided(level.id)),
            }
            self.solver.remember(&level, answer);
        }
        let fingerprints = if self.choice.unique { fingerprints.to_vec() } else { Vec::new() };
        Ok(Judgement::Fits(Box::new(Match { level, length, fingerprints })))
    }

    /// None if the search gave up too early to tell.
    fn fits(&self, level: &Level, answer: &Answer) -> Option<bool> {
        let (kind, is_graded) = (level.puzzle.kind(), level.difficulty.is_none());
        match &answer.verdict {
            Verdict::Solved { solution, .. } => {
                let grade = level.grade_by(solution);
                Some(
                    self.wants_length(solution.length(answer.metric))
                        && (!is_graded || self.wants_difficulty(grade.name())),
                )
            }
            Verdict::Unsolvable(_) => Some(false),
            Verdict::GaveUp { lower_bound, .. } => {
                let longest = self.choice.lengths.iter().map(|lengths| lengths.end()).max();
                let is_too_hard = is_graded
                    && answer.metric == Metric::Moves
                    && !self.wants_grade_from(kind.grade(*lower_bound));
                (is_too_hard || longest.is_some_and(|most| most < lower_bound)).then_some(false)
            }
        }
    }

    fn wants_length(&self, length: u32) -> bool {
        let wanted = &self.choice.lengths;
        wanted.is_empty() || wanted.iter().any(|lengths| lengths.contains(&length))
    }

    fn wants_difficulty(&self, word: &str) -> bool {
        let wanted = &self.choice.difficulties;
        wanted.is_empty() || wanted.iter().any(|wanted| is_same_difficulty(wanted, word))
    }

    fn wants_grade_from(&self, easiest: Grade) -> bool {
        Grade::ALL.into_iter().any(|grade| grade >= easiest && self.wants_difficulty(grade.name()))
    }
}
