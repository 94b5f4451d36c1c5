//! Legal moves played one after another, and reading them from a move string.

use std::sync::Arc;

use super::explain::Explanation;
use super::game::AnyMove;
use super::geometry::Cell;
use super::insight::Insight;
use super::method::Metric;
use super::position::{Move, Puzzle};
use super::rules::TypedMove;
use crate::message::Phrase;
use crate::scene::{Colour, Keyframe, Pen, Picture, Theme};
use crate::source::{one_line, plain_moves};

/// Moves that have been replayed under the rules. Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Playthrough {
    start: Puzzle,
    moves: Arc<[Move]>,
}

/// One move of a [`Playthrough`].
#[derive(Clone, Copy)]
pub(crate) struct Step<'a> {
    chosen: &'a Move,
    pub index: usize,
}

/// The first move of a move string that cannot be made.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("move {number}, `{text}`: {cause}")]
#[non_exhaustive]
pub struct IllegalMove {
    /// Its place in the string, from 1.
    pub number: usize,
    /// The move as it was typed.
    pub text: String,
    /// Why it cannot be made, in English.
    pub cause: String,
    /// The same, for a [`Template`](crate::Template::say) to put in its own words.
    pub reason: Phrase,
}

impl Playthrough {
    /// Each move must start where the one before it ends.
    pub(crate) fn new(start: &Puzzle, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { start: start.clone(), moves: moves.into_iter().collect() }
    }

    /// The moves as they are written, such as `bd1`.
    pub fn moves(&self) -> Vec<String> {
        self.moves.iter().map(Move::text).collect()
    }

    /// The moves, each with the position after it.
    pub fn as_slice(&self) -> &[Move] {
        &self.moves
    }

    /// The length under a metric.
    pub fn length(&self, metric: Metric) -> u32 {
        self.moves.iter().map(|chosen| chosen.cost(metric)).sum()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    /// The position after the last move.
    pub fn end(&self) -> Puzzle {
        self.moves.last().map_or_else(|| self.start.clone(), Move::after)
    }

    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        self.moves.iter().enumerate().map(|(index, chosen)| Step { chosen, index })
    }

    pub(crate) fn end_picture(&self, pen: Pen) -> Picture {
        self.end().state.end_picture(pen)
    }

    /// The start, each move, and the end.
    pub(crate) fn keyframes(&self, pen: Pen) -> Vec<Keyframe> {
        let mut keyframes = vec![self.start.state.start_keyframe(pen)];
        keyframes.extend(self.moves.iter().map(|chosen| chosen.transition.keyframe(pen)));
        keyframes.push(self.end().state.end_keyframe(pen));
        keyframes
    }

    pub(crate) fn moves_per_group(&self) -> Option<usize> {
        self.start.state.moves_per_group()
    }

    /// The move that its key explains, which is the one that shows the most.
    pub(crate) fn example(&self) -> Option<Step<'_>> {
        let key = self.key();
        self.steps().find(|step| key.contains(&step.explanation())).or(self.steps().next())
    }

    pub(crate) fn key(&self) -> Vec<Phrase> {
        self.start.state.key(&self.transitions())
    }

    pub(crate) fn explain(&self, metric: Metric) -> Explanation {
        self.start.state.explain(&self.transitions(), metric)
    }

    /// For a shortest solution.
    pub(crate) fn insight(&self) -> Option<Insight> {
        self.start.state.insight(&self.transitions())
    }

    fn transitions(&self) -> Vec<&AnyMove> {
        self.moves.iter().map(|chosen| &chosen.transition).collect()
    }
}

impl Step<'_> {
    pub fn text(self) -> String {
        self.chosen.text()
    }

    pub fn explanation(self) -> Phrase {
        self.chosen.explanation()
    }

    /// The cell that a piece is placed on, in a kind that has no moves.
    pub fn place(self) -> Option<Phrase> {
        let drag = self.chosen.transition.drag().filter(|_| !self.chosen.kind.has_moves)?;
        Some(Cell::containing(drag.to).phrase())
    }

    /// The explanation, and the place if there is one.
    pub fn meaning(self) -> Vec<Phrase> {
        let place = self.place().map(|cell| Phrase::new("diagram.place").with("cell", cell));
        [self.explanation()].into_iter().chain(place).collect()
    }

    pub fn colour(self, theme: &Theme) -> Option<Colour> {
        self.chosen.transition.colour(theme)
    }

    /// The position after it, without what is still to be placed.
    pub fn after_picture(self, pen: Pen) -> Picture {
        self.chosen.after().state.end_picture(pen)
    }

    pub fn picture(self, pen: Pen) -> Picture {
        self.chosen.transition.picture(pen)
    }
}

impl Puzzle {
    /// Plays a move string that is offered as a solution, in any of the kind's notations.
    pub fn replay(&self, moves: &str) -> Result<Playthrough, IllegalMove> {
        self.play_typed(moves, true)
    }

    /// The puzzle that is left after some moves.
    pub fn after(&self, moves: &str) -> Result<Self, IllegalMove> {
        Ok(self.play_typed(moves, false)?.end())
    }

    fn play_typed(&self, moves: &str, whole: bool) -> Result<Playthrough, IllegalMove> {
        let moves = plain_moves(moves);
        let words = words_of(&moves);
        let (mut state, mut played) = (self.state.clone(), Vec::new());
        for (index, text) in words.iter().enumerate() {
            let illegal = |reason: Phrase| IllegalMove {
                number: index + 1,
                text: one_line(text),
                cause: one_line(&reason.to_string()),
                reason,
            };
            let typed = TypedMove { text, later: &words[index + 1..], whole };
            let chosen = state.shared().read_move(&typed).map_err(illegal)?;
            state = chosen.after();
            played.push(self.wrap(chosen));
        }
        Ok(Playthrough::new(self, played))
    }
}

/// Spaces part moves, and so do commas and semicolons, unless one is a piece's label.
fn words_of(moves: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut word in moves.split_whitespace() {
        while let Some((at, _)) = word.match_indices([',', ';']).find(|(at, _)| *at > 0) {
            words.push(&word[..at]);
            word = &word[at + 1..];
        }
        if !matches!(word, "" | "," | ";") {
            words.push(word);
        }
    }
    words
}
