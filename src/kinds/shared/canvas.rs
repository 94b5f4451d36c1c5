//! The canvas on which a kind draws a board.
//!
//! A kind draws in cells, with the origin at the top left corner of the board. The finished canvas
//! becomes a still picture, a keyframe of an animation, or a playfield for a pointer.

use std::ops::Range;

use kurbo::{Affine, Insets, Point, Size};

use crate::puzzle::{Extent, Handle, Playfield};
use crate::scene::{Keyframe, Picture, Sketch, Symbol, Tween};

/// A picture of a board that is being drawn.
pub(crate) struct BoardCanvas {
    pub sketch: Sketch,
    /// The side of a cell, in points.
    pub cell: f64,
    /// The size of the picture with its margins, in points.
    size: Size,
    /// The motions of the symbols that move, if this becomes a keyframe.
    tweens: Vec<Tween>,
}

impl BoardCanvas {
    /// Makes a canvas with these margins around the board, in cells. `cell` is a cell's side in
    /// points.
    pub fn with_margins(extent: Extent, cell: f64, margins: Insets) -> Self {
        let sketch = Sketch::new(cell).transformed(Affine::translate((margins.x0, margins.y0)));
        let board = Size::new(extent.columns as f64, extent.rows as f64);
        Self { sketch, cell, size: (board + margins.size()) * cell, tweens: Vec::new() }
    }

    /// Animates `symbol` along `path`, which is in cells. `during` is the part of the move that the
    /// motion takes, where the whole move lasts from 0 to 1.
    pub fn tween(
        &mut self,
        symbol: Symbol,
        path: impl IntoIterator<Item = Point>,
        during: Range<f64>,
    ) {
        let path = path.into_iter().map(|point| self.sketch.in_points(point)).collect();
        self.tweens.push(Tween { symbol, path, during });
    }

    /// Finishes the picture as a keyframe, with the motions that were added to it.
    pub fn into_keyframe(mut self) -> Keyframe {
        let tweens = std::mem::take(&mut self.tweens);
        Keyframe { tweens, picture: self.finish() }
    }

    /// Finishes the picture as a playfield, whose pieces can be taken by these `handles`.
    pub fn into_playfield(self, handles: impl IntoIterator<Item = Handle>) -> Playfield {
        let origin = self.sketch.in_points(Point::ZERO).to_vec2();
        let transform = Affine::scale(self.cell).then_translate(origin);
        let owners = self.sketch.tags();
        let handles = handles.into_iter().collect();
        Playfield { picture: self.finish(), owners, transform, handles }
    }

    /// Finishes the picture as a still one.
    pub fn finish(self) -> Picture {
        Picture { size: self.size, items: self.sketch.finish() }
    }
}
