//! Sets one puzzle in its cell of a page, for a book or a worksheet.
//!
//! A cell has three parts. The *head* has the puzzle's name, difficulty and length. The *statement*
//! is its board. The *aside* has its own rules, lines to write on, a box for the score, and room
//! for *references* to other pages, such as that of the solution. The aside stands under the board
//! or beside it. The text takes the room that it needs, and the board all the rest.
//!
//! An em here is the size of body text.

use kurbo::{Point, Rect, Shape as _, Size};

use super::boxes::{LEADING, RULE_WEIGHT, gap, rule, stack, text_row};
use super::difficulty::Difficulty;
use super::solved::SolvedLevel;
use super::statement::{Fit, Statement};
use super::style::Style;
use crate::puzzle::SolutionStyle;
use crate::scene::{Colour, Font, Picture, Shape, Stroke, TextStyle};

/// The space between a board and an aside that stands beside it, in ems.
const SIDE_GAP: f64 = 1.0;
/// The least width of an aside that stands beside its board, in ems.
const NARROWEST_SIDE: f64 = 8.0;
/// The least width of such an aside if it holds rules, in ems.
const NARROWEST_SIDE_WITH_RULES: f64 = 14.0;
/// The aside stands beside the board only if that lets the board grow by more than this factor.
const WORTH_A_SIDE: f64 = 1.06;

/// What all cells of a page have in common.
#[derive(Clone)]
pub(super) struct CellStyle<'a> {
    /// The number of lines to write moves on.
    pub lines: usize,
    /// Whether more lines fill any room that the board leaves.
    pub has_spare_lines: bool,
    /// Whether there is a box for the reader's own number of moves.
    pub has_box: bool,
    /// Whether a length that is not proved shortest is printed too.
    pub shows_upper_bounds: bool,
    /// The width to keep free for each reference, at the foot of the aside.
    pub references: Vec<f64>,
    /// The name of the chapter, which a puzzle's difficulty need not repeat.
    pub chapter: &'a str,
    /// The colour of the puzzle's id and of the dots for its difficulty.
    pub colour: Colour,
    pub style: &'a Style,
}

pub(super) struct Cell {
    pub picture: Picture,
    pub label_size: f64,
    /// For each reference, the right end of its baseline and its width.
    pub references: Vec<(Point, f64)>,
}

struct Aside {
    picture: Picture,
    /// The places of the references as a [`Cell`] has them, but measured from the aside's corner.
    references: Vec<(Point, f64)>,
}

/// How a board and its aside share the room under the head.
struct Division {
    is_aside_beside: bool,
    /// The height that the aside takes if it stands under the board, with the space above it.
    foot_height: f64,
    /// How the board fits into what is left.
    fit: Fit,
}

/// The distance between two lines to write on by hand, in points.
pub(super) fn writing_pitch(style: &Style) -> f64 {
    (style.body_size() * 1.7).max(21.0)
}

/// The most lines that a cell of this height can have, and still leave about half of it to the
/// board.
pub(super) fn most_lines(height: f64, style: &Style) -> usize {
    (height * 0.4 / writing_pitch(style)) as usize
}

/// A level's id and title on one line, over a rule. The id has the type size `size`, and a width of
/// `kept_free` stays empty at the right. A title that does not fit the line goes under the rule.
pub(super) fn name_line(
    entry: &SolvedLevel,
    size: f64,
    width: f64,
    kept_free: f64,
    colour: Colour,
    style: &Style,
) -> Picture {
    let baseline = size * 0.9;
    let mut line = Picture::new((width, size * 1.3));
    let id =
        style.fitted_id(&entry.id, TextStyle::new(Font::Bold, size, colour), width - kept_free);
    let title_left = id.width() + size * 0.45;
    line.add(id.starting_at((0.0, baseline)));
    line.place((0.0, size * 1.22), rule(width, 0.0, style.theme().rule));
    let Some(title) = &entry.level.title else { return line };

    let font = style.ink_font(Font::Bold, style.body_size());
    let title_room = width - kept_free - title_left;
    let smallest_font = style.note_font(0.85).in_font(Font::Bold);
    if style.line(title, smallest_font).width() < title_room {
        line.add(style.fitted_line(title, font, title_room).starting_at((title_left, baseline)));
        return line;
    }

    let mut rows = vec![line];
    rows.extend(style.title_lines(title, font, width).into_iter().map(text_row));
    stack(rows)
}

impl CellStyle<'_> {
    /// The size that a puzzle's labels would have in a cell. It gives the same warnings about the
    /// text as drawing the cell would.
    pub fn label_size(&self, entry: &SolvedLevel, size: Size) -> f64 {
        let room = size - Size::new(0.0, self.head(entry, size.width).size.height);
        // The aside is set only for its warnings, which `divide` discards.
        self.aside(entry, size.width, 0);
        self.divide(entry, &self.statement(entry), room).fit.label_size
    }

    /// Draws a puzzle in a cell of this size.
    pub fn cell(&self, entry: &SolvedLevel, size: Size) -> Cell {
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
        picture.place(aside_corner, aside.picture);
        let mut references = aside.references;
        for (end, _) in &mut references {
            *end += aside_corner.to_vec2();
        }
        Cell { picture, label_size: fit.label_size, references }
    }

    fn statement<'s>(&'s self, entry: &'s SolvedLevel) -> Statement<'s> {
        Statement::of(&entry.level.puzzle, self.style).with_qr_code(entry.qr_code(self.style))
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

    /// The name, with a note and the dots for the difficulty at its right. If the note has no room
    /// there, it goes under the name.
    fn head(&self, entry: &SolvedLevel, width: f64) -> Picture {
        let style = self.style;
        let em = style.body_size();
        let id_size = em * 1.5;
        let note_font = style.note_font(0.85);

        let difficulty = Difficulty::of(entry, style);
        let note_text = self.note(entry, &difficulty);
        let note = style.line(&note_text, note_font);
        let dots = difficulty.dots(em * 0.8, self.colour);
        let dots_width = if dots.size.width > 0.0 { dots.size.width + em * 0.6 } else { 0.0 };

        let id = style.line(&entry.id, style.ink_font(Font::Bold, id_size));
        let id_width = id.width().min(width * 0.5);
        let is_note_beside = id_width + note.width() + dots_width + em * 0.8 <= width;
        let note_width = if is_note_beside { note.width() + em * 0.6 } else { 0.0 };

        let mut name =
            name_line(entry, id_size, width, dots_width + note_width, self.colour, style);
        name.place((width - dots.size.width, em * 1.33 - dots.size.height), dots);
        let mut text_below = note_text.as_str();
        if is_note_beside {
            name.add(note.ending_at((width - dots_width, em * 1.35)));
            text_below = "";
        }

        let mut rows = vec![name];
        rows.extend(style.paragraph(text_below, note_font, width));
        rows.push(gap(em * 0.45));
        stack(rows)
    }

    /// The level's word for its difficulty, if no dots and no chapter say it, and its length.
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

    /// The puzzle's own rules, so many lines to write on, the box and the references, from the top.
    fn aside(&self, entry: &SolvedLevel, width: f64, lines: usize) -> Aside {
        let style = self.style;
        let conditions = style.say_all(&entry.level.puzzle.state.conditions());
        let font = style.ink_font(Font::Sans, style.note_font(0.95).size);
        let mut rows = style.paragraph(&conditions, font, width);

        // Readers who fill in the board itself have no moves to write down or to count.
        let are_moves_written = entry.solution.style() == SolutionStyle::MoveByMove;
        if are_moves_written {
            let pitch = writing_pitch(style);
            for _ in 0..lines {
                rows.push(stack([gap(pitch - 1.0), rule(width, 1.0, style.theme().muted)]));
            }
        }
        let mut picture = stack(rows);
        let mut free_width = 0.0;
        if are_moves_written && self.has_box {
            free_width = self.add_score_box(&mut picture, width);
        }

        let references = self.add_room_for_references(&mut picture, width, free_width);
        picture.size.width = width;
        Aside { picture, references }
    }

    /// Adds the box with its label at the foot of an aside. Returns the width that is left beside
    /// it.
    fn add_score_box(&self, aside: &mut Picture, width: f64) -> f64 {
        let style = self.style;
        let em = style.body_size();
        let pitch = writing_pitch(style);
        let font = style.ink_font(Font::Sans, style.note_font(0.85).size);

        let size = Size::new(pitch * 1.4, pitch * 0.9);
        let label_room = width - size.width - em * 0.4;
        let label = style.fitted_line(&style.word("book.solved-in"), font, label_room);
        let corner = (label.width() + em * 0.4, aside.size.height + em * 0.5);
        let area = Rect::from_origin_size(corner, size);

        aside.add(Shape {
            path: area.inset(-0.5).to_rounded_rect(2.0).to_path(0.1),
            fill: None,
            stroke: Some(Stroke { colour: style.theme().muted, width: RULE_WEIGHT, dash: None }),
        });
        aside.add(label.starting_at((0.0, area.y1 - font.size * (LEADING - 1.0))));
        aside.size.height = area.y1;

        // References that start on a line of their own keep a little away from the box.
        let free_width = width - area.x1;
        if self.references.first().is_some_and(|first| first + em * 0.6 > free_width) {
            aside.size.height += em * 0.3;
        }
        free_width
    }

    /// Finds places for the references from right to left, and lengthens the aside by a line
    /// whenever one is full. `free_width` is what is left at the right of the aside's last line.
    fn add_room_for_references(
        &self,
        aside: &mut Picture,
        width: f64,
        mut free_width: f64,
    ) -> Vec<(Point, f64)> {
        let space = self.style.body_size() * 0.6;
        let type_size = self.style.note_font(0.85).size;

        let mut places = Vec::new();
        let mut right = width;
        for &wanted in &self.references {
            if wanted + space > free_width {
                aside.size.height += type_size * LEADING;
                free_width = width + space;
                right = width;
            }
            let baseline = aside.size.height - type_size * (LEADING - 1.0);
            places.push((Point::new(right, baseline), wanted.min(width)));
            free_width = free_width - wanted - space;
            right = right - wanted - space;
        }
        places
    }
}
