//! A playthrough is a sequence of legal moves from some position, such as a solution. This file
//! also reads one from a *move string*, such as `bd1 cl1 pu3`.

use std::sync::Arc;

use super::capabilities::SolutionStyle;
use super::explain::{Explanation, Stage, both};
use super::game::AnyMove;
use super::geometry::Cell;
use super::insight::Insight;
use super::method::Metric;
use super::play::Playfield;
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

/// One move of a [`Playthrough`], with its index.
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
    /// The cause as a phrase, for a [`Template`](crate::Template::say) to put in its own words.
    pub reason: Phrase,
}

impl IllegalMove {
    /// `index` is the move's place in its string, from 0.
    pub(super) fn new(index: usize, text: &str, reason: Phrase) -> Self {
        let cause = one_line(&reason.to_string());
        Self { number: index + 1, text: one_line(text), cause, reason }
    }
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
        self.position_after(self.moves.len())
    }

    /// How pages show a solution of this kind.
    pub(crate) fn style(&self) -> SolutionStyle {
        self.start.kind.solution_style
    }

    /// The position after so many of the moves, or after all if there are fewer.
    pub(crate) fn position_after(&self, count: usize) -> Puzzle {
        let last_made = self.moves.iter().take(count).next_back();
        last_made.map_or_else(|| self.start.clone(), Move::after)
    }

    pub(crate) fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> {
        self.moves.iter().enumerate().map(|(index, chosen)| Step { chosen, index })
    }

    pub(crate) fn end_picture(&self, pen: Pen) -> Picture {
        self.end().state.end_picture(pen)
    }

    /// The picture of the move at an index, or past the last move that of the end, together with
    /// the places of its cells and pieces.
    pub(crate) fn step_with_handles(&self, index: usize, pen: Pen) -> Playfield {
        match self.moves.get(index) {
            Some(chosen) => chosen.transition.picture_with_handles(pen),
            None => self.end().state.picture_with_handles(true, pen),
        }
    }

    /// A keyframe for the start, one for each move, and one for the end.
    pub(crate) fn keyframes(&self, pen: Pen) -> Vec<Keyframe> {
        let mut keyframes = vec![self.start.state.start_keyframe(pen)];
        keyframes.extend(self.moves.iter().map(|chosen| chosen.transition.keyframe(pen)));
        keyframes.push(self.end().state.end_keyframe(pen));
        keyframes
    }

    /// How many moves belong together in a move string, if the puzzle itself decides that.
    pub(crate) fn moves_per_group(&self) -> Option<usize> {
        self.start.state.moves_per_group()
    }

    /// The move to show as an example: the one that the [`key`](Self::key) explains, or else the
    /// first.
    pub(crate) fn example(&self) -> Option<Step<'_>> {
        let key = self.key();
        self.steps().find(|step| key.contains(&step.explanation())).or(self.steps().next())
    }

    /// Sentences that explain the notation by one of these moves.
    pub(crate) fn key(&self) -> Vec<Phrase> {
        self.start.state.key(&self.transitions())
    }

    pub(crate) fn explain(&self, metric: Metric) -> Explanation {
        self.start.state.explain(&self.transitions(), metric)
    }

    /// Cuts the moves into `count` stages of at most `most_moves` each, at the best milestones. The
    /// aim of each is a short caption for a picture of the position after it. If the moves do not
    /// allow that count, there are as few more or less as they need.
    pub fn captioned_stages(&self, metric: Metric, count: usize, most_moves: usize) -> Vec<Stage> {
        self.start.state.counted_stages(&self.transitions(), metric, count, most_moves)
    }

    /// A caption for a picture of the start, such as which pieces stand in the way.
    pub fn start_caption(&self) -> Phrase {
        let start = Phrase::new("captions.start");
        match self.start.state.opening() {
            Some(opening) => both(start, opening),
            None => start,
        }
    }

    /// Rates the start position. The moves must be a shortest solution.
    pub(crate) fn insight(&self) -> Option<Insight> {
        self.start.state.insight(&self.transitions())
    }

    pub(super) fn transitions(&self) -> Vec<&AnyMove> {
        self.moves.iter().map(|chosen| &chosen.transition).collect()
    }
}

impl Step<'_> {
    pub fn text(self) -> String {
        self.chosen.text()
    }

    pub fn leaves_board(self) -> bool {
        self.chosen.transition.leaves_board()
    }

    pub fn explanation(self) -> Phrase {
        self.chosen.explanation()
    }

    /// The cell that a piece is placed on, in a kind whose solution is the finished picture.
    pub fn place(self) -> Option<Phrase> {
        match self.chosen.kind.solution_style {
            SolutionStyle::MoveByMove => None,
            SolutionStyle::FinishedPicture => {
                Some(Cell::containing(self.chosen.transition.drag()?.to).phrase())
            }
        }
    }

    /// The explanation, followed by the [`place`](Self::place) if there is one.
    pub fn meaning(self) -> Vec<Phrase> {
        let mut sentences = vec![self.explanation()];
        if let Some(cell) = self.place() {
            sentences.push(Phrase::new("diagram.place").with("cell", cell));
        }
        sentences
    }

    pub fn colour(self, theme: &Theme) -> Option<Colour> {
        self.chosen.transition.colour(theme)
    }

    /// The position after the move, without any pieces that are still to be placed.
    pub fn after_picture(self, pen: Pen) -> Picture {
        self.chosen.after().state.end_picture(pen)
    }

    /// The position after the move, with the track of the piece that moved.
    pub fn track_picture(self, pen: Pen) -> Picture {
        self.chosen.transition.picture_after(pen)
    }

    /// The position before the move, with the move drawn into it.
    pub fn picture(self, pen: Pen) -> Picture {
        self.chosen.transition.picture(pen)
    }
}

impl Puzzle {
    /// Plays a move string that is offered as a solution, in any of the kind's notations.
    pub fn replay(&self, moves: &str) -> Result<Playthrough, IllegalMove> {
        self.play_typed(moves, Offered::AsSolution)
    }

    /// The puzzle that is left after some moves.
    pub fn after(&self, moves: &str) -> Result<Self, IllegalMove> {
        Ok(self.play_typed(moves, Offered::AsMovesSoFar)?.end())
    }

    fn play_typed(&self, moves: &str, offered: Offered) -> Result<Playthrough, IllegalMove> {
        let moves = plain_moves(moves);
        let words = split_moves(&moves);
        let whole = offered == Offered::AsSolution;

        let mut state = self.state.clone();
        let mut played = Vec::new();
        for (index, text) in words.iter().enumerate() {
            let typed = TypedMove { text, later: &words[index + 1..], whole };
            let chosen = state.shared().read_move(&typed);
            let chosen = chosen.map_err(|reason| IllegalMove::new(index, text, reason))?;
            state = chosen.after();
            played.push(self.wrap(chosen));
        }
        Ok(Playthrough::new(self, played))
    }
}

/// What a move string claims to be. A kind may read the last move of a solution in its own way.
#[derive(Clone, Copy, PartialEq)]
enum Offered {
    AsSolution,
    AsMovesSoFar,
}

/// Splits a move string at spaces, commas and semicolons. A comma or a semicolon at the start of a
/// move is the label of a piece, so `au,,d` is the two moves `au` and `,d`.
pub(crate) fn split_moves(moves: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in moves.split_whitespace() {
        while let Some((at, _)) = rest.match_indices([',', ';']).find(|(at, _)| *at > 0) {
            words.push(&rest[..at]);
            rest = &rest[at + 1..];
        }
        if !matches!(rest, "" | "," | ";") {
            words.push(rest);
        }
    }
    words
}
