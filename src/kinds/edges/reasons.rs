//! What can be said of the placings of a solution: how much choice each had, and a row at a time.

use std::ops::Range;

use super::model::{Edges, Placement};
use super::solver;
use crate::message::Phrase;
use crate::puzzle::{Assess, Direction, Effect, Explain, Links, Plan};

/// So much that every row is a stage.
const ROW_WORTH: f64 = 1000.0;

impl Explain for Edges {
    /// No placing makes another possible.
    type Condition = ();

    fn effect(&self, _: &Vec<Placement>, _: &Placement) -> Effect<()> {
        Effect { piece: None, needs: Vec::new(), adds: Vec::new(), deletes: Vec::new() }
    }

    fn reasons(plan: &Plan<Self>, _: &Links) -> Vec<Phrase> {
        let choice = |at: &&Vec<Placement>| {
            let (edges, wanted) =
                (plan.rules, Direction::ALL.map(|side| plan.rules.wanted(at, side)));
            let facings = solver::facings(edges, at);
            let fits = |piece: &usize| {
                let mut turns = facings.iter().flat_map(|facing| solver::quarters(*facing));
                turns.any(|quarters| {
                    let face = edges.face(&Placement { piece: *piece, quarters });
                    face.iter()
                        .zip(wanted)
                        .all(|(edge, wanted)| wanted.is_none_or(|it| it == *edge))
                })
            };
            Phrase::new("edges.choice").counting(edges.loose(at).into_iter().filter(fits).count())
        };
        plan.positions[..plan.moves.len()].iter().map(choice).collect()
    }

    fn milestones(plan: &Plan<Self>, _: &Links) -> Vec<Option<f64>> {
        let ends_row = |at: &Vec<Placement>| at.len().is_multiple_of(plan.rules.extent.columns);
        plan.positions[1..].iter().map(|at| ends_row(at).then_some(ROW_WORTH)).collect()
    }

    /// The pieces are in the level's order, which leaves theirs in the row to be found.
    fn aims(plan: &Plan<Self>, _: &Links, stages: &[Range<usize>]) -> Vec<Phrase> {
        let aim = |stage: &Range<usize>| {
            let mut pieces = Vec::from_iter(plan.moves[stage.clone()].iter().map(|own| own.piece));
            pieces.sort_unstable();
            let labels = Vec::from_iter(pieces.iter().map(|at| &*plan.rules.pieces[*at].label));
            let row = plan.positions[stage.start].len() / plan.rules.extent.columns + 1;
            Phrase::new("edges.aim").with("row", row.to_string()).with("pieces", labels.join(", "))
        };
        stages.iter().map(aim).collect()
    }

    fn key_piece(plan: &Plan<Self>, _: &Links) -> Option<Phrase> {
        let label = plan.rules.pieces[plan.moves.first()?.piece].label.as_str();
        let cell = plan.rules.extent.cell(plan.positions[0].len());
        Some(Phrase::new("edges.first").with("piece", label).with("cell", cell.phrase()))
    }
}

/// The effort of a search stands in for insight.
impl Assess for Edges {}
