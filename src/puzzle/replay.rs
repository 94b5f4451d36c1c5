//! Checking what a search found. The rules are written apart from the searches, so a fault in
//! either shows here.

use super::method::Metric;
use super::rules::{HeapSize, Rules};
use crate::message::Phrase;
use crate::search::{Limit, Meter};

/// How many moves back a piece's earlier move is looked for, to join the two.
const JOINING_REACH: usize = 12;

/// What a move takes beside its position: its links, and later its text and its reason.
const BYTES_PER_MOVE: usize = 768;

/// Moves that the rules have accepted.
pub(super) struct Replay<'a, R: Rules> {
    rules: &'a R,
    moves: Vec<R::Move>,
    /// One more than the moves: the position before each, and the end.
    positions: Vec<R::Position>,
}

impl<'a, R: Rules> Replay<'a, R> {
    /// Panics unless the moves are legal and reach the goal. Each keeps its position, which the
    /// meter must have the memory for.
    pub fn of_solution(
        rules: &'a R,
        start: &R::Position,
        moves: Vec<R::Move>,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Self, Limit> {
        let mut replay = Self::starting_at(rules, start);
        for chosen in moves {
            replay.push(chosen).expect("a search makes only legal moves");
            meter.claim(replay.now().heap_size() + BYTES_PER_MOVE)?;
            // Under a finer metric the search moves a little at a time, and hops between pieces.
            if metric != Metric::Moves {
                replay.join_last();
            }
        }
        assert!(rules.is_solved(replay.now(), metric), "a search ends at the goal");
        Ok(replay)
    }

    /// Each move with the position after it.
    pub fn into_steps(self) -> impl Iterator<Item = (R::Move, R::Position)> {
        self.moves.into_iter().zip(self.positions.into_iter().skip(1))
    }

    fn starting_at(rules: &'a R, start: &R::Position) -> Self {
        Self { rules, moves: Vec::new(), positions: vec![start.clone()] }
    }

    fn now(&self) -> &R::Position {
        &self.positions[self.moves.len()]
    }

    fn push(&mut self, chosen: R::Move) -> Result<(), Phrase> {
        self.positions.push(self.rules.play(self.now(), &chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    /// Makes one move of the last and an earlier one, if the moves between them allow it.
    fn join_last(&mut self) {
        let last = self.moves.len() - 1;
        let mut earlier = (last.saturating_sub(JOINING_REACH)..last).rev();
        let joinable =
            earlier.find_map(|at| Some((at, self.rules.join(&self.moves[at], &self.moves[last])?)));
        let Some((first, joined)) = joinable else { return };
        for place in 0..last - first {
            let mut moves = self.moves[first + 1..last].to_vec();
            moves.insert(place, joined.clone());
            let mut trial = Self::starting_at(self.rules, &self.positions[first]);
            if moves.into_iter().all(|chosen| trial.push(chosen).is_ok())
                && trial.now() == self.now()
            {
                self.moves.splice(first.., trial.moves);
                self.positions.splice(first.., trial.positions);
                return;
            }
        }
    }
}
