//! The guides that a proof draws over a cover.

use kurbo::{Rect, Shape as _, Size};

use super::spread::Spread;
use crate::layout::flow::{centred, stack};
use crate::layout::style::Style;
use crate::message::Phrase;
use crate::scene::{Colour, Font, INCH, MILLIMETRE, Picture, Shape, Stroke, TextStyle};

const TRIM: Colour = Colour(0xe6, 0x00, 0x1e);
const FOLD: Colour = Colour(0x00, 0x78, 0xff);
const SAFE: Colour = Colour(0x00, 0xb4, 0x3c);

pub(super) fn add(cover: &mut Picture, spread: &Spread, pages: usize, style: &Style) {
    let guides = [
        (Rect { y0: 0.0, y1: spread.size.height, ..spread.spine }, FOLD),
        (spread.back.union(spread.front), TRIM),
        (spread.back.inset(-spread.safe), SAFE),
        (spread.front.inset(-spread.safe), SAFE),
        (spread.barcode, TRIM),
    ];
    for (area, colour) in guides {
        // White under the dashes shows them on any ground.
        for (colour, dash) in [(Colour::WHITE, None), (colour, Some([6.0, 4.0]))] {
            cover.add(Shape {
                path: area.to_path(0.0),
                fill: None,
                stroke: Some(Stroke { colour, width: 1.0, dash }),
            });
        }
    }
    let font = TextStyle::new(Font::Sans, 7.0, Colour::BLACK);
    let length =
        |points: f64| format!("{:.3}\u{a0}in ({:.1}\u{a0}mm)", points / INCH, points / MILLIMETRE);
    let measures = Phrase::new("cover.proof")
        .with("width", length(spread.size.width))
        .with("height", length(spread.size.height))
        .with("spine", length(spread.spine.width()))
        .with("pages", pages.to_string());
    let label = style.line(&style.word("cover.barcode"), font.sized(10.0));
    cover.add(label.centred_on(spread.barcode.center()));

    let area = spread.back.inset(-spread.safe - 4.0);
    let width = (spread.barcode.x0 - area.x0 - 16.0).clamp(120.0, 260.0);
    let note = stack(style.paragraph(
        &style.say_all(&[measures, Phrase::new("cover.legend")]),
        font,
        width,
    ));
    let size = Size::new(width + 10.0, note.size.height + 8.0);
    let plate = Rect::from_origin_size((area.x0, area.y1 - size.height), size);
    cover.add(Shape::filled(plate.to_path(0.0), Colour::WHITE));
    cover.place(plate.origin(), centred(note, size));
}
