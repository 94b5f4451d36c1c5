//! How much is drawn of one level. The time and the memory that drawing takes go by the cells.

use super::error::LayoutError;
use crate::puzzle::{Playthrough, Puzzle};

/// The cells in all diagrams of one solution, or in all boards of a map.
const MOST_CELLS: usize = 300_000;
/// The moves of a solution in a printed move string, and in pictures for the web.
const MOST_IN_A_STRING: usize = 20_000;
const MOST_FOR_WEB: usize = 2000;
/// More positions than this are dots, even near the start.
const MOST_BOARDS: usize = 400;

pub(crate) fn most_diagrams(puzzle: &Puzzle) -> usize {
    MOST_CELLS / puzzle.cells()
}

pub(crate) fn most_boards(puzzle: &Puzzle) -> usize {
    most_diagrams(puzzle).min(MOST_BOARDS)
}

/// For pages with the move string, and perhaps with a diagram of every move.
pub(super) fn require_printable(
    id: &str,
    solution: &Playthrough,
    has_diagrams: bool,
) -> Result<(), LayoutError> {
    let most = if has_diagrams { most_diagrams(solution.start()) } else { MOST_IN_A_STRING };
    match solution.steps().len() {
        moves if moves > most => Err(LayoutError::LongSolution { id: id.to_owned(), moves, most }),
        _ => Ok(()),
    }
}

/// For so many steps in a strip, in an animation, or in a file each.
pub(super) fn require_drawable(puzzle: &Puzzle, steps: usize) -> Result<(), LayoutError> {
    let most = most_diagrams(puzzle).min(MOST_FOR_WEB);
    if steps > most { Err(LayoutError::TooManyMoves(most)) } else { Ok(()) }
}
