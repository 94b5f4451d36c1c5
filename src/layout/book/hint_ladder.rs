//! This file sets hints as a *ladder*: up to three hints for each puzzle, called *rungs*, of which
//! each gives more away. The first names the piece that matters most, the second gives the first
//! aim, and the third shows the position halfway.
//!
//! Each rung is a list of its own, so that a reader who looks up one hint does not see the next.

use kurbo::{Point, Size};

use super::hint_list::{self, ListedHint, NaturalWidths, PUZZLE_REFERENCE};
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Row, reference_width};
use crate::layout::boxes::{TOLERANCE, gap, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::statement::draw_to_fit;
use crate::layout::style::Style;
use crate::puzzle::{Hint, Puzzle};
use crate::scene::{Colour, Font, Picture, TextStyle};

/// The keys of the headings for the rungs that are in words.
const WORDED_RUNG_HEADINGS: [&str; 2] = ["book.rungs.piece", "book.rungs.aim"];
/// The key of the heading for the last rung, which is a picture.
const POSITION_RUNG_HEADING: &str = "book.rungs.halfway";
/// The key of the wording for a reference to a puzzle's next hint.
const NEXT_HINT_REFERENCE: &str = "book.next-hint-on";

/// The hints of one puzzle.
struct Ladder<'a> {
    id: &'a str,
    /// The colour of the puzzle's chapter.
    colour: Colour,
    /// The rungs in their order. A short solution has fewer than three, or none.
    hints: Vec<Hint>,
}

/// Adds the part with the hints.
pub(super) fn add(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    let width = paginator.builder.width();
    let ladders = ladders(book);

    // The later rungs are at most one page further on for each puzzle.
    let last_page = paginator.page_count() + ladders.len();
    let reference_width = f64::max(
        reference_width(NEXT_HINT_REFERENCE, last_page, style),
        reference_width(PUZZLE_REFERENCE, last_page, style),
    );
    let id_width = hint_list::id_width(ladders.iter().map(|ladder| ladder.id), width, style);

    paginator.start_part(&style.word("book.hints"), Anchor::Hints)?;
    let advice = style.word("book.ladder");
    paginator.builder.add_all(style.paragraph(
        &advice,
        style.ink_font(Font::Sans, style.body_size()),
        width,
    ))?;

    for (rung, heading_key) in WORDED_RUNG_HEADINGS.into_iter().enumerate() {
        let (hints, widest_hint) = worded_hints(&ladders, rung, style);
        let widths = NaturalWidths {
            id: id_width,
            hint: widest_hint + TOLERANCE,
            reference: reference_width,
        };
        let heading = start_rung(paginator, heading_key, style);
        hint_list::add(paginator, heading, &hints, widths, style)?;
    }

    let heading = start_rung(paginator, POSITION_RUNG_HEADING, style);
    add_positions(paginator, heading, &ladders, style)
}

fn ladders<'a>(book: &'a Book) -> Vec<Ladder<'a>> {
    let mut ladders = Vec::new();
    for chapter in &book.chapters {
        for entry in &chapter.entries {
            let hints = entry.answer.hints();
            ladders.push(Ladder { id: &entry.id, colour: chapter.colour, hints });
        }
    }
    ladders
}

/// Makes a rung's name the running head, and returns its heading for the caller to add.
fn start_rung(paginator: &mut Paginator, heading_key: &str, style: &Style) -> Picture {
    let name = style.word(heading_key);
    paginator.set_running_head(&[&name, &style.word("book.hints")]);
    paginator.subheading(&name, style.theme().ink)
}

/// The list for a rung that is in words, and the width of its widest hint on one line.
fn worded_hints<'a>(
    ladders: &[Ladder<'a>],
    rung: usize,
    style: &'a Style,
) -> (Vec<ListedHint<'a>>, f64) {
    let font = style.ink_font(Font::Sans, style.note_font(0.9).size);
    let mut hints = Vec::new();
    let mut widest = 0.0;
    for ladder in ladders {
        let text = match ladder.hints.get(rung) {
            Some(hint) => style.say(&hint.text),
            // Every puzzle refers to the first list, so it is there even if it has no hint.
            None if rung == 0 => String::new(),
            None => continue,
        };
        widest = style.line(&text, font).width().max(widest);

        let id = ladder.id.to_owned();
        let (reference_key, reference_target) = if rung + 1 < ladder.hints.len() {
            (NEXT_HINT_REFERENCE, Anchor::Hint { id, rung: rung + 1 })
        } else {
            (PUZZLE_REFERENCE, Anchor::Puzzle(id))
        };
        hints.push(ListedHint {
            id: ladder.id,
            colour: ladder.colour,
            rung,
            set_lines: Box::new(move |width| hint_lines(&text, font, width, style)),
            reference_key,
            reference_target,
        });
    }
    (hints, widest)
}

/// Wraps a hint, and lowers each line to the baseline that an id has in its row.
fn hint_lines(text: &str, font: TextStyle, width: f64, style: &Style) -> Vec<Picture> {
    let space_above = (hint_list::baseline(style) - font.size).max(0.0);
    let space_below = font.size * 0.1;
    let lines = style.lines(text, font, width);
    lines.into_iter().map(|line| stack([gap(space_above), line, gap(space_below)])).collect()
}

/// Adds the last rung under its heading, unless no puzzle has one.
fn add_positions(
    paginator: &mut Paginator,
    heading: Picture,
    ladders: &[Ladder],
    style: &Style,
) -> Result<(), LayoutError> {
    let body = style.body_size();
    let page = paginator.text_size();
    // A board must fit on one page with the heading and its id.
    let room = Size::new(page.width, page.height - heading.size.height - body * 2.0);
    let rows = position_rows(ladders, room, style);
    let Some(first_row) = rows.first() else { return Ok(()) };

    paginator.builder.glue(body * 0.9, body);
    paginator.builder.require(heading.size.height + first_row.picture.size.height)?;
    paginator.add(heading)?;
    for row in rows {
        paginator.add(row)?;
        paginator.builder.glue(body * 0.7, body * 0.7);
    }
    Ok(())
}

/// Sets the halfway positions, with as many in each row as fit the width of the room.
fn position_rows(ladders: &[Ladder], room: Size, style: &Style) -> Vec<Row> {
    let space = style.template.grid.column_gap.points() / 2.0;
    let mut rows: Vec<Row> = Vec::new();
    for ladder in ladders {
        let Some(Hint { position: Some(position), .. }) = ladder.hints.last() else { continue };
        let mut cell = Row::from(position_under_id(ladder, position, room, style));
        cell.anchors.push(Anchor::Hint { id: ladder.id.to_owned(), rung: ladder.hints.len() - 1 });

        let size = cell.picture.size;
        match rows.last_mut() {
            Some(row) if row.picture.size.width + space + size.width <= room.width => {
                let left = row.picture.size.width + space;
                let height = row.picture.size.height.max(size.height);
                row.picture.size = Size::new(left + size.width, height);
                row.place(Point::new(left, 0.0), cell);
            }
            _ => rows.push(cell),
        }
    }
    rows
}

/// Draws a position under its puzzle's id. The board is as large as the template asks for the
/// diagrams of solutions, or smaller if the room requires it.
fn position_under_id(ladder: &Ladder, position: &Puzzle, room: Size, style: &Style) -> Picture {
    let largest_label = style.template.book.solution_label.points();
    let draw = |label_size| position.state.end_picture(style.context.pen(label_size));
    let (board, label_size) = draw_to_fit(room, largest_label, draw);
    style.check_legible(ladder.id, label_size);

    let id_room = board.size.width.max(style.body_size() * 12.0).min(room.width);
    let id = style.fitted_id(ladder.id, hint_list::id_font(ladder.colour, style), id_room);
    stack([text_row(id), gap(label_size * 0.2), board])
}
