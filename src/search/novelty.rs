//! Finds some path by greedy best-first search with *count-based novelty* (Rosa and Lipovetzky,
//! 2024).
//!
//! Plain greedy search gets stuck among the many states that all seem equally near to the goal.
//! Here the states are divided into *partitions* of those that have made about the same progress,
//! and the search counts how often it has seen each atom (one fact about a state) in each
//! partition. A state is preferred if one of its atoms is rare there, so the search keeps trying
//! new things. Its paths wander, but it gets through deep puzzles in which a beam loses its way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use hashbrown::HashSet;

use super::crowding::{CROWDING_FRACTION_BITS, crowding};
use super::genes::Genes;
use super::outcome::Limit;
use super::tree::{TreeNode, path_from_root};
use super::undirected::Guided;
use super::workers::Worker;

/// The memory for a state that waits: its hash and its entry in the queue, with room to grow.
const BYTES_PER_OPEN_STATE: usize = 48;

/// The most counters that a [`HashCounter`] has.
const MAX_COUNTERS: usize = 1 << 22;

/// Estimates are capped at this, so that a priority fits in 32 bits.
const MAX_ESTIMATE: u32 = 1 << 22;

/// The number of levels of detail, from the coarsest on, at which niches can be penalised.
const PENALISED_DETAILS: usize = 4;

/// A state that waits to be expanded. To save memory it is not stored, but generated again from its
/// parent when its turn comes. Entries are ordered by their fields, from the first to the last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct OpenEntry {
    priority: u32,
    /// The parent's index among the expanded states.
    parent: u32,
    /// The state's index among its parent's neighbours.
    neighbour: u32,
}

/// Searches on one thread until it finds a goal or has seen enough states.
///
/// - `space` is the graph to search. Its start must not be a goal.
/// - `genes` choose the parameters of the estimate and the penalties.
/// - `max_states` is about how many different states the search may see.
/// - `worker` counts the work and the memory, and stops the search at a limit.
///
/// Returns `None` if no path was found, which does not prove that there is none.
pub(super) fn novelty_search<S: Guided>(
    space: &S,
    genes: Genes,
    max_states: usize,
    worker: &mut Worker,
) -> Result<Option<Vec<S::State>>, Limit> {
    let mut evaluator = Evaluator::new(space, genes, max_states, worker)?;
    let mut expanded = vec![TreeNode { state: space.start(), parent: 0 }];
    let mut open = BinaryHeap::new();
    let mut seen_hashes = HashSet::with_hasher(FixedState::default());
    seen_hashes.insert(hash(space.start()));

    while seen_hashes.len() < max_states {
        let current = expanded.len() - 1;
        let mut neighbour = 0;
        let mut goal = None;
        worker.count_expansion();
        space.neighbours(&expanded[current].state, |next| {
            if seen_hashes.insert(hash(next)) {
                if goal.is_none() && space.is_goal(&next) {
                    goal = Some(next);
                }
                worker.claim(BYTES_PER_OPEN_STATE)?;
                let priority = evaluator.count_and_rate(&next);
                open.push(Reverse(OpenEntry { priority, parent: current as u32, neighbour }));
            }
            neighbour += 1;
            worker.count_successor::<S::State>()
        })?;

        if let Some(goal) = goal {
            let mut path = path_from_root(&expanded, current);
            path.push(goal);
            return Ok(Some(path));
        }

        let Some(Reverse(entry)) = open.pop() else { break };
        let parent = entry.parent as usize;
        let state = nth_neighbour(space, &expanded[parent].state, entry.neighbour, worker)?;
        // The vector may have twice the capacity that it needs.
        worker.claim(2 * size_of::<TreeNode<S::State>>())?;
        expanded.push(TreeNode { state, parent });
    }
    Ok(None)
}

/// Hashes with a fixed seed. A state is known by its hash alone here, so this uses the hasher of
/// higher quality.
#[inline]
fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// Generates the neighbours of `parent` again, and returns the one at the index `wanted`.
fn nth_neighbour<S: Guided>(
    space: &S,
    parent: &S::State,
    wanted: u32,
    worker: &mut Worker,
) -> Result<S::State, Limit> {
    let mut found = *parent;
    let mut index = 0;
    space.neighbours(parent, |next| {
        if index == wanted {
            found = next;
        }
        index += 1;
        worker.count_work::<S::State>(1)
    })?;
    Ok(found)
}

/// Gives states their priorities, from their estimates and from how often the like has been seen.
struct Evaluator<'a, S: Guided> {
    space: &'a S,
    guide: S::Guide,
    /// What each doubling of the count of a state's rarest atom adds to its estimate.
    atom_penalty: u32,
    /// For each level of detail, what each doubling of the count of a state's niche adds to its
    /// estimate.
    niche_penalties: [u32; PENALISED_DETAILS],
    /// States are in one partition if they share their coarsest niche, and their estimates lie in
    /// the same band of this width.
    band_width: u32,
    /// The counts of the atoms in each partition, and of the niches.
    counter: HashCounter,
}

impl<'a, S: Guided> Evaluator<'a, S> {
    fn new(
        space: &'a S,
        mut genes: Genes,
        max_states: usize,
        worker: &mut Worker,
    ) -> Result<Self, Limit> {
        let guide = space.guide(&mut genes);
        let atom_penalty = genes.pick(&[8, 16, 16, 32, 64]);
        let niche_penalties = std::array::from_fn(|_| genes.pick(&[0, 0, 0, 0, 2, 8]));
        let band_width = genes.pick(&[4, 4, 4, 16, 64]);

        let counters = max_states.next_power_of_two().min(MAX_COUNTERS);
        worker.claim(counters * size_of::<u32>())?;
        let counter = HashCounter { counts: vec![0; counters] };

        Ok(Self { space, guide, atom_penalty, niche_penalties, band_width, counter })
    }

    /// Counts the atoms and the niches of a new state, and returns its priority. A lower priority
    /// is better, and its unit is a 256th of a point of the estimate.
    #[inline]
    fn count_and_rate(&mut self, state: &S::State) -> u32 {
        let space = self.space;
        let estimate = space.estimate(state, &self.guide).min(MAX_ESTIMATE);
        let mut priority = estimate << CROWDING_FRACTION_BITS;

        let partition = hash((space.niche(state, 0), estimate / self.band_width));
        let count_atom = |atom: usize| self.counter.increment(partition.wrapping_add(atom as u64));
        let rarest_count = space.atoms(state).map(count_atom).min().unwrap_or(0);
        priority += self.atom_penalty * crowding(rarest_count);

        for (detail, &penalty) in self.niche_penalties.iter().enumerate() {
            if penalty > 0 {
                // Two levels may give the same hash, and the rotation keeps their counts apart.
                let niche = space.niche(state, detail).rotate_left(detail as u32);
                priority += penalty * crowding(self.counter.increment(niche));
            }
        }
        priority
    }
}

/// Counts how often each hash has been seen. Hashes with the same low bits share a counter, which
/// only makes them seem a little more common than they are.
struct HashCounter {
    /// The counters. Their number is a power of two.
    counts: Vec<u32>,
}

impl HashCounter {
    /// Counts one more occurrence of `hash`, and returns how many there were before it.
    #[inline]
    fn increment(&mut self, hash: u64) -> u32 {
        let slot = hash as usize & (self.counts.len() - 1);
        self.counts[slot] = self.counts[slot].saturating_add(1);
        self.counts[slot] - 1
    }
}
