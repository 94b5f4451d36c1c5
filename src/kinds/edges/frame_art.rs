//! How the empty frame of an edge-matching level looks.
//!
//! The frame is a wooden plate with an *opening* for the pieces. If the level has a rim, its edges
//! are written around the opening, or are cut into it as knobs. Lengths are in cells, from the top
//! left corner of the first cell.

use kurbo::{Affine, BezPath, Insets, Rect, RoundedRect, Shape as _};

use super::measures::{KNOB_HEIGHT, Measures};
use super::model::{Edges, Fit};
use super::piece_art::trace_side;
use crate::kinds::shared::cartoon::{grain, is_detailed, line_colour, shaded};
use crate::puzzle::{Direction, Extent};
use crate::scene::{Colour, Item, Pen, Sketch, Symbol, polyline};

/// Half the width of the plate's shadow on the floor, as a multiple of the size of a label.
const SHADOW: f64 = 0.07;

/// The rectangle that the frame's cells cover.
pub(super) fn floor(extent: Extent) -> Rect {
    Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64)
}

/// The width of the plate on each side of the cells.
pub(super) fn margins(edges: &Edges, measures: Measures) -> Insets {
    let width = |side: Direction| {
        if edges.fit == Fit::Tabs {
            KNOB_HEIGHT + 0.35 * measures.em
        } else if edges.rim[side as usize].is_some() {
            measures.name_depth(side) + 0.1 * measures.em
        } else {
            0.55 * measures.em
        }
    };
    Insets::new(
        width(Direction::Left),
        width(Direction::Up),
        width(Direction::Right),
        width(Direction::Down),
    )
}

/// The width of the lines within the frame, and the room that its outline needs beyond the margins.
pub(super) fn line_width(measures: Measures) -> f64 {
    0.05 * measures.line_weight()
}

pub(super) fn frame_symbol(edges: &Edges, measures: Measures, pen: Pen) -> Symbol {
    // The symbol's name holds everything that its looks depend on, so that levels with equal frames
    // share it.
    let rim_names = edges.rim.each_ref().map(|side| side.as_ref().map(|rim| edges.spelt(rim)));
    let name = format!("frame {:?}", (edges.extent, edges.fit, rim_names, measures));
    pen.symbol(name, || draw_frame(edges, measures, pen))
}

fn draw_frame(edges: &Edges, measures: Measures, pen: Pen) -> Vec<Item> {
    let theme = pen.theme();
    let wood = theme.kind_colour("frame");
    let line_width = line_width(measures);
    let floor = floor(edges.extent);
    let outside = floor + margins(edges, measures);

    // Go clockwise round the opening. An edge of the rim either shapes it, or is written beside it.
    let mut opening = BezPath::new();
    let mut names = Sketch::new(measures.cell_size);
    for side in Direction::ALL {
        for cell in border_cells_clockwise(edges, side) {
            let centre = edges.extent.cell(cell).centre();
            let mut knobs = "";
            if let Some(edge) = edges.rim_at(cell, side) {
                if edges.fit == Fit::Tabs {
                    knobs = edges.name(edge);
                } else {
                    let name_at = centre + side.vector() * (0.5 + measures.name_depth(side) / 2.0);
                    names.write(name_at, pen.label(edges.name(edge), theme.lettering_on(wood)));
                }
            }
            trace_side(&mut opening, centre, side, knobs);
        }
    }
    opening.close_path();

    let mut sketch = Sketch::new(measures.cell_size);
    sketch.fill(opening.clone(), theme.floor);
    sketch.stroke(grid_lines(edges.extent), theme.floor_lines, line_width);
    if is_detailed(pen) {
        // The plate hides all of this line but the shadow that it casts on the floor.
        let shadow = Affine::translate((SHADOW * measures.em, SHADOW * measures.em)) * &opening;
        sketch.stroke(shadow, shaded(theme.floor), 2.0 * SHADOW * measures.em);
    }

    // In black and white the outline is as heavy as the rim of other boards. It grows inwards.
    let outline_width = if theme.is_black_and_white() { 3.4 } else { 1.8 } * line_width;
    let outline = outside.inset(0.9 * line_width - outline_width / 2.0);
    let outline = RoundedRect::from_rect(outline, 0.42 * measures.em);
    let mut plate = outline.to_path(0.002);
    plate.extend(opening.reverse_subpaths());
    sketch.fill(plate, wood);
    if is_detailed(pen) {
        let inside = if edges.fit == Fit::Tabs { floor.inset(KNOB_HEIGHT) } else { floor };
        add_grain_and_mitres(&mut sketch, outside, inside, floor, shaded(wood), measures);
    }
    sketch.stroke(opening, line_colour(theme), line_width);
    sketch.stroke(outline, line_colour(theme), outline_width);
    [sketch.finish(), names.finish()].concat()
}

/// Draws the grain of the four rails between `outside` and `inside`, and the joints at which they
/// meet at the corners of the `floor`.
fn add_grain_and_mitres(
    sketch: &mut Sketch,
    outside: Rect,
    inside: Rect,
    floor: Rect,
    colour: Colour,
    measures: Measures,
) {
    for side in Direction::ALL {
        // Each rail is drawn as the top one, and then turned into its place.
        let turning = side.turned(1).turning();
        let [outside, inside, floor] =
            [outside, inside, floor].map(|rect| turning.inverse().transform_rect_bbox(rect));
        let rail = Rect::new(floor.x0, outside.y0, floor.x1, inside.y0);
        sketch.fill(turning * grain(rail), colour);

        let rounded_corner = outside.origin() + (0.14 * measures.em, 0.14 * measures.em);
        let mitre = turning * polyline([rounded_corner, floor.origin()]);
        sketch.stroke(mitre, shaded(colour), line_width(measures));
    }
}

/// The cells along one side of the frame, in the order in which a clockwise walk round the frame
/// passes them.
fn border_cells_clockwise(edges: &Edges, side: Direction) -> Vec<usize> {
    let mut cells = edges.border_cells(side);
    if matches!(side, Direction::Down | Direction::Left) {
        cells.reverse();
    }
    cells
}

/// The lines between the cells.
fn grid_lines(extent: Extent) -> BezPath {
    let (width, height) = (extent.columns as f64, extent.rows as f64);
    let mut lines = BezPath::new();
    for column in 1..extent.columns {
        let x = column as f64;
        lines.extend(polyline([(x, 0.0), (x, height)]));
    }
    for row in 1..extent.rows {
        let y = row as f64;
        lines.extend(polyline([(0.0, y), (width, y)]));
    }
    lines
}
