//! A beam search that keeps its variety: the more states of one niche it keeps, the worse the next
//! one seems. So it tries many arrangements, rather than all details of the one that seems best.
//!
//! States lie in shards by their niche. For each layer the threads first expand the shards' states,
//! and then rank what each shard has been sent.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use hashbrown::hash_table::Entry;
use hashbrown::{HashMap, HashTable};

use super::crew::{Outbox, Worker, in_parallel};
use super::genes::{Genes, crowding};
use super::meter::Meter;
use super::outcome::Limit;
use super::undirected::{Flow, Guided};

const SHARDS: usize = 128;

/// A visited state is kept as one word: its hash, with its depth in these bits.
const DEPTH_BITS: u64 = 0xffff;

/// What an entry costs in a hash table that has just grown, as a multiple of its size.
const SLACK: usize = 3;

/// How far one run may go.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub width: usize,
    pub depth: usize,
    /// The layers that may pass without a better estimate.
    pub patience: usize,
}

pub(super) enum Ending<State> {
    Path(Vec<State>),
    /// The least greedy heuristic of each layer's most promising state.
    Lost(u32),
}

struct Shard<State> {
    visited: HashTable<u64>,
    /// How many states of each fine niche were kept in earlier layers.
    kept: HashMap<u64, u32, FixedState>,
    mail: Vec<Vec<State>>,
    /// The next layer's states, each with its score. Only the lowest will be kept.
    candidates: Vec<(u32, State)>,
    /// The lowest estimate among them, with its state's hash and the state.
    best: Option<(u32, u64, State)>,
}

/// A candidate that is being ranked.
#[derive(Clone, Copy)]
struct Ranked {
    /// The fine and the coarse one.
    niches: [u64; 2],
    score: u32,
    tie_break: u32,
    index: usize,
}

struct Beam<'a, S: Guided> {
    space: &'a S,
    guide: S::Guide,
    seed: u64,
    /// For the fine and the coarse niches: their detail, and what each doubling of a state's rank
    /// in its niche adds to its estimate.
    details: [usize; 2],
    penalties: [u32; 2],
    /// So many states of a fine niche in earlier layers count as one in this. None forgets them.
    memory: Option<u32>,
}

/// Where a table looks for a word. It needs both the high and the low bits.
#[inline]
fn spread(word: &u64) -> u64 {
    (word & !DEPTH_BITS).rotate_left(40)
}

impl<State> Shard<State> {
    fn new() -> Self {
        let (visited, kept, mail, candidates) = Default::default();
        Self { visited, kept, mail, candidates, best: None }
    }

    fn depth_of(&self, hash: u64) -> Option<u64> {
        Some(self.visited.find(spread(&hash), |word| word & !DEPTH_BITS == hash)? & DEPTH_BITS)
    }

    fn bytes(&self) -> usize {
        SLACK * (self.visited.len() * size_of::<u64>() + self.kept.len() * size_of::<(u64, u32)>())
            + self.mail.iter().map(Vec::len).sum::<usize>() * Outbox::<State>::BYTES
            + size_of_val(&self.candidates[..])
    }
}

/// One run, from a start that is no goal. The seed breaks ties.
pub(super) fn diverse_beam<S: Guided>(
    space: &S,
    mut genes: Genes,
    seed: u64,
    reach: Reach,
    meter: &mut Meter,
) -> Result<Ending<S::State>, Limit> {
    let guide = space.guide(&mut genes);
    let (fine, coarse) = (genes.pick(&[2, 3, 4, 4, 5]), genes.pick(&[0, 0, 0, 1, 1]));
    let penalties = [genes.pick(&[2, 4, 8, 8, 16, 16]), genes.pick(&[0, 0, 4, 8, 16])];
    let details = [fine, if penalties[1] == 0 { fine } else { coarse }];
    let memory = genes.pick(&[None, None, Some(1), Some(4), Some(16)]);
    meter.scoped(|meter| Beam { space, guide, seed, details, penalties, memory }.run(reach, meter))
}

impl<S: Guided> Beam<'_, S> {
    #[inline]
    fn hash(&self, state: &S::State) -> u64 {
        FixedState::with_seed(self.seed).hash_one(state) & !DEPTH_BITS
    }

    #[inline]
    fn shard_of(&self, state: &S::State) -> usize {
        (self.space.niche(state, self.details[1]) >> 32) as usize % SHARDS
    }

    fn run(&self, reach: Reach, meter: &mut Meter) -> Result<Ending<S::State>, Limit> {
        let (start, mut shards) =
            (self.space.start(), Vec::from_iter((0..SHARDS).map(|_| Shard::new())));
        shards[self.shard_of(&start)].candidates.push((0, start));
        let mut held = 0;
        let mut recount = |shards: &[Shard<S::State>], meter: &mut Meter| {
            meter.release(std::mem::replace(&mut held, shards.iter().map(Shard::bytes).sum()));
            meter.claim(held)
        };
        let (mut threshold, mut count) = (u32::MAX, 1);
        let (mut record, mut nearest) = ((u32::MAX, 0), u32::MAX);
        for depth in 0..reach.depth.min(DEPTH_BITS as usize) {
            let sent = in_parallel(shards.iter_mut(), count, meter, |shard, sent, worker| {
                self.expand(shard, threshold, depth, sent, worker)
            })?;
            meter.reach(depth as u32 + 1);
            let goals = sent.iter().filter_map(|(_, goal)| *goal);
            if let Some(goal) = goals.min_by_key(|goal| self.hash(goal)) {
                return Ok(self.path_to(goal, &shards).map_or(Ending::Lost(0), Ending::Path));
            }
            count = 0;
            for (to, parcel) in sent.into_iter().flat_map(|(outbox, _)| outbox.into_parcels()) {
                count += parcel.len();
                shards[to].mail.push(parcel);
            }
            recount(&shards, meter)?;
            in_parallel(shards.iter_mut(), count, meter, |shard, (): &mut (), worker| {
                self.rank(shard, worker)
            })?;
            recount(&shards, meter)?;

            let bests = shards.iter().filter_map(|shard| shard.best);
            let Some((estimate, _, best)) = bests.min_by_key(|best| (best.0, best.1)) else {
                break;
            };
            record = record.min((estimate, depth));
            nearest = nearest.min(self.space.greedy_heuristic(&best));
            if depth - record.1 > reach.patience {
                break;
            }
            let scores = shards.iter().flat_map(|shard| &shard.candidates).map(|(score, _)| *score);
            let mut scores = Vec::from_iter(scores);
            let last = reach.width.min(scores.len()) - 1;
            threshold = *scores.select_nth_unstable(last).1;
        }
        Ok(Ending::Lost(nearest))
    }

    /// Keeps the candidates up to a score, and sends their successors on. A goal among those is
    /// put beside the outbox.
    fn expand(
        &self,
        shard: &mut Shard<S::State>,
        threshold: u32,
        depth: usize,
        (outbox, goal): &mut (Outbox<S::State>, Option<S::State>),
        worker: &mut Worker,
    ) -> Flow {
        let candidates = std::mem::take(&mut shard.candidates);
        for (_, state) in candidates.iter().filter(|(score, _)| *score <= threshold) {
            worker.claim(SLACK * size_of::<[u64; 3]>())?;
            let word = self.hash(state) | depth as u64;
            shard.visited.insert_unique(spread(&word), word, spread);
            if self.memory.is_some() {
                *shard.kept.entry(self.space.niche(state, self.details[0])).or_default() += 1;
            }
            worker.expand();
            self.space.neighbours(state, |next| {
                if self.space.is_goal(&next)
                    && goal.is_none_or(|other| self.hash(&next) < self.hash(&other))
                {
                    *goal = Some(next);
                }
                worker.generate::<S::State>()?;
                outbox.send(self.shard_of(&next), next, worker)
            })?;
        }
        Ok(())
    }

    /// Makes candidates of the new states in the mail.
    fn rank(&self, shard: &mut Shard<S::State>, worker: &mut Worker) -> Flow {
        let count = shard.mail.iter().map(Vec::len).sum();
        worker.claim(count * (size_of::<(u32, S::State)>() + size_of::<Ranked>() + SLACK * 8))?;
        let mut seen = HashTable::with_capacity(count);
        let (mut ranked, mut candidates) = (Vec::with_capacity(count), Vec::with_capacity(count));
        shard.best = None;
        for state in std::mem::take(&mut shard.mail).into_iter().flatten() {
            worker.handle::<S::State>(1)?;
            let hash = self.hash(&state);
            let Entry::Vacant(room) = seen.entry(spread(&hash), |word| *word == hash, spread)
            else {
                continue;
            };
            room.insert(hash);
            if shard.depth_of(hash).is_some() {
                continue;
            }
            let estimate = self.space.estimate(&state, &self.guide).min(1 << 21);
            if shard.best.is_none_or(|best| (estimate, hash) < (best.0, best.1)) {
                shard.best = Some((estimate, hash, state));
            }
            ranked.push(Ranked {
                niches: self.details.map(|detail| self.space.niche(&state, detail)),
                // Noise below one point lets the threshold part equal estimates.
                score: estimate << 10 | (hash >> 54) as u32,
                tie_break: (hash >> 16) as u32,
                index: candidates.len(),
            });
            candidates.push((0, state));
        }
        let before =
            |niche| self.memory.map_or(0, |memory| shard.kept.get(&niche).unwrap_or(&0) / memory);
        penalise(&mut ranked, 0, self.penalties[0], &before);
        worker.handle::<S::State>(ranked.len())?;
        penalise(&mut ranked, 1, self.penalties[1], &|_| 0);
        ranked.iter().for_each(|entry| candidates[entry.index].0 = entry.score);
        candidates.shrink_to_fit();
        shard.candidates = candidates;
        Ok(())
    }

    /// Walks back, always to the neighbour that was visited first. None if two hashes have clashed.
    fn path_to(&self, goal: S::State, shards: &[Shard<S::State>]) -> Option<Vec<S::State>> {
        let (mut path, mut depth) = (vec![goal], u64::MAX);
        while depth > 0 {
            let mut earlier = None;
            let visit = |next: S::State| {
                let own = shards[self.shard_of(&next)].depth_of(self.hash(&next));
                if let Some(own) = own.filter(|own| *own < depth) {
                    (depth, earlier) = (own, Some(next));
                }
                Ok(())
            };
            self.space.neighbours(path.last()?, visit).ok()?;
            path.push(earlier?);
        }
        path.reverse();
        (path[0] == self.space.start()).then_some(path)
    }
}

/// Adds to each score by its rank in its niche, which starts at the count from `before`.
fn penalise(ranked: &mut [Ranked], level: usize, penalty: u32, before: &dyn Fn(u64) -> u32) {
    if penalty == 0 {
        return;
    }
    ranked.sort_unstable_by_key(|entry| {
        u128::from(entry.niches[level]) << 64
            | u128::from(entry.score) << 32
            | u128::from(entry.tie_break)
    });
    for niche in ranked.chunk_by_mut(|one, other| one.niches[level] == other.niches[level]) {
        let ranks = before(niche[0].niches[level])..;
        niche
            .iter_mut()
            .zip(ranks)
            .for_each(|(entry, rank)| entry.score += 4 * penalty * crowding(rank));
    }
}
