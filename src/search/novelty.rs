//! Greedy best-first search with count-based novelty (Rosa and Lipovetzky, 2024): a state seems
//! better if one of its atoms has seldom been seen among states that are as far on. Its paths
//! wander, but it gets through deep puzzles where a beam loses its way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use hashbrown::HashSet;

use super::crew::Worker;
use super::genes::{Genes, crowding};
use super::outcome::Limit;
use super::undirected::Guided;

/// What a state costs while it waits: its hash and its entry in the queue, with room to grow.
const BYTES_PER_STATE: usize = 48;

/// How often things have been seen. Things whose hashes clash share a count, which does no harm.
struct Counts(Vec<u32>);

impl Counts {
    /// The count before this time.
    #[inline]
    fn see(&mut self, hash: u64) -> u32 {
        let slot = hash as usize & (self.0.len() - 1);
        self.0[slot] = self.0[slot].saturating_add(1);
        self.0[slot] - 1
    }
}

/// A path from a start that is no goal, if one is found among so many states.
pub(super) fn explore<S: Guided>(
    space: &S,
    mut genes: Genes,
    effort: usize,
    worker: &mut Worker,
) -> Result<Option<Vec<S::State>>, Limit> {
    let guide = space.guide(&mut genes);
    // What each doubling of a count adds to the estimate: of the rarest atom, and of the niches.
    let atom_penalty = genes.pick(&[8, 16, 16, 32, 64]);
    let niche_penalties = [(); 4].map(|()| genes.pick(&[0, 0, 0, 0, 2, 8]));
    // States are as far on if they share the coarsest niche, and a band of estimates so wide.
    let band = genes.pick(&[4, 4, 4, 16, 64]);

    let slots = effort.next_power_of_two().min(1 << 22);
    worker.claim(slots * size_of::<u32>())?;
    let mut counts = Counts(vec![0; slots]);
    let mut priority = |state: &S::State| {
        let estimate = space.estimate(state, &guide).min(1 << 22);
        let partition = FixedState::default().hash_one((space.niche(state, 0), estimate / band));
        let atoms = space.atoms(state).map(|atom| counts.see(partition.wrapping_add(atom as u64)));
        let rarest = atom_penalty * crowding(atoms.min().unwrap_or(0));
        let niches = niche_penalties.iter().enumerate().filter(|(_, penalty)| **penalty > 0);
        let niches = niches.map(|(detail, penalty)| {
            penalty * crowding(counts.see(space.niche(state, detail).rotate_left(detail as u32)))
        });
        (estimate << 8) + rarest + niches.sum::<u32>()
    };

    // Only expanded states are kept whole. One that waits is its parent and its place among the
    // parent's neighbours.
    let mut expanded = vec![(space.start(), 0)];
    let mut queue = BinaryHeap::new();
    let mut seen = HashSet::with_hasher(FixedState::default());
    seen.insert(FixedState::default().hash_one(space.start()));
    while seen.len() < effort {
        let (id, mut place, mut goal) = (expanded.len() - 1, 0_u32, None);
        worker.expand();
        space.neighbours(&expanded[id].0, |next| {
            if seen.insert(FixedState::default().hash_one(next)) {
                goal = goal.or_else(|| space.is_goal(&next).then_some(next));
                worker.claim(BYTES_PER_STATE)?;
                queue.push(Reverse((priority(&next), id as u32, place)));
            }
            place += 1;
            worker.generate::<S::State>()
        })?;
        if let Some(goal) = goal {
            let ids = std::iter::successors(Some(id), |&id| (id > 0).then(|| expanded[id].1));
            let mut path = Vec::from_iter([goal].into_iter().chain(ids.map(|id| expanded[id].0)));
            path.reverse();
            return Ok(Some(path));
        }
        let Some(Reverse((_, parent, wanted))) = queue.pop() else { break };
        let (mut state, mut places) = (expanded[parent as usize].0, 0..);
        space.neighbours(&expanded[parent as usize].0, |next| {
            if places.next() == Some(wanted) {
                state = next;
            }
            worker.handle::<S::State>(1)
        })?;
        worker.claim(2 * size_of::<(S::State, usize)>())?;
        expanded.push((state, parent as usize));
    }
    Ok(None)
}
