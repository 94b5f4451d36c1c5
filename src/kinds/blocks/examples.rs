//! Pictures of blocks that stand in no tray: single pieces that decorate a page, and the small
//! scenes that show the rules. Lengths are in cells.

use kurbo::{Insets, Point};

use super::model::{Blocks, Piece};
use super::piece_art::{
    self, BlockArt, LEAST_CELL_SIZE, LINE_WEIGHT, blocks_art, ghost_symbol, standard_rotation,
};
use crate::kinds::shared::{Board, BoardCanvas, Track};
use crate::puzzle::{Cell, Extent, Playset, RulePicture};
use crate::scene::{Pen, Picture};

const MOST_SPECIMENS: usize = 4;

/// The floor of a picture of a rule.
const PANEL: Extent = Extent { rows: 2, columns: 5 };

/// A piece that a goal wants, and then one of each other shape.
pub(super) fn specimens(blocks: &Blocks, pen: Pen) -> Vec<Picture> {
    let pen = pen.without_labels();
    let mut order: Vec<usize> = (0..blocks.pieces.len()).collect();
    order.sort_by_key(|&index| !blocks.pieces[index].is_wanted);

    let mut shapes = Vec::new();
    let mut specimens = Vec::new();
    for index in order {
        let piece = &blocks.pieces[index];
        let shape = standard_rotation(&piece.shape);
        if specimens.len() == MOST_SPECIMENS || shapes.contains(&(shape.clone(), piece.is_wanted)) {
            continue;
        }
        shapes.push((shape.clone(), piece.is_wanted));

        let piece = Piece { shape, ..piece.clone() };
        let colour = piece_art::piece_colour(blocks, index, pen.theme());
        let art = BlockArt::loose(&piece, colour, LEAST_CELL_SIZE * pen.label_size);
        specimens.push(Playset::picture_of(&art.symbol(pen)));
    }
    specimens
}

pub(super) fn rule_pictures(pen: Pen) -> Vec<RulePicture> {
    let art = blocks_art(pen.theme());
    let cell_size = LEAST_CELL_SIZE * pen.label_size;
    let single = vec![Cell::new(0, 0)];
    let lying = vec![Cell::new(0, 0), Cell::new(0, 1)];
    let standing = vec![Cell::new(0, 0), Cell::new(1, 0)];

    let scene = |pieces: &[(&Vec<Cell>, Cell)], track: Track, points: &[(f64, f64)]| {
        let mut canvas = BoardCanvas::with_margins(PANEL, cell_size, Insets::ZERO);
        Board::closed(PANEL, LINE_WEIGHT, art).draw_panel(&mut canvas.sketch);
        for (nth, (&(shape, anchor), label)) in pieces.iter().zip(["A", "B"]).enumerate() {
            let label = label.to_owned();
            let piece = Piece { label, shape: shape.clone(), is_named: false, is_wanted: false };
            let colour = piece_art::shape_colour(nth, pen.theme());
            let block =
                BlockArt { is_on_floor: true, ..BlockArt::loose(&piece, colour, cell_size) };
            canvas.sketch.stamp(anchor.corner(), block.symbol(pen));
        }
        let points: Vec<Point> = points.iter().copied().map(Point::from).collect();
        track.draw(&mut canvas.sketch, &points, 0.9, art.ink_on_floor());
        canvas
    };

    let corner = Cell::new(0, 0);
    let slide = scene(&[(&lying, corner)], Track::Onward, &[(2.0, 0.5), (4.85, 0.5)]);
    let round_corner = scene(
        &[(&single, Cell::new(1, 0)), (&lying, Cell::new(1, 1))],
        Track::Onward,
        &[(0.5, 1.0), (0.5, 0.5), (3.85, 0.5)],
    );
    let mut turn =
        scene(&[(&lying, corner)], Track::Barred, &[(0.6, 1.0), (0.6, 1.5), (1.95, 1.5)]);
    turn.sketch.stamp((2.0, 0.0), ghost_symbol(&standing, cell_size, pen));

    let rule = |name, canvas: BoardCanvas, is_allowed| RulePicture {
        name,
        picture: canvas.finish(),
        is_allowed,
    };
    vec![rule("slide", slide, true), rule("corner", round_corner, true), rule("turn", turn, false)]
}
