//! Contour tracing: the outline of a polyomino, as one path whatever its shape.

use std::collections::BTreeSet;

use kurbo::{BezPath, Point, Vec2};

use crate::puzzle::{Cell, Direction, Handle};

/// The outline drawn `inset` inside the cells, with rounded corners. A hole runs the other way
/// round, so that it stays unfilled.
pub(crate) fn outline(cells: &[Cell], inset: f64, radius: f64) -> BezPath {
    let mut path = BezPath::new();
    for corners in contours(cells) {
        for (index, (corner, leaving)) in corners.iter().enumerate() {
            let arriving = corners[(index + corners.len() - 1) % corners.len()].1;
            let inwards = arriving.turned(1).vector() + leaving.turned(1).vector();
            let point = corner.corner() + inwards * inset;
            let start = point - arriving.vector() * radius;
            if index == 0 {
                path.move_to(start)
            } else {
                path.line_to(start)
            }
            if radius > 0.0 {
                path.quad_to(point, point + leaving.vector() * radius);
            }
        }
        path.close_path();
    }
    path
}

/// Each closed border, as its corners and the direction that leaves each. The cells are on the
/// right hand. A corner is named by the cell whose top left it is.
fn contours(cells: &[Cell]) -> Vec<Vec<(Cell, Direction)>> {
    let inside: BTreeSet<_> = cells.iter().copied().collect();
    let mut sides = BTreeSet::new();
    for cell in cells {
        let mut corner = *cell;
        for outwards in Direction::ALL {
            let along = outwards.turned(1);
            if !inside.contains(&cell.moved(outwards, 1)) {
                sides.insert((corner, along));
            }
            corner = corner.moved(along, 1);
        }
    }
    let mut contours = Vec::new();
    while let Some(first) = sides.first().copied() {
        let (mut corners, mut side) = (Vec::new(), first);
        loop {
            let end = side.0.moved(side.1, 1);
            // Where two cells touch only by a corner, the right turn keeps them apart.
            let mut onwards = [1, 0, 3].into_iter().map(|quarters| (end, side.1.turned(quarters)));
            let Some(next) = onwards.find(|next| sides.remove(next)) else { break };
            if next.1 != side.1 {
                corners.push(next);
            }
            side = next;
            if side == first {
                break;
            }
        }
        contours.push(corners);
    }
    contours
}

/// Whether a point lies inside the cells and not on their border.
pub(crate) fn holds(cells: &[Cell], point: Point) -> bool {
    let nearby = [(-0.1, -0.1), (0.1, -0.1), (-0.1, 0.1), (0.1, 0.1)]
        .map(|offset| (point + Vec2::from(offset)).floor());
    nearby.iter().all(|corner| cells.iter().any(|cell| cell.corner() == *corner))
}

/// Where a label goes: the middle if that is well inside, and otherwise the cell nearest to it.
pub(crate) fn label_point(cells: &[Cell]) -> Point {
    let sum = cells.iter().fold(Vec2::ZERO, |sum, cell| sum + cell.centre().to_vec2());
    let mean = (sum / cells.len() as f64).to_point();
    let middle = (mean.to_vec2() * 2.0).round().to_point().lerp(Point::ZERO, 0.5);
    let nearest = || {
        cells
            .iter()
            .map(|cell| cell.centre())
            .min_by(|a, b| a.distance(mean).total_cmp(&b.distance(mean)))
    };
    if holds(cells, middle) { middle } else { nearest().unwrap_or(middle) }
}

/// A piece that can be taken by any point of its cells. The first is its anchor.
pub(crate) fn handle(piece: usize, label: impl Into<String>, cells: &[Cell]) -> Handle {
    Handle::new(
        piece,
        label,
        outline(cells, 0.0, 0.0),
        cells.iter().map(|cell| cell.centre()).collect(),
    )
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    fn cells(rows: &str) -> Vec<Cell> {
        let rows = rows.split('/').enumerate();
        rows.flat_map(|(row, marks)| {
            marks.match_indices('x').map(move |(column, _)| Cell::new(row, column))
        })
        .collect()
    }

    #[test]
    fn any_shape_has_one_border_and_one_for_each_hole() {
        for (rows, corners) in [
            ("x", vec![4]),
            ("x./xx", vec![6]),
            ("xxx/x.x/xxx", vec![4, 4]),
            ("xx./x.x/xxx", vec![10]),
        ] {
            let cells = cells(rows);
            assert_eq!(
                contours(&cells).iter().map(Vec::len).collect::<Vec<_>>(),
                corners,
                "{rows}"
            );
            assert!((outline(&cells, 0.0, 0.0).area() - cells.len() as f64).abs() < 1e-9, "{rows}");
            assert!(holds(&cells, label_point(&cells)), "{rows}");
        }
    }
}
