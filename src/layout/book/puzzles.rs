//! The chapters of puzzles, several to a page.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Reference, Row};
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::flow::{centred_across, rule, stack, text_row};
use crate::layout::solved::SolvedLevel;
use crate::layout::statement;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, Picture, TextStyle};
use crate::template::Columns;

/// In body text sizes: between puzzles, and the lines above and below a board.
const GAP: f64 = 1.8;
const HEAD: f64 = 2.5;
const FOOT: f64 = 1.5;
/// Labels grow no larger than this many times the legible size.
const LARGEST: f64 = 3.4;

/// The places for puzzles on a page.
struct PuzzleGrid {
    columns: usize,
    rows: usize,
    /// All of them together, and the gap between two.
    room: Size,
    gap: f64,
}

impl PuzzleGrid {
    fn new(room: Size, count: Option<usize>, body: f64) -> Self {
        let grid = |columns, rows| Self { columns, rows, room, gap: GAP * body };
        let board =
            |grid: &Self| grid.slot(1, 1).width.min(grid.slot(1, 1).height - (HEAD + FOOT) * body);
        let divided = count.into_iter().flat_map(|count| {
            (1..=count.min(64))
                .filter(move |columns| count.is_multiple_of(*columns))
                .map(move |columns| (columns, count / columns))
        });
        divided
            .map(|(columns, rows)| grid(columns, rows))
            .max_by(|a, b| board(a).total_cmp(&board(b)))
            .unwrap_or_else(|| {
                let columns = if room.width < 29.0 * body {
                    1.0
                } else {
                    (room.width / (24.0 * body)).round().max(2.0)
                };
                let rows =
                    (room.height / (room.width / columns * 0.75 + 5.5 * body)).round().max(1.0);
                grid(columns as usize, rows as usize)
            })
    }

    fn slot(&self, columns: usize, rows: usize) -> Size {
        let span = |room: f64, count: usize, of: usize| {
            (room + self.gap) * count as f64 / of as f64 - self.gap
        };
        Size::new(
            span(self.room.width, columns, self.columns),
            span(self.room.height, rows, self.rows),
        )
    }
}

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    let usual = if let Columns::Fixed(count) = style.template.book.puzzles_per_page {
        Some(count)
    } else {
        None
    };
    let room = Size::new(binder.flow.width(), binder.flow.page_room() - binder.heading_height());
    let grid = PuzzleGrid::new(room, book.options.per_page.or(usual).map(Into::into), style.body());
    if grid.slot(1, 1).min_side() < (HEAD + FOOT + 4.0) * style.body() {
        return Err(LayoutError::NoRoom);
    }
    for (index, chapter) in book.chapters.iter().enumerate() {
        let (name, colour) = (&chapter.difficulty.name, chapter.difficulty.colour(style));
        let rows = rows(&chapter.entries, &grid, colour, book);
        // A short chapter does not keep a whole page to itself.
        let needed = binder.heading_height() + rows[0].picture.size.height;
        if index > 0 && binder.flow.room() > needed.max(binder.flow.page_room() * 0.45) {
            binder.run_on(name);
        } else {
            binder.open(name)?;
        }
        let dots = chapter.difficulty.dots(style.body() * 1.5, colour);
        binder.add(binder.heading(name, colour, dots).marked(Anchor::Chapter(index), name, 0))?;
        let (count, mut is_full) = (rows.len(), false);
        for (nth, row) in rows.into_iter().enumerate() {
            let page = binder.flow.page();
            binder.add(row)?;
            if binder.flow.page() > page {
                is_full = count - nth >= grid.rows;
            }
            // A full page without a heading shares out the heading's room.
            let spare =
                if is_full { binder.heading_height() * 0.99 / grid.rows as f64 } else { 0.0 };
            binder.flow.skip(grid.gap + spare);
        }
    }
    Ok(())
}

/// A puzzle too large for one place takes a whole row, or several.
fn rows(entries: &[SolvedLevel], grid: &PuzzleGrid, colour: Colour, book: &Book) -> Vec<Row> {
    let (mut rows, mut filled): (Vec<Row>, _) = (Vec::new(), grid.columns);
    for entry in entries {
        let spans = std::iter::once((1, 1)).chain((1..=grid.rows).map(|rows| (grid.columns, rows)));
        let mut tries = spans
            .map(|(columns, rows)| (columns, slot(entry, grid.slot(columns, rows), colour, book)))
            .peekable();
        let (columns, (slot, size)) = loop {
            let (columns, made) = tries.next().expect("the last try is taken");
            if made.1 >= book.style.legible() || tries.peek().is_none() {
                break (columns, made);
            }
        };
        book.style.check_legible(&entry.id, size);
        if filled + columns > grid.columns {
            rows.push(Picture::new((grid.room.width, slot.picture.size.height)).into());
            filled = 0;
        }
        let (x, last) = (filled as f64 * (grid.slot(1, 1).width + grid.gap), rows.len() - 1);
        rows[last].place(Point::new(x, 0.0), slot);
        filled += columns;
    }
    rows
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
    if style.line(title, font.sized(style.legible().min(font.size))).width() < beside {
        line.add(style.fitted(title, font, beside).starting_at((left, size * 0.9)));
        return line;
    }
    stack([line].into_iter().chain(style.title_lines(title, font, width).into_iter().map(text_row)))
}

/// The name under which a viewer lists a level.
pub(super) fn bookmark(entry: &SolvedLevel, style: &Style) -> String {
    let number = style.say(&Phrase::new("level").with("id", entry.id.as_str()));
    entry.level.title.as_ref().map_or(number.clone(), |title| format!("{number}: {title}"))
}

/// One puzzle, and the size of its smallest labels.
fn slot(entry: &SolvedLevel, size: Size, colour: Colour, book: &Book) -> (Row, f64) {
    let (style, body) = (book.style, book.style.body());
    let small = style.muted((body * 0.85).max(style.legible()));
    let mut row = Row::from(Picture::new(size)).marked(
        Anchor::Puzzle(entry.id.clone()),
        &bookmark(entry, style),
        1,
    );
    let length = style.fitted(&entry.length_in_words(style), small, size.width * 0.45);
    let name = name_line(entry, body * 1.5, size.width, length.width() + body, colour, style);
    let head = (HEAD * body).max(name.size.height + body * 0.5);
    row.picture.place((0.0, 0.0), name);
    row.picture.add(length.ending_at((size.width, body * 1.35)));

    let conditions = stack(style.paragraph(
        &style.say_all(&entry.level.puzzle.state.conditions()),
        small,
        size.width,
    ));
    let room = Size::new(size.width, size.height - head - FOOT * body - conditions.size.height);
    let (board, label_size) =
        statement::fitted(&entry.level.puzzle, room, style.legible() * LARGEST, style);
    // What belongs to a board stays right under it.
    let below = head + board.size.height + body * 0.3;
    let baseline = below + conditions.size.height + small.size;
    row.picture.place((0.0, head), centred_across(board, size.width));
    row.picture.place((0.0, below), conditions);
    let hint = book.has_hints().then(|| (Anchor::Hint(entry.id.clone()), "book.hint-on"));
    let solution =
        book.has_solutions().then(|| (Anchor::Solution(entry.id.clone()), "book.solution-on"));
    let widths = ["book.solution-on", "book.hint-on"].map(|key| {
        style.line(&style.say(&Phrase::new(key).with("page", "888")), small).width() + body * 0.5
    });
    let squeeze =
        (size.width / if hint.is_some() { widths[0] + widths[1] } else { widths[0] }).min(1.0);
    let mut end = size.width;
    for (reference, width) in [solution, hint].into_iter().zip(widths) {
        if let Some((to, key)) = reference {
            row.references.push(Reference {
                to,
                key,
                font: small,
                end: Point::new(end, baseline),
                width: width * squeeze - body * 0.2,
                links_all: false,
            });
            end -= width * squeeze;
        }
    }
    (row, label_size)
}
