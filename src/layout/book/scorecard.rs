//! A *scorecard* lists the puzzles of a chapter, each with its par and a box for the reader's best.
//! It reads down its columns. An em is the size of body text.

use kurbo::{Rect, Size};

use crate::layout::boxes::{RULE_WEIGHT, count_that_fit, length_of_each};
use crate::layout::headings::section_heading;
use crate::layout::ornaments::outlined;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::scene::{Font, Picture, Text};

/// The distance from one row to the next where there is room, and the least one, in ems.
const ROOMY_PITCH: f64 = 3.1;
const TIGHT_PITCH: f64 = 1.85;
/// The space between two columns, in ems.
const COLUMN_GAP: f64 = 1.1;
/// The greatest width of a box, its width where there is room, and the least one, in ems.
const WIDEST_BOX: f64 = 4.2;
const ROOMY_BOX: f64 = 3.0;
const NARROW_BOX: f64 = 2.0;

/// A scorecard whose texts are set, and which can be fitted to any height.
pub(super) struct Scorecard<'a> {
    pub heading: Picture,
    /// The id and the par of each puzzle.
    lines: Vec<(Text, Text)>,
    /// The widths that are kept for an id and for a par, each with the space after it.
    id_width: f64,
    par_width: f64,
    width: f64,
    style: &'a Style,
}

impl<'a> Scorecard<'a> {
    pub fn new(entries: &[SolvedLevel], width: f64, style: &'a Style) -> Self {
        let em = style.body_size();
        let par_font = style.ink_font(Font::Sans, (em * 0.79).max(style.legible_size()));
        let mut lines = Vec::new();
        for entry in entries {
            let id = style.fitted_id(&entry.id, style.heading_font(em * 1.42), width * 0.3);
            let par = style.fitted_line(
                &entry.par_in_words("look.par-note", style),
                par_font,
                width * 0.5,
            );
            lines.push((id, par));
        }
        let id_width = lines.iter().map(|(id, _)| id.width()).fold(0.0, f64::max) + em * 0.65;
        let par_width = lines.iter().map(|(_, par)| par.width()).fold(0.0, f64::max) + em * 0.55;

        let has_pars =
            !style.look().scenery && entries.iter().any(|entry| entry.par(style).is_some());
        let aside = style.word(if has_pars { "look.note-best" } else { "look.tick" });
        let heading = section_heading(&style.word("look.scorecard"), &aside, width, style);
        Self { heading, lines, id_width, par_width, width, style }
    }

    fn columns(&self, box_ems: f64) -> usize {
        let em = self.style.body_size();
        count_that_fit(self.width, self.id_width + self.par_width + em * box_ems, em * COLUMN_GAP)
            .max(1)
    }

    /// The height of the rows where there is room.
    pub fn roomy_height(&self) -> f64 {
        self.lines.len().div_ceil(self.columns(ROOMY_BOX)) as f64
            * ROOMY_PITCH
            * self.style.body_size()
    }

    /// Sets the rows as roomily as fits a height. If even the tightest do not fit, they go on over
    /// further pages, and then read across.
    pub fn rows(&self, height: f64) -> Vec<Picture> {
        let em = self.style.body_size();
        let pitch_with = |columns: usize| height / self.lines.len().div_ceil(columns) as f64;
        let mut columns = self.columns(ROOMY_BOX);
        if pitch_with(columns) < em * TIGHT_PITCH * 1.15 {
            columns = self.columns(NARROW_BOX);
        }
        let fits = pitch_with(columns) >= em * TIGHT_PITCH;
        let pitch = pitch_with(columns).clamp(em * TIGHT_PITCH, em * ROOMY_PITCH) - 1e-3;

        let row_count = self.lines.len().div_ceil(columns);
        let cell = Size::new(length_of_each(columns, self.width, em * COLUMN_GAP), pitch);
        let mut rows = vec![Picture::new((self.width, pitch)); row_count];
        for (index, line) in self.lines.iter().enumerate() {
            let (row, column) = if fits {
                (index % row_count, index / row_count)
            } else {
                (index / columns, index % columns)
            };
            let left = (cell.width + em * COLUMN_GAP) * column as f64;
            rows[row].place((left, 0.0), self.cell(line, cell));
        }
        rows
    }

    fn cell(&self, (id, par): &(Text, Text), size: Size) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let left = (self.id_width + self.par_width).min(size.width - em);
        let area = Rect::new(left, 0.0, size.width.min(left + em * WIDEST_BOX), size.height * 0.8)
            .inset(-RULE_WEIGHT / 2.0);
        let baseline = area.center().y + style.cap_height(style.heading_font(id.size)) / 2.0;

        let mut cell = Picture::new(size);
        cell.add(id.clone().starting_at((0.0, baseline)));
        cell.add(par.clone().starting_at((self.id_width, baseline - em * 0.1)));
        cell.add(outlined(
            area.to_rounded_rect(em * 0.45),
            None,
            style.colours.heading,
            RULE_WEIGHT,
        ));
        cell
    }
}
