//! [Retrograde analysis](https://en.wikipedia.org/wiki/Retrograde_analysis) of a *cluster*: all the
//! positions that can be reached from a given one, which is a connected component of the state
//! graph.
//!
//! One breadth-first search lists the positions, and the moves between them. A second one, from all
//! the solved positions at once, then finds how far each position is from being solved.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::search::Meter;

/// The distance of a position that the search from the solved positions has not reached.
const UNREACHED: u32 = u32::MAX;

/// The moves of some pieces, each of which can be undone by one move.
pub(crate) trait Reversible {
    type Position: Copy + Ord + Hash;

    fn is_solved(&self, at: Self::Position) -> bool;

    /// Calls `visit` with each position that is one move from `at`.
    fn for_each_move(&self, at: Self::Position, visit: impl FnMut(Self::Position));
}

/// The cluster that was explored last. A generator explores thousands of small clusters, so it
/// reuses one value of this type, and with it the memory.
pub(crate) struct Cluster<P> {
    /// The positions in the order in which they were found. A position's *id* is its index here.
    positions: Vec<P>,
    ids: HashMap<P, u32, FixedState>,
    /// The moves, in compressed sparse row form: the ids of the neighbours of position `n` are
    /// `neighbours[first_neighbour[n]..first_neighbour[n + 1]]`.
    neighbours: Vec<u32>,
    first_neighbour: Vec<usize>,
    /// The fewest moves that solve each position, by its id.
    distances: Vec<u32>,
    /// The ids in the order of their distances. This is the queue of the second search.
    nearest_first: Vec<u32>,
    /// The most positions that may lie equally far from the first one.
    widest_layer: usize,
}

/// How an exploration ended.
enum Exploration {
    /// Every position of the cluster has been listed.
    Complete,
    /// A position to stop at was found, this many moves from the first.
    Stopped { depth: u32 },
    /// There were too many positions in all or in one layer, or the meter ended the search.
    GaveUp,
}

impl<P: Copy + Ord + Hash> Cluster<P> {
    pub fn new() -> Self {
        Self::no_wider_than(usize::MAX)
    }

    /// A cluster whose searches give up at a layer of more positions than this. A *layer* is all
    /// the positions that take the same number of moves from the first one.
    pub fn no_wider_than(widest_layer: usize) -> Self {
        Self {
            widest_layer,
            positions: Vec::new(),
            ids: HashMap::default(),
            neighbours: Vec::new(),
            first_neighbour: Vec::new(),
            distances: Vec::new(),
            nearest_first: Vec::new(),
        }
    }

    /// Returns the positions that the last exploration found, even if it did not finish.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// Returns each position with the fewest moves that solve it. This is valid only after
    /// [`farthest`](Self::farthest) has succeeded.
    pub fn distances(&self) -> impl Iterator<Item = (P, u32)> {
        self.positions.iter().copied().zip(self.distances.iter().copied())
    }

    /// Returns the position in the cluster of `from` that needs the most moves, and that number.
    ///
    /// Of several such positions it returns the least, so the result is the same from anywhere in
    /// the cluster. Returns `None` if no position is solved, if there are more than
    /// `max_positions`, or if the meter ends the search.
    pub fn farthest(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        max_positions: usize,
        meter: &mut Meter,
    ) -> Option<(P, u32)> {
        let Exploration::Complete = self.explore(pieces, from, max_positions, |_| false, meter)
        else {
            return None;
        };
        self.find_distances(pieces);

        let distance_of = |id: u32| self.distances[id as usize];
        let greatest = distance_of(*self.nearest_first.last()?);
        let farthest_ids =
            self.nearest_first.iter().rev().take_while(|id| distance_of(**id) == greatest);
        let position = farthest_ids.map(|id| self.positions[*id as usize]).min()?;
        Some((position, greatest))
    }

    /// Returns the fewest moves that solve `from`. Returns `None` if it cannot be solved, if more
    /// than `max_positions` are found first, or if the meter ends the search.
    pub fn distance(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        max_positions: usize,
        meter: &mut Meter,
    ) -> Option<u32> {
        match self.explore(pieces, from, max_positions, |at| pieces.is_solved(at), meter) {
            Exploration::Stopped { depth } => Some(depth),
            Exploration::Complete | Exploration::GaveUp => None,
        }
    }

    /// Lists the positions and the moves by breadth-first search from `from`, until it comes to a
    /// position for which `stops_at` is true.
    fn explore(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        max_positions: usize,
        stops_at: impl Fn(P) -> bool,
        meter: &mut Meter,
    ) -> Exploration {
        let Self { positions, ids, neighbours, first_neighbour, widest_layer, .. } = self;
        positions.clear();
        ids.clear();
        neighbours.clear();
        first_neighbour.clear();
        positions.push(from);
        ids.insert(from, 0);

        let mut id = 0;
        let mut depth = 0;
        let mut next_layer_start = 1;
        while let Some(&at) = positions.get(id) {
            if id == next_layer_start {
                depth += 1;
                next_layer_start = positions.len();
            }
            if stops_at(at) {
                return Exploration::Stopped { depth };
            }
            let is_too_wide = positions.len() - next_layer_start > *widest_layer;
            if is_too_wide || positions.len() > max_positions || meter.count_expansion().is_err() {
                return Exploration::GaveUp;
            }

            first_neighbour.push(neighbours.len());
            pieces.for_each_move(at, |next| {
                let next_id = *ids.entry(next).or_insert_with(|| {
                    positions.push(next);
                    positions.len() as u32 - 1
                });
                neighbours.push(next_id);
            });
            id += 1;
        }
        first_neighbour.push(neighbours.len());
        Exploration::Complete
    }

    /// Fills `distances` and `nearest_first` by breadth-first search from the solved positions. The
    /// recorded moves serve for the way back, since every move can be undone.
    fn find_distances(&mut self, pieces: &impl Reversible<Position = P>) {
        let Self { positions, neighbours, first_neighbour, distances, nearest_first, .. } = self;
        distances.clear();
        nearest_first.clear();
        for (id, at) in (0..).zip(positions.iter()) {
            if pieces.is_solved(*at) {
                distances.push(0);
                nearest_first.push(id);
            } else {
                distances.push(UNREACHED);
            }
        }

        let mut expanded = 0;
        while let Some(&id) = nearest_first.get(expanded) {
            let id = id as usize;
            let next_distance = distances[id] + 1;
            for &next in &neighbours[first_neighbour[id]..first_neighbour[id + 1]] {
                if distances[next as usize] == UNREACHED {
                    distances[next as usize] = next_distance;
                    nearest_first.push(next);
                }
            }
            expanded += 1;
        }
    }
}
