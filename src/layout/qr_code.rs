//! The QR code that opens a printed puzzle in the browser app.

use kurbo::{BezPath, Rect, Shape as _};
use qrcode::{Color, EcLevel, QrCode};

use super::flow::{centred_across, stack};
use super::style::Style;
use crate::message::Warning;
use crate::puzzle::Level;
use crate::read::to_link;
use crate::scene::{Colour, Picture, Shape};

/// The side of a module, in points: five dots at 300 dpi, or 0.42 mm.
const MODULE: f64 = 1.2;
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;
/// Version 20, which is 41 mm wide. A larger code would crowd out its puzzle.
const MOST_MODULES: usize = 97;

/// None if the template has no address. The link has the printed id and no notes, to stay short.
pub(super) fn of(id: &str, level: &Level, style: &Style) -> Option<Picture> {
    let address = style.template.play_url.as_ref()?;
    let code = to_link(&Level::new(id, level.puzzle.clone())).ok().and_then(|link| {
        let code = QrCode::with_error_correction_level(format!("{address}#{link}"), EcLevel::L);
        code.ok().filter(|code| code.width() <= MOST_MODULES)
    });
    if code.is_none() {
        style.warn(Warning::NoQrCode(id.to_owned()));
    }
    let code = draw(&code?);
    let (width, font) = (code.size.width, style.muted(style.legible()));
    let caption = style.lines(&style.word("play-online"), font, width);
    Some(stack(
        [code].into_iter().chain(caption.into_iter().map(|line| centred_across(line, width))),
    ))
}

/// Black on white in every theme, since many readers know no other.
fn draw(code: &QrCode) -> Picture {
    let side = (code.width() + 2 * QUIET_ZONE) as f64 * MODULE;
    let (mut picture, mut dark) = (Picture::new((side, side)), BezPath::new());
    for (row, modules) in (QUIET_ZONE..).zip(code.to_colors().chunks(code.width())) {
        let mut column = QUIET_ZONE;
        for run in modules.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                let [x0, y0, x1, y1] =
                    [column, row, column + run.len(), row + 1].map(|at| at as f64 * MODULE);
                dark.extend(Rect::new(x0, y0, x1, y1).path_elements(0.0));
            }
            column += run.len();
        }
    }
    picture.add(Shape::filled(picture.size.to_rect().to_path(0.0), Colour::WHITE));
    picture.add(Shape::filled(dark, Colour::BLACK));
    picture
}
