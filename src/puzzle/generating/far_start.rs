//! Sliding puzzles that are as hard as their pieces allow: of all the positions that a layout can
//! reach, the start is the one that is farthest from being solved.

use std::collections::HashSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Attempt, Cluster, Designer, Dice, Find, Order, Reversible, climb};
use crate::puzzle::likeness::sum;
use crate::search::Meter;

/// A cluster of more positions than this is probably the one that its pieces have elsewhere too.
const FEW_POSITIONS: usize = 150;
/// How many of a cluster's positions are kept to be varied.
const SAMPLES: usize = 16;

type Position<S> = <<S as Sliding>::Moves as Reversible>::Position;

/// Pieces to lay out on a board.
pub(in crate::puzzle) trait Sliding {
    /// With its place. The first of a layout is the target.
    type Piece: Copy;
    type Moves: Reversible;

    /// A layout that reaches more is too loose to be worth exploring.
    const MOST_POSITIONS: usize;
    /// See [`Designer::PATIENCE`].
    const PATIENCE: u32;

    /// A random layout with the target at its goal.
    fn solved_layout(&self, dice: &mut Dice) -> Vec<Self::Piece>;

    /// Takes a few pieces away and adds a few.
    fn vary(&self, layout: &mut Vec<Self::Piece>, dice: &mut Dice);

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
    ) -> Option<Find>;
}

pub(in crate::puzzle) fn far_start(
    sliding: impl Sliding,
    order: &Order,
    aim: u32,
    dice: &mut Dice,
    meter: &mut Meter,
) -> Attempt {
    let designer = FarStart { sliding, cluster: Cluster::new(), explored: HashSet::new() };
    climb(designer, order, aim, dice, meter)
}

/// Takes up to so many pieces away at random, and never the target.
pub(in crate::puzzle) fn take_away<Piece>(layout: &mut Vec<Piece>, count: usize, dice: &mut Dice) {
    for _ in 0..count.min(layout.len() - 1) {
        layout.remove(dice.random_range(1..layout.len()));
    }
}

struct FarStart<S: Sliding> {
    sliding: S,
    cluster: Cluster<Position<S>>,
    /// Sets of pieces. Not going back to them saves most of the work, and drives the climb on.
    explored: HashSet<u64>,
}

struct Layout<S: Sliding> {
    pieces: Vec<S::Piece>,
    /// Each position has its gaps elsewhere, and so has room for other pieces.
    samples: Vec<Position<S>>,
}

impl<S: Sliding> Designer for FarStart<S> {
    type Layout = Layout<S>;

    const PATIENCE: u32 = S::PATIENCE;

    fn first(&self, dice: &mut Dice) -> Layout<S> {
        Layout { pieces: self.sliding.solved_layout(dice), samples: Vec::new() }
    }

    fn vary(&self, layout: &Layout<S>, dice: &mut Dice) -> Layout<S> {
        let sample = layout.samples.choose(dice).expect("a measured layout has positions");
        let mut pieces = S::moved(&layout.pieces, *sample);
        self.sliding.vary(&mut pieces, dice);
        Layout { pieces, samples: Vec::new() }
    }

    fn measure(
        &mut self,
        layout: &mut Layout<S>,
        dice: &mut Dice,
        meter: &mut Meter,
    ) -> Option<u32> {
        let set = sum(layout.pieces.iter().map(S::sort));
        if self.explored.contains(&set) {
            return None;
        }
        let (moves, from) = self.sliding.moves(&layout.pieces);
        let farthest = self.cluster.farthest(&moves, from, S::MOST_POSITIONS, meter);
        let positions = self.cluster.positions();
        if positions.len() > FEW_POSITIONS {
            self.explored.insert(set);
        }
        layout.samples = (0..SAMPLES).filter_map(|_| positions.choose(dice).copied()).collect();
        farthest.map(|(_, length)| length)
    }

    fn finish(&mut self, layout: &Layout<S>, _: u32, meter: &mut Meter) -> Option<Find> {
        self.sliding.finish(&layout.pieces, &mut self.cluster, meter)
    }
}
