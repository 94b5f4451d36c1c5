//! A puzzle as it is stated to the reader: its start position, and its goal if it shows one.

use kurbo::Size;

use super::flow::{LEADING, centred_across, gap, side_by_side, stack, text_row};
use super::style::Style;
use crate::puzzle::Puzzle;
use crate::scene::{Font, Pen, Picture};

/// The size of the goal beside the start position.
const GOAL_SCALE: f64 = 0.42;

/// The position to reach, under a caption, for a kind that shows one.
pub(super) fn goal(puzzle: &Puzzle, label_size: f64, style: &Style) -> Option<Picture> {
    let board = puzzle.state.goal_picture(style.context.pen(label_size))?;
    let caption = style.ink(Font::Bold, style.template.text.caption.points());
    Some(stack([text_row(style.fitted(&style.word("goal"), caption, board.size.width)), board]))
}

/// The puzzle as large as the room and `largest` allow, and the size of its smallest labels.
pub(super) fn fitted(puzzle: &Puzzle, room: Size, largest: f64, style: &Style) -> (Picture, f64) {
    let usual = fitted_with(puzzle, |pen| puzzle.state.picture(pen), room, largest, style);
    if usual.1 >= style.legible() || puzzle.state.tight_picture(style.context.pen(1.0)).is_none() {
        return usual;
    }
    let tight =
        |pen: Pen| puzzle.state.tight_picture(pen).unwrap_or_else(|| puzzle.state.picture(pen));
    fitted_with(puzzle, tight, room, largest, style)
}

fn fitted_with(
    puzzle: &Puzzle,
    draw: impl Fn(Pen) -> Picture,
    room: Size,
    largest: f64,
    style: &Style,
) -> (Picture, f64) {
    let unit = draw(style.context.pen(1.0)).size;
    let goal_unit = puzzle.state.goal_picture(style.context.pen(1.0)).map(|goal| goal.size);
    let (space, caption) = (style.body() * 0.6, style.template.text.caption.points() * LEADING);
    let goal_size = |size: f64| (size * GOAL_SCALE).max(style.legible()).min(size);
    // Whether it fits with the goal beside it, and with the goal under it.
    let fits = |size: f64| {
        let board = unit * size;
        let Some(goal) = goal_unit.map(|unit| unit * goal_size(size) + Size::new(0.0, caption))
        else {
            return [board.width <= room.width && board.height <= room.height; 2];
        };
        let arrangements = [
            (board.width + space + goal.width, board.height.max(goal.height)),
            (board.width.max(goal.width), board.height + space + goal.height),
        ];
        arrangements.map(|(width, height)| width <= room.width && height <= room.height)
    };
    // Few different sizes make few symbols.
    let mut sizes = (1..=(largest * 4.0) as u32).rev().map(|quarters| f64::from(quarters) / 4.0);
    let size = sizes.find(|size| fits(*size).contains(&true)).unwrap_or(0.05);
    let board = draw(style.context.pen(size));
    match goal(puzzle, goal_size(size), style) {
        None => (board, size),
        Some(goal) if fits(size)[0] => (side_by_side(board, goal, space), goal_size(size)),
        Some(goal) => {
            let width = board.size.width.max(goal.size.width);
            (stack([board, gap(space), centred_across(goal, width)]), goal_size(size))
        }
    }
}
