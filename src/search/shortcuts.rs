//! Shortens a path by local search.
//!
//! The path is cut into *segments* of a few dozen moves. From the first state of each segment runs
//! a [beam search](https://en.wikipedia.org/wiki/Beam_search), which favours states that differ
//! little from a state far along the segment. If the beam reaches a state of the segment in fewer
//! moves than the segment takes, or reaches a goal early, it has found a *shortcut*.

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::genes::Genes;
use super::meter::Meter;
use super::outcome::{Limit, LimitResult};
use super::tree::{TreeNode, path_from_root};
use super::undirected::Guided;
use super::visited::hash;
use super::workers::{MANY_STATES, Worker, in_parallel};

const MAX_SEGMENT_STATES: usize = 64;
const MAX_SEGMENT_MOVES: usize = MAX_SEGMENT_STATES - 1;

/// At least this many beams run, so that there is work for as many threads. A path with fewer
/// segments gets several beams for each.
const MIN_BEAMS: usize = 8;

/// The cost of one move in the beam's estimate.
const MOVE_COST: i16 = 4;

/// The costs of one differing atom in the beam's estimate, from which each beam draws one.
const ATOM_COSTS: [i16; 7] = [5, 6, 8, 10, 12, 16, 24];

/// A replacement for a segment, with the beam that found it.
struct Shortcut<State> {
    /// The number of the beam. Beams are dealt to the segments in turn.
    beam: usize,
    /// The states from the segment's first state to its last, or to a goal.
    states: Vec<State>,
}

/// Makes one pass over a path, and returns a path that is no longer.
///
/// - `space` is the graph in which the path lies.
/// - `path` holds the states from the start to a goal, and has at least one move.
/// - `seed` decides where the path is cut and how the beams rate states, so a pass with another
///   seed may find other shortcuts.
/// - `width` is the number of states that each beam keeps of a layer.
/// - `meter` limits the search.
pub(super) fn shorten<S: Guided>(
    space: &S,
    path: &[S::State],
    seed: u64,
    width: usize,
    meter: &mut Meter,
) -> Result<Vec<S::State>, Limit> {
    let segments = cut_into_segments(path, seed);

    let beams = 0..segments.len() * MIN_BEAMS.div_ceil(segments.len());
    let found = in_parallel(beams, MANY_STATES, meter, |beam, found: &mut Vec<_>, worker| {
        let segment = segments[beam % segments.len()];
        let atom_cost = Genes::random((seed << 32) | beam as u64).pick(&ATOM_COSTS);
        let states =
            worker.scoped(|worker| find_shortcut(space, segment, atom_cost, width, worker))?;
        if let Some(states) = states {
            found.push(Shortcut { beam, states });
        }
        Ok(())
    })?;
    let shortcuts: Vec<_> = found.into_iter().flatten().collect();

    let mut shorter = vec![path[0]];
    for (index, &segment) in segments.iter().enumerate() {
        // Ties go to the beam with the lowest number, so that the threads make no difference.
        let best = shortcuts
            .iter()
            .filter(|shortcut| shortcut.beam % segments.len() == index)
            .min_by_key(|shortcut| (shortcut.states.len(), shortcut.beam));
        let states = best.map_or(segment, |shortcut| &shortcut.states);
        shorter.extend(&states[1..]);
    }

    // A shortcut may have reached a goal before the last segment.
    if let Some(goal) = shorter.iter().position(|state| space.is_goal(state)) {
        shorter.truncate(goal + 1);
    }
    Ok(shorter)
}

/// Cuts a path into segments, each of which begins with the last state of the one before. The seed
/// varies the length of the segments, and that of the first apart, so that the cuts move about.
fn cut_into_segments<State>(path: &[State], seed: u64) -> Vec<&[State]> {
    let mut genes = Genes::random(seed);
    let path_moves = path.len() - 1;
    let segment_moves = genes.pick(&[24, 40, MAX_SEGMENT_MOVES, MAX_SEGMENT_MOVES]);
    if path_moves <= segment_moves {
        return vec![path];
    }

    let first_cut = segment_moves * genes.pick(&[1, 2, 3, 4]) / 4;
    let mut cuts = vec![0];
    cuts.extend((first_cut..path_moves).step_by(segment_moves));
    cuts.push(path_moves);
    cuts.windows(2).map(|ends| &path[ends[0]..=ends[1]]).collect()
}

/// Runs one beam of `width` states along a segment. Returns the states that can replace the
/// segment, or `None` if the beam saves no move.
fn find_shortcut<S: Guided>(
    space: &S,
    segment: &[S::State],
    atom_cost: i16,
    width: usize,
    worker: &mut Worker,
) -> Result<Option<Vec<S::State>>, Limit> {
    let mut beam = SegmentBeam::new(space, segment, atom_cost, worker)?;

    // The states of a layer have consecutive indices in the beam's tree.
    let mut layer = 0..1;
    let mut depth = 1;
    // The beam goes on while reaching the segment's end would save more than the best so far.
    while depth + beam.best.saving < segment.len() - 1 {
        for parent in layer {
            beam.expand(parent, depth, worker)?;
        }
        let layer_start = beam.tree.len();
        beam.keep_best_candidates(width, depth, worker)?;
        layer = layer_start..beam.tree.len();
        depth += 1;
    }

    let Rejoining { saving, node, segment_index } = beam.best;
    if saving == 0 {
        return Ok(None);
    }
    let mut states = path_from_root(&beam.tree, node);
    states.extend(&segment[segment_index + 1..]);
    Ok(Some(states))
}

/// A point at which the beam meets the segment again.
#[derive(Clone, Copy, Default)]
struct Rejoining {
    /// The moves that the beam saves on the way to this point.
    saving: usize,
    /// The index of the state in the beam's tree.
    node: usize,
    /// The index of the state in the segment. A goal counts as the segment's last state.
    segment_index: usize,
}

/// A successor that competes for a place in the beam's next layer.
struct Candidate<State> {
    rank: Rank,
    /// The state's index in the segment, if it lies there and saves as much as the best so far.
    segment_index: Option<usize>,
    state: State,
    /// The index of the state's parent in the beam's tree.
    parent: usize,
}

/// The order of candidates: the lowest estimate is best, and the state's hash breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    estimate: i16,
    hash: u64,
}

/// A beam search along one segment.
struct SegmentBeam<'a, S: Guided> {
    space: &'a S,
    segment: &'a [S::State],
    /// The hash of each state of the segment.
    segment_hashes: Vec<u64>,
    heuristic: SegmentHeuristic,
    /// The states that the beam has kept, layer after layer.
    tree: Vec<TreeNode<S::State>>,
    /// The hashes of the states in `tree`.
    kept_hashes: HashSet<u64, FixedState>,
    candidates: Vec<Candidate<S::State>>,
    /// The hashes of the states in `candidates`.
    candidate_hashes: HashSet<u64, FixedState>,
    /// The number of candidates for which memory has been claimed. Each layer reuses that memory.
    claimed_candidates: usize,
    /// The point that saves the most moves so far.
    best: Rejoining,
}

impl<'a, S: Guided> SegmentBeam<'a, S> {
    /// The memory for a candidate and its hash, in containers that may be half empty.
    const BYTES_PER_CANDIDATE: usize = 2 * size_of::<(S::State, [u64; 5])>();

    /// The memory for a node of the tree and its hash, in containers that may be half empty.
    const BYTES_PER_NODE: usize = 2 * size_of::<(S::State, [u64; 3])>();

    fn new(
        space: &'a S,
        segment: &'a [S::State],
        atom_cost: i16,
        worker: &mut Worker,
    ) -> Result<Self, Limit> {
        let heuristic = SegmentHeuristic::new(space, segment, atom_cost, worker)?;
        let segment_hashes: Vec<_> = segment.iter().map(hash).collect();
        let mut kept_hashes = HashSet::default();
        kept_hashes.insert(segment_hashes[0]);
        Ok(Self {
            space,
            segment,
            segment_hashes,
            heuristic,
            tree: vec![TreeNode { state: segment[0], parent: 0 }],
            kept_hashes,
            candidates: Vec::new(),
            candidate_hashes: HashSet::default(),
            claimed_candidates: 0,
            best: Rejoining::default(),
        })
    }

    /// Returns the last index at which the segment has `state`, whose hash is `hash`. A goal counts
    /// as the segment's last state.
    #[inline]
    fn index_in_segment(&self, state: &S::State, hash: u64) -> Option<usize> {
        if self.space.is_goal(state) {
            return Some(self.segment.len() - 1);
        }
        let hashes = &self.segment_hashes;
        (0..hashes.len()).rfind(|&index| hashes[index] == hash && self.segment[index] == *state)
    }

    /// Makes candidates of the new successors of the tree's node `parent`. They lie `depth` moves
    /// from the segment's first state.
    fn expand(&mut self, parent: usize, depth: usize, worker: &mut Worker) -> LimitResult {
        let space = self.space;
        let parent_state = self.tree[parent].state;
        worker.count_expansion();
        space.neighbours(&parent_state, |state| {
            let hash = hash(&state);
            if !self.kept_hashes.contains(&hash) && self.candidate_hashes.insert(hash) {
                if self.candidates.len() == self.claimed_candidates {
                    self.claimed_candidates += 1;
                    worker.claim(Self::BYTES_PER_CANDIDATE)?;
                }

                let segment_index = self
                    .index_in_segment(&state, hash)
                    .filter(|index| *index >= depth + self.best.saving);
                // Such a state gets the best estimate, so that the beam never loses the segment.
                let estimate = match segment_index {
                    Some(_) => 0,
                    None => self.heuristic.estimate(space.atoms(&state)),
                };
                let rank = Rank { estimate, hash };
                self.candidates.push(Candidate { rank, segment_index, state, parent });
            }
            worker.count_successor::<S::State>()
        })
    }

    /// Moves the best `width` candidates into the tree as its layer at `depth`, and drops the rest.
    fn keep_best_candidates(
        &mut self,
        width: usize,
        depth: usize,
        worker: &mut Worker,
    ) -> LimitResult {
        if self.candidates.len() > width {
            self.candidates.select_nth_unstable_by_key(width, |candidate| candidate.rank);
            self.candidates.truncate(width);
        }

        worker.claim(self.candidates.len() * Self::BYTES_PER_NODE)?;
        for Candidate { rank, segment_index, state, parent } in self.candidates.drain(..) {
            if let Some(segment_index) = segment_index
                && segment_index > depth + self.best.saving
            {
                let saving = segment_index - depth;
                self.best = Rejoining { saving, node: self.tree.len(), segment_index };
            }
            self.kept_hashes.insert(rank.hash);
            self.tree.push(TreeNode { state, parent });
        }
        self.candidate_hashes.clear();
        Ok(())
    }
}

/// Estimates how far a state is from the end of a segment, by how much it differs from the states
/// of that segment.
struct SegmentHeuristic {
    /// A row for each atom, with a 1 at the index of each state of the segment that has the atom.
    /// Rows are bytes and have a fixed length, so that vector instructions can add them.
    rows: Vec<[u8; MAX_SEGMENT_STATES]>,
    /// The number of states in the segment.
    state_count: usize,
    /// The cost of one atom that differs, where a move costs [`MOVE_COST`].
    atom_cost: i16,
}

impl SegmentHeuristic {
    fn new<S: Guided>(
        space: &S,
        segment: &[S::State],
        atom_cost: i16,
        worker: &mut Worker,
    ) -> Result<Self, Limit> {
        let highest_atom = segment.iter().flat_map(|state| space.atoms(state)).max().unwrap_or(0);
        let row_count = highest_atom + 1;
        worker.claim(row_count * MAX_SEGMENT_STATES)?;

        let mut rows = vec![[0; MAX_SEGMENT_STATES]; row_count];
        for (index, state) in segment.iter().enumerate() {
            for atom in space.atoms(state) {
                rows[atom][index] = 1;
            }
        }
        Ok(Self { rows, state_count: segment.len(), atom_cost })
    }

    /// Returns the lowest cost of reaching the end by way of any state of the segment, from the
    /// state that has these `atoms`. That is the cost of the atoms in which the two states differ,
    /// plus the cost of the rest of the segment.
    #[inline]
    fn estimate(&self, atoms: impl Iterator<Item = usize>) -> i16 {
        // The counts may wrap, since only the difference between them is used.
        let mut atom_count = 0_u8;
        let mut shared_atoms = [0_u8; MAX_SEGMENT_STATES];
        for atom in atoms {
            atom_count = atom_count.wrapping_add(1);
            if let Some(row) = self.rows.get(atom) {
                shared_atoms =
                    std::array::from_fn(|index| shared_atoms[index].wrapping_add(row[index]));
            }
        }

        let cost_by_way_of = |index: usize| {
            let states_left = (self.state_count - index) as i16;
            let differing_atoms = i16::from(atom_count.wrapping_sub(shared_atoms[index]));
            MOVE_COST * states_left + self.atom_cost * differing_atoms
        };
        (0..self.state_count).map(cost_by_way_of).min().unwrap_or(0)
    }
}
