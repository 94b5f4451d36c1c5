//! Finds a good path by a parallel [beam search](https://en.wikipedia.org/wiki/Beam_search) that
//! keeps its states diverse.
//!
//! A beam search goes breadth first, but keeps only the best states of each layer. A plain beam
//! soon fills up with small variations of the one arrangement that seems best. Here states that
//! are alike share a *niche*, and the more states of a niche the beam keeps, the worse the next one
//! scores. Each state has a *fine* niche, and a *coarse* one that contains it.
//!
//! The states are divided among *shards* by their coarse niche, so that a thread can score a whole
//! niche alone. Each layer takes two parallel steps. First every shard expands the states that it
//! keeps, and sends the successors to their shards. Then every shard scores what it has received.

mod scoring;
mod shard;

use std::hash::BuildHasher;
use std::mem::take;

use foldhash::quality::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use self::scoring::{COARSE, FINE, MAX_ESTIMATE, ScoreEntry, penalise_crowding};
use self::shard::{BestCandidate, Candidate, DEPTH_MASK, Shard, TABLE_SIZE_FACTOR, table_hash};
use super::genes::Genes;
use super::meter::Meter;
use super::outbox::Outbox;
use super::outcome::{Limit, LimitResult};
use super::undirected::Guided;
use super::workers::{Worker, in_parallel};

const SHARD_COUNT: usize = 128;

/// The memory for a kept state: a word in the table of visited states, and two in that of niches.
const BYTES_PER_KEPT_STATE: usize = TABLE_SIZE_FACTOR * 3 * size_of::<u64>();

/// The limits of one run.
#[derive(Clone, Copy)]
pub(super) struct BeamLimits {
    /// The number of states to keep of each layer. More are kept if their scores are tied.
    pub width: usize,
    /// The most moves that a path may have.
    pub max_depth: usize,
    /// The most layers in a row that may pass without a new lowest estimate.
    pub patience: usize,
}

/// The result of one run.
pub(super) enum BeamResult<State> {
    /// The run found this path.
    Found(Vec<State>),
    /// The run found no path. `nearest` says how near it came: it is the lowest greedy heuristic
    /// among the best states of its layers. Unlike the estimate, that does not depend on the genes,
    /// so runs can be compared by it.
    Failed { nearest: u32 },
}

/// Runs one diverse beam search.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `genes` choose the parameters of the estimate, the sizes of the niches and their penalties.
/// - `seed` breaks ties between states.
/// - `limits` give the width of the beam, and say when it gives up.
/// - `meter` limits the time and the memory. All memory is released at the end.
pub(super) fn diverse_beam<S: Guided>(
    space: &S,
    genes: Genes,
    seed: u64,
    limits: BeamLimits,
    meter: &mut Meter,
) -> Result<BeamResult<S::State>, Limit> {
    let beam = DiverseBeam::new(space, genes, seed);
    meter.scoped(|meter| beam.run(limits, meter))
}

/// The parameters of one run, which all its threads read.
struct DiverseBeam<'a, S: Guided> {
    space: &'a S,
    guide: S::Guide,
    /// The seed of the states' fingerprints.
    seed: u64,
    /// The level of detail of the fine and of the coarse niches.
    details: [usize; 2],
    /// What each doubling of a state's rank in its fine and in its coarse niche adds to its
    /// estimate.
    penalties: [u32; 2],
    /// This many states that a fine niche had in earlier layers count as one state in the current
    /// layer. If it is `None`, earlier layers do not count.
    history_divisor: Option<u32>,
}

/// What one thread produces when it expands shards.
struct ThreadOutput<State> {
    outbox: Outbox<State>,
    /// The goal with the lowest fingerprint among the successors.
    goal: Option<State>,
}

impl<State> Default for ThreadOutput<State> {
    fn default() -> Self {
        Self { outbox: Outbox::default(), goal: None }
    }
}

impl<'a, S: Guided> DiverseBeam<'a, S> {
    fn new(space: &'a S, mut genes: Genes, seed: u64) -> Self {
        let guide = space.guide(&mut genes);
        let fine_detail = genes.pick(&[2, 3, 4, 4, 5]);
        let coarse_detail = genes.pick(&[0, 0, 0, 1, 1]);
        let fine_penalty = genes.pick(&[2, 4, 8, 8, 16, 16]);
        let coarse_penalty = genes.pick(&[0, 0, 4, 8, 16]);
        let history_divisor = genes.pick(&[None, None, Some(1), Some(4), Some(16)]);

        // Without a penalty the coarse niches only choose the shards, and fine niches fill those
        // more evenly.
        let coarse_detail = if coarse_penalty == 0 { fine_detail } else { coarse_detail };
        Self {
            space,
            guide,
            seed,
            details: [fine_detail, coarse_detail],
            penalties: [fine_penalty, coarse_penalty],
            history_divisor,
        }
    }

    /// Returns the 48-bit hash by which the beam knows a state.
    #[inline]
    fn fingerprint(&self, state: &S::State) -> u64 {
        FixedState::with_seed(self.seed).hash_one(state) & !DEPTH_MASK
    }

    #[inline]
    fn shard_of(&self, state: &S::State) -> usize {
        (self.space.niche(state, self.details[COARSE]) >> 32) as usize % SHARD_COUNT
    }

    fn run(&self, limits: BeamLimits, meter: &mut Meter) -> Result<BeamResult<S::State>, Limit> {
        let start = self.space.start();
        let mut shards: Vec<_> = (0..SHARD_COUNT).map(|_| Shard::new()).collect();
        shards[self.shard_of(&start)].candidates.push(Candidate { score: 0, state: start });

        let mut claimed_bytes = 0;
        // The number of states that the last layer generated is the measure of the work to come.
        let mut generated = 1;
        let mut max_score = u32::MAX;
        let mut lowest_estimate = u32::MAX;
        let mut last_improvement = 0;
        let mut nearest = u32::MAX;

        for depth in 0..limits.max_depth.min(DEPTH_MASK as usize) {
            let outputs =
                in_parallel(shards.iter_mut(), generated, meter, |shard, output, worker| {
                    self.expand_shard(shard, max_score, depth, output, worker)
                })?;
            meter.record_depth(depth as u32 + 1);

            let goals = outputs.iter().filter_map(|output| output.goal);
            if let Some(goal) = goals.min_by_key(|goal| self.fingerprint(goal)) {
                return Ok(match self.reconstruct_path(goal, &shards) {
                    Some(path) => BeamResult::Found(path),
                    None => BeamResult::Failed { nearest: 0 },
                });
            }

            generated = deliver(outputs, &mut shards);
            update_claim(&mut claimed_bytes, &shards, meter)?;
            in_parallel(shards.iter_mut(), generated, meter, |shard, (): &mut (), worker| {
                self.score_inbox(shard, worker)
            })?;
            update_claim(&mut claimed_bytes, &shards, meter)?;

            let best = shards.iter().filter_map(|shard| shard.best).min_by_key(BestCandidate::key);
            // If there is no candidate at all, the beam has died out.
            let Some(best) = best else { break };
            nearest = nearest.min(self.space.greedy_heuristic(&best.state));
            if best.estimate < lowest_estimate {
                lowest_estimate = best.estimate;
                last_improvement = depth;
            }
            if depth - last_improvement > limits.patience {
                break;
            }

            max_score = highest_score_to_keep(&shards, limits.width);
        }
        Ok(BeamResult::Failed { nearest })
    }

    /// Keeps the shard's candidates that score at most `max_score` as its share of the layer at
    /// `depth`, and expands them into `output`. The other candidates are dropped.
    fn expand_shard(
        &self,
        shard: &mut Shard<S::State>,
        max_score: u32,
        depth: usize,
        output: &mut ThreadOutput<S::State>,
        worker: &mut Worker,
    ) -> LimitResult {
        let candidates = take(&mut shard.candidates);
        for Candidate { score, state } in &candidates {
            if *score > max_score {
                continue;
            }

            worker.claim(BYTES_PER_KEPT_STATE)?;
            shard.mark_visited(self.fingerprint(state), depth);
            if self.history_divisor.is_some() {
                let niche = self.space.niche(state, self.details[FINE]);
                *shard.kept_per_niche.entry(niche).or_default() += 1;
            }

            worker.count_expansion();
            self.space.neighbours(state, |next| {
                let is_before = |goal: S::State| self.fingerprint(&next) < self.fingerprint(&goal);
                if self.space.is_goal(&next) && output.goal.is_none_or(is_before) {
                    output.goal = Some(next);
                }
                worker.count_successor::<S::State>()?;
                output.outbox.send(self.shard_of(&next), next, worker)
            })?;
        }
        Ok(())
    }

    /// Empties the shard's inbox, and makes scored candidates of the states in it that are new.
    fn score_inbox(&self, shard: &mut Shard<S::State>, worker: &mut Worker) -> LimitResult {
        let received = shard.inbox_len();
        let bytes_per_state = size_of::<Candidate<S::State>>()
            + size_of::<ScoreEntry>()
            + TABLE_SIZE_FACTOR * size_of::<u64>();
        worker.claim(received * bytes_per_state)?;
        let mut seen = HashTable::with_capacity(received);
        let mut entries = Vec::with_capacity(received);
        let mut candidates = Vec::with_capacity(received);

        shard.best = None;
        for state in take(&mut shard.inbox).into_iter().flatten() {
            worker.count_work::<S::State>(1)?;
            let fingerprint = self.fingerprint(&state);
            let is_new =
                insert_new(&mut seen, fingerprint) && shard.depth_of(fingerprint).is_none();
            if !is_new {
                continue;
            }

            let estimate = self.space.estimate(&state, &self.guide).min(MAX_ESTIMATE);
            if shard.best.as_ref().is_none_or(|best| (estimate, fingerprint) < best.key()) {
                shard.best = Some(BestCandidate { estimate, fingerprint, state });
            }
            let niches = self.details.map(|detail| self.space.niche(&state, detail));
            entries.push(ScoreEntry::new(candidates.len(), estimate, fingerprint, niches));
            // The score is filled in below, once the penalties are known.
            candidates.push(Candidate { score: 0, state });
        }

        let rank_from_history = |niche: u64| match self.history_divisor {
            Some(divisor) => shard.kept_per_niche.get(&niche).unwrap_or(&0) / divisor,
            None => 0,
        };
        penalise_crowding(&mut entries, FINE, self.penalties[FINE], &rank_from_history);
        worker.count_work::<S::State>(entries.len())?;
        penalise_crowding(&mut entries, COARSE, self.penalties[COARSE], &|_| 0);

        for entry in &entries {
            candidates[entry.candidate].score = entry.score;
        }
        candidates.shrink_to_fit();
        shard.candidates = candidates;
        Ok(())
    }

    /// Finds the path to `goal` by walking back from it, always to the neighbour that the beam kept
    /// at the least depth. Returns `None` if two states with one fingerprint lead the walk astray.
    fn reconstruct_path(
        &self,
        goal: S::State,
        shards: &[Shard<S::State>],
    ) -> Option<Vec<S::State>> {
        let mut path = vec![goal];
        let mut least_depth = u64::MAX;
        while least_depth > 0 {
            let mut predecessor = None;
            let consider = |next: S::State| {
                if let Some(depth) = shards[self.shard_of(&next)].depth_of(self.fingerprint(&next))
                    && depth < least_depth
                {
                    least_depth = depth;
                    predecessor = Some(next);
                }
                Ok(())
            };
            self.space.neighbours(path.last()?, consider).ok()?;
            path.push(predecessor?);
        }
        path.reverse();
        (path[0] == self.space.start()).then_some(path)
    }
}

/// Adds a fingerprint to a set of them, and returns whether it is new there.
#[inline]
fn insert_new(seen: &mut HashTable<u64>, fingerprint: u64) -> bool {
    match seen.entry(table_hash(&fingerprint), |other| *other == fingerprint, table_hash) {
        Entry::Occupied(_) => false,
        Entry::Vacant(entry) => {
            entry.insert(fingerprint);
            true
        }
    }
}

/// Moves the threads' successors to the inboxes of their shards, and returns how many there are.
fn deliver<State>(outputs: Vec<ThreadOutput<State>>, shards: &mut [Shard<State>]) -> usize {
    let mut count = 0;
    for output in outputs {
        for (destination, parcel) in output.outbox.into_parcels() {
            count += parcel.len();
            shards[destination].inbox.push(parcel);
        }
    }
    count
}

/// Replaces the claim of `claimed_bytes` by one for the memory that the shards take now.
fn update_claim<State>(
    claimed_bytes: &mut usize,
    shards: &[Shard<State>],
    meter: &mut Meter,
) -> LimitResult {
    meter.release(*claimed_bytes);
    *claimed_bytes = shards.iter().map(Shard::bytes).sum();
    meter.claim(*claimed_bytes)
}

/// Returns the highest score among the best `width` candidates. There must be a candidate.
fn highest_score_to_keep<State>(shards: &[Shard<State>], width: usize) -> u32 {
    let candidates = shards.iter().flat_map(|shard| &shard.candidates);
    let mut scores: Vec<_> = candidates.map(|candidate| candidate.score).collect();
    let last_kept = width.min(scores.len()) - 1;
    let (_, score, _) = scores.select_nth_unstable(last_kept);
    *score
}
