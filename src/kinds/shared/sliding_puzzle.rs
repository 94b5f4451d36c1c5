//! What a kind of sliding puzzle supplies, so that shared code can generate its levels.
//!
//! A *layout* is a list of pieces with their places, and its *cluster* is all the positions that it
//! can reach. The puzzle of a layout starts at the position in its cluster that is farthest from
//! being solved. A *climb* adds and removes pieces until that distance is the length wanted.

use rand::RngExt;

use super::cluster::{Cluster, Reversible};
use crate::puzzle::{Candidate, GeneratorRng};
use crate::search::Meter;

pub(super) type Position<S> = <<S as SlidingPuzzle>::Moves as Reversible>::Position;

/// What a kind of sliding puzzle supplies to the climbs.
pub(crate) trait SlidingPuzzle {
    /// A piece with its place on the board. The first piece of a layout is the target.
    type Piece: Copy;
    /// The move generator for the pieces of one layout.
    type Moves: Reversible;

    /// A plain climb ends after this many layouts in a row that come no nearer to its aim.
    const RESTART_AFTER: u32;

    /// A layout whose cluster has more positions than this is too loose to be worth exploring.
    const MOST_POSITIONS: usize;

    /// For a curated pack, the most positions in one layer of the cluster of a tight puzzle that
    /// takes `aim` moves.
    fn tight_layer(&self, aim: u32) -> usize;

    /// Whether a puzzle of `length` moves from `start` is too plain for a curated pack.
    fn is_routine(_moves: &Self::Moves, _start: Position<Self>, _length: u32) -> bool {
        false
    }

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
