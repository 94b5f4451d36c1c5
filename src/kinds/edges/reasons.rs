//! Explaining a solution of an edge-matching level.
//!
//! Unlike a sliding move, placing a piece does not clear the way for a later one, so there are no
//! causal links to tell. Instead, the reason for a move says how many loose pieces would have
//! fitted, and each row of the frame is one stage.

use std::ops::Range;

use super::facing::Facing;
use super::facts;
use super::model::{Edges, Face, Placement};
use crate::message::Phrase;
use crate::puzzle::{Assess, Direction, Effect, Explain, Fact, Links, Plan};

/// The worth of the milestone at the end of a row. It is so high that every row becomes a stage.
const ROW_WORTH: f64 = 1000.0;

impl Explain for Edges {
    /// No move needs anything that another move provides.
    type Condition = ();

    fn effect(&self, _: &Vec<Placement>, _: &Placement) -> Effect<()> {
        Effect { piece: None, needs: Vec::new(), adds: Vec::new(), deletes: Vec::new() }
    }

    fn reasons(plan: &Plan<Self>, _: &Links) -> Vec<Phrase> {
        let before_each_move = &plan.positions[..plan.moves.len()];
        before_each_move
            .iter()
            .map(|placed| Phrase::new("edges.choice").counting(fitting_pieces(plan.rules, placed)))
            .collect()
    }

    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        let ends_row =
            |placed: &[Placement]| placed.len().is_multiple_of(plan.rules.extent.columns);
        let after_each_move = &plan.positions[1..];
        after_each_move.iter().map(|placed| ends_row(placed).then_some(ROW_WORTH)).collect()
    }

    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        stages.iter().map(|stage| aim(plan, stage)).collect()
    }

    fn facts<'a>(plan: &Plan<'a, Self>) -> Vec<Fact<'a>> {
        facts::facts(plan)
    }
}

/// The aim of a stage. For one that fills a row, it lists the pieces in the level's order, so
/// that the player has still to find their order in the row.
fn aim(plan: &Plan<Edges>, stage: &Range<usize>) -> Phrase {
    if stage.len() == 1 {
        return facts::placing(plan, stage.start);
    }
    let edges = plan.rules;
    let columns = edges.extent.columns;
    let row = plan.positions[stage.start].len() / columns + 1;
    let starts_row = stage.start == 0 || plan.positions[stage.start].len().is_multiple_of(columns);
    let fills_row = starts_row && plan.positions[stage.end].len() == row * columns;

    let mut pieces: Vec<_> = plan.moves[stage.clone()].iter().map(|placed| placed.piece).collect();
    let aim = if fills_row {
        pieces.sort_unstable();
        Phrase::new("edges.aim").with("row", row.to_string())
    } else {
        Phrase::new("edges.next")
    };
    let labels: Vec<_> = pieces.iter().map(|piece| edges.pieces[*piece].label.as_str()).collect();
    aim.with("pieces", labels.join(", "))
}

/// This kind has no measure of insight of its own, and the effort of the search stands in for it.
impl Assess for Edges {}

/// The number of loose pieces that fit the next cell, when they are turned in some way that is
/// allowed.
fn fitting_pieces(edges: &Edges, placed: &[Placement]) -> usize {
    let required = Direction::ALL.map(|side| edges.required_edge(placed, side));
    let fits = |face: Face| (0..4).all(|side| required[side].is_none_or(|edge| edge == face[side]));
    let allowed_quarters: Vec<usize> =
        Facing::allowed(edges, placed).into_iter().flat_map(Facing::quarters).collect();

    let mut count = 0;
    for piece in edges.loose_pieces(placed) {
        if allowed_quarters.iter().any(|&quarters| fits(edges.face(&Placement { piece, quarters })))
        {
            count += 1;
        }
    }
    count
}
