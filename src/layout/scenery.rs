//! *Scenery* is the land or the water around a board. It fills a page or a card with colour, under
//! bands that have scalloped edges.
//!
//! For a press, the colour runs off the page into the bleed. A home printer cannot reach the edge,
//! so there it fills a panel with round corners. Either is a [`Backdrop`].

use kurbo::{Affine, BezPath, Point, Rect, Shape as _, Vec2};

use super::ornaments::{filled, outlined};
use super::style::Style;
use crate::puzzle::WayOut;
use crate::scene::{Colour, Item, polygon, polyline};

/// The colour of the scenery if the art has none.
const SKY_BLUE: Colour = Colour(0x6c, 0xc5, 0xee);
/// The depth of a scallop, as a share of its width.
pub(super) const SCALLOP_DEPTH: f64 = 0.22;
const MOST_CHEVRONS: u32 = 4;

/// The area that colour may fill.
#[derive(Debug, Clone, Copy)]
pub(super) struct Backdrop {
    pub area: Rect,
    /// The radius of its corners, which is 0 if it runs off the page.
    pub radius: f64,
}

impl Backdrop {
    /// An item that shows only as much of some items as lies on the backdrop.
    pub fn showing(&self, items: Vec<Item>) -> Item {
        Item::Clip(self.area.to_rounded_rect(self.radius).to_path(0.05), items)
    }

    /// The backdrop from its top down to `bottom`, with a scalloped edge below that. One scallop is
    /// about `pitch` wide.
    pub fn down_to(&self, bottom: f64, pitch: f64) -> BezPath {
        let Rect { x0, y0, x1, .. } = self.area;
        let count = ((x1 - x0) / pitch).round().max(1.0) as u32;
        let pitch = (x1 - x0) / f64::from(count);

        let mut path = polyline([(x1, y0), (x0, y0), (x0, bottom)]);
        // The middle of a cubic curve lies at three quarters of the depth of its control points.
        let controls = bottom + pitch * SCALLOP_DEPTH / 0.75;
        for index in 0..count {
            let left = x0 + pitch * f64::from(index);
            let [first, second] = [0.22, 0.78].map(|share| (left + pitch * share, controls));
            path.curve_to(first, second, (left + pitch, bottom));
        }
        path.close_path();
        path
    }
}

/// The colour of the scenery around a board on a page.
pub(super) fn colour(style: &Style) -> Colour {
    let colour = style.context.pen(1.0).scenery_colour().unwrap_or(SKY_BLUE);
    if style.theme().is_black_and_white() {
        return style.theme().paper;
    }
    // The captions of a puzzle lie on the scenery, so a dark theme needs a dark one.
    if style.theme().paper.is_light() { colour } else { colour.mixed(style.theme().paper, 0.7) }
}

/// A stronger colour for the scenery of a cover or of the back of a card.
pub(super) fn deep_colour(style: &Style) -> Colour {
    let Colour(red, green, blue) = colour(style);
    // Squaring darkens the weak channels most, and so adds saturation.
    let deepen = |channel: u8| (255.0 * (f64::from(channel) / 255.0).powi(2)) as u8;
    Colour(deepen(red), deepen(green), deepen(blue))
}

/// Strews the art's motif, such as a ripple, over an area in staggered rows. `ground` is the colour
/// that it lies on.
pub(super) fn motifs(area: Rect, width: f64, ground: Colour, style: &Style) -> Vec<Item> {
    let is_on_white = ground == Colour::WHITE;
    let colour = if is_on_white { style.colours.band } else { ground.mixed(Colour::WHITE, 0.45) };
    let pen = style.context.pen(1.0);
    let Some(motif) = pen.motif(width, colour) else { return Vec::new() };
    let symbol = pen.symbol(("motif", width.to_bits(), colour), || motif.items);

    let pitch = Vec2::new(width * 2.7, width * 1.45);
    let mut stamps = Vec::new();
    for row in 0..(area.height() / pitch.y) as u32 {
        for column in 0..=(area.width() / pitch.x) as u32 {
            let stagger = if row % 2 == 0 { 0.1 } else { 0.6 };
            let offset =
                ((f64::from(column) + stagger) * pitch.x, (f64::from(row) + 0.5) * pitch.y);
            stamps.push(Item::Stamp((area.origin() + offset).to_vec2(), symbol.clone()));
        }
    }
    stamps
}

/// The transform that puts the origin at a board's exit, with the x-axis leading out.
pub(super) fn from_exit(way_out: &WayOut) -> Affine {
    Affine::translate(way_out.mouth.to_vec2()) * way_out.direction.turning()
}

/// A widening strip of open ground that leads away from a board's exit to the edge of an area. It
/// goes under the board. `placement` takes the board's picture to the page.
pub(super) fn channel(way_out: &WayOut, placement: Affine, area: Rect) -> Item {
    let length = area.size().max_side();
    let half_width = way_out.width / 2.0;
    let far = half_width + length * 0.12;
    let strip = polygon([(-1.0, -half_width), (length, -far), (length, far), (-1.0, half_width)]);
    let channel = filled(placement * from_exit(way_out) * strip, way_out.ground);
    Backdrop { area, radius: 0.0 }.showing(vec![channel.into()])
}

/// A row of chevrons that leads away from a board's exit, as far as it stays within an area. It
/// starts `clearance` times the width of the exit from the board.
pub(super) fn chevrons(
    way_out: &WayOut,
    placement: Affine,
    clearance: f64,
    area: Rect,
    colour: Colour,
) -> Vec<Item> {
    let transform = placement * from_exit(way_out);
    let size = way_out.width;
    let chevron = |index: u32| -> Item {
        let tip = Point::new(size * (clearance + 0.24 + 0.38 * f64::from(index)), 0.0);
        let arm = |side: f64| tip + Vec2::new(-0.24, 0.25 * side) * size;
        outlined(transform * polyline([arm(-1.0), tip, arm(1.0)]), None, colour, size * 0.13).into()
    };
    (0..MOST_CHEVRONS).map(chevron).filter(|chevron| area.contains_rect(chevron.bounds())).collect()
}
