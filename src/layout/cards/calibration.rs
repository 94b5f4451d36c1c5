//! The calibration sheet measures a printer's *registration*: how far it puts the back of a sheet
//! from where the front is.
//!
//! The front has a cross and the back has two rulers, all centred on the sheet. Held against the
//! light, the arms of the cross show through on the rulers. If the back has drifted 2 mm to the
//! right, the cross shows at -2, and that is the offset which corrects the drift.

use kurbo::{Point, Size, Vec2};

use super::options::CardOptions;
use super::sheets::SheetGrid;
use crate::layout::boxes::{gap, stack, text_row};
use crate::layout::error::LayoutError;
use crate::layout::style::Style;
use crate::message::{Phrase, Setting};
use crate::scene::{Document, Font, MILLIMETRE, Page, Picture, Shape};

/// How far a ruler reaches to each side of its middle, in millimetres.
const RULER_REACH: i32 = 10;
/// How far a ruler lies from the centre of the sheet, in millimetres.
const RULER_DISTANCE: f64 = 18.0;
/// The width of a ruler with its numbers and its name, in millimetres.
const RULER_WIDTH: f64 = 14.0;
/// The margin around the instructions.
const MARGIN: f64 = 12.0 * MILLIMETRE;

/// Lays out the two sides of the sheet. The paper is turned as it is for a duplex deck with the
/// same options, so that the printer treats both alike.
pub(crate) fn lay_out_calibration(
    options: &CardOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let grid = SheetGrid::new(options, style)?;
    let centre = grid.sheet.to_rect().center();

    let mut front = page_with_instructions("calibration.front", grid.sheet, style)?;
    let arm_length = (RULER_DISTANCE + 6.0) * MILLIMETRE;
    for arm in [Vec2::new(arm_length, 0.0), Vec2::new(0.0, arm_length)] {
        front.add(Shape::line(centre - arm, centre + arm, style.theme().ink, 0.9));
    }

    let mut back = page_with_instructions("calibration.back", grid.sheet, style)?;
    let offset = options.back_offset.vector() / MILLIMETRE;
    let across = Ruler { name: "X", centre, direction: Vec2::new(1.0, 0.0), offset: offset.x };
    let down = Ruler { name: "Y", centre, direction: Vec2::new(0.0, 1.0), offset: offset.y };
    across.add_to(&mut back, style);
    down.add_to(&mut back, style);

    let pages = vec![Page::new(front, style.theme().paper), grid.back_page(back, options, style)];
    Ok(Document {
        duplex: Some(options.flip),
        ..Document::new(style.word("calibration.title"), pages)
    })
}

/// A page with the title and the wording of `key` at its top. It fails if the text would reach down
/// to the rulers.
fn page_with_instructions(key: &str, sheet: Size, style: &Style) -> Result<Picture, LayoutError> {
    let body = style.body_size();
    let width = (sheet.width - 2.0 * MARGIN).min(body * 45.0);
    let title_font = style.ink_font(Font::Bold, body * 1.6);
    let title = style.fitted_line(&style.word("calibration.title"), title_font, width);
    let instructions = Phrase::new(key)
        .with("flip", Setting::FLIP.named())
        .with("offset", Setting::BACK_OFFSET.set_to("X,Y"));

    let mut rows = vec![text_row(title), gap(body * 0.3)];
    rows.extend(style.paragraph(
        &style.say(&instructions),
        style.ink_font(Font::Sans, body),
        width,
    ));
    let text = stack(rows);

    let rulers_top = sheet.to_rect().center().y - (RULER_DISTANCE + RULER_WIDTH) * MILLIMETRE;
    if MARGIN + text.size.height >= rulers_top {
        return Err(LayoutError::NoRoom);
    }
    let mut page = Picture::new(sheet);
    page.place((MARGIN, MARGIN), text);
    Ok(page)
}

/// A scale in millimetres. The horizontal one lies above the centre, and the vertical one to its
/// left.
struct Ruler {
    name: &'static str,
    /// The centre of the sheet.
    centre: Point,
    /// The unit vector in whose direction the readings grow.
    direction: Vec2,
    /// The offset that the back already has in that direction, in millimetres. It is the reading at
    /// the ruler's middle, so what the user reads is always the whole offset to give.
    offset: f64,
}

impl Ruler {
    fn add_to(&self, page: &mut Picture, style: &Style) {
        let middle = self.offset.round() as i32;
        for reading in middle - RULER_REACH..=middle + RULER_REACH {
            let is_numbered = reading % 5 == 0;
            let tick_length = if is_numbered { 4.0 } else { 2.4 };
            let tick_start = self.point(f64::from(reading), 0.0);
            let tick_end = self.point(f64::from(reading), tick_length);
            page.add(Shape::line(tick_start, tick_end, style.theme().ink, 0.35));

            if is_numbered {
                let number = style.line(&reading.to_string(), style.ink_font(Font::Sans, 7.0));
                page.add(number.centred_on(self.point(f64::from(reading), 6.6)));
            }
        }

        let name = style.line(self.name, style.ink_font(Font::Bold, 11.0));
        page.add(name.centred_on(self.point(self.offset, 11.5)));
    }

    /// The point at a reading that lies `depth` millimetres outwards from the ruler's inner edge.
    fn point(&self, reading: f64, depth: f64) -> Point {
        let outwards = Vec2::new(-self.direction.y, -self.direction.x);
        let along = self.direction * (reading - self.offset);
        self.centre + (along + outwards * (RULER_DISTANCE + depth)) * MILLIMETRE
    }
}
