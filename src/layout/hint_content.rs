//! What a hint shows, for each *rung* of the ladder of hints. Books and worksheets set it in their
//! own ways.

use kurbo::Size;

use super::rungs::Rung;
use super::solved::SolvedLevel;
use super::statement::draw_to_fit;
use super::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Puzzle, Step};
use crate::scene::Picture;

/// What one hint shows.
pub(super) enum HintContent<'a> {
    Words(Phrase),
    Moves(Vec<Step<'a>>),
    Position(Puzzle),
}

impl<'a> HintContent<'a> {
    /// A puzzle's hint at a rung, unless its solution is too short for that. Nudges are chosen for
    /// several puzzles together, so the caller supplies this puzzle's.
    pub fn of(
        entry: &SolvedLevel<'a>,
        rung: Rung,
        nudge: impl FnOnce() -> Option<Phrase>,
    ) -> Option<Self> {
        match rung {
            Rung::Nudge => nudge().map(Self::Words),
            Rung::Aim => entry.answer.aim_hint().map(Self::Words),
            Rung::Moves(count) => first_moves(entry, count).map(Self::Moves),
            Rung::Halfway => entry.answer.halfway_hint()?.position.map(Self::Position),
        }
    }
}

/// The first `count` moves of a solution, but never its last, so that no hint gives it all away.
fn first_moves<'a>(entry: &SolvedLevel<'a>, count: usize) -> Option<Vec<Step<'a>>> {
    let all_but_last = entry.solution.steps().len().saturating_sub(1);
    (all_but_last > 0).then(|| entry.solution.steps().take(count.min(all_but_last)).collect())
}

/// Draws the position of a hint with labels of a size, or smaller if the room requires it.
pub(super) fn hint_board(
    id: &str,
    position: &Puzzle,
    label_size: f64,
    room: Size,
    style: &Style,
) -> Picture {
    let draw = |label_size| position.state.end_picture(style.context.pen(label_size));
    let (board, label_size) = draw_to_fit(room, label_size, draw);
    style.check_legible(id, label_size);
    board
}
