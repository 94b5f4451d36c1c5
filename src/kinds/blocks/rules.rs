//! The [`Rules`] of sliding blocks: what a move costs, when a level is solved, and the sentences
//! that tell a player the goal.
//!
//! Legal moves are worked out in `paths.rs`, their text in `notation.rs`, and solutions in
//! `solver/`.

use super::model::{Anchors, BlockMove, Blocks, Goal, Ground, Piece};
use super::{notation, paths, solver};
use crate::message::Phrase;
use crate::puzzle::{Cell, Extent, Method, Metric, Notation, Rules, SolutionSet, TypedMove};
use crate::search::{Meter, Outcome};

impl Rules for Blocks {
    type Position = Anchors;
    type Move = BlockMove;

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

    fn play(&self, at: &Anchors, block_move: &BlockMove) -> Result<Anchors, Phrase> {
        paths::play(self, at, block_move)
    }

    fn candidate_moves(&self, at: &Anchors, metric: Metric) -> impl IntoIterator<Item = BlockMove> {
        (0..self.pieces.len()).flat_map(move |piece| paths::moves_of(self, at, piece, metric))
    }

    fn read_move(&self, _: &Anchors, typed: &TypedMove) -> Result<BlockMove, Phrase> {
        notation::read(self, typed.text)
    }

    fn write_move(&self, block_move: &BlockMove) -> String {
        notation::write(self, block_move)
    }

    fn cost(&self, block_move: &BlockMove, metric: Metric) -> u32 {
        match metric {
            Metric::Moves => 1,
            Metric::Slides => block_move.runs.len() as u32,
            Metric::Steps => block_move.runs.iter().map(|run| run.cells as u32).sum(),
        }
    }

    fn join(&self, first: &BlockMove, second: &BlockMove) -> Option<BlockMove> {
        if first.piece != second.piece {
            return None;
        }
        Some(BlockMove::new(first.piece, first.runs.iter().chain(&second.runs).copied()))
    }

    /// A level cannot be solved if every goal has a place that is out of reach even on an empty
    /// tray. The phrase names the piece of the first goal.
    fn obstacle(&self, at: &Anchors) -> Option<Phrase> {
        let mut shut_out = Vec::new();
        for goal in &self.goals {
            shut_out.push(shut_out_piece(self, at, goal)?);
        }
        Some(Phrase::new("blocks.shut-out").with("piece", self.pieces[shut_out[0]].label.as_str()))
    }

    fn search(
        &self,
        from: &Anchors,
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<BlockMove>> {
        self.improve(from, &[], method, meter)
    }

    fn improve(
        &self,
        from: &Anchors,
        known: &[&BlockMove],
        method: &Method,
        meter: &mut Meter,
    ) -> Outcome<SolutionSet<BlockMove>> {
        solver::search(self, from, known, method, meter).map(SolutionSet::from)
    }

    fn goal(&self) -> Vec<Phrase> {
        let task = if self.shape_representatives().is_empty() {
            let labels: Vec<&str> =
                self.goals[0].iter().map(|&(piece, _)| self.pieces[piece].label.as_str()).collect();
            Phrase::new("blocks.goal").counting(labels.len()).with("pieces", labels.join(", "))
        } else {
            Phrase::new("blocks.goal-by-shape")
        };

        let mut sentences = vec![task];
        sentences.extend(self.conditions());
        if self.ground.contains(&Ground::Gate) {
            sentences.push(Phrase::new("blocks.gates"));
        }
        sentences
    }

    fn conditions(&self) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        if self.goals.len() > 1 {
            sentences.push(Phrase::new("blocks.other-goals").counting(self.goals.len() - 1));
        }
        if !self.shape_representatives().is_empty() {
            sentences.push(Phrase::new("blocks.by-shape"));
        }
        if self.pieces.iter().any(Piece::is_linked) {
            sentences.push(Phrase::new("blocks.linked"));
        }
        sentences
    }

    fn special_rules(&self) -> Vec<Phrase> {
        let mut sentences = Vec::new();
        if self.ground.contains(&Ground::Wall) {
            sentences.push(Phrase::new("blocks.walls"));
        }
        if self.ground.contains(&Ground::Gate) {
            sentences.push(Phrase::new("blocks.gates"));
        }
        if self.only_goal().is_some() {
            sentences.push(Phrase::new("blocks.frame"));
        }
        if self.goals.iter().any(|goal| goal.len() > 1) {
            sentences.push(Phrase::new("blocks.places"));
        }
        sentences
    }

    fn explain(&self, block_move: &BlockMove) -> Phrase {
        notation::explain(self, block_move)
    }

    fn key(&self, moves: &[BlockMove]) -> Vec<Phrase> {
        notation::key(self, moves)
    }
}

/// The first piece that `goal` lists for a place that is out of reach.
fn shut_out_piece(blocks: &Blocks, at: &Anchors, goal: &Goal) -> Option<usize> {
    let &(piece, _) =
        goal.iter().find(|&&(piece, place)| !is_in_reach(blocks, at, piece, place))?;
    Some(piece)
}

/// Whether some piece that may fill the place of `goal_piece` could get there on an empty tray.
fn is_in_reach(blocks: &Blocks, at: &Anchors, goal_piece: usize, place: Cell) -> bool {
    let distances = paths::distances_to(blocks, &blocks.pieces[goal_piece], place, Metric::Steps);
    blocks
        .candidate_anchors(at, goal_piece)
        .filter_map(|anchor| blocks.extent.index(anchor))
        .any(|index| distances[index].is_some())
}
