//! The pictures of a sliding-block level: a position, a move, the goal, a frame of an animation,
//! and the playset to cut out.
//!
//! This file decides what each picture shows, and in which order. `tray_drawing.rs` and
//! `piece_art.rs` do the drawing.

use kurbo::Rect;

use super::examples;
use super::model::{Anchors, BlockMove, Blocks, Piece};
use super::piece_art::{cut_out_symbol, piece_colour};
use super::tray_drawing::TrayDrawing;
use crate::kinds::shared::Emphasis;
use crate::puzzle::{Callout, Cell, Draw, Playset, RulePicture, View};
use crate::scene::{Colour, Keyframe, Pen, Picture, Theme};

/// Draws the position `at` with the mark of its goal, and with a move if the view has one.
pub(super) fn draw<'a>(
    blocks: &'a Blocks,
    at: &Anchors,
    view: View<'_, BlockMove>,
    pen: Pen<'a>,
) -> TrayDrawing<'a> {
    let reached_goal = if matches!(view, View::End) { blocks.reached_goal(at) } else { None };
    // Until one of several goals is reached, a mark for any one of them would mislead.
    let marked_goal = reached_goal.or(blocks.only_goal());
    let moving_piece = view.shown().map(|block_move| block_move.piece);

    let mut drawing = TrayDrawing::new(blocks, pen);
    // Pieces usually cover the goal, so its mark lies over them. But in the picture of a move it
    // lies under them, where it does not draw the eye from the move.
    if let Some(goal) = marked_goal
        && moving_piece.is_some()
    {
        drawing.mark_goal(goal);
    }

    for (piece, anchor) in at.iter().enumerate() {
        if Some(piece) == moving_piece {
            continue;
        }
        let emphasis = if reached_goal.is_some() {
            Emphasis::Waiting
        } else {
            Emphasis::of(piece, moving_piece)
        };
        drawing.add_piece(piece, *anchor, emphasis);
    }

    if let Some(block_move) = view.shown() {
        drawing.add_move(block_move, at[block_move.piece]);
    } else if let Some(goal) = marked_goal {
        drawing.mark_goal(goal);
    }
    drawing
}

impl Draw for Blocks {
    fn picture(&self, at: &Anchors, view: View<'_, BlockMove>, pen: Pen) -> Picture {
        draw(self, at, view, pen).canvas.finish()
    }

    fn picture_after(&self, before: &Anchors, block_move: &BlockMove, pen: Pen) -> Picture {
        let mut drawing = TrayDrawing::new(self, pen);
        if let Some(goal) = self.only_goal() {
            drawing.mark_goal(goal);
        }
        for (piece, anchor) in before.iter().enumerate() {
            if piece != block_move.piece {
                drawing.add_piece(piece, *anchor, Emphasis::Even);
            }
        }

        let start = before[block_move.piece];
        drawing.add_piece(block_move.piece, block_move.end(start), Emphasis::Moving);
        drawing.add_track(block_move, start);
        drawing.canvas.finish()
    }

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        examples::specimens(self, pen)
    }

    fn legend(&self, at: &Anchors, pen: Pen) -> Vec<Callout> {
        /// How far inside its cells the area of a piece starts.
        const INSET: f64 = 0.05;

        let sketch = TrayDrawing::new(self, pen).canvas.sketch;
        let callout = |name, cells: Vec<Cell>| {
            let square = |cell: &Cell| Rect::from_origin_size(cell.corner(), (1.0, 1.0));
            let area = cells.iter().map(square).reduce(|all, next| all.union(next))?.inset(-INSET);
            let far_corner = sketch.in_points((area.x1, area.y1).into());
            Some(Callout {
                name,
                area: Rect::from_points(sketch.in_points(area.origin()), far_corner),
            })
        };
        let first_piece = |is_wanted| {
            let index = self.pieces.iter().position(|piece| piece.is_wanted == is_wanted);
            index.map_or(Vec::new(), |index| self.pieces[index].cells(at[index]).collect())
        };
        let goal = self.only_goal().map_or(Vec::new(), |goal| self.goal_cells(goal));

        let callouts =
            [("target", first_piece(true)), ("piece", first_piece(false)), ("goal", goal)];
        callouts.into_iter().filter_map(|(name, cells)| callout(name, cells)).collect()
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        examples::rule_pictures(pen)
    }

    /// Shows the pieces of the first goal, alone in the tray.
    fn goal_picture(&self, pen: Pen) -> Option<Picture> {
        // The only piece of the only goal is known by its ring, and without a label the picture can
        // be drawn small. A place that takes any piece of a shape has no label either.
        let has_label = |piece: &Piece| piece.is_named && !self.marks_goal();

        let mut drawing = TrayDrawing::new(self, pen);
        for &(index, anchor) in &self.goals[0] {
            let mut piece = self.pieces[index].clone();
            if !has_label(&piece) {
                piece.label.clear();
            }
            let symbol = drawing.symbol_as(index, &piece, Emphasis::Even);
            drawing.canvas.sketch.stamp(anchor.corner(), symbol);
        }

        // The ties come last, since they cross other pieces.
        for &(index, anchor) in &self.goals[0] {
            let piece = &self.pieces[index];
            if !has_label(piece) {
                drawing.tie_parts(piece, anchor);
            }
        }
        Some(drawing.canvas.finish())
    }

    fn marks_goal(&self) -> bool {
        self.only_goal().is_some_and(|goal| goal.len() == 1)
    }

    fn move_colour(&self, block_move: &BlockMove, theme: &Theme) -> Option<Colour> {
        piece_colour(self, block_move.piece, theme)
    }

    fn keyframe(&self, at: &Anchors, view: View<'_, BlockMove>, pen: Pen) -> Keyframe {
        let mut drawing = draw(self, at, View::Puzzle, pen);
        if let Some(block_move) = view.shown() {
            let waypoints = block_move.waypoints(at[block_move.piece]);
            let symbol = drawing.piece_symbol(block_move.piece, Emphasis::Even);
            drawing.canvas.tween(symbol, waypoints.into_iter().map(Cell::corner), 0.0..1.0);
        }
        drawing.canvas.into_keyframe()
    }

    fn playset(&self, _: &Anchors, pen: Pen) -> Playset {
        let mut drawing = TrayDrawing::new(self, pen);
        let cell_size = drawing.cell_size();
        let cut_outs: Vec<_> =
            self.pieces.iter().map(|piece| cut_out_symbol(piece, cell_size, pen)).collect();

        let mut goal_cells = Vec::new();
        if let Some(goal) = self.only_goal() {
            goal_cells = self.goal_cells(goal);
            drawing.mark_goal(goal);
        }
        let name = format!("marked tray {:?}", (self.extent, &self.ground, goal_cells, cell_size));
        let tray = pen.symbol(name, || drawing.canvas.finish().items);

        Playset::of_shared(cell_size, [tray].into_iter().chain(cut_outs))
    }
}
