//! This file finds the width of a cover's spine, and letters it.

use kurbo::Point;

use super::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::book::options::CoverOptions;
use crate::layout::book::press::SMALLEST_TEXT;
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::message::{Message, Setting, Warning};
use crate::scene::{Colour, Font, INCH, Picture, RichText, Text, TextStyle};
use crate::template::PressRules;

/// How far a given width may be from the press's formula. It allows for a figure that was rounded.
const WIDTH_TOLERANCE: f64 = INCH / 32.0;
/// The largest size of type, as a share of the spine's width.
const LARGEST_TEXT: f64 = 0.5;
/// The size of the type at the two ends, as a share of that of the title.
const END_SCALE: f64 = 0.62;
/// The least space between the texts, in ems of the title.
const SPACE: f64 = 1.5;

/// The width of the spine in points: the one that the user has given, or else that of the press's
/// formula. A given width that is not the one for this book gets a warning.
pub(super) fn width(
    page_count: usize,
    options: &CoverOptions,
    rules: &PressRules,
    style: &Style,
) -> Result<f64, LayoutError> {
    let by_formula = rules.spine(page_count, options.stock);
    let Some(spine) = options.spine else {
        return by_formula.ok_or(LayoutError::NoSpine(page_count));
    };

    let given = spine.width.points();
    let fault = match (spine.pages, by_formula) {
        (Some(pages), _) if pages != page_count => {
            format!("its spine is given for {pages} pages, and it has {page_count}")
        }
        (None, _) if rules.spine_needs_pages => {
            format!("its spine does not say how many pages it is for, and it has {page_count}")
        }
        (_, Some(width)) if (width - given).abs() > WIDTH_TOLERANCE => {
            style.warn(Warning::press_rule(format!(
                "its spine is given as {:.3} in, and {} makes that of {page_count} pages {:.3} in",
                given / INCH,
                rules.name,
                width / INCH
            )));
            return Ok(given);
        }
        _ => return Ok(given),
    };
    let example = Setting::SPINE.set_to(&format!("WIDTH for {page_count} pages"));
    let parts = [fault.into(), rules.name.as_str().into(), example];
    style.warn(Warning::PressRule(Message::new("{}; ask {} for the width, and give {}", parts)));
    Ok(given)
}

/// What a spine says beside the title. Any of it may be left out for want of room.
#[derive(Clone, Copy)]
struct Credits<'a> {
    /// The text at the top, which is the book's place in its series.
    series: Option<&'a str>,
    author: Option<&'a str>,
    publisher: Option<&'a str>,
}

/// Letters the spine from top to bottom, if the press allows text there. It has the series at its
/// head, the title and the author in the middle, and the publisher at its foot.
///
/// If the type would be too small, the series is cut down to its volume, and then more is left out.
/// If the title alone would be too small, the spine stays blank, with a warning.
pub(super) fn add_text(
    cover: &mut Picture,
    spread: &Spread,
    ink: Colour,
    page_count: usize,
    book: &Book,
) {
    let Some(width) = spread.spine_text_width else { return };
    let series = book.place_in_series();
    let volume = book.options.volume.map(|volume| volume.to_string());

    let all = Credits {
        series: series.as_deref(),
        author: book.author.as_deref(),
        publisher: book.options.publisher.as_deref(),
    };
    let brief = Credits { series: volume.as_deref(), ..all };
    let choices = [
        all,
        brief,
        Credits { publisher: None, ..brief },
        Credits { publisher: None, author: None, ..brief },
        Credits { series: None, publisher: None, author: None },
    ];
    match choices.into_iter().find_map(|credits| lines(credits, spread, width, ink, book)) {
        Some(lines) => cover.items.extend(lines.into_iter().map(Into::into)),
        None => book.style.warn(Warning::BlankSpine(page_count)),
    }
}

/// Sets the texts of a spine in their places, as large as they fit. `width` is what their type may
/// take. It gives `None` if that would be too small for a press.
fn lines(
    credits: Credits,
    spread: &Spread,
    width: f64,
    ink: Colour,
    book: &Book,
) -> Option<Vec<Text>> {
    let typesetter = book.style.typesetter();
    let area = spread.spine.inflate(0.0, -spread.margin);

    // All lines are measured at 1 pt, before they are turned.
    let font = TextStyle::new(Font::Bold, 1.0, ink);
    let mut text = RichText::plain(&book.style.in_heading_case(&book.title), Font::Heading);
    if let Some(author) = credits.author {
        text.push(&format!("  ·  {author}"), Font::Sans);
    }
    let middle = typesetter.rich_line(&typesetter.punctuated(&text), font);
    let ends = [credits.series, credits.publisher].map(|text| Some(typesetter.line(text?, font)));

    let length_at = |size: f64| {
        let end_length = |end: &Text| end.width() * end_size(size) + size * SPACE;
        ends.each_ref().map(|end| end.as_ref().map_or(0.0, end_length))
    };
    let fits = |size: &f64| {
        let [head, foot] = length_at(*size);
        head + middle.width() * size + foot <= area.height()
            && ends.iter().flatten().all(|end| end.ink().height() * end_size(*size) <= width)
    };
    let largest = (width / middle.ink().height()).min(spread.spine.width() * LARGEST_TEXT);
    let sizes = std::iter::successors(Some(largest.min(area.height())), |size| Some(size * 0.97));
    let size = sizes.take_while(|size| *size >= SMALLEST_TEXT).find(fits)?;

    // The title is in the middle of the spine, unless a text at an end pushes it aside.
    let [head, foot] = length_at(size);
    let half = middle.width() * size / 2.0;
    let centre = area.center().y.max(area.y0 + head + half).min(area.y1 - foot - half);
    let mut lines = vec![turned(middle, size, Point::new(area.center().x, centre))];
    for (end, (edge, inwards)) in ends.into_iter().zip([(area.y0, 1.0), (area.y1, -1.0)]) {
        let Some(end) = end else { continue };
        let centre = edge + inwards * end.width() * end_size(size) / 2.0;
        lines.push(turned(end, end_size(size), Point::new(area.center().x, centre)));
    }
    Some(lines)
}

/// The size of the type at the ends of a spine whose title has this size.
fn end_size(title_size: f64) -> f64 {
    (title_size * END_SCALE).max(SMALLEST_TEXT)
}

/// A line in a size, turned to read downwards, with the middle of its ink at a point.
fn turned(line: Text, size: f64, centre: Point) -> Text {
    let line = Text { size, is_turned: true, ..line };
    let start = Point::ZERO + (centre - line.ink().center());
    line.starting_at(start)
}
