//! The *finish* of one piece: its paint, the colouring of its figure, and its label.
//!
//! Lengths are in cells, except that `cell` is a cell's side in points.

use kurbo::{Circle, Point, Shape as _};

use super::kind_art::KindArt;
use super::paint::{Emphasis, Paint};
use crate::scene::{Colour, Colouring, Figure, MILLIMETRE, Pose, Sketch, Text};

/// A board whose longer side is less than this has plain silhouettes, in points.
pub(crate) const SMALLEST_DETAILED_BOARD: f64 = 40.0 * MILLIMETRE;

/// The offset of a piece's shadow, which falls the same way whichever way the piece faces.
pub(crate) const SHADOW_OFFSET: (f64, f64) = (0.03, 0.055);

/// The share of the theme's fading that pieces have on a floor of the art's own, which is busier.
const FADING_ON_OWN_FLOOR: f64 = 0.8;

/// Windows are light on a body whose contrast with dark glass would be less than this.
const LEAST_GLASS_CONTRAST: f64 = 2.0;
/// A target's label has the target's own colour where the contrast is at least this.
const LEAST_LABEL_CONTRAST: f64 = 3.0;

/// The share of black in the edge of a bevelled piece.
const BEVEL_DARKENING: f64 = 0.17;
/// The width of the outline of a bevelled piece.
const FINE_OUTLINE: f64 = 0.03;

const RING_WIDTH: f64 = 0.028;
/// The least width of a ring, in points.
const THINNEST_RING: f64 = 0.5;
/// The space between the corners of a label and the ring or the plate around it.
const LABEL_CLEARANCE: f64 = 0.045;
/// The least and the greatest outer radius of a ring or a plate.
const RING_RADII: (f64, f64) = (0.27, 0.39);

/// What a piece is, as far as its colours depend on that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Livery {
    /// The piece's own colour, or `None` for the theme's plain one.
    pub colour: Option<Colour>,
    pub is_target: bool,
    pub is_long: bool,
    pub emphasis: Emphasis,
}

impl Livery {
    /// The livery of a piece that is neither a target nor long.
    pub fn new(colour: Option<Colour>, emphasis: Emphasis) -> Self {
        Self { colour, is_target: false, is_long: false, emphasis }
    }
}

pub(crate) struct Finish<'a> {
    pub paint: Paint,
    pub colouring: Colouring,
    livery: Livery,
    art: KindArt<'a>,
}

impl<'a> Finish<'a> {
    pub fn new(livery: Livery, art: KindArt<'a>) -> Self {
        let theme = art.theme;
        let Livery { colour, is_target, is_long, emphasis } = livery;
        let paint_for = |emphasis| match colour {
            Some(colour) if is_target => Paint::target(colour, emphasis, theme),
            colour => Paint::new(colour, emphasis, theme),
        };

        // A piece fades into a dark floor of the art's own. It would stand out there if it got paler.
        let ground = match art.own_floor() {
            Some(floor) if floor.is_light() => Colour::WHITE,
            Some(floor) => floor,
            None => theme.paper,
        };
        let keeps_colour = is_target && !theme.is_black_and_white();
        let share = match art.own_floor() {
            _ if emphasis != Emphasis::Waiting || keeps_colour => 0.0,
            Some(_) => theme.fade.0 * FADING_ON_OWN_FLOOR,
            None => theme.fade.0,
        };
        let mut paint = paint_for(emphasis);
        if art.own_floor().is_some() {
            let full = paint_for(if share > 0.0 { Emphasis::Even } else { emphasis });
            let outline = art.palette().and_then(|palette| palette.ink).unwrap_or(full.outline);
            paint.fill = full.fill.mixed(ground, share);
            paint.outline = outline.mixed(ground, share);
        }
        if let Some(long) = theme.long_piece
            && is_long
            && colour.is_none()
            && emphasis != Emphasis::Moving
        {
            paint.fill = long.mixed(ground, share);
        }
        paint.lettering = art.lettering_on(paint.fill);

        let dark_glass = theme.kind_colour("glass");
        let hides_glass = paint.fill.contrast(dark_glass) < LEAST_GLASS_CONTRAST;
        let colouring = Colouring {
            body: Some(paint.fill),
            outline: paint.outline,
            glass: if hides_glass && paint.fill.is_grey() { Colour::WHITE } else { dark_glass },
            is_black_and_white: theme.is_black_and_white(),
            keeps_tones: false,
            fading: (ground, share),
        };
        Self { paint, colouring, livery, art }
    }

    /// The colour of the bold line that sets off a piece that moves.
    pub fn bold_line(&self) -> Option<Colour> {
        (self.livery.emphasis == Emphasis::Moving).then(|| self.art.ink_on_floor())
    }

    /// Draws a plain shape in the piece's paint. `scale` is the factor on the widths of lines.
    pub fn draw_plain(&self, sketch: &mut Sketch, shape: impl kurbo::Shape, scale: f64) {
        let outline = self.bold_line().unwrap_or(self.paint.outline);
        sketch.fill_and_stroke(shape, self.paint.fill, outline, self.paint.weight * scale);
    }

    /// Draws a shape with a darker edge, from which its `face` stands up.
    pub fn draw_bevelled(
        &self,
        sketch: &mut Sketch,
        shape: impl kurbo::Shape,
        face: impl kurbo::Shape,
        scale: f64,
    ) {
        let edge = self.paint.fill.mixed(Colour::BLACK, BEVEL_DARKENING);
        let outline = self.bold_line().unwrap_or(self.paint.outline);
        let weight = if self.bold_line().is_some() { self.paint.weight } else { FINE_OUTLINE };
        sketch.fill_and_stroke(shape, edge, outline, weight * scale);
        sketch.fill(face, self.paint.fill);
    }

    /// Draws a figure, with a bold line around it if the piece moves. That follows the figure's own
    /// shapes, or for a bitmap its `silhouette`.
    pub fn draw_figure(
        &self,
        sketch: &mut Sketch,
        figure: &Figure,
        pose: Pose,
        silhouette: impl kurbo::Shape,
        scale: f64,
    ) {
        if let Some(ink) = self.bold_line() {
            let spread = self.paint.weight * scale / 2.0;
            match figure.bitmap {
                Some(_) => sketch.stroke(silhouette, ink, 2.0 * spread),
                None => sketch.extend(figure.in_one_colour(pose, ink, spread)),
            }
        }
        sketch.extend(figure.items(pose, &self.colouring));
    }

    /// The colour of the piece's label on a part of it that has the colour `ground`.
    pub fn lettering_on(&self, ground: Colour) -> Colour {
        let fill = self.paint.fill;
        let shows_own_colour =
            self.livery.is_target && fill.contrast(ground) >= LEAST_LABEL_CONTRAST;
        if shows_own_colour { fill } else { self.art.lettering_on(ground) }
    }

    /// Writes a label, perhaps in a ring. `ground` is the colour under it. If that is not known,
    /// the label gets a white plate.
    pub fn write_label(
        &self,
        sketch: &mut Sketch,
        middle: Point,
        label: Text,
        ground: Option<Colour>,
        has_ring: bool,
    ) {
        let cell = sketch.scale();
        let ring_width = RING_WIDTH.max(THINNEST_RING / cell).min(2.0 * RING_WIDTH);
        let half_diagonal = label.ink().size().to_vec2().length() / cell / 2.0;
        let radius =
            (half_diagonal + LABEL_CLEARANCE + ring_width).clamp(RING_RADII.0, RING_RADII.1);

        let colour = self.lettering_on(ground.unwrap_or(Colour::WHITE));
        if ground.is_none() {
            sketch.fill(Circle::new(middle, radius), Colour::WHITE);
        }
        if has_ring {
            // The ring is a fill, since a press would thicken so fine a line.
            let circle = |radius| Circle::new(middle, radius).to_path(ring_width / 20.0);
            let mut ring = circle(radius);
            ring.extend(circle(radius - ring_width).reverse_subpaths());
            sketch.fill(ring, colour);
        }
        if !label.line.text.is_empty() {
            sketch.write(middle, Text { colour, ..label });
        }
    }
}

/// A number by which a piece takes its turn among variants and colours. It depends only on the
/// label, so a piece looks the same in every puzzle. The letters count from 0.
pub(crate) fn turn_of(label: &str) -> usize {
    let number = |character: char| match character.to_ascii_lowercase() {
        letter @ 'a'..='z' => letter as usize - 'a' as usize,
        other => other as usize,
    };
    label.chars().map(number).sum()
}
