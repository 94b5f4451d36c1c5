//! The small figures with which pages are decorated: stars, arrows, ticks and emblems.

use kurbo::{BezPath, Circle, Point, Rect, Shape as _, Vec2};

use super::style::Style;
use crate::scene::{
    Colour, Font, Item, Picture, Shape, Stroke, TextStyle, five_pointed_star, polygon, polyline,
};

/// How far a Bézier curve may stray from the arc that it stands for, in points.
const CURVE_TOLERANCE: f64 = 0.02;
/// The share of an emblem's diameter that text in its middle may take.
pub(super) const EMBLEM_MIDDLE: f64 = 0.56;

pub(super) fn filled(shape: impl kurbo::Shape, colour: Colour) -> Shape {
    Shape::filled(shape.into_path(CURVE_TOLERANCE), colour)
}

/// A shape with an outline of a colour and a width, and with a fill if it has one.
pub(super) fn outlined(
    shape: impl kurbo::Shape,
    fill: Option<Colour>,
    colour: Colour,
    width: f64,
) -> Shape {
    let stroke = Some(Stroke { colour, width, dash: None });
    Shape { path: shape.into_path(CURVE_TOLERANCE), fill, stroke }
}

/// A star with five points, whose tips lie on a circle.
pub(super) fn star(centre: Point, radius: f64) -> BezPath {
    five_pointed_star(centre, radius, 0.47)
}

/// A broad arrow that points right and fills an area.
pub(super) fn broad_arrow(area: Rect) -> BezPath {
    let middle = area.center().y;
    let neck = area.x1 - area.height() * 0.62;
    let half_shaft = area.height() * 0.19;
    polygon([
        (area.x0, middle - half_shaft),
        (neck, middle - half_shaft),
        (neck, area.y0),
        (area.x1, middle),
        (neck, area.y1),
        (neck, middle + half_shaft),
        (area.x0, middle + half_shaft),
    ])
}

/// A tick on a dark disc for what is allowed, or a cross in a ring for what is forbidden.
pub(super) fn verdict(disc: Circle, is_allowed: bool, style: &Style) -> Vec<Item> {
    let (dark, light) = (style.colours.heading, style.theme().paper);
    let weight = disc.radius * 0.25;
    let stroke = |points: &[(f64, f64)], colour| -> Item {
        let points = points.iter().map(|point| disc.center + Vec2::from(*point) * disc.radius);
        outlined(polyline(points), None, colour, weight).into()
    };

    if is_allowed {
        let tick = stroke(&[(-0.45, 0.03), (-0.12, 0.36), (0.46, -0.3)], light);
        return vec![filled(disc, dark).into(), tick];
    }
    let accent = style.colours.accent;
    vec![
        outlined(disc, Some(light), accent, weight * 0.6).into(),
        stroke(&[(-0.36, -0.36), (0.36, 0.36)], accent),
        stroke(&[(-0.36, 0.36), (0.36, -0.36)], accent),
    ]
}

/// The art's round emblem, such as a lifebuoy, or else a ring. Its middle is white.
pub(super) fn emblem(diameter: f64, style: &Style) -> Picture {
    let radius = diameter / 2.0;
    let disc = Circle::new((radius, radius), radius);
    let mut picture = Picture::new((diameter, diameter));
    match style.context.pen(1.0).emblem(diameter) {
        // The clip marks the emblem as a ground for text, which a bare stamp is not.
        Some(own) => picture.add(Item::Clip(picture.size.to_rect().to_path(0.0), own.items)),
        None => {
            picture.add(filled(disc, style.colours.accent));
            picture.add(filled(Circle::new(disc.center, radius * 0.75), Colour::WHITE));
        }
    }
    picture
}

/// The emblem with a puzzle's id in its middle. It gives `None` if the id would not be legible there.
pub(super) fn emblem_with_id(id: &str, diameter: f64, style: &Style) -> Option<Picture> {
    let ink = style.colours.lettering_on(Colour::WHITE);
    let font = TextStyle::new(Font::Heading, (diameter * 0.42).max(style.legible_size()), ink);
    let id = style.typesetter().shrunk(id, font, diameter * EMBLEM_MIDDLE);
    if id.size < style.legible_size() {
        return None;
    }
    let mut emblem = emblem(diameter, style);
    emblem.add(id.centred_on((diameter / 2.0, diameter / 2.0)));
    Some(emblem)
}
