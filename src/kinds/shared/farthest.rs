//! Sliding puzzles that are as hard as their pieces allow: of all the positions that a layout can
//! reach, the start is the one that is farthest from being solved.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::cluster::{Cluster, Reversible};
use super::hill_climbing::{LocalSearch, hill_climb};
use crate::puzzle::{Attempt, Candidate, Constraints, GeneratorRng, sum};
use crate::search::Meter;

/// A cluster of more positions than this is probably the one that its pieces have elsewhere too.
const FEW_POSITIONS: usize = 150;
/// How many of a cluster's positions are kept to be mutated.
const SAMPLES: usize = 16;

type Position<S> = <<S as SlidingPuzzle>::Moves as Reversible>::Position;

/// Pieces to lay out on a board.
pub(crate) trait SlidingPuzzle {
    /// With its place. The first of a layout is the target.
    type Piece: Copy;
    type Moves: Reversible;

    /// See [`LocalSearch::RESTART_AFTER`].
    const RESTART_AFTER: u32;

    /// A layout that reaches more is too loose to be worth exploring, for a puzzle of `aim` moves.
    fn most_positions(&self, aim: u32) -> usize;

    /// A random layout with the target at its goal.
    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Self::Piece>;

    /// Takes a few pieces away and adds a few.
    fn mutate(&self, layout: &mut Vec<Self::Piece>, rng: &mut GeneratorRng);

    /// A hash of what no move changes about a piece.
    fn sort(piece: &Self::Piece) -> u64;

    fn moves(&self, layout: &[Self::Piece]) -> (Self::Moves, Position<Self>);

    /// The same pieces in another position.
    fn moved(layout: &[Self::Piece], to: Position<Self>) -> Vec<Self::Piece>;

    /// The puzzle that starts at the far end of the layout's cluster, unless it is a poor one.
    fn finish(
        &self,
        layout: &[Self::Piece],
        cluster: &mut Cluster<Position<Self>>,
        meter: &mut Meter,
    ) -> Option<Candidate>;
}

pub(crate) fn farthest_start(
    sliding: impl SlidingPuzzle,
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let most_positions = sliding.most_positions(aim);
    let search = FarthestStart {
        sliding,
        most_positions,
        cluster: Cluster::new(),
        explored: HashSet::new(),
    };
    hill_climb(search, constraints, aim, rng, meter)
}

/// Takes up to so many pieces away at random, and never the target.
pub(crate) fn take_away<Piece>(layout: &mut Vec<Piece>, count: usize, rng: &mut GeneratorRng) {
    for _ in 0..count.min(layout.len() - 1) {
        layout.remove(rng.random_range(1..layout.len()));
    }
}

struct FarthestStart<S: SlidingPuzzle> {
    sliding: S,
    most_positions: usize,
    cluster: Cluster<Position<S>>,
    /// A tabu list of sets of pieces. Not going back to them saves most of the work, and drives the
    /// climb on.
    explored: HashSet<u64>,
}

struct Layout<S: SlidingPuzzle> {
    pieces: Vec<S::Piece>,
    /// Each position has its gaps elsewhere, and so has room for other pieces.
    samples: Vec<Position<S>>,
}

impl<S: SlidingPuzzle> LocalSearch for FarthestStart<S> {
    type Layout = Layout<S>;

    const RESTART_AFTER: u32 = S::RESTART_AFTER;

    fn first(&self, rng: &mut GeneratorRng) -> Layout<S> {
        Layout { pieces: self.sliding.solved_layout(rng), samples: Vec::new() }
    }

    fn mutate(&self, layout: &Layout<S>, rng: &mut GeneratorRng) -> Layout<S> {
        let sample = layout.samples.choose(rng).expect("a measured layout has positions");
        let mut pieces = S::moved(&layout.pieces, *sample);
        self.sliding.mutate(&mut pieces, rng);
        Layout { pieces, samples: Vec::new() }
    }

    fn evaluate(
        &mut self,
        layout: &mut Layout<S>,
        rng: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        let set = sum(layout.pieces.iter().map(S::sort));
        if self.explored.contains(&set) {
            return None;
        }
        let (moves, from) = self.sliding.moves(&layout.pieces);
        let farthest = self.cluster.farthest(&moves, from, self.most_positions, meter);
        let positions = self.cluster.positions();
        if positions.len() > FEW_POSITIONS {
            self.explored.insert(set);
        }
        layout.samples = (0..SAMPLES).filter_map(|_| positions.choose(rng).copied()).collect();
        farthest.map(|(_, length)| length)
    }

    fn finish(&mut self, layout: &Layout<S>, _: u32, meter: &mut Meter) -> Option<Candidate> {
        self.sliding.finish(&layout.pieces, &mut self.cluster, meter)
    }
}
