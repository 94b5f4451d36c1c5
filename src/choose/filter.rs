//! Judging single levels by their length and their difficulty.

use std::cell::LazyCell;
use std::convert::Infallible;
use std::sync::{Arc, OnceLock};

use super::choice::Choice;
use super::exclusion::Exclusion;
use crate::host;
use crate::puzzle::{Grade, Level, Measure, Metric, is_same_difficulty};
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
    /// The search has not proved whether the level with this id fits.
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

    /// Whether a level is worth a look, by the length that its file states, or that an earlier
    /// chapter has found.
    pub fn may_fit(&self, listed: &Listed) -> bool {
        if self.choice.after.is_some() {
            return true;
        }
        let known = listed.measure.as_ref().and_then(|shared| shared.get());
        if known.is_some_and(|known| self.has_wanted_length(known) == Some(false)) {
            return false;
        }
        let Some((kind, moves)) = listed.stated_moves() else { return true };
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
        let checked = levels.into_iter().map(|mut listed| {
            let shared = listed.measure.take().filter(|_| self.choice.after.is_none());
            (listed.check(), shared)
        });
        let judge = |(entry, shared): (Entry, Option<Arc<_>>)| {
            self.judge(entry, shared.as_deref()).unwrap_or_else(Judgement::Bad)
        };
        let Ok(()) = host::map_in_order(checked, jobs, judge, take, || ());
        judgements
    }

    /// `shared` holds the level's measure for the other chapters.
    fn judge(
        &self,
        entry: Entry,
        shared: Option<&OnceLock<Measure>>,
    ) -> Result<Judgement, BadLevel> {
        let level = self.choice.prepare(entry?)?;
        let may_be = match &level.difficulty {
            Some(own) => self.wants_difficulty(own),
            None => Grade::ALL.into_iter().any(|grade| self.wants_difficulty(grade.name())),
        };
        if !may_be {
            return Ok(Judgement::DoesNotFit);
        }
        // They take a search of their own, which only some choices need.
        let fingerprints = LazyCell::new(|| level.puzzle.fingerprints());
        if !self.exclusion.is_empty() && self.exclusion.shares(&fingerprints) {
            return Ok(Judgement::Excluded);
        }
        let is_graded = level.difficulty.is_none() && !self.choice.difficulties.is_empty();
        let mut length = None;
        if is_graded || !self.choice.lengths.is_empty() || self.choice.sort.is_some() {
            let measure = self.measure(&level, is_graded, shared)?;
            let by_grade = if is_graded { self.has_wanted_grade(&measure) } else { Some(true) };
            match [self.has_wanted_length(&measure), by_grade] {
                [Some(true), Some(true)] => length = measure.found,
                [Some(false), _] | [_, Some(false)] => return Ok(Judgement::DoesNotFit),
                _ => return Ok(Judgement::Undecided(level.id)),
            }
        }
        let fingerprints = if self.choice.unique { fingerprints.to_vec() } else { Vec::new() };
        Ok(Judgement::Fits(Box::new(Match { level, length, fingerprints })))
    }

    fn measure(
        &self,
        level: &Level,
        is_graded: bool,
        shared: Option<&OnceLock<Measure>>,
    ) -> Result<Measure, BadLevel> {
        if let Some(known) = shared.and_then(OnceLock::get) {
            return Ok(known.clone());
        }
        let answer = self.solver.solve(level)?;
        // Another chapter may ask for the grade.
        let measure = match is_graded || shared.is_some() {
            true => self.solver.measure_with_grade(level, &answer),
            false => Measure::of(level.puzzle.kind(), &answer),
        };
        if self.has_wanted_length(&measure) == Some(true) {
            self.solver.remember(level, answer);
        }
        Ok(shared.map_or(&measure, |shared| shared.get_or_init(|| measure.clone())).clone())
    }

    /// None if the search has not proved enough to tell.
    fn has_wanted_length(&self, Measure { found, lengths, .. }: &Measure) -> Option<bool> {
        let (least, most) = lengths.clone().into_inner();
        let wanted = || self.choice.lengths.iter();
        let holds_all = wanted().any(|own| own.contains(&least) && own.contains(&most));
        let holds_any = wanted().any(|own| least.max(*own.start()) <= most.min(*own.end()));
        match self.choice.lengths.is_empty() || (holds_all && found.is_some()) {
            true => Some(true),
            false => (!holds_any).then_some(false),
        }
    }

    /// None if the search has not proved enough to tell.
    fn has_wanted_grade(&self, Measure { found, lengths, grades }: &Measure) -> Option<bool> {
        let possible = || Grade::ALL.into_iter().filter(|grade| grades.contains(grade));
        let is_wanted = |grade: Grade| self.wants_difficulty(grade.name());
        match found.is_some() && possible().all(is_wanted) {
            true => Some(true),
            false => (lengths.is_empty() || !possible().any(is_wanted)).then_some(false),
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
}
