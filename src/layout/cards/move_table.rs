//! This file sets a solution's moves as a table for the back of a card, in the largest type that
//! fits. The table reads across and then down, and each line starts with the number of its first
//! move:
//!
//! ```text
//! 1.  ar1  bd2  cl1
//! 4.  du3  xr4
//! ```

use kurbo::Size;

use super::face::FaceStyle;
use crate::layout::move_string;
use crate::layout::style::Style;
use crate::puzzle::{Playthrough, SolutionStyle, Step};
use crate::scene::{Picture, Text};

/// The space between two columns, in ems of the moves' type.
const COLUMN_GAP: f64 = 0.75;
/// The least distance between two baselines, in ems of the moves' type.
const TIGHTEST_LEADING: f64 = 1.42;
/// The space under the last line, in ems of the moves' type.
const BOTTOM_PADDING: f64 = 0.15;
/// The space after the number of a line, in ems of the smallest legible type.
const NUMBER_GAP: f64 = 0.4;
/// The largest type for moves, in ems of the card.
const LARGEST_TYPE: f64 = 1.55;
/// The same on a back that has no picture.
const LARGEST_TYPE_ALONE: f64 = 2.1;
/// A look's back has a picture only if the solution has at most this many moves.
const MOST_MOVES_WITH_PICTURE: usize = 9;
const MOST_COLUMNS: usize = 64;
/// An unusual number of columns must make the type more than this many times as large.
const LEAST_GAIN: f64 = 1.3;

/// A finished table.
pub(super) struct MoveTable {
    pub picture: Picture,
    /// The size of the moves' type, in points. It may be too small to be legible.
    pub type_size: f64,
}

/// Whether a back has a picture under its moves, if there is room for one.
pub(super) fn has_picture(solution: &Playthrough, style: &Style) -> bool {
    !style.look().display_headings
        || solution.style() == SolutionStyle::FinishedPicture
        || solution.steps().len() <= MOST_MOVES_WITH_PICTURE
}

/// Sets all the moves of a solution within a room.
pub(super) fn set(solution: &Playthrough, room: Size, face: &FaceStyle) -> MoveTable {
    let style = face.style;
    let table = Table::new(solution, room, face);
    let usual_count =
        solution.moves_per_group().unwrap_or(style.template.grid.moves_per_group.get());
    let plan = table.best_plan(usual_count);
    MoveTable { picture: table.draw(&plan), type_size: plan.type_size }
}

/// The moves, measured but not yet arranged.
struct Table<'a> {
    steps: Vec<Step<'a>>,
    /// The width of each move, in ems.
    move_widths: Vec<f64>,
    /// The width that is kept for the numbers of the lines, in points.
    indent: f64,
    room: Size,
    /// The largest size of type, in points.
    largest_type: f64,
    style: &'a Style,
}

/// One way to arrange the moves.
struct Plan {
    /// The width of each column with the gap after it, in ems.
    column_widths: Vec<f64>,
    /// The largest size of type at which these columns fit, in points.
    type_size: f64,
}

impl<'a> Table<'a> {
    fn new(solution: &'a Playthrough, room: Size, face: &FaceStyle<'a>) -> Self {
        let style = face.style;
        let steps: Vec<_> = solution.steps().collect();
        let move_widths =
            steps.iter().map(|step| move_string::line(&[*step], 1.0, style).width()).collect();

        let largest = if has_picture(solution, style) { LARGEST_TYPE } else { LARGEST_TYPE_ALONE };
        let widest_number = move_string::number(steps.len(), style.legible_size(), style);
        let indent = widest_number.width() + style.legible_size() * NUMBER_GAP;
        Self { steps, move_widths, indent, room, largest_type: face.em * largest, style }
    }

    /// Chooses the number of columns. The usual number makes it easiest to keep one's place, so
    /// another is taken only if its type is much larger, or if the usual one is not legible.
    fn best_plan(&self, usual_count: usize) -> Plan {
        let usual = self.plan(usual_count);
        let least_gain = if usual.type_size < self.style.legible_size() { 1.0 } else { LEAST_GAIN };

        let plans = (1..=MOST_COLUMNS).map(|column_count| self.plan(column_count));
        match plans.max_by(|a, b| a.type_size.total_cmp(&b.type_size)) {
            Some(largest) if largest.type_size > usual.type_size * least_gain => largest,
            _ => usual,
        }
    }

    fn plan(&self, column_count: usize) -> Plan {
        let mut column_widths = Vec::new();
        for column in 0..column_count.min(self.steps.len()) {
            // The last move may run on into the empty columns after it.
            let has_room_after = column + 1 < column_count && self.steps.len() > column_count;
            let counted = &self.move_widths
                [..self.steps.len() - usize::from(has_room_after && self.ends_with_word())];
            let moves = counted.iter().skip(column).step_by(column_count);
            column_widths.push(moves.copied().fold(0.0, f64::max) + COLUMN_GAP);
        }

        let line_count = self.steps.len().div_ceil(column_count) as f64;
        let by_width = (self.room.width - self.indent) / total_width(&column_widths).max(1.0);
        let by_height = self.room.height / (line_count * TIGHTEST_LEADING + BOTTOM_PADDING);
        Plan { column_widths, type_size: by_width.min(by_height).min(self.largest_type) }
    }

    /// Whether the last move has a word such as "out", which makes it wider than the others.
    fn ends_with_word(&self) -> bool {
        self.steps.last().is_some_and(|last| move_string::word_after(*last, self.style).is_some())
    }

    fn draw(&self, plan: &Plan) -> Picture {
        let style = self.style;
        let size = plan.type_size;
        let column_count = plan.column_widths.len().max(1);
        let line_count = self.steps.len().div_ceil(column_count);

        // The lines spread out to fill the room, up to the usual leading of moves.
        let padding = size * BOTTOM_PADDING;
        let leading = (self.room.height - padding) / line_count as f64;
        let leading = leading.min(size * move_string::LINE_HEIGHT);
        let width = self.indent + total_width(&plan.column_widths).max(0.0) * size;
        let mut table = Picture::new((width, line_count as f64 * leading + padding));

        for (line, steps) in self.steps.chunks(column_count).enumerate() {
            let top = line as f64 * leading;
            let mut left = self.indent;
            for (step, column_width) in steps.iter().zip(&plan.column_widths) {
                table.place((left, top), move_string::group(&[*step], size, style));
                left += column_width * size;
            }
        }

        // The numbers are drawn last, so that text copied from the card has the moves in one run.
        let number_end = self.indent - style.legible_size() * NUMBER_GAP;
        for line in 0..line_count {
            let number = move_string::number(line * column_count, style.legible_size(), style);
            let number = Text { size: style.legible_size().min(size), ..number };
            table.add(number.ending_at((number_end, line as f64 * leading + size * 1.05)));
        }
        table
    }
}

/// The width of some columns together, in ems, without the gap after the last.
fn total_width(column_widths: &[f64]) -> f64 {
    column_widths.iter().sum::<f64>() - COLUMN_GAP
}
