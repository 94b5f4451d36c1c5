//! Boards and pieces at playing size, to cut out.

use indexmap::IndexMap;
use kurbo::{Circle, Rect, Shape as _, Size, Vec2};

use super::error::LayoutError;
use super::flow::{Flow, gap, stack, text_row};
use super::solved::SolvedLevel;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Level, Playset};
use crate::scene::{Document, Font, MILLIMETRE, Page, Picture, Shape, Symbol};

/// The side of a cell on the toys, and the least that fingers can play with.
const CELL: f64 = 25.0 * MILLIMETRE;
const SMALLEST_CELL: f64 = 14.0 * MILLIMETRE;
/// Room for the scissors.
const SPACE: f64 = 3.0 * MILLIMETRE;

/// Letters and digits that are another one upside down or on their side.
const AMBIGUOUS: &str = "bdpqnu69MWNZ";

/// A file of its own.
pub(super) fn document(
    entries: &[&SolvedLevel],
    title: &str,
    style: &Style,
) -> Result<Document, LayoutError> {
    let pictures = pages(
        entries,
        style.template.page.paper.size(),
        style.type_area(),
        "playset.advice",
        style,
    )?;
    let pages = pictures.into_iter().map(|picture| Page::new(picture, style.theme().paper));
    Ok(Document::new(style.say(&Phrase::new("playset.title").with("name", title)), pages.collect()))
}

/// `advice` is the key of what stands under each heading.
pub(super) fn pages(
    entries: &[&SolvedLevel],
    paper: Size,
    area: Rect,
    advice: &str,
    style: &Style,
) -> Result<Vec<Picture>, LayoutError> {
    let heading = |name: &str| heading(name, advice, area.width(), style);
    let mut flow = Flow::new(paper, area, area.y0);
    let mut kinds: IndexMap<_, Vec<_>> = IndexMap::new();
    entries
        .iter()
        .for_each(|entry| kinds.entry(entry.level.puzzle.kind().name()).or_default().push(entry));
    for (kind, entries) in kinds {
        let name = style.word(&format!("{kind}.name"));
        let room = Rect { y0: area.y0 + heading(&name).size.height, ..area };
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
                let name = style.say(&Phrase::new("level").with("id", entry.id.as_str()));
                add_parts(&mut flow, heading(&name), set.parts)?;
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
        let parts = stock.into_iter().flat_map(|(part, count)| std::iter::repeat_n(part, count));
        add_parts(&mut flow, heading(&name), parts.collect())?;
    }
    Ok(flow.finish())
}

/// The size of the labels at which cells are the toy's, or else the largest part just fits.
fn label_size(level: &Level, room: Rect, style: &Style) -> f64 {
    let unit = level.puzzle.state.playset(style.context.pen(1.0));
    let fitting = unit.parts.iter().map(|part| {
        (room.width() / part.bounds().width()).min(room.height() / part.bounds().height())
    });
    fitting.fold(CELL / unit.cell, |size, fitting| size.min(fitting * 0.999))
}

fn heading(name: &str, advice: &str, width: f64, style: &Style) -> Picture {
    let title = style.title_lines(
        &style.say(&Phrase::new("playset.title").with("name", name)),
        style.ink(Font::Bold, style.body() * 1.5),
        width,
    );
    let advice = style.paragraph(&style.word(advice), style.muted(style.body()), width);
    stack(title.into_iter().map(text_row).chain(advice).chain([gap(SPACE)]))
}

/// A part with a full stop after a label that turns into another, as dice have after a 6 and a 9.
fn cut_out(part: &Symbol) -> Picture {
    let mut picture = Playset::picture_of(part);
    let labels = picture.items[0].texts(Vec2::ZERO);
    let is_ambiguous = |text: &str| {
        !text.is_empty()
            && text.chars().all(|character| AMBIGUOUS.contains(character))
            && labels.iter().all(|other| *other.line.text == *text)
    };
    for label in labels.iter().filter(|label| is_ambiguous(&label.line.text)) {
        let centre = (label.ink().x1 + label.size * 0.1, label.at.y - label.size * 0.06);
        picture.add(Shape::filled(
            Circle::new(centre, label.size * 0.065).to_path(0.02),
            label.colour,
        ));
    }
    picture
}

/// The tallest first, each in the first row that has room for it.
fn add_parts(flow: &mut Flow, heading: Picture, parts: Vec<Symbol>) -> Result<(), LayoutError> {
    let mut pictures: Vec<_> = parts.iter().map(cut_out).collect();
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
    flow.require((heading.size.height + first.size.height).min(flow.page_room()))?;
    flow.add(heading.clone())?;
    for row in rows {
        // Each page says what it is, since it is taken out.
        if row.size.height > flow.room()
            && heading.size.height + row.size.height <= flow.page_room()
        {
            flow.turn_page()?;
            flow.add(heading.clone())?;
        }
        flow.add(row)?;
        flow.skip(SPACE);
    }
    flow.skip(SPACE * 2.0);
    Ok(())
}
