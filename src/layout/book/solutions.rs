//! The solutions at the back of a book.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Reference, Row, reference_width};
use super::contents::Book;
use super::options::Solutions;
use super::puzzles::bookmark;
use crate::layout::cell::name_line;
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, beside, gap, stack, text_row};
use crate::layout::limits::require_printable;
use crate::layout::move_string;
use crate::layout::reasons::Reasons;
use crate::layout::solved::SolvedLevel;
use crate::layout::stages::Stages;
use crate::layout::steps::{self, Grid};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// A solution that takes less than this share of a page is not split.
const WORTH_SPLITTING: f64 = 0.2;

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let (style, name, body) = (book.style, book.style.word("solutions"), book.style.body());
    let spared = if book.has_puzzles() {
        reference_width("book.puzzle-on", binder.page_count(), style)
    } else {
        0.0
    };
    binder.open_under(&name, Anchor::Solutions)?;
    let has_moves = book.entries().any(|entry| entry.level.puzzle.kind().has_moves());
    if book.options.solutions == Solutions::Stages && has_moves {
        let key = style.word("explain.stages");
        binder.flow.add_all(style.paragraph(&key, style.small(0.9), binder.flow.width()))?;
        binder.flow.skip(body * 0.6);
    }
    let room = Size::new(binder.flow.width(), binder.flow.page_room() - body * LEADING);
    for (index, chapter) in book.chapters.iter().enumerate() {
        let (title, colour) = (&chapter.name, chapter.colour);
        let mut heading = Some(Row::from(binder.subheading(title, colour)).marked(
            Anchor::SolutionsOf(index),
            title,
            1,
        ));
        for entry in &chapter.entries {
            let has_diagrams = book.options.solutions == Solutions::Diagrams
                && entry.level.puzzle.kind().has_moves();
            require_printable(&entry.level.id, entry.solution, has_diagrams)?;
            let (head, rows) =
                (head(entry, colour, room.width, spared, style), moves(entry, room, book));
            // The name and the first moves stay together, under any heading.
            let top = head.picture.size.height
                + heading.as_ref().map_or(0.0, |row| row.picture.size.height);
            let whole = top + rows.iter().map(|row| row.size.height).sum::<f64>();
            let least = top + rows.first().map_or(0.0, |row| row.size.height);
            binder.flow.require(if whole <= room.height * WORTH_SPLITTING {
                whole
            } else {
                least.min(room.height)
            })?;
            if let Some(heading) = heading.take() {
                binder.run_on(&[&format!("{name} · {title}"), &name]);
                binder.add(heading)?;
            }
            binder.add(head)?;
            for row in rows {
                if row.size.height > binder.flow.room() {
                    let continued =
                        style.say(&Phrase::new("book.continued").with("id", entry.id.as_str()));
                    binder.flow.require(binder.flow.page_room())?;
                    binder.add(text_row(style.fitted(
                        &continued,
                        TextStyle::new(Font::Bold, body, colour),
                        room.width,
                    )))?;
                }
                binder.add(row)?;
                binder.flow.glue(0.0, body * 0.8);
            }
            binder.flow.glue(body * 0.9, body * 2.0);
        }
    }
    Ok(())
}

/// The name, the puzzle's page, and between them the summary if it fits there.
fn head(entry: &SolvedLevel, colour: Colour, width: f64, spared: f64, style: &Style) -> Row {
    let (size, small, baseline) = (style.body() * 1.35, style.small(0.9), style.body() * 1.2);
    let mut name = name_line(entry, size, width, spared + size * 0.4, colour, style);
    let summary = style.say_all(&[vec![entry.answer.summary()], entry.answer.remarks()].concat());
    let (left, line) = (
        style.line(&entry.id, style.ink(Font::Bold, size)).width() + size * 0.6,
        style.line(&summary, small),
    );
    if entry.level.title.is_none() && left + line.width() + size + spared <= width {
        name.add(line.starting_at((left, baseline)));
    } else {
        name = stack(
            [name, gap(size * 0.1)].into_iter().chain(style.paragraph(&summary, small, width)),
        );
    }
    let mut head =
        Row::from(name).marked(Anchor::Solution(entry.id.clone()), &bookmark(entry, style), 2);
    let puzzle = Anchor::Puzzle(entry.id.clone());
    let reference =
        Reference::small(puzzle, "book.puzzle-on", Point::new(width, baseline), spared, style);
    head.references.extend((spared > 0.0).then_some(reference));
    head
}

/// The rows of a solution, in the form that the book asks for.
fn moves(entry: &SolvedLevel, room: Size, book: &Book) -> Vec<Picture> {
    let (style, options) = (book.style, book.options);
    // Under the part's heading and the puzzle's name, a row must still fit.
    let tallest = Size::new(room.width, room.height - style.body() * 9.0);
    let mut rows = match options.solutions {
        Solutions::Strings if options.explain => stages(entry, false, tallest, book),
        Solutions::Strings => string(entry, room.width, style),
        _ if !entry.solution.start().kind().has_moves() => finished(entry, tallest, style),
        Solutions::Stages => stages(entry, true, tallest, book),
        _ if options.explain && entry.solution.steps().len() > 0 => {
            explained(entry, tallest, style)
        }
        _ => diagrams(entry, room, tallest.height, style),
    };
    // A comment may give the solution away, so this is its place.
    let comment = entry.level.comment.as_deref().unwrap_or_default();
    rows.extend(style.paragraph(comment, style.small(0.9), room.width));
    rows
}

fn space(style: &Style) -> f64 {
    style.template.grid.row_gap.points() * 0.4
}

fn spaced(rows: impl IntoIterator<Item = Picture>, style: &Style) -> Vec<Picture> {
    rows.into_iter().map(|row| stack([gap(space(style)), row])).collect()
}

fn wanted_labels(style: &Style) -> f64 {
    style.template.book.solution_label.points()
}

fn string(entry: &SolvedLevel, width: f64, style: &Style) -> Vec<Picture> {
    let size = style.template.text.moves.points();
    let mut rows = move_string::of_answer(entry.answer, size, width, style).into_iter();
    spaced(rows.next(), style).into_iter().chain(rows).collect()
}

/// The finished picture, with the string beside it if there is room.
fn finished(entry: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let wanted = wanted_labels(style) * 1.25;
    let (mut rows, size) = steps::finished(entry.solution, entry.answer, wanted, room, style);
    style.check_legible(&entry.id, size);
    let left = entry.solution.end_picture(style.context.pen(size)).size.width + style.body() * 1.5;
    let is_alone = entry.answer.others().is_empty() && room.width - left >= style.body() * 12.0;
    let moves = is_alone.then(|| stack(string(entry, room.width - left, style)));
    match moves.filter(|moves| moves.size.height <= room.height) {
        Some(moves) => {
            let picture = Picture { size: Size::new(left, rows[0].size.height), ..rows.remove(0) };
            spaced([beside(picture, moves, 0.0)], style)
        }
        None => [spaced(rows, style), string(entry, room.width, style)].concat(),
    }
}

fn stages(entry: &SolvedLevel, has_diagrams: bool, room: Size, book: &Book) -> Vec<Picture> {
    let (style, solution) = (book.style, entry.solution);
    let stages = Stages {
        solution,
        why: &solution.explain(entry.answer.metric),
        label_size: has_diagrams.then(|| wanted_labels(style)),
        text_size: style.small(0.8).size,
        has_reasons: book.options.explain,
        room,
        style,
    };
    stages.fitted_labels().into_iter().for_each(|size| style.check_legible(&entry.id, size));
    stages.rows()
}

fn explained(entry: &SolvedLevel, room: Size, style: &Style) -> Vec<Picture> {
    let SolvedLevel { solution, answer, .. } = *entry;
    let (why, captions) =
        (&solution.explain(answer.metric), &steps::captions(solution, answer, style));
    let reasons =
        Reasons { solution, answer, why, captions, text_size: style.small(0.7).size, style };
    let grid = reasons.grid(wanted_labels(style), room);
    style.check_legible(&entry.id, grid.label_size);
    spaced(reasons.rows(grid, 0..captions.len()), style)
}

fn diagrams(entry: &SolvedLevel, room: Size, tallest: f64, style: &Style) -> Vec<Picture> {
    let (solution, space, wanted) = (entry.solution, space(style), wanted_labels(style));
    let mut captions = steps::captions(solution, entry.answer, style);
    // Diagrams grow to fill a row, but not so far that a page holds fewer rows.
    let least = solution.end_picture(style.context.pen(wanted)).size.height
        + style.template.text.caption.points().min(wanted * 1.15) * steps::CAPTION_HEIGHT;
    let height = room.height / (room.height / (least + space)).floor().max(1.0) - space;
    let height = height.min(tallest.max(least)).min(room.height - space);
    let grid = Grid::filling(solution, &captions, wanted, Size::new(room.width, height), style);
    style.check_legible(&entry.id, grid.label_size);
    // The solved position alone is not worth a row.
    if captions.len() > 1 && (captions.len() - 1).is_multiple_of(grid.columns) {
        captions.pop();
    }
    spaced(grid.rows((solution, entry.answer), &captions, 0, style), style)
}
