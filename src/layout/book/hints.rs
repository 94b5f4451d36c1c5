//! This file gathers the hints that are listed at the back of a book. Each puzzle has up to one for
//! each *rung* of the ladder that the book asks for. `hint_ladder` and `hint_sheets` set them.

use kurbo::Size;

use super::manuscript::Book;
use super::rungs::Rung;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::draw_to_fit;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::{Puzzle, Step};
use crate::scene::Picture;

/// What one hint shows.
pub(super) enum HintContent<'a> {
    Words(Phrase),
    Moves(Vec<Step<'a>>),
    Position(Puzzle),
}

/// The hints of one puzzle.
pub(super) struct Ladder<'a> {
    pub entry: &'a SolvedLevel<'a>,
    /// An entry for each listed rung. It is `None` if the solution is too short for that hint.
    pub hints: Vec<Option<HintContent<'a>>>,
}

impl Ladder<'_> {
    /// Whether the puzzle stands in the list of the rung at an index. Every puzzle refers to the
    /// first list, and so stands in that one even without a hint.
    pub fn is_listed(&self, rung: usize) -> bool {
        rung == 0 || self.hints[rung].is_some()
    }

    /// The index of the next rung after one that has a hint for the puzzle.
    pub fn next_rung(&self, rung: usize) -> Option<usize> {
        (rung + 1..self.hints.len()).find(|later| self.hints[*later].is_some())
    }
}

/// The ladders of each chapter.
pub(super) fn of_chapters<'a>(book: &'a Book) -> Vec<Vec<Ladder<'a>>> {
    let rungs = book.listed_rungs();
    let mut chapters = Vec::new();
    for (chapter_index, chapter) in book.chapters.iter().enumerate() {
        let mut ladders = Vec::new();
        for (index, entry) in chapter.entries.iter().enumerate() {
            let hint = |rung: &Rung| match *rung {
                Rung::Nudge => book.nudges(chapter_index)[index].clone().map(HintContent::Words),
                Rung::Aim => entry.answer.aim_hint().map(HintContent::Words),
                Rung::Moves(count) => first_moves(entry, count).map(HintContent::Moves),
                Rung::Halfway => entry.answer.halfway_hint()?.position.map(HintContent::Position),
            };
            ladders.push(Ladder { entry, hints: rungs.iter().map(hint).collect() });
        }
        chapters.push(ladders);
    }
    chapters
}

/// The first `count` moves of a solution, but never its last, so that no hint gives it all away.
fn first_moves<'a>(entry: &SolvedLevel<'a>, count: usize) -> Option<Vec<Step<'a>>> {
    let all_but_last = entry.solution.steps().len().saturating_sub(1);
    (all_but_last > 0).then(|| entry.solution.steps().take(count.min(all_but_last)).collect())
}

/// Draws the position of a hint with labels of a size, or smaller if the room requires it.
pub(super) fn board(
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
