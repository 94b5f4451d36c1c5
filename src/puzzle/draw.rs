//! How a kind looks: on a page, in an animation, and as a *playset*, which is a toy to cut out.
//!
//! Every method that draws takes a [`Pen`], whose size is that of a piece's label. So a picture is
//! drawn at its final size, and a layout can promise legible labels without knowing the kind.

use kurbo::{Point, Rect};

use super::geometry::Direction;
use super::rules::Rules;
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Symbol, Theme};

pub(crate) trait Draw: Rules {
    /// Draws a position. All pictures of a level have one size, except that [`View::Puzzle`] may
    /// have its own.
    fn picture(&self, at: &Self::Position, view: View<'_, Self::Move>, pen: Pen) -> Picture;

    /// Draws the position that a move leads to from `before`, at the scale of the other views and
    /// no larger. A board has hardly any margin beside its exit here.
    ///
    /// The piece that moved stands out, and an arrow shows its track over the cells that it has left.
    /// A piece that leaves the board is drawn where it starts, with an arrow through the exit.
    fn picture_after(&self, before: &Self::Position, chosen: &Self::Move, pen: Pen) -> Picture {
        self.picture(before, View::Before(chosen), pen)
    }

    /// One piece of each sort, to decorate a page with. The piece that the puzzle is about comes
    /// first. Each faces right, has no label, and fills its picture.
    fn specimens(&self, _pen: Pen) -> Vec<Picture> {
        Vec::new()
    }

    /// The things to point out to a newcomer in the picture of [`View::Puzzle`].
    fn legend(&self, _at: &Self::Position, _pen: Pen) -> Vec<Callout> {
        Vec::new()
    }

    /// Three small pictures of one size, about 2.5 times as wide as high, that each show a rule.
    /// Their bottom right corners are kept empty for a tick or a cross.
    fn rule_pictures(&self, _pen: Pen) -> Vec<RulePicture> {
        Vec::new()
    }

    /// The gap by which a piece leaves the board, in the picture of [`View::Puzzle`].
    fn way_out(&self, _pen: Pen) -> Option<WayOut> {
        None
    }

    /// The picture of [`View::Puzzle`] in another shape, for a kind whose pieces lie outside its
    /// board.
    fn arranged(&self, _at: &Self::Position, _how: Arrangement, _pen: Pen) -> Option<Picture> {
        None
    }

    /// The position to reach, if the puzzle's own picture cannot show it.
    fn goal_picture(&self, _pen: Pen) -> Option<Picture> {
        None
    }

    /// Whether marks on the board tell the whole goal, so that the goal's own picture may be tiny
    /// or be left out.
    fn marks_goal(&self) -> bool {
        false
    }

    /// The colour of the piece that a move is about, if that helps to find it.
    fn move_colour(&self, _chosen: &Self::Move, _theme: &Theme) -> Option<Colour> {
        None
    }

    /// One keyframe of an animation: the position without arrows, and the motions that lead on from
    /// it. All keyframes of a level have one size.
    fn keyframe(&self, at: &Self::Position, view: View<'_, Self::Move>, pen: Pen) -> Keyframe;

    /// The board and the pieces, to be cut out.
    fn playset(&self, at: &Self::Position, pen: Pen) -> Playset;
}

/// A thing that the rules point at.
pub(crate) struct Callout {
    /// The key of its words under the kind's `legend` in a template.
    pub name: &'static str,
    /// The area that it covers in the picture, in points.
    pub area: Rect,
}

/// A picture of one rule.
pub(crate) struct RulePicture {
    /// The key of its words under the kind's `pictured` in a template.
    pub name: &'static str,
    pub picture: Picture,
    /// Whether it shows what a player may do, and not what is forbidden.
    pub is_allowed: bool,
}

/// The exit of a board, from which a cover leads a road to the edge of the page.
pub(crate) struct WayOut {
    /// The middle of the gap on the outer edge of the rim, in points.
    pub mouth: Point,
    pub direction: Direction,
    /// The width of the gap, in points.
    pub width: f64,
    /// The area within the outer edge of the rim, in points.
    pub board: Rect,
    /// The colour of the ground in the gap.
    pub ground: Colour,
}

/// Where the pieces lie that are still to be placed on the board.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Arrangement {
    /// Whether they lie beside the board, and not under it.
    pub is_beside: bool,
    /// Whether the board is drawn too small to write in.
    pub is_compact: bool,
}

/// What a picture is for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum View<'a, Move> {
    /// The position as a puzzle to set up and solve.
    Puzzle,
    /// The position before this move.
    Before(&'a Move),
    /// The position after the last move.
    End,
}

impl<'a, Move> View<'a, Move> {
    /// The view for a position that is being played.
    pub fn in_play(is_solved: bool) -> Self {
        if is_solved { Self::End } else { Self::Puzzle }
    }

    /// The move that the picture shows.
    pub fn shown(&self) -> Option<&'a Move> {
        if let Self::Before(chosen) = *self { Some(chosen) } else { None }
    }
}

/// The board and the pieces that it takes to play a level.
pub(crate) struct Playset {
    /// The side of a cell, in points.
    pub cell: f64,
    /// The things to cut out. Those that are the same symbol can stand in for each other, even
    /// between levels.
    pub parts: Vec<Symbol>,
    /// Whether the pieces are the puzzle itself, and so of no use for another level.
    pub is_own: bool,
}

impl Playset {
    /// A set whose parts can serve other levels too.
    pub(crate) fn of_shared(cell: f64, parts: impl IntoIterator<Item = Symbol>) -> Self {
        Self { cell, parts: parts.into_iter().collect(), is_own: false }
    }

    /// A picture that is just large enough to hold one part.
    pub fn picture_of(part: &Symbol) -> Picture {
        let bounds = part.bounds();
        Picture {
            size: bounds.size(),
            items: vec![Item::Stamp(Point::ZERO - bounds.origin(), part.clone())],
        }
    }
}
