//! The back of a book: solutions, and pages for notes.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Reference, Row};
use super::contents::Book;
use super::options::Solutions;
use super::puzzles::{bookmark, name_line};
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, gap, rule, stack, text_row};
use crate::layout::move_string;
use crate::layout::solved::SolvedLevel;
use crate::layout::steps::{self, Grid};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// A solution that would fit a page is not split to save less than this share of one.
const WORTH_SPLITTING: f64 = 0.3;

pub(super) fn puzzle_reference(
    entry: &SolvedLevel,
    end: Point,
    width: f64,
    style: &Style,
) -> Reference {
    let font = style.muted((style.body() * 0.85).max(style.legible()));
    Reference {
        to: Anchor::Puzzle(entry.id.clone()),
        key: "book.puzzle-on",
        font,
        end,
        width,
        links_all: false,
    }
}

pub(super) fn add_solutions(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let (style, name) = (book.style, book.style.word("solutions"));
    binder.open_under(&name, Anchor::Solutions)?;
    let mut is_under_heading = true;
    for (index, chapter) in book.chapters.iter().enumerate() {
        let (title, colour) = (&chapter.difficulty.name, chapter.difficulty.colour(style));
        let mut heading = Some(Row::from(binder.subheading(title, colour)).marked(
            Anchor::SolutionsOf(index),
            title,
            1,
        ));
        for entry in &chapter.entries {
            let mut rows = solution(entry, colour, binder, book);
            // The name, the summary and the first moves stay together, under any heading.
            let kept = 3 + usize::from(heading.is_some());
            let is_chapter_start = heading.is_some();
            rows.splice(0..0, heading.take());
            let height = |rows: &[Row]| rows.iter().map(|row| row.picture.size.height).sum::<f64>();
            let (whole, page) = (height(&rows), binder.flow.page_room());
            let stays_whole =
                whole <= page && binder.flow.room() < page * WORTH_SPLITTING && !is_under_heading;
            binder.flow.require(if stays_whole {
                whole
            } else {
                height(&rows[..kept.min(rows.len())]).min(page)
            })?;
            if is_chapter_start {
                binder.run_on(&format!("{name} · {title}"));
            }
            for row in rows {
                if row.picture.size.height > binder.flow.room() {
                    let continued =
                        style.say(&Phrase::new("book.continued").with("id", entry.id.as_str()));
                    binder.flow.turn_page()?;
                    binder.add(text_row(style.fitted(
                        &continued,
                        TextStyle::new(Font::Bold, style.body(), colour),
                        binder.flow.width(),
                    )))?;
                }
                binder.add(row)?;
            }
            binder.flow.skip(style.body() * 1.3);
            is_under_heading = false;
        }
    }
    Ok(())
}

fn solution(entry: &SolvedLevel, colour: Colour, binder: &Binder, book: &Book) -> Vec<Row> {
    let (style, body, width) = (book.style, book.style.body(), binder.flow.width());
    let spared = if book.has_puzzles() { (width * 0.4).min(body * 9.0) } else { 0.0 };
    let mut name = Row::from(name_line(entry, body * 1.35, width, spared, colour, style)).marked(
        Anchor::Solution(entry.id.clone()),
        &bookmark(entry, style),
        2,
    );
    name.references.extend(book.has_puzzles().then(|| {
        puzzle_reference(entry, Point::new(width, body * 1.2), spared - body * 0.5, style)
    }));
    let small = style.muted((body * 0.9).max(style.legible()));
    let summary = style.say_all(&[vec![entry.answer.summary()], entry.answer.remarks()].concat());
    let mut rows =
        vec![stack([gap(body * 0.15)].into_iter().chain(style.paragraph(&summary, small, width)))];
    if book.options.solutions == Solutions::Strings {
        rows.extend(move_string::of_answer(entry.answer, width, style));
        rows[0].size.height += body * 0.2;
    } else {
        let captions = steps::captions(entry.solution, entry.answer, style);
        let (space, wanted) = (
            style.template.grid.row_gap.points() * 0.6,
            style.template.book.solution_label.points(),
        );
        // Diagrams grow to fill a row, but not so far that a page holds fewer rows.
        let page = binder.flow.page_room() - body * LEADING;
        let least = entry.solution.end_picture(style.context.pen(wanted)).size.height
            + style.template.text.caption.points() * steps::CAPTION_HEIGHT;
        let height = page / (page / (least + space)).floor().max(1.0) - space;
        let room =
            Size::new(width, height.min(page - binder.heading_height() - 7.0 * body * LEADING));
        let grid = Grid::filling(entry.solution, &captions, wanted, room, style);
        style.check_legible(&entry.id, grid.label_size);
        let mut diagrams: Vec<_> = grid
            .rows((entry.solution, entry.answer), &captions, 0, style)
            .map(|row| stack([gap(space), row]))
            .collect();
        // The solved position does not go onto the next page alone.
        if captions.len() % grid.columns == 1
            && diagrams.len() > 2
            && 2.0 * (grid.slot.height + space) < page
        {
            let last_two = stack(diagrams.split_off(diagrams.len() - 2));
            diagrams.push(last_two);
        }
        rows.extend(diagrams);
    }
    // A comment may give the solution away, so this is its place.
    rows.extend(style.paragraph(entry.level.comment.as_deref().unwrap_or_default(), small, width));
    std::iter::once(name).chain(rows.into_iter().map(Row::from)).collect()
}

pub(super) fn add_notes_page(binder: &mut Binder, style: &Style) -> Result<(), LayoutError> {
    let (name, pitch) = (style.word("book.notes"), style.body() * 2.4);
    binder.open(&name)?;
    binder.add(binder.heading(&name, style.theme().ink, Picture::default()))?;
    while binder.flow.room() >= pitch {
        binder.add(rule(binder.flow.width(), pitch, style.theme().rule))?;
    }
    Ok(())
}
