//! The chosen levels, one after another.

use std::collections::VecDeque;

use foldhash::HashSet;

use super::choice::Choice;
use super::exclusion::Exclusion;
use super::filter::{Filter, Judgement, Match};
use super::ids::IdFilter;
use super::sample::Sample;
use super::shelf::Shelf;
use crate::host::Input;
use crate::puzzle::Level;
use crate::read::{BadLevel, Entry, Listed, ReadOptions};
use crate::solve::Solver;
use crate::source::InputError;

/// How many levels are judged together, so that every thread has work.
const BATCH: usize = 512;

/// More warnings than this would only bury the other messages.
const MOST_WARNINGS: usize = 100;

/// The levels of a [`Choice`], read as they are asked for. A sample or a sorted choice gives
/// its bad levels first, since no good one is certain before all are read.
pub struct Chosen<'a> {
    filter: Filter<'a>,
    /// None once it has ended.
    listed: Option<Box<dyn Iterator<Item = Listed>>>,
    sample: Option<Sample>,
    /// Those of the levels that are taken so far.
    fingerprints: HashSet<u64>,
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
    /// How many were left out for being like one that the choice [excludes](Choice::exclude).
    pub excluded: usize,
    /// The ids of those that were left out because the search did not prove their length or their
    /// grade.
    pub undecided: Vec<String>,
    /// The ids and the ranges of ids that were asked for, and that no level has.
    pub missing: Vec<String>,
    /// The first hundred [notes](Level::notes) on the input, of levels that were passed over too,
    /// such as an id that is repeated within a file where
    /// [`allow_repeated_ids`](crate::ReadOptions::allow_repeated_ids) let it through.
    pub warnings: Vec<InputError>,
    /// How many notes there are beyond those.
    pub more_warnings: usize,
}

impl<'a> Chosen<'a> {
    pub(crate) fn new(
        choice: Choice,
        exclusion: Exclusion,
        listed: Box<dyn Iterator<Item = Listed>>,
        solver: &'a Solver,
    ) -> Self {
        Self {
            sample: choice.sample.map(|size| Sample::new(size, choice.seed)),
            filter: Filter { choice, exclusion, solver },
            listed: Some(listed),
            fingerprints: HashSet::default(),
            to_sort: Vec::new(),
            ready: VecDeque::new(),
            has_lost_file: false,
            tally: Tally::default(),
        }
    }

    /// What is left to tell once all the levels have been taken.
    pub fn finish(mut self) -> Tally {
        let ids = self.filter.choice.ids.as_ref().filter(|_| !self.has_lost_file);
        self.tally.missing = ids.into_iter().flat_map(IdFilter::unmet).map(str::to_owned).collect();
        self.tally
    }

    /// The next level that cannot be ruled out without a look at its board.
    fn next_candidate(&mut self) -> Option<Listed> {
        while let Some(mut listed) = self.listed.as_mut()?.next() {
            if let Some(ids) = &mut self.filter.choice.ids {
                let id = listed.id();
                self.has_lost_file |= id.is_none();
                if id.is_some_and(|id| !ids.admits(&id)) {
                    continue;
                }
            }
            listed.repeat.take_if(|_| self.filter.choice.renumber);
            let notes = listed.repeat.iter().chain(&listed.notes);
            match self.tally.warnings.len() < MOST_WARNINGS {
                true => self.tally.warnings.extend(notes.cloned()),
                false => self.tally.more_warnings += notes.count(),
            }
            if self.filter.may_fit(&listed) {
                return Some(listed);
            }
        }
        self.listed = None;
        None
    }

    fn read_batch(&mut self) {
        let size = if self.filter.is_slow() { BATCH } else { 1 };
        let batch = std::iter::from_fn(|| self.next_candidate()).take(size).collect();
        for judgement in self.filter.judge_all(batch) {
            if let Some(matched) = self.accept(judgement) {
                self.pass_on(matched);
            }
        }
    }

    fn read_into(&mut self, mut sample: Sample) {
        match self.next_candidate() {
            // A mistake that is known is told, whether or not the level would have been drawn.
            Some(listed) if listed.errors() > 0 => self.ready.push_back(listed.check()),
            Some(listed) => sample.offer(listed),
            None => {
                self.judge_candidates(&mut sample);
                return sample.into_kept().for_each(|member| self.pass_on(member));
            }
        }
        if sample.is_crowded() {
            self.judge_candidates(&mut sample);
        }
        self.sample = Some(sample);
    }

    fn judge_candidates(&mut self, sample: &mut Sample) {
        while let (keys, levels) = sample.candidates()
            && !levels.is_empty()
        {
            for (key, judgement) in keys.into_iter().zip(self.filter.judge_all(levels)) {
                let evicted = self.accept(judgement).and_then(|level| sample.admit(key, level));
                for fingerprint in evicted.iter().flat_map(|evicted| &evicted.fingerprints) {
                    self.fingerprints.remove(fingerprint);
                }
            }
        }
    }

    /// The level, if it fits and is like none that is taken.
    fn accept(&mut self, judgement: Judgement) -> Option<Match> {
        match judgement {
            Judgement::Fits(new)
                if new.fingerprints.iter().any(|print| self.fingerprints.contains(print)) =>
            {
                self.tally.alike += 1;
            }
            Judgement::Fits(new) => {
                self.fingerprints.extend(&new.fingerprints);
                return Some(*new);
            }
            Judgement::DoesNotFit => {}
            Judgement::Excluded => self.tally.excluded += 1,
            Judgement::Undecided(id) => self.tally.undecided.push(id),
            Judgement::Bad(bad) => self.ready.push_back(Err(bad)),
        }
        None
    }

    fn pass_on(&mut self, Match { level, length, .. }: Match) {
        match self.filter.choice.sort {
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
    /// that some choices go by.
    pub fn among(self, inputs: Vec<Input>, options: ReadOptions, solver: &Solver) -> Chosen<'_> {
        self.among_shelved(inputs, &options, solver, &mut Shelf::default())
    }

    /// The same, with the files that an earlier choice has read taken from a shelf.
    pub(crate) fn among_shelved<'a>(
        self,
        inputs: Vec<Input>,
        options: &ReadOptions,
        solver: &'a Solver,
        shelf: &mut Shelf,
    ) -> Chosen<'a> {
        match shelf.exclusion(&self.exclude, options, &solver.options) {
            Ok(exclusion) => Chosen::new(self, exclusion, shelf.listed(inputs, options), solver),
            // Without an id it counts as a whole file, which is never skipped.
            Err(bad) => Chosen {
                ready: [Err(BadLevel { id: None, kind: None, ..bad })].into(),
                has_lost_file: true,
                ..Chosen::new(self, Exclusion::default(), Box::new(std::iter::empty()), solver)
            },
        }
    }
}
