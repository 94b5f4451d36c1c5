//! The numbered cell has a large number and the par. In a wide cell they stand in a *column* at the
//! left of the board, and in a narrow one on a line above it. The boxes for moves, or the lines to
//! write on, take the whole width under the board. An em here is the size of body text.

use kurbo::{Point, Rect, Size};

use super::aside::{Aside, are_moves_written};
use super::cell_style::{Boxes, Cell, CellStyle, ReferencePlace, writing_pitch};
use super::move_boxes::MoveBoxGrid;
use crate::layout::boxes::{PROSE_LEADING, centred_across, gap, stack, text_row};
use crate::layout::difficulty::Difficulty;
use crate::layout::headings::tight_lines;
use crate::layout::ornaments::{emblem_with_id, filled};
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::{Fit, Statement};
use crate::scene::{Font, Picture};

/// The share of a cell's width that the column takes, and the space after it in ems.
const COLUMN_SHARE: f64 = 0.275;
const COLUMN_GAP: f64 = 1.2;
/// The least width of the column, in ems.
const NARROWEST_COLUMN: f64 = 7.5;
/// The type size of the number in the column, as a share of the column's width.
const NUMBER_SHARE: f64 = 0.7;
/// The space under the board, in ems.
const SPACE_UNDER_BOARD: f64 = 1.0;
/// The share of a cell's height that its boxes may take, and the same for a cell that is a page.
const MOST_BOXES: f64 = 0.25;
const MOST_BOXES_ON_PAGE: f64 = 0.5;
/// The column is preferred unless it shrinks the board to less than this share.
const WORTH_A_COLUMN: f64 = 0.97;

/// Where the number and the par stand, and how the board then fits.
struct Plan {
    /// The width of the column, or `None` if the head is a line above the board.
    column_width: Option<f64>,
    boxes: Option<MoveBoxGrid>,
    /// The room that is left for the board.
    board_room: Size,
    fit: Fit,
}

impl CellStyle<'_> {
    pub(super) fn numbered_label_size(&self, entry: &SolvedLevel, size: Size) -> f64 {
        let plan = self.plan(entry, &self.statement(entry), size);
        if plan.column_width.is_none() {
            // The text is set only for its warnings, which `plan` discards.
            self.head_line(entry, size);
            self.aside(entry, size.width, 0);
        }
        plan.fit.label_size
    }

    /// Whether a puzzle's boxes need a higher cell than this, and would fit on a page.
    pub fn needs_room_for_boxes(&self, entry: &SolvedLevel, size: Size) -> bool {
        let Boxes::Within(page_height) = self.boxes else { return false };
        self.move_boxes(entry, size).is_none()
            && self.move_boxes(entry, Size::new(size.width, page_height)).is_some()
    }

    fn move_boxes(&self, entry: &SolvedLevel, cell: Size) -> Option<MoveBoxGrid> {
        let share = match self.boxes {
            Boxes::Never => return None,
            Boxes::Within(page_height) if cell.height > page_height * 0.8 => MOST_BOXES_ON_PAGE,
            Boxes::Within(_) | Boxes::IfRoom => MOST_BOXES,
        };
        MoveBoxGrid::within(entry, Size::new(cell.width, cell.height * share), self.style)
    }

    fn plan(&self, entry: &SolvedLevel, statement: &Statement, size: Size) -> Plan {
        let style = self.style;
        let em = style.body_size();
        let boxes = self.move_boxes(entry, size);
        let writing_height = match &boxes {
            Some(boxes) => boxes.height(),
            None => self.writing_lines(entry, size.width, self.lines).size.height,
        };
        let space = if writing_height > 0.0 { em * SPACE_UNDER_BOARD } else { 0.0 };
        let room = size - Size::new(0.0, writing_height + space);

        let (text_height, _) = style.trial(|| {
            let aside = self.aside(entry, size.width, 0).picture;
            self.head_line(entry, size).size.height + aside.size.height + em * 0.7
        });
        let room_under_line = room - Size::new(0.0, text_height);
        let fit_under_line = statement.fit(room_under_line);

        let least_width = self.references.iter().copied().fold(NARROWEST_COLUMN * em, f64::max);
        let width = (size.width * COLUMN_SHARE).max(least_width);
        let room_beside_column = room - Size::new(width + COLUMN_GAP * em, 0.0);
        let fit = statement.fit(room_beside_column);
        if fit.label_size >= fit_under_line.label_size * WORTH_A_COLUMN {
            let (height, has_no_warning) = style.trial(|| {
                self.column_head(entry, width).size.height
                    + self.column_foot(entry, width).picture.size.height
            });
            if has_no_warning && height <= room.height {
                // The column must fit beside the board, whatever height the boxes then take.
                let board_height = statement.size(fit).height;
                let board_room =
                    room_beside_column - Size::new(0.0, (height - board_height).max(0.0));
                return Plan { column_width: Some(width), boxes, board_room, fit };
            }
        }
        Plan { column_width: None, boxes, board_room: room_under_line, fit: fit_under_line }
    }

    pub(super) fn numbered_cell(&self, entry: &SolvedLevel, size: Size) -> Cell {
        let em = self.style.body_size();
        let statement = self.statement(entry);
        let Plan { column_width, boxes, fit, board_room } = self.plan(entry, &statement, size);
        let board = statement.draw(fit);
        let spare_height = (board_room.height - board.size.height).max(0.0);
        let mut writing = match boxes {
            Some(boxes) => boxes.grown(spare_height).draw(self.style),
            None if self.has_spare_lines => {
                let spare_lines = (spare_height / writing_pitch(self.style)) as usize;
                self.writing_lines(entry, size.width, self.lines + spare_lines)
            }
            None => self.writing_lines(entry, size.width, self.lines),
        };
        if writing.size.height > 0.0 {
            writing = stack([gap(em * SPACE_UNDER_BOARD), writing]);
        }

        let mut picture = Picture::new(size);
        let references = match column_width {
            Some(width) => {
                let head = self.column_head(entry, width);
                let foot = self.column_foot(entry, width);
                let bottom = board.size.height.max(head.size.height + foot.picture.size.height);
                let spare_width = size.width - width - COLUMN_GAP * em - board.size.width;
                picture.place((0.0, 0.0), head);
                picture.place((size.width - board.size.width - spare_width * 0.25, 0.0), board);
                picture.place((0.0, bottom), writing);
                let corner = Point::new(0.0, bottom - foot.picture.size.height);
                foot.place(&mut picture, corner)
            }
            None => {
                let head = self.head_line(entry, size);
                let conditions = self.conditions(entry, size.width);
                let board = centred_across(board, size.width);
                let all = stack([head, board, gap(em * 0.35), conditions, writing, gap(em * 0.35)]);
                self.with_foot(all, entry, size.width).place(&mut picture, Point::ZERO)
            }
        };
        Cell { picture, label_size: fit.label_size, references }
    }

    /// The id in type of a size, or on the art's emblem in a look with scenery.
    fn number(&self, entry: &SolvedLevel, size: f64, width: f64) -> Picture {
        let style = self.style;
        if style.look().scenery
            && let Some(emblem) = emblem_with_id(&entry.id, size.min(width), style)
        {
            return emblem;
        }
        let id = style.fitted_id(&entry.id, style.heading_font(size), width);
        let width = id.width();
        tight_lines(vec![id], width, 0.0)
    }

    /// The par, or else the length, unless it is an upper bound that this page must not print.
    fn par(&self, entry: &SolvedLevel) -> String {
        if !self.shows_upper_bounds && !entry.is_length_proved() {
            return String::new();
        }
        self.style.in_heading_case(&entry.par_in_words("look.par", self.style))
    }

    /// The level's title, and its word for its difficulty if no marks and no chapter say that.
    fn names(&self, entry: &SolvedLevel, difficulty: &Difficulty, width: f64) -> Picture {
        let style = self.style;
        let mut rows = Vec::new();
        if let Some(title) = &entry.level.title {
            let font = style.ink_font(Font::Bold, style.body_size());
            rows.extend(style.title_lines(title, font, width).into_iter().map(text_row));
        }
        if difficulty.grade.is_none() && difficulty.name != self.chapter {
            rows.extend(style.lines(&difficulty.name, style.aside_font(), width));
        }
        stack(rows)
    }

    /// The top of the column: a bar, the number, the par, the grade, and the puzzle's own texts.
    fn column_head(&self, entry: &SolvedLevel, width: f64) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let difficulty = Difficulty::of(entry, style);

        let mut rows = Vec::new();
        if !style.look().scenery {
            let mut bar = Picture::new((width, em * 1.85));
            bar.add(filled(Rect::new(0.0, 0.0, width * 0.95, em * 0.32), self.colour));
            rows.push(bar);
        }
        rows.extend([
            self.number(entry, (width * NUMBER_SHARE).min(em * 9.0), width),
            gap(em * 1.25),
        ]);

        let par_font = style.heading_font(style.section_size() * 1.1);
        let par = style.title_lines(&self.par(entry), par_font, width);
        rows.extend([tight_lines(par, width, 0.0), gap(em * 0.9)]);
        let marks = difficulty.marks(em.min(width / 6.5), self.colour, style);
        rows.extend([marks, gap(em * 0.9), self.names(entry, &difficulty, width)]);
        rows.extend([gap(em * 0.3), self.conditions(entry, width), gap(em * 0.3)]);
        stack(rows)
    }

    /// The foot of the column: the box for the score, and a line for each reference.
    fn column_foot(&self, entry: &SolvedLevel, width: f64) -> Aside {
        let mut picture = Picture::new((width, 0.0));
        if self.has_box && are_moves_written(entry) {
            self.add_score_box(&mut picture, width);
            picture.size.height += self.style.body_size() * 0.4;
        }

        // The list has the solution first, and a reader should meet the hint before it.
        let size = self.style.aside_font().size;
        let mut references = Vec::new();
        for _ in &self.references {
            picture.size.height += size * PROSE_LEADING;
            let end = Point::new(width, picture.size.height - size * 0.3);
            references.insert(0, ReferencePlace { end, width, is_flush_left: true });
        }
        Aside { picture, references }
    }

    /// The number, the par and the grade on one line, over the puzzle's names.
    fn head_line(&self, entry: &SolvedLevel, Size { width, height: cell_height }: Size) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let difficulty = Difficulty::of(entry, style);
        let number = self.number(
            entry,
            (width * 0.2).min(cell_height * 0.125).clamp(em * 2.2, em * 7.2),
            width * 0.45,
        );
        let marks = difficulty.marks((em * 0.85).min(width / 26.0), self.colour, style);

        let par_font =
            style.heading_font((number.size.height * 0.7).clamp(em, style.section_size() * 1.1));
        let par_left = number.size.width + em * 0.7;
        let par_text = self.par(entry);
        let par_right = width - marks.size.width - em * 0.6;
        let par = style.typesetter().shrunk(&par_text, par_font, par_right - par_left);

        let height = number.size.height.max(par.size * 0.8);
        let baseline = if style.look().scenery { (height + par.size * 0.7) / 2.0 } else { height };
        let mut line = Picture::new((width, height + (em * 0.55).max(height * 0.28)));
        line.place((0.0, height - number.size.height), number);
        line.place((width - marks.size.width, baseline - marks.size.height), marks);

        // A length that would not be legible beside the number goes under it.
        let mut par_below = Vec::new();
        if par.size >= style.legible_size() {
            // A length that starts with a figure stands apart, or it would run on from the number.
            let runs_on = !style.look().scenery && par_text.starts_with(char::is_numeric);
            line.add(if runs_on {
                par.ending_at((par_right, baseline))
            } else {
                par.starting_at((par_left, baseline))
            });
        } else {
            par_below = style.lines(&par_text, style.heading_font(em), width);
        }
        stack([line, stack(par_below), self.names(entry, &difficulty, width), gap(em * 0.15)])
    }
}
