//! An [anytime algorithm](https://en.wikipedia.org/wiki/Anytime_algorithm): it finds a path soon,
//! and then shorter ones, while a proof raises the lower bound.
//!
//! It works in rounds of growing effort. Effort is counted in states and not by the clock, so the
//! same paths are found in the same order on any number of threads.

use std::sync::Mutex;

use super::crew::{in_parallel, lock};
use super::diverse_beam::{Ending, Reach, diverse_beam};
use super::frontier::Frontier;
use super::genes::Genes;
use super::meter::Meter;
use super::novelty::explore;
use super::outcome::{Limit, Outcome};
use super::shortcuts::shorten;
use super::undirected::{Flow, Guided};

/// The bytes of states that the proof may generate before anything else is tried.
const HEAD_START: usize = 24 << 20;

/// The width of the widest beam in the first round, and its range in later ones.
const FIRST_WIDTH: usize = 512;
const LEAST_WIDTH: usize = 64;
const MOST_WIDTH: usize = 1 << 28;

/// Successive halving: how many settings run in each heat. A heat's beams share the round's width.
const HEATS: [usize; 3] = [16, 4, 1];

/// How many searches for a first path run in a round, and the most states of each.
const EXPLORERS: u64 = 8;
const MOST_EXPLORED: u64 = 16_000_000;

struct Anytime<'a, S: Guided> {
    space: &'a S,
    best: Option<Vec<S::State>>,
    /// None once it has run out of memory.
    proof: Option<Frontier<'a, S>>,
    /// The states that the proof may generate now.
    credit: u64,
    /// Whether the proof has seen every state.
    is_exhausted: bool,
    /// The settings of the last round's best beams.
    champions: Vec<Genes>,
    seed: u64,
}

/// The best path that is found within the limits, from a start that is no goal. It is never longer
/// than a `known` one.
pub(crate) fn anytime<S: Guided>(
    space: &S,
    known: Option<Vec<S::State>>,
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    let mut search = Anytime {
        space,
        best: None,
        proof: Some(Frontier::new(space)),
        credit: (HEAD_START / size_of::<S::State>().max(16)) as u64,
        is_exhausted: false,
        champions: Vec::new(),
        seed: 0,
    };
    known.into_iter().for_each(|path| search.offer(path, meter));
    let ending = search.run(meter);
    let shortest = search.is_settled(meter);
    match (search.best, ending) {
        (Some(path), _) => Outcome::Found { path, shortest },
        (None, Ok(())) => Outcome::Exhausted,
        (None, Err(limit)) => meter.gave_up(limit),
    }
}

impl<S: Guided> Anytime<'_, S> {
    fn length(&self) -> Option<usize> {
        self.best.as_ref().map(|path| path.len() - 1)
    }

    fn is_settled(&self, meter: &Meter) -> bool {
        self.is_exhausted
            || self.length().is_some_and(|length| length <= meter.lower_bound() as usize)
    }

    fn offer(&mut self, path: Vec<S::State>, meter: &mut Meter) {
        if self.length().is_none_or(|length| path.len() - 1 < length) {
            meter.find(path.len() as u32 - 1);
            self.best = Some(path);
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.seed += 1;
        self.seed
    }

    /// Until it is settled, or a limit ends it.
    fn run(&mut self, meter: &mut Meter) -> Flow {
        let (mut width, mut may_widen) = (FIRST_WIDTH, true);
        loop {
            self.prove(meter)?;
            if self.is_settled(meter) {
                return Ok(());
            }
            let before = self.length();
            match self.round(width, meter) {
                Ok(()) if may_widen && width < MOST_WIDTH => width *= 2,
                // With no time limit, this is the only end.
                Ok(()) if meter.time_left().is_none() && self.length() == before => {
                    return Err(Limit::Memory);
                }
                Ok(()) => {}
                Err(Limit::Memory) => match self.proof.take() {
                    Some(proof) => proof.abandon(meter),
                    None if width > LEAST_WIDTH => (width, may_widen) = (width / 2, false),
                    None => return Err(Limit::Memory),
                },
                Err(limit) => return Err(limit),
            }
        }
    }

    /// Expands the layers that the proof has credit for.
    fn prove(&mut self, meter: &mut Meter) -> Flow {
        while !self.is_settled(meter)
            && let Some(mut proof) = self.proof.take_if(|proof| proof.next_effort() <= self.credit)
        {
            let before = meter.stats.generated;
            match proof.advance(meter) {
                Ok(None) => self.proof = Some(proof),
                Ok(Some(Outcome::Found { path, .. })) => self.offer(path, meter),
                Ok(Some(_)) => self.is_exhausted = true,
                Err(Limit::Memory) => proof.abandon(meter),
                Err(limit) => return Err(limit),
            }
            self.credit = self.credit.saturating_sub(meter.stats.generated - before);
        }
        Ok(())
    }

    /// The beams set the pace, and the others get efforts in proportion to theirs.
    fn round(&mut self, width: usize, meter: &mut Meter) -> Flow {
        let before = meter.stats.generated;
        self.shorten(width, 0, meter)?;
        self.race(width, meter)?;
        let effort = meter.stats.generated - before;
        self.credit += effort;
        if self.best.is_none() {
            self.explore((effort / 2).min(MOST_EXPLORED) as usize, meter)?;
        }
        self.shorten(width, effort / 8, meter)
    }

    /// Tries new settings, and variations of the best so far, in ever fewer and wider beams.
    fn race(&mut self, width: usize, meter: &mut Meter) -> Flow {
        let mut field = self.champions.clone();
        for nth in field.len()..HEATS[0] {
            let (seed, parent) =
                (self.next_seed(), self.champions.get(nth % 4).filter(|_| nth % 4 < 2));
            field.push(parent.map_or(Genes::random(seed), |parent| parent.mutated(seed)));
        }
        // Where beams find nothing, wide ones are not worth the time of the explorers.
        for size in HEATS.into_iter().take(if self.best.is_some() { HEATS.len() } else { 1 }) {
            let mut results = Vec::new();
            for &genes in &field[..size] {
                // A run that is a little too long still tells how good its setting is.
                let depth = self
                    .length()
                    .map_or(usize::MAX, |length| length + length / 4 * usize::from(size > 1));
                let reach = Reach {
                    width: (width / size).max(1),
                    depth,
                    patience: 16 * width.ilog2() as usize,
                };
                let result = match diverse_beam(self.space, genes, self.next_seed(), reach, meter)?
                {
                    Ending::Lost(nearest) => (usize::MAX, nearest),
                    Ending::Path(path) => {
                        let length = path.len();
                        self.offer(path, meter);
                        (length, 0)
                    }
                };
                results.push((result, genes));
                if self.is_settled(meter) {
                    return Ok(());
                }
            }
            results.sort_by_key(|(result, _)| *result);
            field.splice(..size, results.into_iter().map(|(_, genes)| genes));
        }
        self.champions = field[..HEATS[1]].to_vec();
        Ok(())
    }

    fn explore(&mut self, effort: usize, meter: &mut Meter) -> Flow {
        let (space, seeds) = (self.space, Vec::from_iter((0..EXPLORERS).map(|_| self.next_seed())));
        // A path that is found stands even if a limit ends the other searches. Later ones need
        // not start, and the first always counts, so that the threads make no difference.
        let first = Mutex::new(None);
        let seeds = seeds.into_iter().take_while(|_| lock(&first).is_none());
        let ending = in_parallel(seeds, usize::MAX, meter, |seed, (): &mut (), worker| {
            if let Some(path) =
                worker.scoped(|worker| explore(space, Genes::random(seed), effort, worker))?
            {
                let mut first = lock(&first);
                *first = first.take().filter(|(earlier, _)| *earlier < seed).or(Some((seed, path)));
            }
            Ok(())
        });
        lock(&first).take().into_iter().for_each(|(_, path)| self.offer(path, meter));
        ending.map(drop)
    }

    /// Looks for shortcuts while they are found, and with at least so much effort.
    fn shorten(&mut self, width: usize, effort: u64, meter: &mut Meter) -> Flow {
        let (until, mut has_missed) = (meter.stats.generated + effort, false);
        while let Some(length) = self.length().filter(|_| !self.is_settled(meter))
            && (!has_missed || meter.stats.generated < until)
        {
            let (seed, width) = (self.next_seed(), (width / 64).max(16));
            let path =
                shorten(self.space, self.best.as_deref().unwrap_or_default(), seed, width, meter)?;
            has_missed |= path.len() - 1 == length;
            self.offer(path, meter);
        }
        Ok(())
    }
}
