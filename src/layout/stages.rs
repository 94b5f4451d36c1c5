//! This file sets a solution by stages. A *stage* is a run of moves with one aim. Each stage gets
//! a heading with that aim, its moves, and perhaps a diagram of its last move.
//!
//! Stages stand in several columns if each is short enough for that. Otherwise they stand in one
//! column, where a page may break between their lines.

use kurbo::Size;

use super::boxes::{
    beside_top_aligned, count_that_fit, gap, length_of_each, max_width, stack, text_row,
};
use super::move_string;
use super::style::Style;
use crate::puzzle::{Explanation, Playthrough, Stage, Step};
use crate::scene::{Font, Pen, Picture, RichText};

/// The least width of a stage's text, in ems.
const NARROWEST_TEXT: f64 = 11.5;
/// The least width of a stage's text in one of several columns, if it has reasons, in ems.
const NARROWEST_TEXT_WITH_REASONS: f64 = 24.0;
/// The space between a diagram and the text beside it, in ems.
const DIAGRAM_GAP: f64 = 0.7;
/// How much taller than its diagram a stage in one of several columns may be, in ems.
const MOST_OVERHANG: f64 = 12.0;

/// Sets the stages of one solution.
pub(super) struct StageSetter<'a> {
    pub solution: &'a Playthrough,
    /// The solution's stages and reasons.
    pub why: &'a Explanation,
    /// The wanted label size of the diagrams, or `None` for no diagrams.
    pub label_size: Option<f64>,
    /// The type size of the text, which is the em for all other measures.
    pub text_size: f64,
    /// Whether each move has a line of its own, with its reason.
    pub has_reasons: bool,
    /// The width of a row, and the greatest height that it may have.
    pub room: Size,
    pub style: &'a Style,
}

/// Sets the heading of a stage: the numbers of its moves in bold, and then its aim in `font`.
pub(super) fn heading(
    stage: &Stage,
    font: Font,
    size: f64,
    width: f64,
    style: &Style,
) -> Vec<Picture> {
    let mut text = RichText::plain(&format!("{}:", stage.numbers()), Font::Bold);
    text.push(&format!(" {}", style.say(&stage.aim)), font);
    let lines = style.typesetter().wrap_rich(&text, style.ink_font(font, size), width);
    lines.into_iter().map(text_row).collect()
}

/// Draws a stage's last move, or nothing if there is no pen. `steps` is the whole solution.
fn diagram(stage: &Stage, steps: &[Step], pen: Option<Pen>) -> Option<Picture> {
    pen.map(|pen| steps[stage.to - 1].picture(pen))
}

impl StageSetter<'_> {
    /// The label size of the diagrams: the wanted one, or less if a diagram would not fit the room.
    pub fn fitted_label_size(&self) -> Option<f64> {
        let unit_size = self.solution.end_picture(self.style.context.pen(1.0)).size;
        let largest = (self.room.width / unit_size.width).min(self.room.height / unit_size.height);
        let largest_in_tenths = (largest * 10.0).floor() / 10.0;
        self.label_size.map(|wanted| wanted.min(largest_in_tenths))
    }

    /// Sets all the stages, in as many columns as suit them.
    pub fn rows(&self) -> Vec<Picture> {
        let steps: Vec<_> = self.solution.steps().collect();
        let pen = self.fitted_label_size().map(|size| self.style.context.pen(size));
        let diagram_size = pen.map_or(Size::ZERO, |pen| self.solution.end_picture(pen).size);
        let indent = if pen.is_some() { diagram_size.width + self.diagram_gap() } else { 0.0 };

        let narrowest = if self.has_reasons { NARROWEST_TEXT_WITH_REASONS } else { NARROWEST_TEXT };
        let narrowest_column = indent + narrowest * self.text_size;
        let most_columns = count_that_fit(self.room.width, narrowest_column, self.column_gap());
        let tallest = self.room.height.min(diagram_size.height + MOST_OVERHANG * self.text_size);

        for columns in (2..=most_columns).rev() {
            let width = length_of_each(columns, self.room.width, self.column_gap());
            let mut cells = Vec::new();
            for stage in &self.why.stages {
                let text = stack(self.lines(stage, &steps, width - indent));
                let mut cell = match diagram(stage, &steps, pen) {
                    Some(diagram) => beside_top_aligned(diagram, text, self.diagram_gap()),
                    None => text,
                };
                cell.size.width = width;
                cells.push(cell);
            }
            if cells.iter().all(|cell| cell.size.height <= tallest) {
                return self.in_columns(cells, columns);
            }
        }
        self.in_one_column(&steps, pen, indent)
    }

    fn diagram_gap(&self) -> f64 {
        DIAGRAM_GAP * self.text_size
    }

    fn column_gap(&self) -> f64 {
        self.diagram_gap() * 1.5
    }

    fn with_space_above(&self, row: Picture) -> Picture {
        stack([gap(self.text_size * 0.5), row])
    }

    /// Sets finished stages side by side, `columns` to a row.
    fn in_columns(&self, cells: Vec<Picture>, columns: usize) -> Vec<Picture> {
        let mut rows = Vec::new();
        let mut cells = cells.into_iter();
        while let Some(mut row) = cells.next() {
            for cell in cells.by_ref().take(columns - 1) {
                row = beside_top_aligned(row, cell, self.column_gap());
            }
            rows.push(self.with_space_above(row));
        }
        rows
    }

    /// Sets the stages one under another. `indent` is the width that a diagram takes from the text
    /// beside it. If that leaves the text too narrow, each diagram goes below its text instead.
    fn in_one_column(&self, steps: &[Step], pen: Option<Pen>, indent: f64) -> Vec<Picture> {
        let is_text_wide_enough = self.room.width - indent >= NARROWEST_TEXT * self.text_size;
        let indent = if is_text_wide_enough { indent } else { 0.0 };

        let mut rows = Vec::new();
        for stage in &self.why.stages {
            let diagram = diagram(stage, steps, pen);
            let lines = self.lines(stage, steps, self.room.width - indent);
            if indent > 0.0 {
                rows.extend(self.breakable_rows(diagram.unwrap_or_default(), lines, indent));
            } else {
                rows.extend(self.breakable_rows(Picture::default(), lines, indent));
                rows.extend(diagram);
            }
        }
        rows
    }

    /// Makes one row of a diagram, which may be empty, and the lines that start beside it. Each
    /// further line is a row of its own. All lines start at `indent`.
    fn breakable_rows(
        &self,
        diagram: Picture,
        mut lines: Vec<Picture>,
        indent: f64,
    ) -> Vec<Picture> {
        // The first row is some lines deep even without a diagram, so that no page break parts the
        // heading from the first moves.
        let depth = diagram.size.height.max(self.text_size * 4.0);
        let mut lines_beside = 0;
        let mut bottom = 0.0;
        for line in &lines {
            bottom += line.size.height;
            let top = bottom - line.size.height;
            if top >= depth || bottom > self.room.height {
                break;
            }
            lines_beside += 1;
        }
        let lines_below = lines.split_off(lines_beside);

        let space = indent - diagram.size.width;
        let mut rows =
            vec![self.with_space_above(beside_top_aligned(diagram, stack(lines), space))];
        for line in lines_below {
            rows.push(beside_top_aligned(Picture::default(), line, indent));
        }
        rows
    }

    /// Sets the text of a stage: its heading and its moves. `steps` is the whole solution.
    fn lines(&self, stage: &Stage, steps: &[Step], width: f64) -> Vec<Picture> {
        let steps = &steps[stage.indices()];
        let mut lines = heading(stage, Font::Sans, self.text_size, width, self.style);
        lines.push(gap(self.text_size * 0.15));
        if self.has_reasons {
            lines.extend(self.moves_with_reasons(steps, width));
        } else {
            lines.extend(move_string::ungrouped_rows(steps, self.text_size, width, self.style));
        }
        lines
    }

    /// Sets a table with a row for each move: its number, the move, and its reason.
    fn moves_with_reasons(&self, steps: &[Step], width: f64) -> Vec<Picture> {
        let style = self.style;
        let size = self.text_size;

        let move_x = move_string::number_margin(self.why.reasons.len(), size, style);
        let mut moves = Vec::new();
        for step in steps {
            moves.push(stack(move_string::ungrouped_rows(&[*step], size, width - move_x, style)));
        }

        // If a move is very long, the reasons go under their moves.
        let after_moves = move_x + max_width(&moves) + size * 0.7;
        let are_reasons_beside = after_moves <= width / 2.0;
        let reason_x = if are_reasons_beside { after_moves } else { move_x };

        let mut rows = Vec::new();
        for (step, written_move) in steps.iter().zip(moves) {
            let reason = style.say(&self.why.reasons[step.index].text);
            let reason = stack(style.lines(&reason, style.muted_font(size), width - reason_x));
            let reason_y = if are_reasons_beside { size * 0.05 } else { written_move.size.height };
            let height = written_move.size.height.max(reason_y + reason.size.height);

            let mut row = Picture::new((width, height));
            row.add(move_string::number_in_margin(step.index, move_x, size, style));
            row.place((move_x, 0.0), written_move);
            row.place((reason_x, reason_y), reason);
            rows.push(row);
        }
        rows
    }
}
