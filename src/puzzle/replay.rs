//! Replays a solution that a search has found under the kind's rules. The rules are written apart
//! from the searches, so a fault in either shows here.

use super::method::Metric;
use super::rules::{HeapSize, Rules};
use crate::message::Phrase;
use crate::search::{Limit, Meter};

/// A move can be joined with an earlier one that lies at most this many moves back.
const JOINING_REACH: usize = 12;

/// The memory that a move takes beside its position: its links, and later its text and its reason.
const BYTES_PER_MOVE: usize = 768;

/// Moves that the rules have accepted.
pub(super) struct Replay<'a, R: Rules> {
    rules: &'a R,
    moves: Vec<R::Move>,
    /// The position before each move, and then the position after the last.
    positions: Vec<R::Position>,
}

impl<'a, R: Rules> Replay<'a, R> {
    /// Panics unless the moves are legal and reach the goal. The position after each move is kept,
    /// and it fails if the meter has no memory for those.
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
            meter.claim(replay.end().heap_size() + BYTES_PER_MOVE)?;
            // Under a finer metric the search moves a piece a little at a time, and may turn to
            // other pieces in between. A reader wants those parts as one move.
            if metric != Metric::Moves {
                replay.join_last();
            }
        }
        assert!(rules.is_solved(replay.end(), metric), "a search ends at the goal");
        Ok(replay)
    }

    /// Each move with the position after it.
    pub fn into_steps(self) -> impl Iterator<Item = (R::Move, R::Position)> {
        self.moves.into_iter().zip(self.positions.into_iter().skip(1))
    }

    fn starting_at(rules: &'a R, start: &R::Position) -> Self {
        Self { rules, moves: Vec::new(), positions: vec![start.clone()] }
    }

    fn end(&self) -> &R::Position {
        &self.positions[self.moves.len()]
    }

    fn push(&mut self, chosen: R::Move) -> Result<(), Phrase> {
        self.positions.push(self.rules.play(self.end(), &chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    /// Joins the last move with the latest earlier one that the rules can join it with, if the
    /// moves between them allow that. For `a-right b-up a-down`, it tries `a-right-down b-up` and
    /// then `b-up a-right-down`, and keeps the first that is legal and leads to the same position.
    fn join_last(&mut self) {
        let last = self.moves.len() - 1;
        let Some((first, joined)) = self.joinable_with(last) else { return };

        for place in 0..last - first {
            let mut moves = self.moves[first + 1..last].to_vec();
            moves.insert(place, joined.clone());

            let mut trial = Self::starting_at(self.rules, &self.positions[first]);
            let is_legal = moves.into_iter().all(|chosen| trial.push(chosen).is_ok());
            if is_legal && trial.end() == self.end() {
                self.moves.splice(first.., trial.moves);
                self.positions.splice(first.., trial.positions);
                return;
            }
        }
    }

    /// The index of the latest move before `last` that can be joined with it, and the joined move.
    fn joinable_with(&self, last: usize) -> Option<(usize, R::Move)> {
        for earlier in (last.saturating_sub(JOINING_REACH)..last).rev() {
            if let Some(joined) = self.rules.join(&self.moves[earlier], &self.moves[last]) {
                return Some((earlier, joined));
            }
        }
        None
    }
}
