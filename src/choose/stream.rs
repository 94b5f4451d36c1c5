//! Carries out a [`Choice`], as an iterator that reads only as far as it must.
//!
//! A level passes these steps in order, and each may rule it out or hold it back:
//!
//! 1. Its id and its stated length are tested, without a look at its board.
//! 2. If the choice is a sample, the level waits until it is known whether it could be drawn.
//! 3. The [`Filter`] judges it, together with others so that threads can share the work.
//! 4. If the choice is of unique levels, it is compared with those that were taken before.
//! 5. If the choice is sorted, it waits until all levels have been read.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::choice::Choice;
use super::exclusion::Exclusion;
use super::filter::{Filter, FilterOutcome, Match};
use super::input_cache::InputCache;
use super::sample::{Candidates, Sample};
use super::tally::Tally;
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, Entries, Entry, Listed, ReadOptions};
use crate::solve::Solver;

/// How many levels are judged together, so that every thread has work.
const BATCH_SIZE: usize = 512;

/// More warnings than this would only bury the other messages.
const MOST_WARNINGS: usize = 100;

/// The levels of a [`Choice`], read as they are asked for. A sample or a sorted choice gives
/// its bad levels first, since no good one is certain before all are read.
pub(crate) struct Chosen<'a> {
    filter: Filter<'a>,
    /// The levels that are still to be read, or `None` once they have ended.
    unread: Option<Entries>,
    /// The sample that is being drawn, if the choice has one and is still reading.
    sample: Option<Sample>,
    /// The fingerprints of the levels that are taken so far.
    fingerprints: HashSet<u64>,
    /// The levels that wait to be sorted, each with the length of its solution.
    to_sort: Vec<(Option<u32>, Level)>,
    /// The entries that the iterator gives next.
    ready: VecDeque<Entry>,
    /// Whether a whole file could not be read. It may be the one that holds a wanted id, so no id
    /// is then reported as missing.
    has_lost_file: bool,
    tally: Tally,
}

impl<'a> Chosen<'a> {
    fn new(choice: Choice, exclusion: Exclusion, levels: Entries, solver: &'a Solver) -> Self {
        Self {
            sample: choice.sample.map(|size| Sample::new(size, choice.seed)),
            filter: Filter { choice, exclusion, solver },
            unread: Some(levels),
            fingerprints: HashSet::default(),
            to_sort: Vec::new(),
            ready: VecDeque::new(),
            has_lost_file: false,
            tally: Tally::default(),
        }
    }

    /// A stream that gives only the error of an excluded input.
    fn failed(choice: Choice, bad: BadLevel, solver: &'a Solver) -> Self {
        let no_levels = Box::new(std::iter::empty());
        let mut chosen = Self::new(choice, Exclusion::default(), no_levels, solver);
        // Without an id, the error counts as that of a whole file, which is never skipped.
        chosen.ready.push_back(Err(BadLevel { id: None, kind: None, ..bad }));
        chosen.has_lost_file = true;
        chosen
    }

    /// Returns what is left to tell. Call this once all the levels have been taken.
    pub fn finish(mut self) -> Tally {
        if let Some(ids) = &self.filter.choice.ids
            && !self.has_lost_file
        {
            self.tally.missing = ids.unmet().into_iter().map(str::to_owned).collect();
        }
        self.tally
    }

    /// Reads on to the next level that cannot be ruled out without a look at its board.
    fn next_candidate(&mut self) -> Option<Listed> {
        while let Some(mut listed) = self.unread.as_mut()?.next() {
            if !self.has_wanted_id(&listed) {
                continue;
            }
            self.record_warnings(&mut listed);
            if self.filter.may_fit(&listed) {
                return Some(listed);
            }
        }
        self.unread = None;
        None
    }

    /// The error of a whole file has no id, and is always let through.
    fn has_wanted_id(&mut self, listed: &Listed) -> bool {
        let Some(ids) = &mut self.filter.choice.ids else { return true };
        let Some(id) = listed.id() else {
            self.has_lost_file = true;
            return true;
        };
        ids.admits(&id)
    }

    fn record_warnings(&mut self, listed: &mut Listed) {
        // A repeated id does no harm if the levels get new numbers.
        let choice = &self.filter.choice;
        if choice.renumber || choice.is_renumbered_later {
            listed.repeat = None;
        }

        let warnings = listed.repeat.iter().chain(&listed.notes);
        if self.tally.warnings.len() < MOST_WARNINGS {
            self.tally.warnings.extend(warnings.cloned());
        } else {
            self.tally.more_warnings += warnings.count();
        }
    }

    /// Reads and judges the next levels of a choice that is no sample.
    fn read_batch(&mut self) {
        let size = if self.filter.is_slow() { BATCH_SIZE } else { 1 };
        let batch = std::iter::from_fn(|| self.next_candidate()).take(size).collect();
        for outcome in self.filter.judge_all(batch) {
            if let Some(matched) = self.accept(outcome) {
                self.pass_on(matched);
            }
        }
    }

    /// Offers the next level to the sample, and puts the sample back. At the end of the input, it
    /// passes the sample's levels on instead.
    fn read_into_sample(&mut self, mut sample: Sample) {
        let Some(listed) = self.next_candidate() else {
            self.judge_waiting(&mut sample);
            for matched in sample.into_kept() {
                self.pass_on(matched);
            }
            return;
        };

        if listed.errors() > 0 {
            // A mistake that is known is told, whether or not the level would have been drawn.
            self.ready.push_back(listed.check());
        } else {
            sample.offer(listed);
        }
        if sample.is_crowded() {
            self.judge_waiting(&mut sample);
        }
        self.sample = Some(sample);
    }

    /// Judges the levels that wait for the sample, until none is left that could enter it.
    fn judge_waiting(&mut self, sample: &mut Sample) {
        while let Some(Candidates { keys, levels }) = sample.take_candidates() {
            let outcomes = self.filter.judge_all(levels);
            for (key, outcome) in keys.into_iter().zip(outcomes) {
                let Some(matched) = self.accept(outcome) else { continue };
                let Some(evicted) = sample.admit(key, matched) else { continue };
                // A level that is like the evicted one may be taken again.
                for fingerprint in &evicted.fingerprints {
                    self.fingerprints.remove(fingerprint);
                }
            }
        }
    }

    /// Takes a level if it fits and is like none that is taken. Otherwise this records why not.
    fn accept(&mut self, outcome: FilterOutcome) -> Option<Match> {
        match outcome {
            FilterOutcome::Fits(matched) => return self.accept_if_new(*matched),
            FilterOutcome::DoesNotFit => {}
            FilterOutcome::Excluded => self.tally.excluded += 1,
            FilterOutcome::Undecided(id) => self.tally.undecided.push(id),
            FilterOutcome::Bad(bad) => self.ready.push_back(Err(bad)),
        }
        None
    }

    fn accept_if_new(&mut self, matched: Match) -> Option<Match> {
        if matched.fingerprints.iter().any(|fingerprint| self.fingerprints.contains(fingerprint)) {
            self.tally.alike += 1;
            return None;
        }
        self.fingerprints.extend(&matched.fingerprints);
        Some(matched)
    }

    /// Makes a chosen level ready, or holds it back to be sorted.
    fn pass_on(&mut self, Match { level, length, .. }: Match) {
        if self.filter.choice.sort.is_some() {
            self.to_sort.push((length, level));
        } else {
            self.ready.push_back(Ok(level));
        }
    }

    /// Makes the levels that were held back ready, with the shortest first and the unsolved last.
    fn release_sorted(&mut self) {
        self.to_sort.sort_by_key(|(length, _)| (length.is_none(), *length));
        self.ready.extend(self.to_sort.drain(..).map(|(_, level)| Ok(level)));
    }
}

impl Iterator for Chosen<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() && self.unread.is_some() {
            match self.sample.take() {
                Some(sample) => self.read_into_sample(sample),
                None => self.read_batch(),
            }
        }
        if self.ready.is_empty() {
            self.release_sorted();
        }

        let mut entry = self.ready.pop_front()?;
        match &mut entry {
            Ok(level) => {
                self.tally.chosen += 1;
                if self.filter.choice.renumber {
                    level.id = self.tally.chosen.to_string();
                }
            }
            Err(_) => self.tally.bad += 1,
        }
        Some(entry)
    }
}

impl Choice {
    /// The chosen levels, and the bad ones that were met on the way. The solver finds the lengths
    /// that some choices go by. Files that an earlier choice has read are taken from the cache.
    pub(crate) fn among<'a>(
        self,
        inputs: Vec<Input>,
        options: &ReadOptions,
        solver: &'a Solver,
        cache: &mut InputCache,
    ) -> Chosen<'a> {
        match cache.exclusion(&self.exclude, options, &solver.options) {
            Ok(exclusion) => Chosen::new(self, exclusion, cache.listed(inputs, options), solver),
            Err(bad) => Chosen::failed(self, bad, solver),
        }
    }
}
