//! Figures that are written as data, in the manner of a picture book: flat colours within a dark
//! line.
//!
//! A figure is a list of [`Part`]s from back to front. Its paths are SVG path data, in hundredths
//! of a cell. Details are fills, since a press would thicken a thin stroke.

use kurbo::{Affine, BezPath, Rect};

use crate::scene::{Colour, Pen, Sketch, Theme};

/// The least size of a label, in points, at which a picture has details. A board of five pegs or
/// three tiles is then nearly 40 mm wide.
const DETAILED_LABEL_SIZE: f64 = 8.5;

/// The width of the stroke that lies under a body, in cells. Only its outer half shows, so a press
/// that thickens it hides nothing of the body.
const OUTLINE_WIDTH: f64 = 0.042;

/// The colour that warms the ink of outlines, in a theme that has colours.
const UMBER: Colour = Colour(120, 72, 40);

/// One shape of a figure, with its colour and its path data.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    /// A shape with an outline.
    Body(Tone, &'static str),
    /// A shape without an outline.
    Flat(Tone, &'static str),
    /// A detail without an outline, which a small picture leaves out.
    Mark(Tone, &'static str),
}

/// The colour of a part.
#[derive(Clone, Copy)]
pub(crate) enum Tone {
    /// The colour that the figure is drawn in.
    Own,
    /// A darker shade of that colour.
    Shaded,
    /// The colour of outlines.
    Line,
    /// A colour that only a grey theme changes.
    Fixed(Colour),
}

/// Whether pictures of this pen are large enough for details.
pub(crate) fn is_detailed(pen: Pen) -> bool {
    pen.label_size >= DETAILED_LABEL_SIZE
}

/// Reads path data in hundredths of a cell, and returns the path in cells.
pub(crate) fn path(data: &str) -> BezPath {
    Affine::scale(0.01) * BezPath::from_svg(data).unwrap_or_default()
}

/// The colour of outlines. It is dark even on dark paper.
pub(crate) fn line_colour(theme: &Theme) -> Colour {
    let dark = if theme.ink.is_light() { theme.paper } else { theme.ink };
    if theme.is_black_and_white() { dark } else { dark.mixed(UMBER, 0.4) }
}

/// A darker and richer shade of a colour. A mix with black would look dirty.
pub(crate) fn shaded(Colour(red, green, blue): Colour) -> Colour {
    let darken = |channel: u8| (u32::from(channel) * (u32::from(channel) + 255) / 570) as u8;
    Colour(darken(red), darken(green), darken(blue))
}

/// Draws a figure in the colour `own`, moved and scaled by `place`.
pub(crate) fn draw(sketch: &mut Sketch, figure: &[Part], place: Affine, own: Colour, pen: Pen) {
    let theme = pen.theme();
    let line = line_colour(theme);
    for &part in figure {
        let (Part::Body(tone, data) | Part::Flat(tone, data) | Part::Mark(tone, data)) = part;
        match part {
            Part::Body(..) => sketch.stroke(place * path(data), line, OUTLINE_WIDTH),
            Part::Mark(..) if !is_detailed(pen) => continue,
            Part::Flat(..) | Part::Mark(..) => {}
        }
        let colour = match tone {
            Tone::Own => own,
            Tone::Shaded => shaded(own),
            Tone::Line => line,
            Tone::Fixed(colour) if theme.is_black_and_white() => printable_grey(colour),
            Tone::Fixed(colour) => colour,
        };
        sketch.fill(place * path(data), colour);
    }
}

/// The grey for a colour. A tint that is too faint for a press, such as that of skin, becomes
/// white.
fn printable_grey(colour: Colour) -> Colour {
    const FAINTEST: u8 = 224;
    let grey = colour.in_grey();
    if grey.0 > FAINTEST { Colour::WHITE } else { grey }
}

/// Draws a white margin for a figure, which parts it from whatever lies behind it.
pub(crate) fn draw_halo(sketch: &mut Sketch, figure: &[Part], place: Affine) {
    for part in figure {
        if let Part::Body(_, data) = part {
            sketch.stroke(place * path(data), Colour::WHITE, 2.0 * OUTLINE_WIDTH);
        }
    }
}

/// The grain of a board that runs from left to right, as a path to fill.
pub(crate) fn grain(board: Rect) -> BezPath {
    /// Streaks and a knot, on a board of 100 by 100.
    const STREAKS: &str = "M2 24Q20 8 38 22T72 20Q55 42 38 28T2 24zM46 52Q72 34 98 46Q72 45 46 52z\
        M22 78Q40 90 58 74T96 78Q77 66 58 80T22 78z\
        M4 54Q20 34 36 54Q20 76 4 54zm9 0q7 11 14 0q-7-10-14 0z";
    /// The length at which the streaks look best, as a multiple of the board's width.
    const REPEAT_LENGTH: f64 = 3.5;
    /// Thin boards get longer streaks, so that there are never more repeats than this in a cell.
    const MOST_REPEATS_PER_CELL: f64 = 0.65;

    let repeats_per_cell = (1.0 / (board.height() * REPEAT_LENGTH)).min(MOST_REPEATS_PER_CELL);
    let count = (board.width() * repeats_per_cell).ceil();
    let length = board.width() / count;

    let mut grain = BezPath::new();
    for nth in 0..count as u32 {
        // Every other repeat is upside down, which hides that it is one.
        let (top, height) =
            if nth % 2 == 0 { (board.y0, board.height()) } else { (board.y1, -board.height()) };
        let left = board.x0 + f64::from(nth) * length;
        grain.extend(Affine::new([length, 0.0, 0.0, height, left, top]) * path(STREAKS));
    }
    grain
}
