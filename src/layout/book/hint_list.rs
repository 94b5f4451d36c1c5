//! A list of hints, each between its puzzle's id and a page to turn to, in as many columns as fit.

use kurbo::Point;

use super::binder::{Anchor, Binder, Reference, Row};
use crate::layout::error::LayoutError;
use crate::layout::flow::{LEADING, each_of, fitting};
use crate::layout::move_string;
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, TextStyle};

pub(super) struct Entry<'a> {
    pub id: &'a str,
    pub colour: Colour,
    pub rung: usize,
    /// The hint, set to a width.
    pub lines: Box<dyn Fn(f64) -> Vec<Picture> + 'a>,
    /// The key of its reference, and where that leads.
    pub onward: (&'static str, Anchor),
}

/// The widths that the parts of an entry would like.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    pub id: f64,
    pub hint: f64,
    pub reference: f64,
}

/// The place of one hint: the id on the left, the hint, and the reference on the right.
struct Column<'a> {
    width: f64,
    left: f64,
    /// The width of the reference, and whether that has a line of its own.
    right: f64,
    is_stacked: bool,
    style: &'a Style,
}

pub(super) fn id_font(colour: Colour, style: &Style) -> TextStyle {
    TextStyle::new(Font::Bold, style.body() * 1.05, colour)
}

/// The room for the widest of some ids.
pub(super) fn id_width<'a>(ids: impl Iterator<Item = &'a str>, page: f64, style: &Style) -> f64 {
    let widths = ids.map(|id| style.line(id, id_font(Colour::BLACK, style)).width());
    (widths.fold(0.0, f64::max) + style.body() * 0.7).min(page * 0.3)
}

pub(super) fn add(
    binder: &mut Binder,
    heading: Picture,
    entries: &[Entry],
    Widths { id: left, hint, reference: right }: Widths,
    style: &Style,
) -> Result<(), LayoutError> {
    let (body, width, size) =
        (style.body(), binder.flow.width(), style.template.text.moves.points());
    let natural = left + hint.max(body * 6.0) + body * 0.6 + right;
    let count = fitting(width, natural, body * 1.4).max(1);
    let own = natural.min(width).max(each_of(count, width, body * 3.0)).min(natural + body * 4.0);
    let pitch = ((width - own) / (count - 1).max(1) as f64).max(own);
    let is_stacked = natural > width && width - left - right < body * 12.0;
    let column = Column { width: own, left, right, is_stacked, style };

    binder.flow.glue(body * 0.9, body);
    let mut heading = Some(heading);
    for entries in entries.chunks(count) {
        let mut rows: Vec<Row> = Vec::new();
        for (entry, place) in entries.iter().zip(0..) {
            for (nth, line) in column.lines(entry).into_iter().enumerate() {
                if nth == rows.len() {
                    rows.push(Picture::new((width, 0.0)).into());
                }
                let height = &mut rows[nth].picture.size.height;
                *height = height.max(line.picture.size.height);
                rows[nth].place(Point::new(f64::from(place) * pitch, 0.0), line);
            }
        }
        let first_rows: f64 = rows.iter().take(2).map(|row| row.picture.size.height).sum();
        if let Some(heading) = heading.take() {
            let least = first_rows.max(2.0 * size * move_string::LINE_HEIGHT);
            binder.flow.require(heading.size.height + least)?;
            binder.add(heading)?;
        }
        binder.flow.require(first_rows)?;
        rows.into_iter().try_for_each(|row| binder.add(row))?;
        binder.flow.glue(0.0, body * 0.3);
    }
    Ok(())
}

impl Column<'_> {
    fn lines(&self, entry: &Entry) -> Vec<Row> {
        let Self { width, left, right, is_stacked, style } = *self;
        let (body, size) = (style.body(), style.template.text.moves.points());
        let room = width - left - if is_stacked { 0.0 } else { right + body * 0.5 };
        let mut lines = (entry.lines)(room);
        if lines.is_empty() {
            lines = style.paragraph(&style.word("book.no-hint"), style.small(0.9), room);
        }
        let indented = |line: Picture| {
            let mut row = Picture::new((width, line.size.height.max(size * LEADING)));
            row.place((left, 0.0), line);
            Row::from(row)
        };
        let mut rows: Vec<_> = lines.into_iter().map(indented).collect();
        if is_stacked || rows.is_empty() {
            rows.push(Picture::new((width, size * move_string::LINE_HEIGHT)).into());
        }
        let (baseline, last) = (size * 1.05, rows.len() - 1);
        let id = style.id(entry.id, id_font(entry.colour, style), left - body * 0.5);
        rows[0].picture.add(id.starting_at((0.0, baseline)));
        rows[0].anchors.push(Anchor::Hint(entry.id.to_owned(), entry.rung));
        let ((key, to), end) = (entry.onward.clone(), Point::new(width, baseline));
        let reference = Reference::small(to, key, end, right.min(width), style);
        rows[if is_stacked { last } else { 0 }].references.push(reference);
        rows
    }
}
