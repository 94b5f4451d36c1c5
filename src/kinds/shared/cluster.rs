//! Retrograde analysis of a layout's cluster, which is its connected component of the state graph:
//! all the positions that it can reach, and how far each is from being solved.

use std::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::search::Meter;

const UNKNOWN: u32 = u32::MAX;

/// Pieces whose every move can be undone by one move.
pub(crate) trait Reversible {
    type Position: Copy + Ord + Hash;

    fn is_solved(&self, at: Self::Position) -> bool;

    fn for_each_move(&self, at: Self::Position, reach: impl FnMut(Self::Position));
}

/// The positions of one layout after another. A generator explores thousands of small clusters,
/// so it keeps the memory, and keeps the moves for the way back from the solved positions.
pub(crate) struct Cluster<P> {
    /// In the order of discovery. A position's number is its index.
    positions: Vec<P>,
    numbers: HashMap<P, u32, FixedState>,
    /// Compressed sparse rows: the neighbours of position `n` are
    /// `links[first_link[n]..first_link[n + 1]]`.
    links: Vec<u32>,
    first_link: Vec<usize>,
    distances: Vec<u32>,
    nearest_first: Vec<u32>,
}

impl<P: Copy + Ord + Hash> Cluster<P> {
    pub fn new() -> Self {
        Self {
            positions: Vec::new(),
            numbers: HashMap::default(),
            links: Vec::new(),
            first_link: Vec::new(),
            distances: Vec::new(),
            nearest_first: Vec::new(),
        }
    }

    /// Those of the last exploration.
    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    /// Each position with the moves that solve it, once [`farthest`](Self::farthest) has found one.
    pub fn distances(&self) -> impl Iterator<Item = (P, u32)> {
        self.positions.iter().copied().zip(self.distances.iter().copied())
    }

    /// The position that needs the most moves, and how many. Of several it is the least, wherever
    /// `from` lies. None if none is solved, or there are more than `most`.
    pub fn farthest(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        most: usize,
        meter: &mut Meter,
    ) -> Option<(P, u32)> {
        self.breadth_first(pieces, from, most, |_| false, meter)?;
        let Self { positions, links, first_link, distances, nearest_first, .. } = self;
        distances.clear();
        distances
            .extend(positions.iter().map(|at| if pieces.is_solved(*at) { 0 } else { UNKNOWN }));
        nearest_first.clear();
        nearest_first.extend((0..).zip(&*distances).filter(|(_, d)| **d == 0).map(|(n, _)| n));
        let mut done = 0;
        while let Some(number) = nearest_first.get(done).map(|number| *number as usize) {
            let onward = distances[number] + 1;
            for &next in &links[first_link[number]..first_link[number + 1]] {
                if distances[next as usize] == UNKNOWN {
                    distances[next as usize] = onward;
                    nearest_first.push(next);
                }
            }
            done += 1;
        }
        let farthest_first = nearest_first.iter().rev().map(|number| *number as usize);
        let moves = distances[farthest_first.clone().next()?];
        let far = farthest_first.take_while(|number| distances[*number] == moves);
        Some((far.map(|number| positions[number]).min()?, moves))
    }

    /// The fewest moves that solve a position. None if more than `most` positions are nearer.
    pub fn distance(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        most: usize,
        meter: &mut Meter,
    ) -> Option<u32> {
        self.breadth_first(pieces, from, most, |at| pieces.is_solved(at), meter)?
    }

    /// Explores breadth first, and gives the depth of the first position to stop at, if any.
    fn breadth_first(
        &mut self,
        pieces: &impl Reversible<Position = P>,
        from: P,
        most: usize,
        stops_at: impl Fn(P) -> bool,
        meter: &mut Meter,
    ) -> Option<Option<u32>> {
        let Self { positions, numbers, links, first_link, .. } = self;
        positions.clear();
        numbers.clear();
        links.clear();
        first_link.clear();
        positions.push(from);
        numbers.insert(from, 0);
        let (mut depth, mut layer_end) = (0, 1);
        while let Some(&at) = positions.get(first_link.len()) {
            if first_link.len() == layer_end {
                (depth, layer_end) = (depth + 1, positions.len());
            }
            if stops_at(at) {
                return Some(Some(depth));
            }
            if positions.len() > most || meter.expand().is_err() {
                return None;
            }
            first_link.push(links.len());
            pieces.for_each_move(at, |next| {
                links.push(*numbers.entry(next).or_insert_with(|| {
                    positions.push(next);
                    positions.len() as u32 - 1
                }));
            });
        }
        first_link.push(links.len());
        Some(None)
    }
}
