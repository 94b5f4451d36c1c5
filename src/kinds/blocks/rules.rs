//! The rules of sliding blocks.

use super::model::{Anchors, Blocks, Ground, Piece, Shift};
use super::{notation, routes, solver};
use crate::message::Phrase;
use crate::puzzle::{Cell, Extent, Method, Metric, Notation, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for Blocks {
    type Position = Anchors;
    type Move = Shift;

    fn extent(&self) -> Extent {
        self.extent
    }

    fn set_notation(&mut self, notation: Notation) {
        self.notation = notation;
    }

    fn notation(&self) -> Notation {
        self.notation
    }

    fn is_solved(&self, at: &Anchors, _: Metric) -> bool {
        self.reached_goal(at).is_some()
    }

    fn play(&self, at: &Anchors, shift: &Shift) -> Result<Anchors, Phrase> {
        routes::follow(self, at, shift)
    }

    fn candidate_moves(&self, at: &Anchors, metric: Metric) -> impl IntoIterator<Item = Shift> {
        (0..self.pieces.len()).flat_map(move |piece| routes::shifts_of(self, at, piece, metric))
    }

    fn read_move(&self, _: &Anchors, typed: &TypedMove) -> Result<Shift, Phrase> {
        notation::read(self, typed.text)
    }

    fn write_move(&self, shift: &Shift) -> String {
        notation::write(self, shift)
    }

    fn cost(&self, shift: &Shift, metric: Metric) -> u32 {
        match metric {
            Metric::Moves => 1,
            Metric::Slides => shift.runs.len() as u32,
            Metric::Steps => shift.runs.iter().map(|(_, cells)| *cells as u32).sum(),
        }
    }

    fn join(&self, first: &Shift, second: &Shift) -> Option<Shift> {
        (first.piece == second.piece)
            .then(|| Shift::new(first.piece, first.runs.iter().chain(&second.runs).copied()))
    }

    fn obstacle(&self, at: &Anchors) -> Option<Phrase> {
        let is_shut_out = |(piece, goal): &&(usize, Cell)| {
            let distances = routes::distances(self, &self.pieces[*piece], *goal, Metric::Steps);
            let mut starts = self.takers(at, *piece).filter_map(|start| self.extent.index(start));
            starts.all(|start| distances[start].is_none())
        };
        let shut_out: Option<Vec<_>> =
            self.goals.iter().map(|goal| goal.iter().find(is_shut_out)).collect();
        Some(
            Phrase::new("blocks.shut-out")
                .with("piece", self.pieces[shut_out?[0].0].label.as_str()),
        )
    }

    fn search(
        &self,
        from: &Anchors,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Shift>> {
        self.improve(from, &[], method, meter)
    }

    fn improve(
        &self,
        from: &Anchors,
        known: &[&Shift],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<Shift>> {
        solver::search(self, from, known, method, meter).map(SolutionSet::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let labels: Vec<_> =
            self.goals[0].iter().map(|(piece, _)| self.pieces[*piece].label.as_str()).collect();
        let goal = match self.models()[..] {
            [] => {
                Phrase::new("blocks.goal").counting(labels.len()).with("pieces", labels.join(", "))
            }
            _ => Phrase::new("blocks.goal-by-shape"),
        };
        let gates = self.ground.contains(&Ground::Gate).then(|| Phrase::new("blocks.gates"));
        [goal].into_iter().chain(self.conditions()).chain(gates).collect()
    }

    fn conditions(&self) -> Vec<Phrase> {
        let conditions = [
            (self.goals.len() > 1)
                .then(|| Phrase::new("blocks.other-goals").counting(self.goals.len() - 1)),
            (!self.models().is_empty()).then(|| Phrase::new("blocks.by-shape")),
            self.pieces.iter().any(Piece::is_linked).then(|| Phrase::new("blocks.linked")),
        ];
        conditions.into_iter().flatten().collect()
    }

    fn special_rules(&self) -> Vec<Phrase> {
        let rules = [(Ground::Wall, "blocks.walls"), (Ground::Gate, "blocks.gates")].into_iter();
        rules
            .filter(|(ground, _)| self.ground.contains(ground))
            .map(|(_, key)| Phrase::new(key))
            .chain(self.only_goal().map(|_| Phrase::new("blocks.frame")))
            .chain(
                self.goals.iter().any(|goal| goal.len() > 1).then(|| Phrase::new("blocks.places")),
            )
            .collect()
    }

    fn explain(&self, shift: &Shift) -> Phrase {
        notation::explain(self, shift)
    }

    fn key(&self, shifts: &[Shift]) -> Vec<Phrase> {
        notation::key(self, shifts)
    }
}
