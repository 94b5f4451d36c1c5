//! This file sets hints under plain headings. Each *rung* of the ladder of hints is a list of its
//! own, so that a reader who looks up one hint does not see the next.

use kurbo::{Point, Size};

use super::hint_list::{self, ListedHint, NaturalWidths, PUZZLE_REFERENCE};
use super::hints::Ladder;
use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Row, reference_width};
use crate::layout::boxes::{TOLERANCE, gap, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::hint_content::{HintContent, hint_board};
use crate::layout::move_string;
use crate::layout::rungs::Rung;
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// The key of the wording for a reference to a puzzle's next hint.
const NEXT_HINT_REFERENCE: &str = "book.next-hint-on";

/// A puzzle's hints, with the colour of its chapter.
type ColouredLadder<'a> = (&'a Ladder<'a>, Colour);

/// Adds the part with the hints, which are given chapter by chapter.
pub(super) fn add(
    paginator: &mut Paginator,
    book: &Book,
    chapters: &[Vec<Ladder>],
) -> Result<(), LayoutError> {
    let style = book.style;
    let width = paginator.builder.width();
    let rungs = book.listed_rungs();
    let by_chapter: Vec<Vec<ColouredLadder>> = (chapters.iter().zip(&book.chapters))
        .map(|(ladders, chapter)| ladders.iter().map(|ladder| (ladder, chapter.colour)).collect())
        .collect();
    let all = by_chapter.concat();

    // The later rungs are at most one page further on for each puzzle.
    let later_pages = if rungs.len() > 1 { all.len() } else { 0 };
    let last_page = paginator.page_count() + later_pages;
    let mut widths = NaturalWidths {
        id: hint_list::id_width(book.entries().map(|entry| &*entry.id), width, style),
        hint: 0.0,
        reference: reference_width(PUZZLE_REFERENCE, last_page, style),
    };
    if rungs.len() > 1 {
        widths.reference =
            widths.reference.max(reference_width(NEXT_HINT_REFERENCE, last_page, style));
    }

    paginator.start_part(&style.word("book.hints"), Anchor::Hints)?;
    let font = style.ink_font(Font::Prose, style.body_size());
    paginator.builder.add_all(style.paragraph(&introduction(book, &rungs), font, width))?;

    // First moves alone need no heading of their own, and are listed by chapter.
    if let [Rung::Moves(_)] = rungs[..] {
        for (ladders, chapter) in by_chapter.iter().zip(&book.chapters) {
            let heading = paginator.subheading(&chapter.name, chapter.colour);
            add_list(paginator, heading, ladders, 0, widths, style)?;
        }
        return Ok(());
    }

    for (index, rung) in rungs.iter().enumerate() {
        let name = style.word(heading_key(*rung, &rungs));
        paginator.set_running_head(&[&name, &style.word("book.hints")]);
        let heading = paginator.subheading(&name, style.theme().ink);
        if *rung == Rung::Halfway {
            add_positions(paginator, heading, &all, index, style)?;
        } else {
            add_list(paginator, heading, &all, index, widths, style)?;
        }
    }
    Ok(())
}

/// The sentences that say what the hints are, and what the lines under moves mean if there are any.
fn introduction(book: &Book, rungs: &[Rung]) -> String {
    let is_only_moves = matches!(rungs, [Rung::Moves(_)]);
    let mut sentences =
        vec![Phrase::new(if is_only_moves { "book.hints-are" } else { "book.ladder" })];
    if rungs.iter().any(|rung| matches!(rung, Rung::Moves(_))) {
        sentences.extend(
            book.entries().find_map(|entry| move_string::underlines(entry.solution, book.style)),
        );
    }
    book.style.say_all(&sentences)
}

/// The key of a rung's heading. Those under `book.rungs` count the hints, as in "Second hint", and
/// so suit only the usual ladder.
fn heading_key(rung: Rung, all: &[Rung]) -> &'static str {
    let is_usual_ladder = all == [Rung::Nudge, Rung::Aim, Rung::Halfway];
    match rung {
        Rung::Nudge if is_usual_ladder => "book.rungs.piece",
        Rung::Aim if is_usual_ladder => "book.rungs.aim",
        Rung::Halfway if is_usual_ladder => "book.rungs.halfway",
        Rung::Nudge => "look.rungs.nudge.name",
        Rung::Aim => "look.rungs.aim.name",
        Rung::Moves(_) => "look.rungs.moves.name",
        Rung::Halfway => "look.rungs.halfway.name",
    }
}

/// Adds the list for the rung at an index, whose hints are words or moves.
fn add_list(
    paginator: &mut Paginator,
    heading: Picture,
    ladders: &[ColouredLadder],
    rung: usize,
    mut widths: NaturalWidths,
    style: &Style,
) -> Result<(), LayoutError> {
    let font = style.ink_font(Font::Prose, style.note_font(0.9).size);
    let move_size = style.template.text.moves.points();

    let mut listed = Vec::new();
    for &(ladder, colour) in ladders.iter().filter(|(ladder, _)| ladder.is_listed(rung)) {
        let (natural_width, set_lines): (f64, Box<dyn Fn(f64) -> Vec<Picture>>) =
            match &ladder.hints[rung] {
                Some(HintContent::Words(phrase)) => (
                    style.line(&style.say(phrase), font).width(),
                    Box::new(move |width| worded_lines(phrase, font, width, style)),
                ),
                Some(HintContent::Moves(moves)) => (
                    move_string::line(moves, move_size, style).width(),
                    Box::new(move |width| move_string::rows(moves, None, move_size, width, style)),
                ),
                Some(HintContent::Position(_)) | None => (0.0, Box::new(|_| Vec::new())),
            };
        widths.hint = widths.hint.max(natural_width + TOLERANCE);

        let id = &ladder.entry.id;
        let (reference_key, reference_target) = match ladder.next_rung(rung) {
            Some(rung) => (NEXT_HINT_REFERENCE, Anchor::Hint { id: id.clone(), rung }),
            None => (PUZZLE_REFERENCE, Anchor::Puzzle(id.clone())),
        };
        listed.push(ListedHint { id, colour, rung, set_lines, reference_key, reference_target });
    }
    hint_list::add(paginator, heading, &listed, widths, style)
}

/// Wraps a hint, and lowers each line to the baseline that an id has in its row.
fn worded_lines(phrase: &Phrase, font: TextStyle, width: f64, style: &Style) -> Vec<Picture> {
    let space_above = (hint_list::baseline(style) - font.size).max(0.0);
    let lines = style.sentence(phrase, font, width);
    lines.into_iter().map(|line| stack([gap(space_above), line])).collect()
}

/// Adds the halfway positions under their heading, unless no puzzle has one.
fn add_positions(
    paginator: &mut Paginator,
    heading: Picture,
    ladders: &[ColouredLadder],
    rung: usize,
    style: &Style,
) -> Result<(), LayoutError> {
    let body = style.body_size();
    let page = paginator.text_size();
    // A board must fit on one page with the heading and its id.
    let room = Size::new(page.width, page.height - heading.size.height - body * 2.0);
    let rows = position_rows(ladders, rung, room, style);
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
fn position_rows(ladders: &[ColouredLadder], rung: usize, room: Size, style: &Style) -> Vec<Row> {
    let space = style.template.grid.column_gap.points() / 2.0;
    let mut rows: Vec<Row> = Vec::new();
    for &(ladder, colour) in ladders.iter().filter(|(ladder, _)| ladder.is_listed(rung)) {
        let mut cell = Row::from(position_under_id(ladder, rung, colour, room, style));
        cell.anchors.push(Anchor::Hint { id: ladder.entry.id.clone(), rung });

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

/// Draws a position under its puzzle's id, as large as the template asks for the diagrams of
/// solutions.
fn position_under_id(
    ladder: &Ladder,
    rung: usize,
    colour: Colour,
    room: Size,
    style: &Style,
) -> Picture {
    let id = &ladder.entry.id;
    let id_room = (style.body_size() * 12.0).min(room.width);
    let label_size = style.template.book.solution_label.points();
    let board = match &ladder.hints[rung] {
        Some(HintContent::Position(position)) => hint_board(id, position, label_size, room, style),
        _ => stack(style.paragraph(&style.word("book.no-hint"), style.note_font(0.9), id_room)),
    };

    let id = style.fitted_id(id, hint_list::id_font(colour, style), board.size.width.max(id_room));
    stack([text_row(id), gap(label_size * 0.2), board])
}
