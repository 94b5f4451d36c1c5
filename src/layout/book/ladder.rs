//! Hints as a ladder. Each rung is a list of its own, so that to look one up shows no other.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Row, reference_width};
use super::contents::Book;
use super::hint_list::{self, Entry, Widths};
use crate::layout::error::LayoutError;
use crate::layout::flow::{SLACK, gap, stack, text_row};
use crate::layout::solved::SolvedLevel;
use crate::layout::statement::filling;
use crate::layout::style::Style;
use crate::puzzle::{Hint, Puzzle};
use crate::scene::{Colour, Font, Picture};

const RUNGS: [&str; 3] = ["book.rungs.piece", "book.rungs.aim", "book.rungs.halfway"];
const REFERENCES: [&str; 2] = ["book.next-hint-on", "book.puzzle-on"];

/// A puzzle with its chapter's colour and its hints.
type Ladder<'a> = (&'a SolvedLevel<'a>, Colour, Vec<Hint>);

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let (style, width) = (book.style, binder.flow.width());
    let chapters = book.chapters.iter();
    let ladders = chapters.flat_map(|own| own.entries.iter().map(|entry| (entry, own.colour)));
    let ladders: Vec<Ladder> =
        ladders.map(|(entry, colour)| (entry, colour, entry.answer.hints())).collect();
    // The later rungs are at most a page further on for each puzzle.
    let last_page = binder.page_count() + ladders.len();
    let reference = REFERENCES.map(|key| reference_width(key, last_page, style));
    let id = hint_list::id_width(book.entries().map(|entry| &*entry.id), width, style);

    binder.open_under(&style.word("book.hints"), Anchor::Hints)?;
    let advice = style.word("book.ladder");
    binder.flow.add_all(style.paragraph(&advice, style.ink(Font::Sans, style.body()), width))?;
    let font = style.ink(Font::Sans, style.small(0.9).size);
    let heading = |binder: &mut Binder, rung: usize| {
        let name = style.word(RUNGS[rung]);
        binder.run_on(&[&name, &style.word("book.hints")]);
        binder.subheading(&name, style.theme().ink)
    };
    for rung in 0..2 {
        let (mut entries, mut widest) = (Vec::new(), 0.0);
        for (entry, colour, hints) in
            ladders.iter().filter(|(.., hints)| rung == 0 || rung < hints.len())
        {
            let text = hints.get(rung).map(|hint| style.say(&hint.text)).unwrap_or_default();
            widest = style.line(&text, font).width().max(widest);
            let onward = match rung + 1 < hints.len() {
                true => (REFERENCES[0], Anchor::Hint(entry.id.clone(), rung + 1)),
                false => (REFERENCES[1], Anchor::Puzzle(entry.id.clone())),
            };
            // On the baseline of the id.
            let drop = (style.template.text.moves.points() * 1.05 - font.size).max(0.0);
            let lines = move |room| {
                let lines = style.lines(&text, font, room).into_iter();
                lines.map(|line| stack([gap(drop), line, gap(font.size * 0.1)])).collect()
            };
            entries.push(Entry {
                id: &entry.id,
                colour: *colour,
                rung,
                lines: Box::new(lines),
                onward,
            });
        }
        let widths = Widths { id, hint: widest + SLACK, reference: reference[0].max(reference[1]) };
        let heading = heading(binder, rung);
        hint_list::add(binder, heading, &entries, widths, style)?;
    }
    let heading = heading(binder, 2);
    add_positions(binder, heading, &ladders, style)
}

/// Each position under its puzzle's id, as many to a row as fit.
fn add_positions(
    binder: &mut Binder,
    heading: Picture,
    ladders: &[Ladder],
    style: &Style,
) -> Result<(), LayoutError> {
    let (body, width) = (style.body(), binder.flow.width());
    let room = Size::new(width, binder.flow.page_room() - heading.size.height - body * 2.0);
    let mut rows: Vec<Row> = Vec::new();
    for (entry, colour, hints) in ladders {
        let Some(position) = hints.last().and_then(|hint| hint.position.as_ref()) else { continue };
        let picture = position_under(&entry.id, *colour, position, room, style);
        let (size, space) = (picture.size, style.template.grid.column_gap.points() / 2.0);
        let mut cell = Row::from(picture);
        cell.anchors.push(Anchor::Hint(entry.id.clone(), hints.len() - 1));
        match rows.last_mut().filter(|row| row.picture.size.width + space + size.width <= width) {
            Some(row) => {
                let left = row.picture.size.width + space;
                row.picture.size =
                    Size::new(left + size.width, row.picture.size.height.max(size.height));
                row.place(Point::new(left, 0.0), cell);
            }
            None => rows.push(cell),
        }
    }
    let Some(first) = rows.first() else { return Ok(()) };
    binder.flow.glue(body * 0.9, body);
    binder.flow.require(heading.size.height + first.picture.size.height)?;
    binder.add(heading)?;
    for row in rows {
        binder.add(row)?;
        binder.flow.glue(body * 0.7, body * 0.7);
    }
    Ok(())
}

fn position_under(
    id: &str,
    colour: Colour,
    position: &Puzzle,
    room: Size,
    style: &Style,
) -> Picture {
    let largest = style.template.book.solution_label.points();
    let (board, size) =
        filling(room, largest, |size| position.state.end_picture(style.context.pen(size)));
    style.check_legible(id, size);
    let width = board.size.width.max(style.body() * 12.0).min(room.width);
    stack([
        text_row(style.id(id, hint_list::id_font(colour, style), width)),
        gap(size * 0.2),
        board,
    ])
}
