//! This file sets a list of hints, in as many columns as fit the page.
//!
//! Each hint stands between its puzzle's id and a cross-reference to the page to turn to next. The
//! list reads across the columns, and then down.

use kurbo::Point;

use super::paginator::Paginator;
use super::row::{Anchor, Reference, Row};
use crate::layout::boxes::{LEADING, count_that_fit, length_of_each};
use crate::layout::error::LayoutError;
use crate::layout::move_string;
use crate::layout::style::Style;
use crate::scene::{Colour, Font, Picture, TextStyle};

/// The key of the wording for a reference back to a hint's puzzle.
pub(super) const PUZZLE_REFERENCE: &str = "book.puzzle-on";
/// The share of the page's width that an id may take.
const WIDEST_ID: f64 = 0.3;
/// A column is planned for a hint of at least this width, in ems of the body size.
const NARROWEST_HINT: f64 = 6.0;
/// A hint wraps beside its reference only if it has this width there, in ems of the body size.
const NARROWEST_WRAPPED_HINT: f64 = 12.0;

/// One hint of a list.
pub(super) struct ListedHint<'a> {
    /// The id of the puzzle.
    pub id: &'a str,
    /// The colour of the id.
    pub colour: Colour,
    /// Which of the puzzle's hints this is, counted from 0.
    pub rung: usize,
    /// Sets the hint as lines of at most a width. It gives none if the puzzle has no hint.
    pub set_lines: Box<dyn Fn(f64) -> Vec<Picture> + 'a>,
    /// The key of the reference's wording in the template.
    pub reference_key: &'static str,
    pub reference_target: Anchor,
}

/// The widths that the parts of the hints in a list need if nothing wraps.
#[derive(Clone, Copy)]
pub(super) struct NaturalWidths {
    /// The width of the widest id, with the space after it.
    pub id: f64,
    pub hint: f64,
    pub reference: f64,
}

pub(super) fn id_font(colour: Colour, style: &Style) -> TextStyle {
    TextStyle::new(Font::Heading, style.body_size() * 1.05, colour)
}

/// The width to keep for the widest of some ids, with the space after it.
pub(super) fn id_width<'a>(
    ids: impl Iterator<Item = &'a str>,
    page_width: f64,
    style: &Style,
) -> f64 {
    let font = id_font(Colour::BLACK, style);
    let widest = ids.map(|id| style.line(id, font).width()).fold(0.0, f64::max);
    (widest + style.body_size() * 0.7).min(page_width * WIDEST_ID)
}

/// How far the baseline of an id and of a reference lies below the top of its row. It is the
/// baseline of a line of moves.
pub(super) fn baseline(style: &Style) -> f64 {
    style.template.text.moves.points() * 1.05
}

/// Adds a list of hints under a heading. An empty list gets no heading.
pub(super) fn add(
    paginator: &mut Paginator,
    heading: Picture,
    hints: &[ListedHint],
    widths: NaturalWidths,
    style: &Style,
) -> Result<(), LayoutError> {
    let body = style.body_size();
    let columns = Columns::new(paginator.builder.width(), widths, style);
    paginator.builder.glue(body * 0.9, body);

    let mut pending_heading = Some(heading);
    for side_by_side in hints.chunks(columns.count) {
        let rows = columns.set_side_by_side(side_by_side);
        // The first two lines of a hint stay together, and with the heading.
        let keep_height: f64 = rows.iter().take(2).map(|row| row.picture.size.height).sum();
        if let Some(heading) = pending_heading.take() {
            let two_lines = 2.0 * style.template.text.moves.points() * move_string::LINE_HEIGHT;
            paginator.builder.require(heading.size.height + keep_height.max(two_lines))?;
            paginator.add(heading)?;
        }
        paginator.builder.require(keep_height)?;

        for row in rows {
            paginator.add(row)?;
        }
        paginator.builder.glue(0.0, body * 0.3);
    }
    Ok(())
}

/// The columns of a list.
struct Columns<'a> {
    page_width: f64,
    count: usize,
    /// The width of one column.
    width: f64,
    /// The distance from the left edge of one column to that of the next.
    pitch: f64,
    id_width: f64,
    reference_width: f64,
    /// Whether the reference has a line of its own under the hint, for want of room beside it.
    has_reference_below: bool,
    style: &'a Style,
}

impl<'a> Columns<'a> {
    fn new(page_width: f64, widths: NaturalWidths, style: &'a Style) -> Self {
        let body = style.body_size();
        let hint_width = widths.hint.max(body * NARROWEST_HINT);
        let natural = widths.id + hint_width + body * 0.6 + widths.reference;
        let count = count_that_fit(page_width, natural, body * 1.4).max(1);

        // A column grows into spare room, but not so far that a reference loses touch with its
        // hint.
        let equal_share = length_of_each(count, page_width, body * 3.0);
        let width = natural.min(page_width).max(equal_share).min(natural + body * 4.0);
        let pitch = ((page_width - width) / (count - 1).max(1) as f64).max(width);

        let room_for_hint = page_width - widths.id - widths.reference;
        Self {
            page_width,
            count,
            width,
            pitch,
            id_width: widths.id,
            reference_width: widths.reference,
            has_reference_below: natural > page_width
                && room_for_hint < body * NARROWEST_WRAPPED_HINT,
            style,
        }
    }

    /// Sets one hint in each column. The first row holds the first line of every hint, and so on,
    /// so that a page can break within long hints.
    fn set_side_by_side(&self, hints: &[ListedHint]) -> Vec<Row> {
        let mut rows: Vec<Row> = Vec::new();
        for (column, hint) in hints.iter().enumerate() {
            let left = column as f64 * self.pitch;
            for (index, line) in self.set_hint(hint).into_iter().enumerate() {
                if index == rows.len() {
                    rows.push(Picture::new((self.page_width, 0.0)).into());
                }
                let row = &mut rows[index];
                row.picture.size.height = row.picture.size.height.max(line.picture.size.height);
                row.place(Point::new(left, 0.0), line);
            }
        }
        rows
    }

    /// Sets one hint with its id and its reference, as lines that are one column wide.
    fn set_hint(&self, hint: &ListedHint) -> Vec<Row> {
        let style = self.style;
        let move_size = style.template.text.moves.points();

        let mut rows = Vec::new();
        for line in self.hint_lines(hint) {
            let mut row = Picture::new((self.width, line.size.height.max(move_size * LEADING)));
            row.place((self.id_width, 0.0), line);
            rows.push(Row::from(row));
        }
        if self.has_reference_below || rows.is_empty() {
            rows.push(Picture::new((self.width, move_size * move_string::LINE_HEIGHT)).into());
        }

        let id_room = self.id_width - style.body_size() * 0.5;
        let id = style.fitted_id(hint.id, id_font(hint.colour, style), id_room);
        rows[0].picture.add(id.starting_at((0.0, baseline(style))));
        rows[0].anchors.push(Anchor::Hint { id: hint.id.to_owned(), rung: hint.rung });

        let reference_row = if self.has_reference_below { rows.len() - 1 } else { 0 };
        rows[reference_row].references.push(Reference::small(
            hint.reference_target.clone(),
            hint.reference_key,
            Point::new(self.width, baseline(style)),
            self.reference_width.min(self.width),
            style,
        ));
        rows
    }

    /// The lines of the hint itself, or of a remark that the puzzle is too short to have one.
    fn hint_lines(&self, hint: &ListedHint) -> Vec<Picture> {
        let style = self.style;
        let mut width = self.width - self.id_width;
        if !self.has_reference_below {
            width -= self.reference_width + style.body_size() * 0.5;
        }

        let lines = (hint.set_lines)(width);
        if lines.is_empty() {
            return style.paragraph(&style.word("book.no-hint"), style.note_font(0.9), width);
        }
        lines
    }
}
