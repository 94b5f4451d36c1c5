//! The plain cell has its head on one line over a rule. Its aside stands under the board or beside
//! it. An em here is the size of body text.

use kurbo::{Point, Size};

use super::cell_style::{Cell, CellStyle, writing_pitch};
use super::name_line::name_line;
use crate::layout::boxes::{gap, stack};
use crate::layout::difficulty::Difficulty;
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::{Fit, Statement};
use crate::scene::{Font, Picture};

/// The space between a board and an aside that stands beside it, in ems.
const SIDE_GAP: f64 = 1.0;
/// The least width of an aside that stands beside its board, in ems.
const NARROWEST_SIDE: f64 = 8.0;
/// The least width of such an aside if it holds rules, in ems.
const NARROWEST_SIDE_WITH_RULES: f64 = 14.0;
/// The aside stands beside the board only if that lets the board grow by more than this factor.
const WORTH_A_SIDE: f64 = 1.06;

/// How a board and its aside share the room under the head.
struct Division {
    is_aside_beside: bool,
    /// The height that the aside takes if it stands under the board, with the space above it.
    foot_height: f64,
    /// How the board fits into what is left.
    fit: Fit,
}

impl CellStyle<'_> {
    pub(super) fn plain_label_size(&self, entry: &SolvedLevel, size: Size) -> f64 {
        let room = size - Size::new(0.0, self.head(entry, size.width).size.height);
        // The aside is set only for its warnings, which `divide` discards.
        self.aside(entry, size.width, 0);
        self.divide(entry, &self.statement(entry), room).fit.label_size
    }

    pub(super) fn plain_cell(&self, entry: &SolvedLevel, size: Size) -> Cell {
        let head = self.head(entry, size.width);
        let statement = self.statement(entry);
        let room = size - Size::new(0.0, head.size.height);
        let Division { is_aside_beside, foot_height, fit } = self.divide(entry, &statement, room);
        let board = statement.draw(fit);
        let spare = room - board.size;

        let side_gap = SIDE_GAP * self.style.body_size();
        let board_left = if !is_aside_beside {
            spare.width / 2.0
        } else if self.lines > 0 {
            // Lines to write on take all the width that the board leaves.
            0.0
        } else {
            (spare.width / 2.0).min(spare.width - self.side_width(entry) - side_gap)
        };
        let aside_left =
            if is_aside_beside { board_left + board.size.width + side_gap } else { 0.0 };
        let aside_width = size.width - aside_left;

        // Any height that is still free may be filled with more lines.
        let least_height = self.aside(entry, aside_width, self.lines).picture.size.height;
        let free_height = if is_aside_beside {
            board.size.height - least_height
        } else {
            spare.height - foot_height
        };
        let mut lines = self.lines;
        if self.has_spare_lines || (is_aside_beside && self.lines > 0) {
            lines += (free_height / writing_pitch(self.style)) as usize;
        }
        let aside = self.aside(entry, aside_width, lines);

        // The board and the aside form a block, which stands a little above the middle of the room
        // but keeps near the head. The aside is at the foot of the block.
        let aside_height = aside.picture.size.height;
        let block_height = if is_aside_beside {
            board.size.height.max(aside_height)
        } else {
            board.size.height + foot_height - least_height + aside_height
        };
        let drop = ((room.height - block_height).max(0.0) * 0.4).min(board.size.height * 0.15);
        let block_top = head.size.height + drop;
        let aside_corner = Point::new(aside_left, block_top + block_height - aside_height);

        let mut picture = Picture::new(size);
        picture.place((0.0, 0.0), head);
        picture.place((board_left, block_top), board);
        let references = aside.place(&mut picture, aside_corner);
        Cell { picture, label_size: fit.label_size, references }
    }

    /// Tries the aside under the board and beside it, and takes the place that suits the board
    /// better.
    fn divide(&self, entry: &SolvedLevel, statement: &Statement, room: Size) -> Division {
        let em = self.style.body_size();
        let try_aside =
            |width| self.style.trial(|| self.aside(entry, width, self.lines).picture.size.height);

        let (height_under, _) = try_aside(room.width);
        let foot_height = if height_under > 0.0 { height_under + em * 0.35 } else { 0.0 };
        let fit_above = statement.fit(room - Size::new(0.0, foot_height));

        let side_width = self.side_width(entry);
        let fit_beside = statement.fit(room - Size::new(side_width + SIDE_GAP * em, 0.0));
        if fit_beside.label_size > fit_above.label_size * WORTH_A_SIDE {
            let (height_beside, has_no_warning) = try_aside(side_width);
            if has_no_warning && height_beside <= room.height {
                return Division { is_aside_beside: true, foot_height, fit: fit_beside };
            }
        }
        Division { is_aside_beside: false, foot_height, fit: fit_above }
    }

    /// The least width of the aside, if it stands beside the board.
    fn side_width(&self, entry: &SolvedLevel) -> f64 {
        let has_rules = !entry.level.puzzle.state.conditions().is_empty();
        let ems = if has_rules { NARROWEST_SIDE_WITH_RULES } else { NARROWEST_SIDE };
        self.references.iter().copied().fold(ems * self.style.body_size(), f64::max)
    }

    /// The name, with a note and the marks for the difficulty at its right. If the note has no room
    /// there, it goes under the name.
    fn head(&self, entry: &SolvedLevel, width: f64) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let id_size = em * 1.5;
        let note_font = style.note_font(0.85);

        let difficulty = Difficulty::of(entry, style);
        let note_text = self.note(entry, &difficulty);
        let note = style.line(&note_text, note_font);
        let marks = difficulty.marks(em * 0.8, self.colour, style);
        let marks_width = if marks.size.width > 0.0 { marks.size.width + em * 0.6 } else { 0.0 };

        let id = style.line(&entry.id, style.ink_font(Font::Heading, id_size));
        let id_width = id.width().min(width * 0.5);
        let is_note_beside = id_width + note.width() + marks_width + em * 0.8 <= width;
        let note_width = if is_note_beside { note.width() + em * 0.6 } else { 0.0 };

        let mut name =
            name_line(entry, id_size, width, marks_width + note_width, self.colour, style);
        name.place((width - marks.size.width, em * 1.33 - marks.size.height), marks);
        let mut text_below = note_text.as_str();
        if is_note_beside {
            name.add(note.ending_at((width - marks_width, em * 1.35)));
            text_below = "";
        }

        let mut rows = vec![name];
        rows.extend(style.paragraph(text_below, note_font, width));
        rows.push(gap(em * 0.45));
        stack(rows)
    }

    /// The level's word for its difficulty, if no marks and no chapter say it, and its length.
    fn note(&self, entry: &SolvedLevel, difficulty: &Difficulty) -> String {
        let mut parts = Vec::new();
        if difficulty.grade.is_none() && difficulty.name != self.chapter {
            parts.push(difficulty.name.clone());
        }
        if self.shows_upper_bounds || entry.is_length_proved() {
            parts.push(entry.length_in_words(self.style));
        }
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }
}
