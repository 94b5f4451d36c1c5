//! One puzzle in its cell of a page: its name, its board, and what the reader needs beside them.
//! The text takes what it must, and the board all the rest.

use kurbo::{Point, Rect, Shape as _, Size};

use super::difficulty::Difficulty;
use super::flow::{LEADING, RULE_WEIGHT, gap, rule, stack, text_row};
use super::solved::SolvedLevel;
use super::statement::{Fit, Statement};
use super::style::Style;
use crate::scene::{Colour, Font, Picture, Shape, Stroke, TextStyle};

/// In body text sizes: between a board and what stands beside it, and the narrowest such column.
const SIDE_GAP: f64 = 1.0;
const NARROWEST_SIDE: f64 = 8.0;
/// A board must be so much larger before its text stands beside it rather than under it.
const WORTH_A_SIDE: f64 = 1.06;

/// What every cell of a page has.
#[derive(Clone)]
pub(super) struct CellStyle<'a> {
    /// Lines to write moves on.
    pub lines: usize,
    /// Whether more lines fill any room that the board leaves.
    pub has_spare_lines: bool,
    /// A box for the reader's own number of moves.
    pub has_box: bool,
    /// Whether a length that is not proved shortest is printed too.
    pub shows_upper_bounds: bool,
    /// The widths to keep free for references, at the foot.
    pub references: Vec<f64>,
    /// The name of the chapter, which a puzzle's difficulty need not repeat.
    pub chapter: &'a str,
    pub colour: Colour,
    pub style: &'a Style,
}

pub(super) struct Cell {
    pub picture: Picture,
    pub label_size: f64,
    /// For each reference, the right end of its baseline and its width.
    pub references: Vec<(Point, f64)>,
}

/// From line to line, for handwriting.
pub(super) fn writing_pitch(style: &Style) -> f64 {
    (style.body() * 1.7).max(21.0)
}

/// The lines that a cell can have, and still leave its board half of its height.
pub(super) fn most_lines(height: f64, style: &Style) -> usize {
    (height * 0.4 / writing_pitch(style)) as usize
}

/// A level's id and title on a line, over a rule, leaving some room at its right. A title that
/// does not fit there goes under the rule.
pub(super) fn name_line(
    entry: &SolvedLevel,
    size: f64,
    width: f64,
    spared: f64,
    colour: Colour,
    style: &Style,
) -> Picture {
    let mut line = Picture::new((width, size * 1.3));
    let id = style.id(&entry.id, TextStyle::new(Font::Bold, size, colour), width - spared);
    let left = id.width() + size * 0.45;
    line.add(id.starting_at((0.0, size * 0.9)));
    line.place((0.0, size * 1.22), rule(width, 0.0, style.theme().rule));
    let Some(title) = &entry.level.title else { return line };
    let (font, beside) = (style.ink(Font::Bold, style.body()), width - spared - left);
    if style.line(title, style.small(0.85).in_font(Font::Bold)).width() < beside {
        line.add(style.fitted(title, font, beside).starting_at((left, size * 0.9)));
        return line;
    }
    stack([line].into_iter().chain(style.title_lines(title, font, width).into_iter().map(text_row)))
}

impl CellStyle<'_> {
    /// The name, with the dots and the length at its right. What has no room there goes under it.
    fn head(&self, entry: &SolvedLevel, width: f64) -> Picture {
        let (style, body, small) = (self.style, self.style.body(), self.style.small(0.85));
        let difficulty = Difficulty::of(entry, style);
        let own_word = (difficulty.grade.is_none() && difficulty.name != self.chapter)
            .then_some(&difficulty.name);
        let is_shown = self.shows_upper_bounds || entry.is_length_proved();
        let length = if is_shown { entry.length_in_words(style) } else { String::new() };
        let notes = own_word.into_iter().chain([&length]).filter(|note| !note.is_empty());
        let notes = notes.map(String::as_str).collect::<Vec<_>>().join(" · ");
        let (note, dots) = (style.line(&notes, small), difficulty.dots(body * 0.8, self.colour));
        let id = style.line(&entry.id, style.ink(Font::Bold, body * 1.5)).width().min(width * 0.5);
        let dots_width = if dots.size.width > 0.0 { dots.size.width + body * 0.6 } else { 0.0 };
        let is_beside = id + note.width() + dots_width + body * 0.8 <= width;
        let spared = dots_width + if is_beside { note.width() + body * 0.6 } else { 0.0 };

        let mut head = name_line(entry, body * 1.5, width, spared, self.colour, style);
        head.place((width - dots.size.width, body * 1.33 - dots.size.height), dots);
        if is_beside {
            head.add(note.ending_at((width - dots_width, body * 1.35)));
        }
        let below = style.paragraph(if is_beside { "" } else { &notes }, small, width);
        stack([head].into_iter().chain(below).chain([gap(body * 0.45)]))
    }

    /// The puzzle's own rules, the lines to write on, the box and the references, one under
    /// another, and the places of the references.
    fn aside(&self, entry: &SolvedLevel, width: f64, lines: usize) -> (Picture, Vec<(Point, f64)>) {
        let (style, body) = (self.style, self.style.body());
        let conditions = style.say_all(&entry.level.puzzle.state.conditions());
        let font = style.ink(Font::Sans, style.small(0.95).size);
        let (pitch, has_moves) = (writing_pitch(style), entry.level.puzzle.kind().has_moves());
        let line = || stack([gap(pitch - 1.0), rule(width, 1.0, style.theme().muted)]);
        let lines = (0..lines).filter(|_| has_moves).map(|_| line());
        let mut aside = stack(style.paragraph(&conditions, font, width).into_iter().chain(lines));

        let (small, mut free) = (style.small(0.85), 0.0);
        if self.has_box && has_moves {
            let side = Size::new(pitch * 1.4, pitch * 0.9);
            let label = style.fitted(
                &style.word("book.solved-in"),
                font.sized(small.size),
                width - side.width - body * 0.4,
            );
            let area = Rect::from_origin_size(
                (label.width() + body * 0.4, aside.size.height + body * 0.5),
                side,
            );
            let stroke =
                Some(Stroke { colour: style.theme().muted, width: RULE_WEIGHT, dash: None });
            aside.add(Shape {
                path: area.inset(-0.5).to_rounded_rect(2.0).to_path(0.1),
                fill: None,
                stroke,
            });
            aside.add(label.starting_at((0.0, area.y1 - small.size * (LEADING - 1.0))));
            (aside.size.height, free) = (area.y1, width - area.x1);
            if self.references.first().is_some_and(|first| first + body * 0.6 > free) {
                aside.size.height += body * 0.3;
            }
        }
        // From the right, and on a new line where one is full.
        let (mut places, mut end) = (Vec::new(), width);
        for wanted in &self.references {
            if wanted + body * 0.6 > free {
                (aside.size.height, free, end) =
                    (aside.size.height + small.size * LEADING, width + body * 0.6, width);
            }
            places.push((
                Point::new(end, aside.size.height - small.size * (LEADING - 1.0)),
                wanted.min(width),
            ));
            (free, end) = (free - wanted - body * 0.6, end - wanted - body * 0.6);
        }
        aside.size.width = width;
        (aside, places)
    }

    /// The narrowest column that takes the text beside a board.
    fn side_width(&self, entry: &SolvedLevel) -> f64 {
        let body = self.style.body();
        let has_rules = !entry.level.puzzle.state.conditions().is_empty();
        let least = if has_rules { 14.0 } else { NARROWEST_SIDE };
        self.references.iter().copied().fold(least * body, f64::max)
    }

    /// The height that the text takes under a board, whether it stands beside it instead, and how the
    /// board then fits.
    fn arrange(&self, entry: &SolvedLevel, statement: &Statement, room: Size) -> (f64, bool, Fit) {
        let body = self.style.body();
        let height_at =
            |width| self.style.trial(|| self.aside(entry, width, self.lines).0.size.height);
        let (foot, side) = (height_at(room.width).0, self.side_width(entry));
        let foot = if foot > 0.0 { foot + body * 0.35 } else { 0.0 };
        let under = statement.fit(room - Size::new(0.0, foot));
        let beside = statement.fit(room - Size::new(side + SIDE_GAP * body, 0.0));
        let is_beside = beside.label_size > under.label_size * WORTH_A_SIDE
            && matches!(height_at(side), (height, true) if height <= room.height);
        (foot, is_beside, if is_beside { beside } else { under })
    }

    fn statement<'s>(&'s self, entry: &'s SolvedLevel) -> Statement<'s> {
        Statement::of(&entry.level.puzzle, self.style).with_qr_code(entry.qr_code(self.style))
    }

    /// The size that a puzzle's labels would have in a cell, with the warnings of its text there.
    pub fn label_size(&self, entry: &SolvedLevel, size: Size) -> f64 {
        let room = size - Size::new(0.0, self.head(entry, size.width).size.height);
        self.aside(entry, size.width, 0);
        self.arrange(entry, &self.statement(entry), room).2.label_size
    }

    pub fn cell(&self, entry: &SolvedLevel, size: Size) -> Cell {
        let (body, pitch) = (self.style.body(), writing_pitch(self.style));
        let (head, statement) = (self.head(entry, size.width), self.statement(entry));
        let (top, room) = (head.size.height, size - Size::new(0.0, head.size.height));
        let ((foot, is_beside, fit), side) =
            (self.arrange(entry, &statement, room), self.side_width(entry));
        let board = statement.draw(fit);

        // Lines take all the width that the board leaves. Without them, the board keeps to the middle.
        let spare = room - board.size;
        let left = match is_beside {
            true if self.lines > 0 => 0.0,
            true => (spare.width / 2.0).min(spare.width - side - SIDE_GAP * body),
            false => spare.width / 2.0,
        };
        let x = if is_beside { left + board.size.width + SIDE_GAP * body } else { 0.0 };
        let least = self.aside(entry, size.width - x, self.lines).0.size.height;
        let free = if is_beside { board.size.height - least } else { spare.height - foot };
        let more = if self.has_spare_lines || (is_beside && self.lines > 0) {
            (free / pitch) as usize
        } else {
            0
        };
        let (aside, places) = self.aside(entry, size.width - x, self.lines + more);

        let height = if is_beside {
            board.size.height.max(aside.size.height)
        } else {
            board.size.height + foot - least + aside.size.height
        };
        let y = top + ((room.height - height).max(0.0) * 0.4).min(board.size.height * 0.15);
        let corner = Point::new(x, y + height - aside.size.height);
        let mut picture = Picture::new(size);
        picture.place((0.0, 0.0), head);
        picture.place((left, y), board);
        picture.place(corner, aside);
        let references =
            places.into_iter().map(|(end, width)| (end + corner.to_vec2(), width)).collect();
        Cell { picture, label_size: fit.label_size, references }
    }
}
