//! This file sets the table of contents. Each line has the name of a part, a *leader* (a row of
//! dots) and a page number, which the paginator fills in at the end.

use kurbo::Point;

use super::manuscript::Book;
use super::paginator::Paginator;
use super::row::{Anchor, Reference, Row};
use super::{rules, texts};
use crate::layout::boxes::LEADING;
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::scene::{Font, Picture, Shape, Stroke};

/// The indent of a nested line, in ems.
const NESTED_INDENT: f64 = 1.4;
/// The width that is kept free for a page number, in ems.
const PAGE_NUMBER_WIDTH: f64 = 3.0;
/// The diameter of a leader's dots, in points.
const DOT_SIZE: f64 = 0.9;
/// The length of a dash and of the gap after it, in points. Round ends make so short a dash a dot.
const DOTTED: [f64; 2] = [0.01, 4.0];

/// One line of the table.
struct Line {
    name: String,
    /// A remark in small type after the name, such as "12 puzzles". It may be empty.
    note: String,
    target: Anchor,
    /// Whether it is a subentry, which is indented and not bold.
    is_nested: bool,
}

impl Line {
    fn new(name: String, target: Anchor) -> Self {
        Self { name, note: String::new(), target, is_nested: false }
    }
}

/// Adds the table of contents on a new page.
pub(super) fn add(paginator: &mut Paginator, book: &Book) -> Result<(), LayoutError> {
    let style = book.style;
    paginator.start_part(&style.word("book.contents"), Anchor::Contents)?;

    // The type grows a little on a wide page.
    let width = paginator.builder.width();
    let size = (width / 36.0).clamp(style.body_size(), style.body_size() * 1.3);

    for group in [front_lines(book), puzzle_lines(book), answer_lines(book), back_lines(book)] {
        if group.is_empty() {
            continue;
        }
        for line in group {
            paginator.add(set_line(line, size, width, style))?;
            paginator.builder.glue(0.0, size * 0.4);
        }
        paginator.builder.glue(size * 0.8, size * 0.6);
    }
    paginator.builder.justify();
    Ok(())
}

/// The lines for the front matter and the pages of rules.
fn front_lines(book: &Book) -> Vec<Line> {
    let mut lines = Vec::new();
    for section in texts::front_matter(book) {
        lines.push(Line::new(section.title, section.anchor));
    }
    for (index, example) in book.examples.iter().enumerate() {
        lines.push(Line::new(rules::title(example, book), Anchor::Rules(index)));
    }
    lines
}

/// The lines for the chapters of puzzles.
fn puzzle_lines(book: &Book) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, chapter) in book.chapters.iter().enumerate() {
        let note = chapter.count_in_words(book.style);
        if book.has_puzzles() {
            lines.push(Line { note, ..Line::new(chapter.name.clone(), Anchor::Chapter(index)) });
        }
    }
    lines
}

/// The lines for the hints and the solutions, with a subentry for the solutions of each chapter.
fn answer_lines(book: &Book) -> Vec<Line> {
    let mut lines = Vec::new();
    if book.has_hints() {
        lines.push(Line::new(book.style.word("book.hints"), Anchor::Hints));
    }
    if book.has_solutions() {
        lines.push(Line::new(book.style.word("solutions"), Anchor::Solutions));
        for (index, chapter) in book.chapters.iter().enumerate() {
            let line = Line::new(chapter.name.clone(), Anchor::SolutionsOf(index));
            lines.push(Line { is_nested: true, ..line });
        }
    }
    lines
}

/// The lines for the playset and the back matter.
fn back_lines(book: &Book) -> Vec<Line> {
    let mut lines = Vec::new();
    if book.has_playset() {
        lines.push(Line::new(book.style.word("book.cut-outs"), Anchor::Playset));
    }
    for section in texts::back_matter(book) {
        lines.push(Line::new(section.title, section.anchor));
    }
    lines
}

/// Sets one line of the table in type of a size. A long name wraps, and the rest follows its end.
fn set_line(line: Line, size: f64, width: f64, style: &Style) -> Row {
    let font = style.ink_font(if line.is_nested { Font::Prose } else { Font::Bold }, size);
    let indent = if line.is_nested { size * NESTED_INDENT } else { 0.0 };
    let leader_end = width - size * PAGE_NUMBER_WIDTH;
    let mut picture = Picture::new((width, 0.0));

    // The baseline starts one line above the first.
    let mut baseline = size * (1.1 - LEADING);
    let mut text_end = indent;
    for name_line in style.title_lines(&line.name, font, leader_end - indent - size) {
        baseline += size * LEADING;
        text_end = indent + name_line.width();
        picture.add(name_line.starting_at((indent, baseline)));
    }

    // The note is only an aid, so it is left out after a long name.
    let note = style.line(&line.note, style.note_font(0.9).in_font(Font::ProseItalic));
    if note.width() > 0.0 && text_end + note.width() + size * 1.3 < leader_end {
        text_end += note.width() + size * 0.7;
        picture.add(note.ending_at((text_end, baseline)));
    }

    picture.add(leader(text_end + size * 0.6, leader_end, baseline, style));
    picture.size.height = baseline + size * 0.6;

    let mut row = Row::from(picture);
    row.references.push(Reference {
        target: line.target,
        key: "book.page",
        font,
        baseline_end: Point::new(width, baseline),
        width,
        is_flush_left: false,
        links_whole_width: true,
    });
    row
}

/// A row of dots. It is drawn from the right, so that the dots of all lines stand in columns.
fn leader(left: f64, right: f64, baseline: f64, style: &Style) -> Shape {
    let mut dots = Shape::line((right, baseline), (left, baseline), style.theme().muted, DOT_SIZE);
    dots.stroke = dots.stroke.map(|stroke| Stroke { dash: Some(DOTTED), ..stroke });
    dots
}
