//! The hints of a worksheet stand at the foot of each page, under a dashed line. A pupil folds the
//! page there, and looks only when stuck.

use std::ops::Range;

use kurbo::Size;

use crate::layout::boxes::{RULE_WEIGHT, count_that_fit, gap, length_of_each, max_height, stack};
use crate::layout::hint_content::{HintContent, hint_board};
use crate::layout::move_string;
use crate::layout::rungs::{Hints, Rung};
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::puzzle::choose_nudges;
use crate::scene::{Font, Picture, Shape, Stroke};

/// The type size, as a share of that of body text. It is the em for the measures below.
const TYPE_SCALE: f64 = 0.9;
/// The least width of a column, and the space between two.
const NARROWEST_COLUMN: f64 = 17.0;
const COLUMN_GAP: f64 = 1.4;
const MOST_COLUMNS: usize = 3;
/// The length of the fold line's dashes and of the gaps between them, in points.
const FOLD_DASHES: [f64; 2] = [4.0, 4.0];

/// The hints of the puzzles of one worksheet.
pub(super) struct SheetHints<'a> {
    entries: &'a [SolvedLevel<'a>],
    /// For each puzzle, its hints from the one that tells the least.
    hints: Vec<Vec<HintContent<'a>>>,
    style: &'a Style,
}

impl<'a> SheetHints<'a> {
    pub fn new(entries: &'a [SolvedLevel<'a>], wanted: Hints, style: &'a Style) -> Self {
        let rungs = wanted.rungs();
        let mut nudges = Vec::new();
        if rungs.contains(&Rung::Nudge) {
            nudges = choose_nudges(&[entries.iter().map(|entry| entry.answer).collect()]).concat();
        }

        let mut hints = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            let hint = |rung: &Rung| HintContent::of(entry, *rung, || nudges[index].clone());
            hints.push(rungs.iter().filter_map(hint).collect());
        }
        Self { entries, hints, style }
    }

    /// Sets the fold line and the hints of the puzzles at some indices. `room` is what they share
    /// with those puzzles.
    pub fn block(&self, indices: Range<usize>, room: Size) -> Picture {
        let style = self.style;
        let em = self.em();
        let column_gap = em * COLUMN_GAP;
        let columns = count_that_fit(room.width, em * NARROWEST_COLUMN, column_gap);
        let columns = columns.min(MOST_COLUMNS).min(indices.len()).max(1);
        let column = Size::new(length_of_each(columns, room.width, column_gap), room.height * 0.3);

        let mut rows = vec![self.fold_line(room.width)];
        rows.extend(style.lines(&style.word("worksheet.hints"), style.muted_font(em), room.width));
        let cells: Vec<_> = indices.map(|index| self.cell(index, column)).collect();
        for neighbours in cells.chunks(columns) {
            let mut row = Picture::new((room.width, max_height(neighbours)));
            for (nth, cell) in neighbours.iter().enumerate() {
                row.place((nth as f64 * (column.width + column_gap), 0.0), cell.clone());
            }
            rows.extend([gap(em * 0.4), row]);
        }
        stack(rows)
    }

    fn em(&self) -> f64 {
        self.style.note_font(TYPE_SCALE).size
    }

    /// A dashed line with room above it for the fold.
    fn fold_line(&self, width: f64) -> Picture {
        let y = self.em() * 1.6;
        let (left, right) = (RULE_WEIGHT, width - RULE_WEIGHT);
        let mut line = Shape::line((left, y), (right, y), self.style.theme().muted, RULE_WEIGHT);
        line.stroke = line.stroke.map(|stroke| Stroke { dash: Some(FOLD_DASHES), ..stroke });

        let mut row = Picture::new((width, y + self.em() * 0.5));
        row.add(line);
        row
    }

    /// The id of the puzzle at an index, with its hints beside it. A board is at most as high as
    /// `column`.
    fn cell(&self, index: usize, column: Size) -> Picture {
        let style = self.style;
        let em = self.em();
        let id = &self.entries[index].id;
        let number = style.fitted_id(id, style.ink_font(Font::Bold, em), column.width * 0.3);
        let indent = number.width().max(em) + em * 0.5;
        let room = column - Size::new(indent, 0.0);

        let font = style.ink_font(Font::Sans, em);
        let words = |key: &str| style.lines(&style.word(key), font, room.width);
        let mut rows = Vec::new();
        for hint in &self.hints[index] {
            match hint {
                HintContent::Words(phrase) => rows.extend(style.sentence(phrase, font, room.width)),
                HintContent::Moves(moves) => {
                    rows.extend(words("worksheet.first-moves"));
                    rows.extend(move_string::ungrouped_rows(moves, em, room.width, style));
                }
                HintContent::Position(position) => {
                    rows.extend(words("explain.halfway"));
                    rows.push(hint_board(id, position, style.legible_size(), room, style));
                }
            }
        }
        if rows.is_empty() {
            rows = words("book.no-hint");
        }

        let text = stack(rows);
        let mut cell = Picture::new((column.width, text.size.height));
        cell.add(number.starting_at((0.0, em)));
        cell.place((indent, 0.0), text);
        cell
    }
}
