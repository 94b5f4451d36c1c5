//! Blocks in the reasons for a solution, and how much insight it takes.

use super::model::{Anchors, Blocks, Shift};
use crate::kinds::shared::SlidingPieces;
use crate::message::Phrase;
use crate::puzzle::{Assess, Cell, Direction, Insight, Plan};

impl SlidingPieces for Blocks {
    fn piece(shift: &Shift) -> usize {
        shift.piece
    }

    fn steps(shift: &Shift) -> Vec<Direction> {
        shift.steps().collect()
    }

    fn cells(&self, at: &Anchors, piece: usize) -> Vec<Cell> {
        self.pieces[piece].cells(at[piece]).collect()
    }

    fn name(&self, piece: usize) -> Phrase {
        Phrase::new("blocks.piece").with("piece", self.pieces[piece].label.as_str())
    }

    fn is_target(&self, piece: usize) -> bool {
        self.pieces[piece].is_wanted
    }

    fn is_headway(plan: &Plan<Self>, index: usize) -> bool {
        let distance = |at| distance(plan, plan.positions[at]);
        distance(index + 1) < distance(index)
    }

    fn arrival(&self, at: &Anchors, piece: usize) -> Option<&'static str> {
        self.reached_goal(at)?.iter().any(|(_, place)| *place == at[piece]).then_some("blocks.home")
    }
}

/// How far the pieces are from their places in the goal that a plan reaches.
fn distance(plan: &Plan<Blocks>, at: &Anchors) -> u32 {
    let goal = plan.rules.reached_goal(plan.end()).into_iter().flatten();
    goal.filter_map(|(asked, to)| plan.rules.takers(at, *asked).map(|at| at.distance(*to)).min())
        .sum()
}

impl Assess for Blocks {
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        Some(Insight::of_detours(solution, |at| distance(solution, at)))
    }
}
