//! The chosen levels, one after another.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::sample::Sample;
use super::sieve::{Fitting, Judgement, Sieve};
use super::{Choice, IdFilter};
use crate::job::Solver;
use crate::level::{Entry, Listed};
use crate::puzzle::Level;
use crate::source::InputError;

/// How many levels are judged together, so that every thread has work.
const BATCH: usize = 512;

/// More warnings than this would only bury the other messages.
const MOST_WARNINGS: usize = 100;

/// The levels of a [`Choice`], read as they are asked for. A sample or a sorted choice gives
/// its bad levels first, since no good one is certain before all are read.
pub struct Chosen<'a> {
    sieve: Sieve<'a>,
    /// None once it has ended.
    listed: Option<Box<dyn Iterator<Item = Listed>>>,
    sample: Option<Sample>,
    /// Those of the levels that are taken so far.
    likenesses: HashSet<u64>,
    to_sort: Vec<(Option<u32>, Level)>,
    ready: VecDeque<Entry>,
    /// A file that could not be read may be the one that holds a wanted level.
    has_lost_file: bool,
    tally: Tally,
}

/// What became of the levels of a [`Choice`].
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Tally {
    /// How many were chosen.
    pub chosen: usize,
    /// How many were bad.
    pub bad: usize,
    /// How many were left out for being the same puzzle as another.
    pub alike: usize,
    /// The ids of those that were left out because the search gave up before their length was known.
    pub undecided: Vec<String>,
    /// The ids and the ranges of ids that were asked for, and that no level has.
    pub missing: Vec<String>,
    /// The first hundred doubts about the input, such as an id that is repeated within a file where
    /// [`allow_repeated_ids`](crate::ReadOptions::allow_repeated_ids) let it through.
    pub warnings: Vec<InputError>,
}

impl<'a> Chosen<'a> {
    pub(super) fn new(
        choice: Choice,
        listed: Box<dyn Iterator<Item = Listed>>,
        solver: &'a Solver,
    ) -> Self {
        Self {
            sample: choice.sample.map(|size| Sample::new(size, choice.seed)),
            sieve: Sieve { choice, solver },
            listed: Some(listed),
            likenesses: HashSet::default(),
            to_sort: Vec::new(),
            ready: VecDeque::new(),
            has_lost_file: false,
            tally: Tally::default(),
        }
    }

    /// What is left to tell once all the levels have been taken.
    pub fn finish(mut self) -> Tally {
        let ids = self.sieve.choice.ids.as_ref().filter(|_| !self.has_lost_file);
        self.tally.missing = ids.into_iter().flat_map(IdFilter::unmet).map(str::to_owned).collect();
        self.tally
    }

    /// The next level that cannot be ruled out without a look at its board.
    fn next_candidate(&mut self) -> Option<Listed> {
        while let Some(mut listed) = self.listed.as_mut()?.next() {
            if let Some(ids) = &mut self.sieve.choice.ids {
                let id = listed.id();
                self.has_lost_file |= id.is_none();
                if id.is_some_and(|id| !ids.admits(&id)) {
                    continue;
                }
            }
            if self.tally.warnings.len() < MOST_WARNINGS {
                let repeat = listed.repeat.take().filter(|_| !self.sieve.choice.renumber);
                self.tally.warnings.extend(repeat.into_iter().chain(listed.warnings.drain(..)));
            }
            if self.sieve.may_fit(&listed) {
                return Some(listed);
            }
        }
        self.listed = None;
        None
    }

    fn read_batch(&mut self) {
        let size = if self.sieve.is_slow() { BATCH } else { 1 };
        let batch = std::iter::from_fn(|| self.next_candidate()).take(size).collect();
        for judgement in self.sieve.judge_all(batch) {
            if let Some(fitting) = self.accept(judgement) {
                self.pass_on(fitting);
            }
        }
    }

    fn read_into(&mut self, mut sample: Sample) {
        match self.next_candidate() {
            // A mistake that is known is told, whether or not the level would have been drawn.
            Some(listed) if listed.is_known_bad() => self.ready.push_back(listed.check()),
            Some(listed) => sample.offer(listed),
            None => {
                self.judge_contenders(&mut sample);
                return sample.into_winners().for_each(|winner| self.pass_on(winner));
            }
        }
        if sample.is_crowded() {
            self.judge_contenders(&mut sample);
        }
        self.sample = Some(sample);
    }

    fn judge_contenders(&mut self, sample: &mut Sample) {
        while let (tickets, levels) = sample.contenders()
            && !levels.is_empty()
        {
            for (ticket, judgement) in tickets.into_iter().zip(self.sieve.judge_all(levels)) {
                let loser = self.accept(judgement).and_then(|level| sample.admit(ticket, level));
                for likeness in loser.iter().flat_map(|loser| &loser.likenesses) {
                    self.likenesses.remove(likeness);
                }
            }
        }
    }

    /// The level, if it fits and is like none that is taken.
    fn accept(&mut self, judgement: Judgement) -> Option<Fitting> {
        match judgement {
            Judgement::Fits(new) if new.likenesses.iter().any(|l| self.likenesses.contains(l)) => {
                self.tally.alike += 1;
            }
            Judgement::Fits(new) => {
                self.likenesses.extend(&new.likenesses);
                return Some(*new);
            }
            Judgement::DoesNotFit => {}
            Judgement::Undecided(id) => self.tally.undecided.push(id),
            Judgement::Bad(bad) => self.ready.push_back(Err(bad)),
        }
        None
    }

    fn pass_on(&mut self, Fitting { level, length, .. }: Fitting) {
        match self.sieve.choice.sort {
            Some(_) => self.to_sort.push((length, level)),
            None => self.ready.push_back(Ok(level)),
        }
    }
}

impl Iterator for Chosen<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() && self.listed.is_some() {
            match self.sample.take() {
                Some(sample) => self.read_into(sample),
                None => self.read_batch(),
            }
        }
        if self.ready.is_empty() {
            self.to_sort.sort_by_key(|(length, _)| (length.is_none(), *length));
            self.ready.extend(self.to_sort.drain(..).map(|(_, level)| Ok(level)));
        }
        let mut entry = self.ready.pop_front()?;
        match &mut entry {
            Ok(level) => {
                self.tally.chosen += 1;
                if self.sieve.choice.renumber {
                    level.id = self.tally.chosen.to_string();
                }
            }
            Err(_) => self.tally.bad += 1,
        }
        Some(entry)
    }
}
