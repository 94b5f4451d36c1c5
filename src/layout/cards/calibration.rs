//! A sheet that measures how far a printer's backs drift.
//!
//! The front has a cross and the back has two rulers, all at the middle of the sheet. If the back
//! drifts, the cross shows through at minus that drift, which is the offset to give.

use kurbo::{Point, Vec2};

use super::options::CardOptions;
use super::sheets::Places;
use crate::layout::error::LayoutError;
use crate::layout::flow::{gap, stack, text_row};
use crate::layout::style::Style;
use crate::message::{Phrase, Setting};
use crate::scene::{Document, Font, MILLIMETRE, Page, Picture, Shape};

/// In millimetres: how far the rulers reach each way, and how far they lie from the middle.
const REACH: i32 = 10;
const APART: f64 = 18.0;

pub(crate) fn lay_out_calibration(
    options: &CardOptions,
    style: &Style,
) -> Result<Document, LayoutError> {
    let places = Places::new(options.card(style), style)?;
    let (middle, ink) = (places.sheet.to_rect().center(), style.theme().ink);
    let side = |advice: &str| {
        let (margin, mut page) = (12.0 * MILLIMETRE, Picture::new(places.sheet));
        let width = (places.sheet.width - 2.0 * margin).min(style.body() * 45.0);
        let title = text_row(style.fitted(
            &style.word("calibration.title"),
            style.ink(Font::Bold, style.body() * 1.6),
            width,
        ));
        let text = stack(
            [title, gap(style.body() * 0.3)].into_iter().chain(
                style.paragraph(
                    &style.say(
                        &Phrase::new(advice)
                            .with("flip", Setting::Flip.named())
                            .with("offset", Setting::BackOffset.set_to("X,Y")),
                    ),
                    style.ink(Font::Sans, style.body()),
                    width,
                ),
            ),
        );
        let fits = margin + text.size.height < middle.y - (APART + 14.0) * MILLIMETRE;
        page.place((margin, margin), text);
        fits.then_some(page).ok_or(LayoutError::NoRoom)
    };

    let (mut front, mut back) = (side("calibration.front")?, side("calibration.back")?);
    let arm = (APART + 6.0) * MILLIMETRE;
    for along in [Vec2::new(arm, 0.0), Vec2::new(0.0, arm)] {
        front.add(Shape::line(middle - along, middle + along, ink, 0.9));
    }
    let offset = options.back_offset.vector() / MILLIMETRE;
    add_ruler(&mut back, "X", middle, Vec2::new(1.0, 0.0), offset.x, style);
    add_ruler(&mut back, "Y", middle, Vec2::new(0.0, 1.0), offset.y, style);
    let pages = vec![Page::new(front, style.theme().paper), places.back_page(back, options, style)];
    Ok(Document {
        duplex: Some(options.flip),
        ..Document::new(style.word("calibration.title"), pages)
    })
}

/// Its numbers count on from the offset that the back has already, so the reading is always the
/// whole offset to give.
fn add_ruler(
    page: &mut Picture,
    name: &str,
    middle: Point,
    along: Vec2,
    offset: f64,
    style: &Style,
) {
    let out = Vec2::new(-along.y, -along.x);
    let at = |reading: f64, depth: f64| {
        middle + (along * (reading - offset) + out * (APART + depth)) * MILLIMETRE
    };
    let nearest = offset.round() as i32;
    for reading in nearest - REACH..=nearest + REACH {
        let (is_named, place) = (reading % 5 == 0, f64::from(reading));
        page.add(Shape::line(
            at(place, 0.0),
            at(place, if is_named { 4.0 } else { 2.4 }),
            style.theme().ink,
            0.35,
        ));
        if is_named {
            page.add(
                style
                    .line(&reading.to_string(), style.ink(Font::Sans, 7.0))
                    .centred_on(at(place, 6.6)),
            );
        }
    }
    page.add(style.line(name, style.ink(Font::Bold, 11.0)).centred_on(at(offset, 11.5)));
}
