//! This file sets the diagrams of an explained solution. Each diagram has the *reason* for its move
//! under it. Each *stage*, which is a run of moves with one aim, starts a new row under a heading.

use std::ops::Range;

use kurbo::{Size, Vec2};

use super::boxes::{LEADING, count_that_fit, gap, length_of_each, stack};
use super::stages;
use super::steps::{Caption, Grid};
use super::style::Style;
use crate::puzzle::{Answer, Explanation, Playthrough, Reason, Stage};
use crate::scene::{Font, Item, Picture};

/// The least width of a reason, in ems.
pub(super) const NARROWEST_REASON: f64 = 8.5;
/// The least space between two reasons that stand side by side, in ems.
const REASON_GAP: f64 = 0.8;
/// The lines of text that are kept free for a heading and a reason, so that a row fits a page.
const RESERVED_LINES: f64 = 8.0;

/// Sets the diagrams of one solution with their reasons.
pub(super) struct ExplainedDiagrams<'a> {
    pub solution: &'a Playthrough,
    pub answer: &'a Answer,
    /// The solution's stages and reasons.
    pub why: &'a Explanation,
    /// The captions of all diagrams, from the first move on.
    pub captions: &'a [Caption],
    /// The type size of a reason, which is the em for all other measures.
    pub text_size: f64,
    pub style: &'a Style,
}

impl ExplainedDiagrams<'_> {
    /// Chooses a grid whose labels have about the wanted size, and whose columns are wide enough
    /// for the reasons.
    pub fn grid(&self, wanted_label_size: f64, room: Size) -> Grid {
        let em = self.text_size;
        let room = room - Size::new(0.0, RESERVED_LINES * LEADING * em);
        let without_reasons =
            Grid::filling(self.solution, self.captions, wanted_label_size, room, self.style);

        let reasons_to_a_row = count_that_fit(room.width, NARROWEST_REASON * em, REASON_GAP * em);
        let columns = reasons_to_a_row.clamp(1, without_reasons.columns);
        let column_gap = without_reasons.pitch - without_reasons.slot.width;
        let slot =
            Size::new(length_of_each(columns, room.width, column_gap), without_reasons.slot.height);
        Grid { columns, pitch: slot.width + column_gap, slot, ..without_reasons }
    }

    /// Sets the diagrams with the indices `wanted`. The indices after the last move are those of
    /// the end positions.
    pub fn rows(&self, grid: Grid, wanted: Range<usize>) -> Vec<Picture> {
        let mut rows = Vec::new();
        for stage in &self.why.stages {
            rows.extend(self.stage_rows(stage, grid, &wanted));
        }
        rows
    }

    /// Sets the wanted diagrams of one stage, which may be none. The first row includes the heading.
    fn stage_rows(&self, stage: &Stage, grid: Grid, wanted: &Range<usize>) -> Vec<Picture> {
        // The last stage also takes the diagrams of the end positions.
        let is_last_stage = stage.to == self.why.reasons.len();
        let start = (stage.from - 1).max(wanted.start);
        let end = if is_last_stage { wanted.end } else { stage.to.min(wanted.end) };

        let mut heading = Some(self.heading(stage, grid));
        let captions = self.captions.get(start..end).unwrap_or_default();
        let diagram_rows = grid.rows((self.solution, self.answer), captions, start, self.style);

        let mut rows = Vec::new();
        for (mut row, first) in diagram_rows.zip((start..end).step_by(grid.columns)) {
            // End positions are not worth a row of their own, unless they are all that is wanted.
            let has_a_move = first < stage.to;
            if has_a_move || first == wanted.start {
                self.add_reasons(&mut row, first..end.min(first + grid.columns), grid);
                rows.push(stack([heading.take().unwrap_or_default(), row]));
            }
        }
        rows
    }

    fn heading(&self, stage: &Stage, grid: Grid) -> Picture {
        let width = (grid.columns - 1) as f64 * grid.pitch + grid.slot.width;
        let mut rows = stages::heading(stage, Font::Bold, self.text_size * 1.15, width, self.style);
        rows.push(gap(self.text_size * 0.35));
        stack(rows)
    }

    /// Adds the reasons under a row that has the diagrams with these indices.
    fn add_reasons(&self, row: &mut Picture, indices: Range<usize>, grid: Grid) {
        let top = row.size.height;
        let width = grid.slot.width.min(grid.pitch - self.text_size * REASON_GAP);

        // An end position has no reason, so the indices may reach past the last one.
        let reasons = self.why.reasons.iter().take(indices.end).skip(indices.start);
        for (column, reason) in reasons.enumerate() {
            let text = paragraph(reason, self.text_size, width, self.style);
            row.size.height = row.size.height.max(top + text.size.height);
            row.place((column as f64 * grid.pitch, top), text);
        }
    }
}

/// Sets a reason. A book repeats each reason many times, so the lines are made a symbol, which is
/// set once and written to the file once.
fn paragraph(reason: &Reason, size: f64, width: f64, style: &Style) -> Picture {
    let text = style.say(&reason.text);
    let name = ("reason", &text, width.to_bits());
    let set_lines = || stack(style.lines(&text, style.muted_font(size), width)).items;
    let symbol = style.context.pen(size).symbol(name, set_lines);

    let line_count = symbol.items().len();
    let mut paragraph = Picture::new((width, line_count as f64 * size * LEADING));
    paragraph.add(Item::Stamp(Vec2::ZERO, symbol));
    paragraph
}
