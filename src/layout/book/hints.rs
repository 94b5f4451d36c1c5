//! This file gathers the hints that are listed at the back of a book. Each puzzle has up to one for
//! each *rung* of the ladder that the book asks for. `hint_ladder` and `hint_sheets` set them.

use super::manuscript::Book;
use crate::layout::hint_content::HintContent;
use crate::layout::rungs::Rung;
use crate::layout::solved::SolvedLevel;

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
            let nudge = || book.nudges(chapter_index)[index].clone();
            let hint = |rung: &Rung| HintContent::of(entry, *rung, nudge);
            ladders.push(Ladder { entry, hints: rungs.iter().map(hint).collect() });
        }
        chapters.push(ladders);
    }
    chapters
}
