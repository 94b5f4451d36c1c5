//! These limits bound how much is drawn of one level.
//!
//! The time and memory that drawing takes grow with the number of board cells drawn. So the larger
//! a board is, the fewer diagrams of it are allowed.

use std::ops::{Range, RangeInclusive};

use super::error::LayoutError;
use crate::puzzle::{Answer, Illustration, Level, Playthrough, Puzzle, Subject};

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

/// The indices of a solution's diagrams that have the `wanted` numbers, from 1. A range that ends at
/// `usize::MAX` goes to the last diagram. It fails if there are no such diagrams, or too many to draw.
pub(super) fn step_indices(
    solution: &Playthrough,
    answer: &Answer,
    wanted: RangeInclusive<usize>,
) -> Result<Range<usize>, LayoutError> {
    let moves = solution.steps().len();
    let count = moves + 1 + answer.others().len();
    let first = *wanted.start();
    let last = if *wanted.end() == usize::MAX { count } else { *wanted.end() };
    if !(1..=count).contains(&first) {
        return Err(LayoutError::NoSuchStep { asked: first, moves });
    }
    if !(first..=count).contains(&last) {
        return Err(LayoutError::NoSuchStep { asked: last, moves });
    }
    require_drawable(solution.start(), last + 1 - first)?;
    Ok(first - 1..last)
}

/// The index of the step with this number, from 1, which must be a move or the end of the solution
/// itself, since marks are looked up on its positions.
pub(super) fn marked_step_index(
    solution: &Playthrough,
    number: usize,
) -> Result<usize, LayoutError> {
    let moves = solution.steps().len();
    let index = number.checked_sub(1).filter(|index| *index <= moves);
    index.ok_or(LayoutError::NoSuchStep { asked: number, moves })
}

/// Fails if an illustration has steps that its solution lacks, or too many to draw.
pub(crate) fn require_printable_illustration(
    illustration: &Illustration,
) -> Result<(), LayoutError> {
    match &illustration.subject {
        Subject::MarkedStep(answer, number, _) => {
            marked_step_index(solution_of(&illustration.level, answer)?, *number).map(drop)
        }
        Subject::Steps(answer, wanted) => {
            step_indices(solution_of(&illustration.level, answer)?, answer, wanted.clone())
                .map(drop)
        }
        Subject::Stages(answer) => {
            let solution = solution_of(&illustration.level, answer)?;
            require_drawable(solution.start(), solution.steps().len())
        }
        Subject::Position(_) | Subject::Social(_) | Subject::Animation(_) => Ok(()),
    }
}

fn solution_of<'a>(level: &Level, answer: &'a Answer) -> Result<&'a Playthrough, LayoutError> {
    answer.solution().ok_or_else(|| LayoutError::Unsolved(level.id.clone()))
}
