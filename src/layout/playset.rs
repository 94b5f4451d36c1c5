//! Boards and pieces at playing size, to cut out.

use indexmap::IndexMap;
use kurbo::Rect;

use super::error::LayoutError;
use super::flow::{Flow, gap, stack, text_row};
use super::solved::SolvedLevel;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Level, Playset};
use crate::scene::{Document, Font, MILLIMETRE, Page, Picture, Symbol};

/// The side of a cell on the toys, and the least that fingers can play with.
const CELL: f64 = 25.0 * MILLIMETRE;
const SMALLEST_CELL: f64 = 14.0 * MILLIMETRE;
/// Room for the scissors.
const SPACE: f64 = 3.0 * MILLIMETRE;

pub(super) fn of_entries(
    entries: &[SolvedLevel],
    title: &str,
    style: &Style,
) -> Result<Document, LayoutError> {
    let area = style.type_area();
    let mut flow = Flow::new(style.template.page.paper.size(), area, area.y0);
    let mut kinds: IndexMap<_, Vec<_>> = IndexMap::new();
    entries
        .iter()
        .for_each(|entry| kinds.entry(entry.level.puzzle.kind().name()).or_default().push(entry));
    for (kind, entries) in kinds {
        let name = style.word(&format!("{kind}.name"));
        let room = Rect { y0: area.y0 + heading(&name, area.width(), style).size.height, ..area };
        // One size for a whole kind lets its levels share their pieces.
        let shared_size = entries
            .iter()
            .map(|entry| label_size(entry.level, room, style))
            .fold(f64::INFINITY, f64::min);
        let mut stock: IndexMap<Symbol, usize> = IndexMap::new();
        for entry in entries {
            let is_own = entry.level.puzzle.state.playset(style.context.pen(1.0)).is_own;
            let set = entry.level.puzzle.state.playset(style.context.pen(if is_own {
                label_size(entry.level, room, style)
            } else {
                shared_size
            }));
            if set.cell < SMALLEST_CELL {
                style.warn(Warning::SmallPlayset((set.cell / MILLIMETRE).floor()));
            }
            if is_own {
                add_parts(
                    &mut flow,
                    &style.say(&Phrase::new("level").with("id", entry.id.as_str())),
                    set.parts,
                    style,
                )?;
                continue;
            }
            for part in &set.parts {
                let (needed, held) = (
                    set.parts.iter().filter(|other| *other == part).count(),
                    stock.entry(part.clone()).or_default(),
                );
                *held = needed.max(*held);
            }
        }
        add_parts(
            &mut flow,
            &name,
            stock.into_iter().flat_map(|(part, count)| std::iter::repeat_n(part, count)).collect(),
            style,
        )?;
    }
    let pages = flow.finish().into_iter().map(|picture| Page::new(picture, style.theme().paper));
    Ok(Document::new(style.say(&Phrase::new("playset.title").with("name", title)), pages.collect()))
}

/// The size of the labels at which cells are the toy's, or else the largest part just fits.
fn label_size(level: &Level, room: Rect, style: &Style) -> f64 {
    let unit = level.puzzle.state.playset(style.context.pen(1.0));
    let fitting = unit.parts.iter().map(|part| {
        (room.width() / part.bounds().width()).min(room.height() / part.bounds().height())
    });
    fitting.fold(CELL / unit.cell, |size, fitting| size.min(fitting * 0.999))
}

fn heading(name: &str, width: f64, style: &Style) -> Picture {
    let title = style.fitted(
        &style.say(&Phrase::new("playset.title").with("name", name)),
        style.ink(Font::Bold, style.body() * 1.5),
        width,
    );
    let advice = style.paragraph(&style.word("playset.advice"), style.muted(style.body()), width);
    stack([text_row(title)].into_iter().chain(advice).chain([gap(SPACE)]))
}

/// The tallest first, each in the first row that has room for it.
fn add_parts(
    flow: &mut Flow,
    name: &str,
    parts: Vec<Symbol>,
    style: &Style,
) -> Result<(), LayoutError> {
    let mut pictures: Vec<_> = parts.iter().map(Playset::picture_of).collect();
    pictures.sort_by_key(|picture| std::cmp::Reverse((picture.size.height / SPACE).round() as i64));
    let mut rows: Vec<Picture> = Vec::new();
    for picture in pictures {
        let index = rows
            .iter()
            .position(|row| row.size.width + picture.size.width <= flow.width())
            .unwrap_or_else(|| {
                rows.push(Picture::default());
                rows.len() - 1
            });
        let (row, x) = (&mut rows[index], picture.size.width + SPACE);
        let at = (row.size.width, 0.0);
        (row.size.width, row.size.height) =
            (row.size.width + x, row.size.height.max(picture.size.height));
        row.place(at, picture);
    }
    let Some(first) = rows.first() else { return Ok(()) };
    let heading = heading(name, flow.width(), style);
    flow.require(heading.size.height + first.size.height)?;
    flow.add(heading)?;
    for row in rows {
        flow.add(row)?;
        flow.skip(SPACE);
    }
    flow.skip(SPACE * 2.0);
    Ok(())
}
