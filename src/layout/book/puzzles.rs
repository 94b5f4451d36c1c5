//! The chapters of puzzles, several to a page.

use kurbo::{Point, Size};

use super::binder::{Anchor, Binder, Reference, Row, reference_width};
use super::chapters::Chapter;
use super::contents::Book;
use super::texts;
use crate::layout::cell::{CellStyle, most_lines};
use crate::layout::cell_grid::{Band, CellGrid};
use crate::layout::error::LayoutError;
use crate::layout::solved::SolvedLevel;
use crate::layout::style::Style;
use crate::message::{Phrase, Warning};
use crate::scene::Picture;
use crate::template::Columns;

/// A chapter of one difficulty starts on the page of the last if this share of it is left.
const WORTH_SHARING: f64 = 0.45;

/// The key of a reference, and what it leads to for a puzzle's id.
type Target = (&'static str, fn(String) -> Anchor);

pub(super) fn add(binder: &mut Binder, book: &Book) -> Result<(), LayoutError> {
    let (style, options) = (book.style, book.options);
    let solution = book.has_solutions().then_some::<Target>(("book.solution-on", Anchor::Solution));
    let hint = book.has_hints().then_some::<Target>(("book.hint-on", |id| Anchor::Hint(id, 0)));
    let targets: Vec<_> = solution.into_iter().chain(hint).collect();
    let usual = match style.template.book.puzzles_per_page {
        Columns::Fixed(count) => Some(count),
        Columns::Auto => None,
    };
    let room = Size::new(binder.flow.width(), binder.flow.page_room());
    let lines = options.lines.min(most_lines(room.height, style));
    if lines < options.lines {
        style.warn(Warning::FewerLines(lines));
    }
    for (index, chapter) in book.chapters.iter().enumerate() {
        let cells = CellStyle {
            lines,
            has_spare_lines: false,
            shows_upper_bounds: true,
            has_box: options.solved_in,
            references: targets.iter().map(|(key, _)| reference_width(key, 8888, style)).collect(),
            chapter: &chapter.name,
            colour: chapter.colour,
            style,
        };
        let count = chapter.per_page().or(options.per_page).or(usual);
        let grid = match count {
            Some(count) => CellGrid::exactly(&chapter.entries, count.get(), room, &cells)?,
            None => CellGrid::usual(&chapter.entries, room, &cells)?,
        };
        let mut first = open(binder, book, (index, chapter), grid)?;
        let mut rest = &chapter.entries[..];
        while !rest.is_empty() {
            if first.is_none() {
                binder.flow.turn_page()?;
            }
            for band in first.take().unwrap_or(grid).page(rest) {
                rest = &rest[band.cells.len()..];
                binder.add(row(band, &targets, room.width, style))?;
                binder.flow.glue(grid.gap(), grid.gap());
            }
            if !rest.is_empty() {
                binder.flow.justify();
            }
        }
    }
    Ok(())
}

/// Adds a chapter's heading and text, and returns the cells that fit under them.
fn open<'a>(
    binder: &mut Binder,
    book: &Book,
    (index, chapter): (usize, &Chapter),
    grid: CellGrid<'a>,
) -> Result<Option<CellGrid<'a>>, LayoutError> {
    let (body, first) = (book.style.body(), &chapter.entries[0]);
    let dots =
        chapter.difficulty.as_ref().map(|difficulty| difficulty.dots(body * 1.5, chapter.colour));
    let heading = binder.heading(&chapter.name, chapter.colour, dots.unwrap_or_default());
    let heading = heading.marked(Anchor::Chapter(index), &chapter.name, 0);

    let may_share = index > 0 && chapter.own.is_none() && !book.options.right_hand;
    let left = Some(binder.flow.room())
        .filter(|left| may_share && *left > binder.flow.page_room() * WORTH_SHARING);
    let shared = left.and_then(|left| grid.within(left - heading.picture.size.height, first));
    if shared.is_some() {
        binder.run_on(&[&chapter.name]);
    } else {
        if book.options.right_hand {
            binder.end_spread()?;
        }
        binder.open(&chapter.name)?;
    }
    binder.add(heading)?;
    if chapter.text().is_empty() {
        return Ok(shared.or(Some(grid.squeezed(binder.flow.room()))));
    }
    texts::add_blocks(binder, book, chapter.text())?;
    binder.flow.glue(grid.gap(), grid.gap());
    Ok(grid.within(binder.flow.room(), first))
}

fn row(band: Band, targets: &[Target], width: f64, style: &Style) -> Row {
    let mut row = Row::from(Picture::new((width, band.height)));
    for (x, cell, entry) in band.cells {
        let mut own = Row::from(cell.picture).marked(
            Anchor::Puzzle(entry.id.clone()),
            &bookmark(entry, style),
            1,
        );
        for ((key, anchor), (end, width)) in targets.iter().zip(cell.references) {
            own.references.push(Reference::small(anchor(entry.id.clone()), key, end, width, style));
        }
        row.place(Point::new(x, 0.0), own);
    }
    row
}

/// The name under which a viewer lists a level.
pub(super) fn bookmark(entry: &SolvedLevel, style: &Style) -> String {
    let number = style.say(&Phrase::new("level").with("id", entry.id.as_str()));
    entry.level.title.as_ref().map_or(number.clone(), |title| format!("{number}: {title}"))
}
