//! A proof is a cover with guides drawn over it, for the author to check before uploading. The
//! guides show the trim (where the cover is cut), the folds, the safe areas for text and the place
//! of the barcode. A note gives the measurements.

use kurbo::{Rect, Shape as _, Size};

use super::spread::Spread;
use crate::layout::book::manuscript::Book;
use crate::layout::boxes::{centred, stack};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, INCH, MILLIMETRE, Picture, Shape, Stroke, TextStyle};

// The wording `cover.legend` names these three colours.
const RED: Colour = Colour(0xe6, 0x00, 0x1e);
const BLUE: Colour = Colour(0x00, 0x78, 0xff);
const GREEN: Colour = Colour(0x00, 0xb4, 0x3c);

/// The length of a guide's dashes and of the gaps between them, in points.
const DASHED: [f64; 2] = [6.0, 4.0];

/// Draws the guides and the note over a finished cover.
pub(super) fn add(cover: &mut Picture, spread: &Spread, page_count: usize, book: &Book) {
    let style = book.style;
    let folds = Rect { y0: 0.0, y1: spread.size.height, ..spread.spine };
    let trim = spread.back.union(spread.front);
    add_guide(cover, folds, BLUE);
    add_guide(cover, trim, RED);
    add_guide(cover, spread.back.inset(-spread.safe_margin), GREEN);
    add_guide(cover, spread.front.inset(-spread.safe_margin), GREEN);
    add_guide(cover, spread.barcode, RED);

    if book.options.isbn.is_none() {
        let font = TextStyle::new(Font::Sans, 10.0, Colour::BLACK);
        let label = style.line(&style.word("cover.barcode"), font);
        cover.add(label.centred_on(spread.barcode.center()));
    }

    add_note(cover, spread, page_count, style);
}

/// Outlines an area with dashes. A solid white line under them makes them show on any background.
fn add_guide(cover: &mut Picture, area: Rect, colour: Colour) {
    let solid = Stroke { colour: Colour::WHITE, width: 1.0, dash: None };
    let dashed = Stroke { colour, dash: Some(DASHED), ..solid };
    for stroke in [solid, dashed] {
        cover.add(Shape { path: area.to_path(0.0), fill: None, stroke: Some(stroke) });
    }
}

/// Adds the measurements and the legend, on a white patch at the lower left of the back.
fn add_note(cover: &mut Picture, spread: &Spread, page_count: usize, style: &Style) {
    let measurements = Phrase::new("cover.proof")
        .with("width", in_both_units(spread.size.width))
        .with("height", in_both_units(spread.size.height))
        .with("spine", in_both_units(spread.spine.width()))
        .with("pages", page_count.to_string());
    let text = style.say_all(&[measurements, Phrase::new("cover.legend")]);

    // The note stays clear of the barcode, unless that would make it too narrow to read.
    let area = spread.back.inset(-spread.safe_margin - 4.0);
    let width = (spread.barcode.x0 - area.x0 - 16.0).clamp(120.0, 260.0);
    let font = TextStyle::new(Font::Sans, 7.0, Colour::BLACK);
    let note = stack(style.paragraph(&text, font, width));

    let patch_size = Size::new(width + 10.0, note.size.height + 8.0);
    let patch = Rect::from_origin_size((area.x0, area.y1 - patch_size.height), patch_size);
    cover.add(Shape::filled(patch.to_path(0.0), Colour::WHITE));
    cover.place(patch.origin(), centred(note, patch_size));
}

/// Writes a length as in "0.500 in (12.7 mm)", with a no-break space before each unit.
fn in_both_units(points: f64) -> String {
    format!("{:.3}\u{a0}in ({:.1}\u{a0}mm)", points / INCH, points / MILLIMETRE)
}
