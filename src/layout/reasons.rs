//! The diagrams of a solution under the aims of its stages, each with the reason for its move.

use std::ops::Range;

use kurbo::{Size, Vec2};

use super::flow::{LEADING, each_of, fitting, gap, stack};
use super::stages;
use super::steps::{Caption, Grid};
use super::style::Style;
use crate::puzzle::{Answer, Explanation, Playthrough, Reason};
use crate::scene::{Font, Item, Picture};

/// In text sizes: the least width of a reason, and the space between two.
pub(super) const NARROWEST: f64 = 8.5;
const SPACE: f64 = 0.8;
/// The lines that a heading and a reason are allowed for, when a row must fit a page.
const TEXT_LINES: f64 = 8.0;

pub(super) struct Reasons<'a> {
    pub solution: &'a Playthrough,
    pub answer: &'a Answer,
    pub why: &'a Explanation,
    pub captions: &'a [Caption],
    pub text_size: f64,
    pub style: &'a Style,
}

impl Reasons<'_> {
    /// As many diagrams to a row as fit with labels of about `wanted` points, and their reasons.
    pub fn grid(&self, wanted: f64, room: Size) -> Grid {
        let room = room - Size::new(0.0, TEXT_LINES * LEADING * self.text_size);
        let plain = Grid::filling(self.solution, self.captions, wanted, room, self.style);
        let columns = fitting(room.width, NARROWEST * self.text_size, SPACE * self.text_size);
        let (columns, between) = (columns.clamp(1, plain.columns), plain.pitch - plain.slot.width);
        let slot = Size::new(each_of(columns, room.width, between), plain.slot.height);
        Grid { columns, pitch: slot.width + between, slot, ..plain }
    }

    /// The diagrams with these indices. Each stage starts a row, and the end has no row of its own
    /// unless it is all that is asked for.
    pub fn rows(&self, grid: Grid, wanted: Range<usize>) -> Vec<Picture> {
        let (size, style) = (self.text_size, self.style);
        let width = (grid.columns - 1) as f64 * grid.pitch + grid.slot.width;
        let mut rows = Vec::new();
        for stage in &self.why.stages {
            let is_last = stage.to == self.why.reasons.len();
            let end = if is_last { wanted.end } else { stage.to.min(wanted.end) };
            let own = (stage.from - 1).max(wanted.start)..end;
            let heading = stages::heading(stage, Font::Bold, size * 1.15, width, style);
            let mut above = stack(heading.into_iter().chain([gap(size * 0.35)]));
            let captions = self.captions.get(own.clone()).unwrap_or_default();
            let diagrams = grid.rows((self.solution, self.answer), captions, own.start, style);
            for (row, first) in diagrams.zip(own.clone().step_by(grid.columns)) {
                if first < stage.to || first == wanted.start {
                    let row =
                        self.with_reasons(row, first..own.end.min(first + grid.columns), grid);
                    rows.push(stack([std::mem::take(&mut above), row]));
                }
            }
        }
        rows
    }

    fn with_reasons(&self, mut row: Picture, indices: Range<usize>, grid: Grid) -> Picture {
        let (style, top) = (self.style, row.size.height);
        let width = grid.slot.width.min(grid.pitch - self.text_size * SPACE);
        let reasons = self.why.reasons.iter().take(indices.end).skip(indices.start);
        for (reason, column) in reasons.zip(0..) {
            let text = paragraph(reason, self.text_size, width, style);
            row.size.height = row.size.height.max(top + text.size.height);
            row.place((f64::from(column) * grid.pitch, top), text);
        }
        row
    }
}

/// A book has each reason many times, so its lines are a symbol, which is set and written once.
fn paragraph(reason: &Reason, size: f64, width: f64, style: &Style) -> Picture {
    let text = style.say(&reason.text);
    let lines = style.context.pen(size).symbol(("reason", &text, width.to_bits()), || {
        stack(style.lines(&text, style.muted(size), width)).items
    });
    let mut paragraph = Picture::new((width, lines.items().len() as f64 * size * LEADING));
    paragraph.add(Item::Stamp(Vec2::ZERO, lines));
    paragraph
}
