//! This file letters the spine of a cover, and checks a spine width that the user has given.

use kurbo::{Point, Size};

use super::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::book::press::SMALLEST_TEXT;
use crate::layout::style::Style;
use crate::message::Warning;
use crate::scene::{Colour, Font, INCH, Picture, RichText, Text, TextStyle};
use crate::template::{PressRules, Stock};

/// How far a given width may be from the press's formula. It allows for a figure that was rounded.
const WIDTH_TOLERANCE: f64 = INCH / 32.0;
/// The largest size of type, as a share of the spine's width.
const LARGEST_TEXT: f64 = 0.5;

/// Warns if the spine is not as wide as the press's formula makes it, where the press has one.
pub(super) fn check_width(
    spread: &Spread,
    page_count: usize,
    stock: Stock,
    rules: &PressRules,
    style: &Style,
) {
    let Some(by_formula) = rules.spine(page_count, stock) else { return };
    let given = spread.spine.width();
    if (by_formula - given).abs() > WIDTH_TOLERANCE {
        style.warn(Warning::press_rule(format!(
            "its spine is given as {:.3} in, and {} makes that of {page_count} pages {:.3} in",
            given / INCH,
            rules.name,
            by_formula / INCH
        )));
    }
}

/// Adds the title and the author, reading from top to bottom, if the press allows text on the
/// spine.
///
/// The author is left out if both together would be too small. If the title alone would be too, the
/// spine stays blank, with a warning.
pub(super) fn add_text(
    cover: &mut Picture,
    spread: &Spread,
    ink: Colour,
    page_count: usize,
    book: &Book,
) {
    let Some(width) = spread.spine_text_width else { return };
    let room = Size::new(width, spread.spine.height() - 2.0 * spread.margin);
    let largest = spread.spine.width() * LARGEST_TEXT;

    for author in [book.author.as_deref(), None] {
        let mut text = RichText::plain(&book.style.in_heading_case(&book.title), Font::Heading);
        if let Some(author) = author {
            text.push(&format!("  ·  {author}"), Font::Sans);
        }

        let line = turned_to_fit(&text, room, largest, ink, book.style);
        if line.size >= SMALLEST_TEXT {
            let start = Point::ZERO + (spread.spine.center() - line.ink().center());
            cover.add(line.starting_at(start));
            return;
        }
    }
    book.style.warn(Warning::BlankSpine(page_count));
}

/// Sets one line that reads downwards, as large as fits an upright room, but at most `largest`.
fn turned_to_fit(text: &RichText, room: Size, largest: f64, ink: Colour, style: &Style) -> Text {
    // The line is measured at 1 pt, before it is turned.
    let line = style
        .typesetter()
        .rich_line(&style.typesetter().punctuated(text), TextStyle::new(Font::Bold, 1.0, ink));
    let size = (room.width / line.ink().height()).min(room.height / line.width()).min(largest);
    Text { size, is_turned: true, ..line }
}
