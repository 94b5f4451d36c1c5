//! An [anytime algorithm](https://en.wikipedia.org/wiki/Anytime_algorithm): it finds a path soon,
//! and then ever shorter ones, until one is proved shortest or a limit ends the search.
//!
//! It works in *rounds*, and shares each among four searches:
//!
//! - The *proof* is a frontier search. It raises the lower bound layer by layer, and on a small
//!   puzzle it finds the shortest path before anything else has run.
//! - Diverse beam searches look for whole paths. Their parameters, the *genes*, are tuned as they
//!   go by *successive halving*: many are tried in narrow beams, and the best again in wider ones.
//! - Novelty searches look for a first path, for as long as the beams find none.
//! - A local search looks for shortcuts in the best path.
//!
//! The beams double their width from round to round, and the others get efforts in proportion to
//! theirs. *Effort* is counted in generated states and not in time, so the same paths are found in
//! the same order on any number of threads.

use std::sync::Mutex;

use super::budget::lock;
use super::diverse_beam::{BeamLimits, BeamResult, diverse_beam};
use super::frontier::FrontierSearch;
use super::genes::Genes;
use super::meter::Meter;
use super::novelty::novelty_search;
use super::outcome::{Limit, LimitResult, Outcome};
use super::shortcuts::shorten;
use super::undirected::Guided;
use super::workers::{MANY_STATES, in_parallel};

/// The proof may generate this many bytes of states before anything else is tried.
const HEAD_START_BYTES: usize = 24 << 20;

/// A state counts as at least this many bytes of the proof's head start, however small it is.
const MIN_BYTES_PER_STATE: usize = 16;

/// The width of the first round. The width of a round is that of its widest beam, in states.
const FIRST_WIDTH: usize = 512;
const MIN_WIDTH: usize = 64;
const MAX_WIDTH: usize = 1 << 28;

/// The number of beams in each heat of successive halving. A heat's beams share the round's width.
const HEAT_SIZES: [usize; 3] = [16, 4, 1];

/// The number of best genes that go on from one round to the next.
const ELITE_SIZE: usize = HEAT_SIZES[1];

/// The number of best genes of which the next round also tries mutations.
const PARENT_COUNT: usize = 2;

/// A beam gives up after this many layers without progress, for each doubling of the round's width.
const PATIENCE_PER_DOUBLING: usize = 16;

/// The number of novelty searches in a round.
const NOVELTY_SEARCHES: u64 = 8;

/// The most states that one novelty search may see.
const MAX_NOVELTY_STATES: u64 = 16_000_000;

/// A beam that looks for shortcuts has the round's width divided by this.
const SHORTCUT_WIDTH_DIVISOR: usize = 64;
const MIN_SHORTCUT_WIDTH: usize = 16;

/// Returns the shortest path that can be found within the limits.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `known` is a path to improve on, if there is one. The result is never longer.
/// - `on_better` is called with each path that is shorter than all before it.
/// - `meter` limits the search, and receives the lower bound and the length of each better path.
///
/// Once there is a path, a limit is no failure: the outcome is then that path, not proved shortest.
pub(crate) fn anytime<S: Guided>(
    space: &S,
    known: Option<Vec<S::State>>,
    on_better: &dyn Fn(&[S::State]),
    meter: &mut Meter,
) -> Outcome<Vec<S::State>> {
    let mut search = AnytimeSearch {
        space,
        on_better,
        best_path: None,
        proof: Some(FrontierSearch::new(space)),
        proof_allowance: (HEAD_START_BYTES / size_of::<S::State>().max(MIN_BYTES_PER_STATE)) as u64,
        is_exhausted: false,
        elite: Vec::new(),
        last_seed: 0,
    };
    if let Some(path) = known {
        search.keep_if_shorter(path, meter);
    }

    let result = search.run(meter);
    let shortest = search.is_settled(meter);
    match (search.best_path, result) {
        (Some(path), _) => Outcome::Found { path, shortest },
        (None, Ok(())) => Outcome::Exhausted,
        (None, Err(limit)) => meter.gave_up(limit),
    }
}

struct AnytimeSearch<'a, S: Guided> {
    space: &'a S,
    on_better: &'a dyn Fn(&[S::State]),
    best_path: Option<Vec<S::State>>,
    /// The frontier search. It is `None` once it has ended, or has been dropped for lack of memory.
    proof: Option<FrontierSearch<'a, S>>,
    /// The number of states that the proof may still generate.
    proof_allowance: u64,
    /// Whether the proof has seen every state without finding a goal.
    is_exhausted: bool,
    /// The genes of the last round's best beams, the best first.
    elite: Vec<Genes>,
    /// The last seed that was handed out. Seeds count up from 1.
    last_seed: u64,
}

/// How well a beam did. A lower value is better, so any path beats any failure.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fitness {
    Found { moves: usize },
    Failed { nearest: u32 },
}

impl<S: Guided> AnytimeSearch<'_, S> {
    /// Returns the number of moves in the best path so far.
    fn best_length(&self) -> Option<usize> {
        self.best_path.as_ref().map(|path| path.len() - 1)
    }

    /// Whether it is proved that the best path is a shortest one, or that there is no path.
    fn is_settled(&self, meter: &Meter) -> bool {
        self.is_exhausted
            || self.best_length().is_some_and(|length| length <= meter.lower_bound() as usize)
    }

    fn keep_if_shorter(&mut self, path: Vec<S::State>, meter: &mut Meter) {
        let length = path.len() - 1;
        if self.best_length().is_none_or(|best| length < best) {
            meter.record_solution(length as u32);
            (self.on_better)(&path);
            self.best_path = Some(path);
        }
    }

    fn next_seed(&mut self) -> u64 {
        self.last_seed += 1;
        self.last_seed
    }

    /// Runs rounds until the answer is settled, or a limit ends the search.
    fn run(&mut self, meter: &mut Meter) -> LimitResult {
        let mut width = FIRST_WIDTH;
        let mut may_widen = true;
        loop {
            self.advance_proof(meter)?;
            if self.is_settled(meter) {
                return Ok(());
            }

            let length_before = self.best_length();
            match self.run_round(width, meter) {
                Ok(()) => {
                    if may_widen && width < MAX_WIDTH {
                        width *= 2;
                    } else if meter.time_left().is_none() && self.best_length() == length_before {
                        // The beams can get no wider, and have found nothing better. Without a time
                        // limit, nothing else would end the search.
                        return Err(Limit::Memory);
                    }
                }
                // To make room, first give up the proof, and then narrow the beams for good.
                Err(Limit::Memory) => {
                    if let Some(proof) = self.proof.take() {
                        proof.abandon(meter);
                    } else if width > MIN_WIDTH {
                        width /= 2;
                        may_widen = false;
                    } else {
                        return Err(Limit::Memory);
                    }
                }
                Err(limit) => return Err(limit),
            }
        }
    }

    /// Expands as many layers of the proof as its allowance covers.
    fn advance_proof(&mut self, meter: &mut Meter) -> LimitResult {
        while !self.is_settled(meter) {
            let allowance = self.proof_allowance;
            let Some(mut proof) = self.proof.take_if(|proof| proof.next_effort() <= allowance)
            else {
                break;
            };

            let generated_before = meter.stats.generated;
            match proof.advance(meter) {
                Ok(None) => self.proof = Some(proof),
                Ok(Some(Outcome::Found { path, .. })) => self.keep_if_shorter(path, meter),
                Ok(Some(_)) => self.is_exhausted = true,
                Err(Limit::Memory) => proof.abandon(meter),
                Err(limit) => return Err(limit),
            }
            let effort = meter.stats.generated - generated_before;
            self.proof_allowance = allowance.saturating_sub(effort);
        }
        Ok(())
    }

    /// Runs one round. The effort of its first two steps decides how much the proof, the novelty
    /// searches and the last search for shortcuts may spend.
    fn run_round(&mut self, width: usize, meter: &mut Meter) -> LimitResult {
        let generated_before = meter.stats.generated;
        self.shorten_best_path(width, 0, meter)?;
        self.run_beams(width, meter)?;
        let effort = meter.stats.generated - generated_before;

        self.proof_allowance += effort;
        if self.best_path.is_none() {
            let max_states = (effort / 2).min(MAX_NOVELTY_STATES) as usize;
            self.run_novelty_searches(max_states, meter)?;
        }
        self.shorten_best_path(width, effort / 8, meter)
    }

    /// Returns the genes for a round's first heat: the elite, and then mutations of the best of
    /// them and random genes, two and two. In the first round all are random.
    fn next_population(&mut self) -> Vec<Genes> {
        let mut population = self.elite.clone();
        for index in population.len()..HEAT_SIZES[0] {
            let seed = self.next_seed();
            let parent_index = index % ELITE_SIZE;
            population.push(match self.elite.get(parent_index) {
                Some(parent) if parent_index < PARENT_COUNT => parent.mutated(seed),
                _ => Genes::random(seed),
            });
        }
        population
    }

    /// Runs the heats of successive halving. Each takes the best genes of the heat before, and runs
    /// them in wider beams.
    fn run_beams(&mut self, width: usize, meter: &mut Meter) -> LimitResult {
        let mut population = self.next_population();
        // While there is no path, the time of the wide beams is better spent on novelty searches.
        let heats = if self.best_path.is_some() { &HEAT_SIZES[..] } else { &HEAT_SIZES[..1] };

        for &heat_size in heats {
            let mut results = Vec::new();
            for &genes in &population[..heat_size] {
                let limits = self.beam_limits(width, heat_size);
                results.push((self.run_beam(genes, limits, meter)?, genes));
                if self.is_settled(meter) {
                    return Ok(());
                }
            }

            results.sort_by_key(|(fitness, _)| *fitness);
            for (slot, (_, genes)) in population.iter_mut().zip(results) {
                *slot = genes;
            }
        }

        self.elite = population[..ELITE_SIZE].to_vec();
        Ok(())
    }

    /// Returns the limits of one beam in a heat of `heat_size` beams, in a round of `width`.
    fn beam_limits(&self, width: usize, heat_size: usize) -> BeamLimits {
        let max_depth = match self.best_length() {
            // Where beams compete, a path that is a little too long still shows how good their
            // genes are.
            Some(length) if heat_size > 1 => length + length / 4,
            Some(length) => length,
            None => usize::MAX,
        };
        BeamLimits {
            width: (width / heat_size).max(1),
            max_depth,
            patience: PATIENCE_PER_DOUBLING * width.ilog2() as usize,
        }
    }

    /// Runs one beam, and keeps its path if that is the best so far.
    fn run_beam(
        &mut self,
        genes: Genes,
        limits: BeamLimits,
        meter: &mut Meter,
    ) -> Result<Fitness, Limit> {
        let seed = self.next_seed();
        match diverse_beam(self.space, genes, seed, limits, meter)? {
            BeamResult::Found(path) => {
                let moves = path.len() - 1;
                self.keep_if_shorter(path, meter);
                Ok(Fitness::Found { moves })
            }
            BeamResult::Failed { nearest } => Ok(Fitness::Failed { nearest }),
        }
    }

    /// Runs novelty searches with random genes in parallel, each of up to `max_states` states.
    ///
    /// Of those that find a path, the one with the lowest seed counts, whichever ends first. So the
    /// number of threads makes no difference, and no more searches need start once one succeeds.
    fn run_novelty_searches(&mut self, max_states: usize, meter: &mut Meter) -> LimitResult {
        let space = self.space;
        let seeds: Vec<_> = (0..NOVELTY_SEARCHES).map(|_| self.next_seed()).collect();
        // The winner is kept outside the pool, so that it stands even if a limit ends the others.
        let winner: Mutex<Option<(u64, Vec<S::State>)>> = Mutex::new(None);

        let tasks = seeds.into_iter().take_while(|_| lock(&winner).is_none());
        let result = in_parallel(tasks, MANY_STATES, meter, |seed, (): &mut (), worker| {
            let genes = Genes::random(seed);
            let path = worker.scoped(|worker| novelty_search(space, genes, max_states, worker))?;
            if let Some(path) = path {
                let mut winner = lock(&winner);
                if winner.as_ref().is_none_or(|(winning_seed, _)| seed < *winning_seed) {
                    *winner = Some((seed, path));
                }
            }
            Ok(())
        });

        if let Some((_, path)) = lock(&winner).take() {
            self.keep_if_shorter(path, meter);
        }
        result.map(drop)
    }

    /// Makes passes of local search over the best path, if there is one, in a round of `width`. It
    /// stops once some pass has found no shortcut and at least `min_effort` states are generated.
    fn shorten_best_path(
        &mut self,
        width: usize,
        min_effort: u64,
        meter: &mut Meter,
    ) -> LimitResult {
        let beam_width = (width / SHORTCUT_WIDTH_DIVISOR).max(MIN_SHORTCUT_WIDTH);
        let min_generated = meter.stats.generated + min_effort;
        let mut has_failed = false;

        while let Some(length) = self.best_length()
            && !self.is_settled(meter)
            && (!has_failed || meter.stats.generated < min_generated)
        {
            let seed = self.next_seed();
            let best_path = self.best_path.as_deref().unwrap_or_default();
            let path = shorten(self.space, best_path, seed, beam_width, meter)?;
            if path.len() - 1 == length {
                has_failed = true;
            }
            self.keep_if_shorter(path, meter);
        }
        Ok(())
    }
}
