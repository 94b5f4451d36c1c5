//! These limits bound how much is drawn of one level.
//!
//! The time and memory that drawing takes grow with the number of board cells drawn. So the larger
//! a board is, the fewer diagrams of it are allowed.

use super::error::LayoutError;
use crate::puzzle::{Playthrough, Puzzle};

/// The most board cells in all diagrams of one solution, or in all boards of one map.
const MOST_CELLS: usize = 300_000;
/// The most moves in a solution that is printed as a move string.
const MOST_MOVES_IN_A_STRING: usize = 20_000;
/// The most steps of a solution in pictures for the web.
const MOST_STEPS_FOR_WEB: usize = 2000;
/// The most positions that a map draws as boards. A map with more positions draws them as dots.
const MOST_BOARDS: usize = 400;

/// The most diagrams that may be drawn of one solution of this puzzle.
pub(crate) fn most_diagrams(puzzle: &Puzzle) -> usize {
    MOST_CELLS / puzzle.cells()
}

/// The most positions of this puzzle that a map may draw as boards.
pub(crate) fn most_boards(puzzle: &Puzzle) -> usize {
    most_diagrams(puzzle).min(MOST_BOARDS)
}

/// Fails if a solution is too long to print. `has_diagrams` says whether every move gets a
/// diagram, or the solution is only printed as a move string.
pub(super) fn require_printable(
    id: &str,
    solution: &Playthrough,
    has_diagrams: bool,
) -> Result<(), LayoutError> {
    let most = if has_diagrams { most_diagrams(solution.start()) } else { MOST_MOVES_IN_A_STRING };
    let moves = solution.steps().len();
    if moves > most {
        return Err(LayoutError::LongSolution { id: id.to_owned(), moves, most });
    }
    Ok(())
}

/// Fails if this many steps are too many to draw for the web, whether they form a strip or an
/// animation or have a file each.
pub(super) fn require_drawable(puzzle: &Puzzle, steps: usize) -> Result<(), LayoutError> {
    let most = most_diagrams(puzzle).min(MOST_STEPS_FOR_WEB);
    if steps > most {
        return Err(LayoutError::TooManyMoves(most));
    }
    Ok(())
}
