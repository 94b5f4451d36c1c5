//! Generates sliding puzzles that are as hard as their pieces allow.
//!
//! A *layout* is a list of pieces with their places, and its *cluster* is all the positions that it
//! can reach. The puzzle of a layout starts at the position in its cluster that is farthest from
//! being solved. Hill climbing adds and removes pieces until that distance is the length wanted.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cluster::{Cluster, Reversible};
use super::hill_climbing::{LocalSearch, hill_climb};
use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng, sum};
use crate::search::Meter;

/// A set of pieces is not tried again once it has had a cluster of more positions than this.
/// Another layout of the same pieces would probably lie in the same cluster.
const LARGE_CLUSTER: usize = 150;

/// The number of a cluster's positions that are kept as starting points for mutations.
const SAMPLE_COUNT: usize = 16;

type Position<S> = <<S as SlidingPuzzle>::Moves as Reversible>::Position;

/// What a kind of sliding puzzle supplies to [`farthest_start`].
pub(crate) trait SlidingPuzzle {
    /// A piece with its place on the board. The first piece of a layout is the target.
    type Piece: Copy;
    /// The move generator for the pieces of one layout.
    type Moves: Reversible;

    /// See [`LocalSearch::RESTART_AFTER`].
    const RESTART_AFTER: u32;

    /// Returns the size of the largest cluster that is worth exploring for a puzzle of `aim` moves.
    /// A layout that reaches more positions is too loose.
    fn most_positions(&self, aim: u32) -> usize;

    /// Makes a random layout with the target at its goal.
    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Self::Piece>;

    /// Removes a few pieces from the layout, and adds a few.
    fn mutate(&self, layout: &mut Vec<Self::Piece>, rng: &mut GeneratorRng);

    /// Hashes what no move changes about a piece, such as a car's length and lane.
    fn piece_hash(piece: &Self::Piece) -> u64;

    /// Returns the move generator for a layout, and the position that the layout is in.
    fn moves(&self, layout: &[Self::Piece]) -> (Self::Moves, Position<Self>);

    /// Returns the layout that has the same pieces in the position `to`.
    fn moved(layout: &[Self::Piece], to: Position<Self>) -> Vec<Self::Piece>;

    /// Makes the puzzle that starts at the farthest position of the layout's cluster, or returns
    /// `None` if that is a poor puzzle. `cluster` is lent as working memory.
    fn finish(
        &self,
        layout: &[Self::Piece],
        cluster: &mut Cluster<Position<Self>>,
        meter: &mut Meter,
    ) -> Option<Candidate>;
}

/// Makes one attempt at a puzzle of about `aim` moves, within the lengths that `constraints` allow.
pub(crate) fn farthest_start(
    puzzle: impl SlidingPuzzle,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let max_positions = puzzle.most_positions(aim);
    let search =
        FarthestStart { puzzle, max_positions, cluster: Cluster::new(), tabu: HashSet::new() };
    hill_climb(search, constraints, aim, rng, meter)
}

/// Removes up to `count` pieces at random, but never the target.
pub(crate) fn remove_random_pieces<Piece>(
    layout: &mut Vec<Piece>,
    count: usize,
    rng: &mut GeneratorRng,
) {
    for _ in 0..count.min(layout.len() - 1) {
        layout.remove(rng.random_range(1..layout.len()));
    }
}

/// The local search that rates a layout by the farthest position in its cluster.
struct FarthestStart<S: SlidingPuzzle> {
    puzzle: S,
    /// The size of the largest cluster that is explored.
    max_positions: usize,
    cluster: Cluster<Position<S>>,
    /// A [tabu list](https://en.wikipedia.org/wiki/Tabu_search): the hashes of the sets of pieces
    /// that are not tried again. That saves most of the work, and drives the climb on.
    tabu: HashSet<u64>,
}

struct SampledLayout<S: SlidingPuzzle> {
    pieces: Vec<S::Piece>,
    /// Random positions of the layout's cluster, filled in when the layout is evaluated. Each has
    /// its empty cells in other places, and so has room for other new pieces.
    samples: Vec<Position<S>>,
}

impl<S: SlidingPuzzle> LocalSearch for FarthestStart<S> {
    type Layout = SampledLayout<S>;

    const RESTART_AFTER: u32 = S::RESTART_AFTER;

    fn random_layout(&self, rng: &mut GeneratorRng) -> SampledLayout<S> {
        SampledLayout { pieces: self.puzzle.solved_layout(rng), samples: Vec::new() }
    }

    fn mutate(&self, layout: &SampledLayout<S>, rng: &mut GeneratorRng) -> SampledLayout<S> {
        let sample = layout.samples.choose(rng).expect("a measured layout has positions");
        let mut pieces = S::moved(&layout.pieces, *sample);
        self.puzzle.mutate(&mut pieces, rng);
        SampledLayout { pieces, samples: Vec::new() }
    }

    fn evaluate(
        &mut self,
        layout: &mut SampledLayout<S>,
        rng: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        let set_hash = sum(layout.pieces.iter().map(S::piece_hash));
        if self.tabu.contains(&set_hash) {
            return None;
        }

        let (moves, from) = self.puzzle.moves(&layout.pieces);
        let farthest = self.cluster.farthest(&moves, from, self.max_positions, meter);

        let positions = self.cluster.positions();
        if positions.len() > LARGE_CLUSTER {
            self.tabu.insert(set_hash);
        }
        layout.samples = (0..SAMPLE_COUNT).filter_map(|_| positions.choose(rng).copied()).collect();

        farthest.map(|(_, length)| length)
    }

    fn finish(
        &mut self,
        layout: &SampledLayout<S>,
        _: u32,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        self.puzzle.finish(&layout.pieces, &mut self.cluster, meter)
    }
}
