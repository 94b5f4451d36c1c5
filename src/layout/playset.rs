//! This file lays out a *playset*: boards and pieces at playing size, to cut out.
//!
//! A *part* is one thing to cut out, such as a board or a car. The levels of a kind usually share
//! their parts, so each part is printed only as often as any one level needs it. A level whose
//! pieces are the puzzle itself, as in edge matching, gets parts of its own.

use std::cmp::Reverse;

use indexmap::IndexMap;
use kurbo::{Circle, Rect, Shape as _, Size, Vec2};

use super::boxes::{gap, stack, text_row};
use super::error::LayoutError;
use super::page_builder::PageBuilder;
use super::solved::SolvedLevel;
use super::style::Style;
use crate::message::{Phrase, Warning};
use crate::puzzle::{Level, Playset};
use crate::scene::{Document, MILLIMETRE, Page, Picture, Shape, Symbol};

/// The side of a board's cell on the toys, in points.
const TOY_CELL: f64 = 25.0 * MILLIMETRE;
/// The side of the smallest cell that fingers can play with, in points.
const SMALLEST_CELL: f64 = 14.0 * MILLIMETRE;
/// The space between parts, which leaves room for the scissors, in points.
const CUTTING_GAP: f64 = 3.0 * MILLIMETRE;

/// The letters and digits that look like another one when they are upside down or on their side.
const AMBIGUOUS_CHARACTERS: &str = "bdpqnu69MWNZ";

/// Lays out a playset as a document of its own. `title` is that of the book that it belongs to.
pub(super) fn document(
    entries: &[&SolvedLevel],
    title: &str,
    style: &Style,
) -> Result<Document, LayoutError> {
    let paper = style.template.page.paper.size();
    let pictures = pages(entries, paper, style.type_area(), "playset.advice", style)?;
    let pages = pictures.into_iter().map(|picture| Page::new(picture, style.theme().paper));
    let title = style.say(&Phrase::new("playset.title").with("name", title));
    Ok(Document::new(title, pages.collect()))
}

/// Lays out the pages of a playset, within `area` of each. `advice_key` names the wording that
/// stands under each heading.
pub(super) fn pages(
    entries: &[&SolvedLevel],
    paper: Size,
    area: Rect,
    advice_key: &str,
    style: &Style,
) -> Result<Vec<Picture>, LayoutError> {
    let mut entries_by_kind: IndexMap<&str, Vec<&SolvedLevel>> = IndexMap::new();
    for &entry in entries {
        entries_by_kind.entry(entry.level.puzzle.kind().name()).or_default().push(entry);
    }

    let mut builder = PageBuilder::new(paper, area, area.y0);
    for (kind, entries) in entries_by_kind {
        let kind_name = style.word(&format!("{kind}.name"));
        let kind_heading = heading(&kind_name, advice_key, area.width(), style);
        let room = Rect { y0: area.y0 + kind_heading.size.height, ..area }.size();

        // Levels can share their parts only if all are drawn at one size.
        let label_sizes = entries.iter().map(|entry| label_size(entry.level, room, style));
        let shared_label_size = label_sizes.fold(f64::INFINITY, f64::min);

        let mut shared_parts = SharedParts::default();
        for entry in entries {
            let has_own_parts = playset_of(entry.level, 1.0, style).is_own;
            let size = if has_own_parts {
                label_size(entry.level, room, style)
            } else {
                shared_label_size
            };
            let playset = playset_of(entry.level, size, style);
            if playset.cell < SMALLEST_CELL {
                style.warn(Warning::SmallPlayset((playset.cell / MILLIMETRE).floor()));
            }

            if has_own_parts {
                let name = style.say(&Phrase::new("level").with("id", entry.id.as_str()));
                let level_heading = heading(&name, advice_key, area.width(), style);
                add_parts(&mut builder, level_heading, &playset.parts)?;
            } else {
                shared_parts.provide_for(&playset.parts);
            }
        }
        add_parts(&mut builder, kind_heading, &shared_parts.into_list())?;
    }
    Ok(builder.finish())
}

/// The parts that the levels of one kind share.
#[derive(Default)]
struct SharedParts {
    /// For each part, the most copies that any one level needs.
    copies: IndexMap<Symbol, usize>,
}

impl SharedParts {
    /// Adds what is still missing to set up a level that needs these parts.
    fn provide_for(&mut self, parts: &[Symbol]) {
        for part in parts {
            let needed = parts.iter().filter(|other| *other == part).count();
            let copies = self.copies.entry(part.clone()).or_default();
            *copies = needed.max(*copies);
        }
    }

    /// Lists every copy of every part.
    fn into_list(self) -> Vec<Symbol> {
        let mut parts = Vec::new();
        for (part, copies) in self.copies {
            parts.extend(std::iter::repeat_n(part, copies));
        }
        parts
    }
}

fn playset_of(level: &Level, label_size: f64, style: &Style) -> Playset {
    level.puzzle.state.playset(style.context.pen(label_size))
}

/// The label size at which a level's cells are as large as the toy's, or a smaller one if that is
/// needed for every part to fit the room.
fn label_size(level: &Level, room: Size, style: &Style) -> f64 {
    let unit_playset = playset_of(level, 1.0, style);
    let mut size = TOY_CELL / unit_playset.cell;
    for part in &unit_playset.parts {
        let bounds = part.bounds();
        let size_that_fills = (room.width / bounds.width()).min(room.height / bounds.height());
        // The part stays a hair smaller, so that rounding cannot make it too large.
        size = size.min(size_that_fills * 0.999);
    }
    size
}

/// Sets a title such as "Playset: Traffic jam", with the advice on cutting out under it.
fn heading(name: &str, advice_key: &str, width: f64, style: &Style) -> Picture {
    let title = style.say(&Phrase::new("playset.title").with("name", name));
    let size = if style.look().display_headings {
        style.section_size() * 1.2
    } else {
        style.body_size() * 1.5
    };
    let title_lines =
        style.title_lines(&style.in_heading_case(&title), style.heading_font(size), width);

    let mut rows: Vec<_> = title_lines.into_iter().map(text_row).collect();
    rows.extend(style.paragraph(
        &style.word(advice_key),
        style.muted_font(style.body_size()),
        width,
    ));
    rows.push(gap(CUTTING_GAP));
    stack(rows)
}

/// Draws a part. A loose part can lie any way up, so a label that could then be misread gets a full
/// stop, as the 6 and the 9 on dice do. A part with differing labels gets none.
fn draw_part(part: &Symbol) -> Picture {
    let mut picture = Playset::picture_of(part);
    let labels = picture.items[0].texts(Vec2::ZERO);
    let is_ambiguous = |text: &str| {
        !text.is_empty()
            && text.chars().all(|character| AMBIGUOUS_CHARACTERS.contains(character))
            && labels.iter().all(|other| *other.line.text == *text)
    };

    for label in &labels {
        if is_ambiguous(&label.line.text) {
            let centre = (label.ink().x1 + label.size * 0.1, label.at.y - label.size * 0.06);
            let full_stop = Circle::new(centre, label.size * 0.065).to_path(0.02);
            picture.add(Shape::filled(full_stop, label.colour));
        }
    }
    picture
}

/// Packs pictures into rows by first-fit decreasing height: the tallest go first, and each goes
/// into the first row that has room for it.
fn pack_into_rows(mut pictures: Vec<Picture>, width: f64) -> Vec<Picture> {
    // Heights are compared coarsely, so that parts of nearly the same height keep their order.
    pictures.sort_by_key(|picture| Reverse((picture.size.height / CUTTING_GAP).round() as i64));

    let mut rows: Vec<Picture> = Vec::new();
    for picture in pictures {
        let has_room = |row: &Picture| row.size.width + picture.size.width <= width;
        let index = rows.iter().position(has_room).unwrap_or(rows.len());
        if index == rows.len() {
            rows.push(Picture::default());
        }

        let row = &mut rows[index];
        let x = row.size.width;
        row.size.width += picture.size.width + CUTTING_GAP;
        row.size.height = row.size.height.max(picture.size.height);
        row.place((x, 0.0), picture);
    }
    rows
}

/// Adds parts under a heading. If there are no parts, the heading is left out too.
fn add_parts(
    builder: &mut PageBuilder,
    heading: Picture,
    parts: &[Symbol],
) -> Result<(), LayoutError> {
    let rows = pack_into_rows(parts.iter().map(draw_part).collect(), builder.width());
    let Some(first_row) = rows.first() else { return Ok(()) };

    builder.require((heading.size.height + first_row.size.height).min(builder.page_room()))?;
    builder.add(heading.clone())?;
    for row in rows {
        // Each page repeats the heading, since it will be taken out and used by itself.
        let needs_new_page = row.size.height > builder.room();
        let fits_under_heading = heading.size.height + row.size.height <= builder.page_room();
        if needs_new_page && fits_under_heading {
            builder.turn_page()?;
            builder.add(heading.clone())?;
        }
        builder.add(row)?;
        builder.skip(CUTTING_GAP);
    }
    builder.skip(CUTTING_GAP * 2.0);
    Ok(())
}
