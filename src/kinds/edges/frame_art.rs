//! How the empty frame of an edge-matching level looks.
//!
//! The frame is a rounded plate with an *opening* for the pieces. If the level has a rim, its edges
//! are written around the opening, or are cut into it as knobs. Lengths are in cells, from the top
//! left corner of the first cell.

use kurbo::{BezPath, Insets, Rect, RoundedRect};

use super::model::{Edges, Fit};
use super::piece_art::{KNOB_HEIGHT, Measures, trace_side};
use crate::kinds::shared::polyline;
use crate::puzzle::{Direction, Extent};
use crate::scene::{Item, Pen, Sketch, Symbol};

/// The rectangle that the frame's cells cover.
pub(super) fn floor(extent: Extent) -> Rect {
    Rect::new(0.0, 0.0, extent.columns as f64, extent.rows as f64)
}

/// The width of the plate on each side of the cells.
pub(super) fn margins(edges: &Edges, measures: Measures) -> Insets {
    let bare_width = 0.35 * measures.em;
    let width = |side: Direction| {
        if edges.fit == Fit::Tabs {
            KNOB_HEIGHT + bare_width
        } else if edges.rim[side as usize].is_some() {
            measures.name_depth(side)
        } else {
            bare_width
        }
    };
    Insets::new(
        width(Direction::Left),
        width(Direction::Up),
        width(Direction::Right),
        width(Direction::Down),
    )
}

/// The width of all lines of the frame.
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
    let plate_colour = theme.kind_colour("frame");
    let outline_colour = plate_colour.mixed(theme.ink, 0.6);
    let line_width = line_width(measures);
    let mut sketch = Sketch::new(measures.cell_size);

    let plate = floor(edges.extent) + margins(edges, measures);
    let plate = RoundedRect::from_rect(plate, 0.4 * measures.em);
    sketch.fill_and_stroke(plate, plate_colour, outline_colour, line_width);

    // Go clockwise round the opening. An edge of the rim either shapes it, or is written beside it.
    let mut opening = BezPath::new();
    for side in Direction::ALL {
        for cell in border_cells_clockwise(edges, side) {
            let centre = edges.extent.cell(cell).centre();
            let mut knobs = "";
            if let Some(edge) = edges.rim_at(cell, side) {
                if edges.fit == Fit::Tabs {
                    knobs = edges.name(edge);
                } else {
                    let name_at = centre + side.vector() * (0.5 + measures.name_depth(side) / 2.0);
                    sketch.write(
                        name_at,
                        pen.label(edges.name(edge), theme.lettering_on(plate_colour)),
                    );
                }
            }
            trace_side(&mut opening, centre, side, knobs);
        }
    }
    opening.close_path();

    sketch.fill(opening.clone(), theme.floor);
    sketch.stroke(grid_lines(edges.extent), theme.floor_lines, line_width);
    sketch.stroke(opening, outline_colour, line_width);
    sketch.finish()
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
