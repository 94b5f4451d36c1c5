//! The first moves of each solution, in as many columns as they allow.

use kurbo::Point;

use super::back::puzzle_reference;
use super::binder::{Anchor, Binder, Row};
use super::contents::Book;
use crate::layout::error::LayoutError;
use crate::layout::flow::{fitting, gap, stack, text_row};
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::puzzle::Step;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// The place of one hint: the id on the left, the moves, and the puzzle's page on the right.
struct Column<'a> {
    moves: usize,
    width: f64,
    left: f64,
    right: f64,
    style: &'a Style,
}

pub(super) fn add(binder: &mut Binder, book: &Book, moves: usize) -> Result<(), LayoutError> {
    let (style, body, width) = (book.style, book.style.body(), binder.flow.width());
    binder.open_under(&style.word("book.hints"), Anchor::Hints)?;
    binder.flow.add_all(style.paragraph(
        &style.word("book.hints-are"),
        style.ink(Font::Sans, body),
        width,
    ))?;

    let (size, space) = (style.template.text.moves.points(), body * 2.5);
    let widest = |of: &dyn Fn(&SolvedLevel) -> f64| book.entries().map(of).fold(0.0, f64::max);
    let ids = widest(&|entry| style.line(&entry.id, id_font(Colour::BLACK, style)).width());
    let (left, right) = ((ids + body * 1.2).min(width * 0.3), (width * 0.3).min(body * 8.0));
    let hints =
        widest(&|entry| move_string::group(&first_moves(entry, moves), size, style).size.width);
    let count = fitting(width, left + hints.max(body * 9.0) + right, space).max(1);
    let pitch = (width + space) / count as f64;
    let column = Column { moves, width: pitch - space, left, right, style };

    for chapter in &book.chapters {
        let colour = chapter.difficulty.colour(style);
        binder.flow.skip(body * 0.8);
        let heading = binder.subheading(&chapter.difficulty.name, colour);
        binder.flow.require(heading.size.height + 2.0 * size * move_string::LINE_HEIGHT)?;
        binder.add(heading)?;
        for entries in chapter.entries.chunks(count) {
            let mut rows: Vec<Row> = Vec::new();
            for (entry, place) in entries.iter().zip(0..) {
                for (nth, line) in column.lines(entry, colour).into_iter().enumerate() {
                    if nth == rows.len() {
                        rows.push(Picture::new((width, line.picture.size.height)).into());
                    }
                    rows[nth].place(Point::new(f64::from(place) * pitch, 0.0), line);
                }
            }
            rows.into_iter().try_for_each(|row| binder.add(row))?;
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
        let Self { moves, width, left, right, style } = *self;
        let (body, room) = (style.body(), width - left - right);
        let mut lines = move_string::rows(
            &first_moves(entry, moves),
            entry.solution.moves_per_group(),
            room,
            style,
        );
        if lines.is_empty() {
            let excuse = style.fitted(&style.word("book.no-hint"), style.muted(body), room);
            lines.push(stack([text_row(excuse), gap(body * 0.4)]));
        }
        let indented = |line: Picture| {
            let mut row = Picture::new((width, line.size.height));
            row.place((left, 0.0), line);
            Row::from(row)
        };
        let mut rows: Vec<_> = lines.into_iter().map(indented).collect();
        let (first, baseline) = (&mut rows[0], style.template.text.moves.points() * 1.05);
        let id = style.id(&entry.id, id_font(colour, style), left - body * 0.5);
        first.picture.add(id.starting_at((0.0, baseline)));
        first.anchors.push(Anchor::Hint(entry.id.clone()));
        first.references.push(puzzle_reference(
            entry,
            Point::new(width, baseline),
            right - body * 0.5,
            style,
        ));
        rows
    }
}
