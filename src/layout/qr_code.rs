//! This file draws the QR code that opens a printed puzzle in the browser app.
//!
//! A *module* is one of the small black or white squares that a QR code is made of.

use kurbo::{BezPath, Rect, Shape as _};
use qrcode::{Color, EcLevel, QrCode};

use super::boxes::{centred_across, stack};
use super::style::Style;
use crate::message::Warning;
use crate::puzzle::Level;
use crate::read::to_link;
use crate::scene::{Colour, Picture, Shape};
use crate::template::PlayUrl;

/// The side of a module, in points. That is five dots at 300 dpi, or 0.42 mm.
const MODULE_SIZE: f64 = 1.2;
/// The white margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;
/// The most modules along a side. That is a code of version 20, which is 41 mm wide. A larger one
/// would crowd out its puzzle.
const MOST_MODULES: usize = 97;

/// Draws a level's QR code above a caption. `id` is the id that the level is printed with.
///
/// Returns `None` if the template has no address for the app. It also does so, with a warning, if
/// the level cannot be put into a code that is small enough.
pub(super) fn of(id: &str, level: &Level, style: &Style) -> Option<Picture> {
    let address = style.template.play_url.as_ref()?;
    let Some(code) = encode(address, id, level) else {
        style.warn(Warning::NoQrCode(id.to_owned()));
        return None;
    };

    let picture = draw(&code);
    let width = picture.size.width;
    let mut rows = vec![picture];
    for line in
        style.lines(&style.word("play-online"), style.muted_font(style.legible_size()), width)
    {
        rows.push(centred_across(line, width));
    }
    Some(stack(rows))
}

/// Encodes the link to a level. To keep the link short, it holds only the id and the puzzle.
fn encode(address: &PlayUrl, id: &str, level: &Level) -> Option<QrCode> {
    let link = to_link(&Level::new(id, level.puzzle.clone())).ok()?;
    let code = QrCode::with_error_correction_level(format!("{address}#{link}"), EcLevel::L).ok()?;
    (code.width() <= MOST_MODULES).then_some(code)
}

/// Draws a code in black on white whatever the theme, since many scanners read no other colours.
fn draw(code: &QrCode) -> Picture {
    let points = |modules: usize| modules as f64 * MODULE_SIZE;

    // Each horizontal run of dark modules is one rectangle.
    let mut dark = BezPath::new();
    for (index, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let row = QUIET_ZONE + index;
        let mut start = QUIET_ZONE;
        for run in modules.chunk_by(PartialEq::eq) {
            let end = start + run.len();
            if run[0] == Color::Dark {
                let rectangle = Rect::new(points(start), points(row), points(end), points(row + 1));
                dark.extend(rectangle.path_elements(0.0));
            }
            start = end;
        }
    }

    let side = points(code.width() + 2 * QUIET_ZONE);
    let mut picture = Picture::new((side, side));
    picture.add(Shape::filled(picture.size.to_rect().to_path(0.0), Colour::WHITE));
    picture.add(Shape::filled(dark, Colour::BLACK));
    picture
}
