//! The first moves of each solution, in as many columns as they allow.

use kurbo::Point;

use super::binder::{Anchor, Binder, Reference, Row, reference_width};
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, each_of, fitting};
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::puzzle::Step;
use crate::scene::{Colour, Font, Picture, TextStyle};

const PUZZLE_ON: &str = "book.puzzle-on";

/// The place of one hint: the id on the left, the moves, and the puzzle's page on the right.
struct Column<'a> {
    moves: usize,
    width: f64,
    left: f64,
    /// The width of the reference, and whether that has a line of its own.
    right: f64,
    is_stacked: bool,
    style: &'a Style,
}

pub(super) fn add(binder: &mut Binder, book: &Book, moves: usize) -> Result<(), LayoutError> {
    let (style, body, width) = (book.style, book.style.body(), binder.flow.width());
    let right = reference_width(PUZZLE_ON, binder.page_count(), style);
    binder.open_under(&style.word("book.hints"), Anchor::Hints)?;
    let underlines =
        book.entries().find_map(|entry| move_string::underlines(entry.solution, style));
    let key = style
        .say_all(&Vec::from_iter([Phrase::new("book.hints-are")].into_iter().chain(underlines)));
    binder.flow.add_all(style.paragraph(&key, style.ink(Font::Sans, body), width))?;

    let (size, space) = (style.template.text.moves.points(), body * 1.4);
    let ids =
        book.entries().map(|entry| style.line(&entry.id, id_font(Colour::BLACK, style)).width());
    let left = (ids.fold(0.0, f64::max) + body * 0.7).min(width * 0.3);
    for chapter in &book.chapters {
        let hints = chapter.entries.iter().map(|entry| first_moves(entry, moves));
        let hints = hints
            .map(|steps| move_string::group(&steps, size, style).size.width)
            .fold(0.0, f64::max);
        let natural = left + hints.max(body * 6.0) + body * 0.6 + right;
        let count = fitting(width, natural, space).max(1);
        let own =
            natural.min(width).max(each_of(count, width, body * 3.0)).min(natural + body * 4.0);
        let pitch = ((width - own) / (count - 1).max(1) as f64).max(own);
        let column = Column {
            moves,
            width: own,
            left,
            right,
            is_stacked: natural > width && width - left - right < body * 12.0,
            style,
        };

        binder.flow.glue(body * 0.9, body);
        let heading = binder.subheading(&chapter.name, chapter.colour);
        binder.flow.require(heading.size.height + 2.0 * size * move_string::LINE_HEIGHT)?;
        binder.add(heading)?;
        for entries in chapter.entries.chunks(count) {
            let mut rows: Vec<Row> = Vec::new();
            for (entry, place) in entries.iter().zip(0..) {
                for (nth, line) in column.lines(entry, chapter.colour).into_iter().enumerate() {
                    if nth == rows.len() {
                        rows.push(Picture::new((width, 0.0)).into());
                    }
                    let height = &mut rows[nth].picture.size.height;
                    *height = height.max(line.picture.size.height);
                    rows[nth].place(Point::new(f64::from(place) * pitch, 0.0), line);
                }
            }
            binder.flow.require(rows.iter().take(2).map(|row| row.picture.size.height).sum())?;
            rows.into_iter().try_for_each(|row| binder.add(row))?;
            binder.flow.glue(0.0, body * 0.3);
        }
    }
    Ok(())
}

/// A hint never gives the whole solution away.
fn first_moves<'a>(entry: &SolvedLevel<'a>, most: usize) -> Vec<Step<'a>> {
    entry.solution.steps().take(most.min(entry.solution.steps().len().saturating_sub(1))).collect()
}

fn id_font(colour: Colour, style: &Style) -> TextStyle {
    TextStyle::new(Font::Bold, style.body() * 1.05, colour)
}

impl Column<'_> {
    fn lines(&self, entry: &SolvedLevel, colour: Colour) -> Vec<Row> {
        let Self { moves, width, left, right, is_stacked, style } = *self;
        let (body, size) = (style.body(), style.template.text.moves.points());
        let room = width - left - if is_stacked { 0.0 } else { right + body * 0.5 };
        let steps = first_moves(entry, moves);
        let mut lines = move_string::rows(&steps, None, size, room, style);
        if lines.is_empty() {
            lines = style.paragraph(&style.word("book.no-hint"), style.small(0.9), room);
        }
        let indented = |line: Picture| {
            let mut row = Picture::new((width, line.size.height.max(size * LEADING)));
            row.place((left, 0.0), line);
            Row::from(row)
        };
        let mut rows: Vec<_> = lines.into_iter().map(indented).collect();
        if is_stacked || rows.is_empty() {
            rows.push(Picture::new((width, size * move_string::LINE_HEIGHT)).into());
        }
        let (baseline, last) = (size * 1.05, rows.len() - 1);
        let id = style.id(&entry.id, id_font(colour, style), left - body * 0.5);
        rows[0].picture.add(id.starting_at((0.0, baseline)));
        rows[0].anchors.push(Anchor::Hint(entry.id.clone()));
        let end = Point::new(width, baseline);
        let reference = Reference::small(
            Anchor::Puzzle(entry.id.clone()),
            PUZZLE_ON,
            end,
            right.min(width),
            style,
        );
        rows[if is_stacked { last } else { 0 }].references.push(reference);
        rows
    }
}
