//! What the shared code for sliding pieces needs in order to explain a solution of a sliding-block
//! level, and to rate how much insight it takes.
//!
//! Progress is measured as the Manhattan distance of the pieces from their places in the goal.

use super::model::{Anchors, BlockMove, Blocks};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Assess, Cell, Direction, Insight, Plan};

impl SlidingPieces for Blocks {
    fn piece(block_move: &BlockMove) -> usize {
        block_move.piece
    }

    fn steps(block_move: &BlockMove) -> Vec<Direction> {
        block_move.steps().collect()
    }

    fn cells(&self, at: &Anchors, piece: usize) -> Vec<Cell> {
        self.pieces[piece].cells(at[piece]).collect()
    }

    fn name(&self, piece: usize) -> Phrase {
        Phrase::name("blocks.piece", "piece", &self.pieces[piece].label, self.is_target(piece))
    }

    fn is_target(&self, piece: usize) -> bool {
        self.pieces[piece].is_wanted
    }

    fn is_headway(plan: &Plan<Self>, index: usize) -> bool {
        let before = distance_to_goal(plan, plan.positions[index]);
        let after = distance_to_goal(plan, plan.positions[index + 1]);
        after < before
    }

    fn arrival(&self, at: &Anchors, piece: usize) -> Option<&'static str> {
        let goal = self.reached_goal(at)?;
        let is_on_a_place = goal.iter().any(|&(_, place)| place == at[piece]);
        is_on_a_place.then_some("blocks.home")
    }
}

impl Assess for Blocks {
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        Some(Insight::of_detours(solution, |at| distance_to_goal(solution, at)))
    }
}

/// How far the position `at` is from the goal in which `plan` ends, in cells. Each place of that
/// goal adds its distance from the nearest piece that may fill it. A plan that reaches no goal
/// gives 0.
fn distance_to_goal(plan: &Plan<Blocks>, at: &Anchors) -> u32 {
    let Some(goal) = plan.rules.reached_goal(plan.end()) else { return 0 };
    let mut total = 0;
    for &(goal_piece, place) in goal {
        let candidates = plan.rules.candidate_anchors(at, goal_piece);
        total += candidates.map(|anchor| anchor.distance(place)).min().unwrap_or(0);
    }
    total
}
