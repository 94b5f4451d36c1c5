//! Draws what was read from a picture over that picture, so that a user can check it at a glance.
//! Lengths are in pixels.

use kurbo::{Circle, Line, Point, Rect, Size};

use super::style::Style;
use crate::puzzle::{BoardCell, Cell, Direction, Extent};
use crate::read::Scan;
use crate::scan::Photo;
use crate::scene::{Colour, Document, Image, Item, Medium, Page, Picture, Sketch, polygon};

/// A larger picture is shown at a half or a quarter of its size.
const LONGEST_SIDE: u32 = 2048;

/// A smaller picture is enlarged until a cell has so many pixels, so that its labels are legible.
const LEAST_CELL: f64 = 48.0;

/// How far the outline of a piece lies inside its cells, and how wide it is, in cells.
const INSET: f64 = 0.09;
const LINE: f64 = 0.04;

const DOUBT_COLOUR: Colour = Colour(255, 196, 0);

pub(crate) fn lay_out_scan_proof(photo: &Photo, scan: &Scan, style: &Style) -> Document {
    let board = scan.level.puzzle.board(style.template.theme());
    let extent = Extent { rows: board.len(), columns: board[0].len() };
    let pixels = photo.reduced(LONGEST_SIDE);
    let cell_in_photo = scan.corners.size() / (extent.area() as f64).sqrt();
    let largest_scale = f64::from(LONGEST_SIDE) / photo.size().max_side();
    let own_scale = f64::from(pixels.width()) / photo.size().width;
    let scale = own_scale.max(LEAST_CELL / cell_in_photo).min(largest_scale);

    let perspective = scan.corners.perspective();
    let place = |at: Point| {
        perspective(Point::new(at.x / extent.columns as f64, at.y / extent.rows as f64))
    };
    let mut sketch = Sketch::new(scale);
    for (colour, width) in [(Colour::BLACK, 2.2 * LINE), (Colour::WHITE, LINE)] {
        for line in outlines(&board, extent) {
            sketch.stroke(Line::new(place(line.p0), place(line.p1)), colour, width * cell_in_photo);
        }
    }

    let pen = style.context.pen(0.3 * cell_in_photo * scale);
    let badge = |sketch: &mut Sketch, at: Point, text: &str, fill: Colour| {
        let disc = Circle::new(place(at), 0.23 * cell_in_photo);
        sketch.fill_and_stroke(disc, fill, Colour::BLACK, LINE * cell_in_photo / 2.0);
        sketch.write(place(at), pen.label(text, pen.theme().lettering_on(fill)));
    };
    let doubtful = scan.doubtful_cells();
    for cell in extent.cells() {
        let BoardCell { text, colour } = &board[cell.row as usize][cell.column as usize];
        if doubtful.contains(&cell) {
            let Rect { x0, y0, x1, y1 } = Rect::from_center_size(cell.centre(), (0.66, 0.66));
            let corners =
                [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(|corner| place(corner.into()));
            sketch.fill_and_stroke(
                polygon(corners),
                DOUBT_COLOUR,
                Colour::BLACK,
                LINE * cell_in_photo / 2.0,
            );
        }
        if text != "." {
            badge(&mut sketch, cell.centre(), text, colour.unwrap_or(Colour::WHITE));
        }
    }

    let size: Size = (photo.size() * scale).round();
    let mut picture = Picture::new(size);
    picture.add(Item::Image(Image::new(size, pixels.clone().into(), false)));
    picture.items.extend(sketch.finish());
    let description = scan.level.puzzle.board_line(style.template.theme());
    let medium = Medium::Screen { description, is_transparent: false };
    Document::new(&photo.name, vec![Page { medium, ..Page::new(picture, Colour::WHITE) }])
}

/// The edge of the board and the sides of all pieces, in cells.
fn outlines(board: &[Vec<BoardCell>], extent: Extent) -> Vec<Line> {
    let text = |cell: Cell| {
        extent.index(cell).map(|_| &board[cell.row as usize][cell.column as usize].text)
    };
    let mut lines = Vec::new();
    for cell in extent.cells() {
        let is_joined = |direction: Direction| text(cell.moved(direction, 1)) == text(cell);
        for side in Direction::ALL {
            let line_at = |distance: f64, reach: &dyn Fn(Direction) -> f64| {
                let end = |along: Direction| {
                    cell.centre() + side.vector() * distance + along.vector() * reach(along)
                };
                Line::new(end(side.turned(1)), end(side.turned(3)))
            };
            if text(cell.moved(side, 1)).is_none() {
                lines.push(line_at(0.5, &|_| 0.5));
            }
            if text(cell).is_some_and(|own| own != ".") && !is_joined(side) {
                lines.push(line_at(0.5 - INSET, &|along| {
                    if is_joined(along) { 0.5 } else { 0.5 - INSET }
                }));
            }
        }
    }
    lines
}
