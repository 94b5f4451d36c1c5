//! A canvas on which the parts of a river crossing are drawn one by one: stumps, planks,
//! footprints and arrows. Diagrams and animations both use it.
//!
//! Lengths are in pegs, that is, in the distance between two neighbouring pegs.

use kurbo::{Point, Vec2};

use super::model::{GapId, River, StumpId};
use super::props::{LINE_SCALE, Props};
use super::scenery::{self, Banks, MARGINS};
use crate::kinds::shared::{BoardCanvas, Emphasis, arrow};
use crate::scene::{Colour, Pen, Symbol, Theme};

/// A stump's colour. The one that `hiker` names has the hiker's colour, even if it is the goal.
pub(super) fn stump_colour(
    river: &River,
    stump: StumpId,
    hiker: Option<StumpId>,
    theme: &Theme,
) -> Colour {
    if Some(stump) == hiker {
        theme.target
    } else if stump == river.goal {
        theme.kind_colour("flag")
    } else {
        theme.kind_colour("stump")
    }
}

pub(super) struct RiverCanvas<'a> {
    river: &'a River,
    pub props: Props<'a>,
    pub board: BoardCanvas,
}

impl<'a> RiverCanvas<'a> {
    /// A canvas that has the water and the banks on it, at a scale at which every stump's name
    /// fits.
    pub fn new(river: &'a River, pen: Pen<'a>) -> Self {
        let props = Props::of(river, pen);
        let extent = river.pegs.extent;
        let banks = Banks::of(river);
        let name = ("river", extent.rows, extent.columns, banks, props.cell.to_bits());
        let background = pen.symbol(name, || scenery::river(extent, banks, props.cell, pen));

        let mut board = BoardCanvas::with_margins(extent, props.cell, MARGINS);
        board.sketch.stamp(Point::ZERO, background);
        scenery::add_plants(&mut board.sketch, river, props.cell, pen);
        Self { river, props, board }
    }

    pub fn centre(&self, stump: StumpId) -> Point {
        self.river.stumps[stump].centre()
    }

    /// The middle of a gap's first stump, and the vector from there to the middle of its second.
    pub fn gap_vector(&self, gap: GapId) -> (Point, Vec2) {
        let [first, second] = self.river.gaps[gap].ends.map(|end| self.centre(end));
        (first, second - first)
    }

    /// Draws a symbol with its origin in the middle of a stump.
    pub fn stamp(&mut self, stump: StumpId, symbol: Symbol) {
        let centre = self.centre(stump);
        self.board.sketch.stamp(centre, symbol);
    }

    /// Draws all stumps. The one that `hiker` names has the hiker's colour, even if it is the goal.
    pub fn add_stumps(&mut self, hiker: Option<StumpId>) {
        let river = self.river;
        let pen = self.props.pen;
        let theme = pen.theme();
        let banks = Banks::of(river);
        for stump in 0..river.stumps.len() {
            // Without names, the hiker and the flag stand on their stumps and need no colour there.
            let face = if pen.shows_labels {
                stump_colour(river, stump, hiker, theme)
            } else {
                theme.kind_colour("stump")
            };
            let ground = banks.ground_at(self.centre(stump), river.pegs.extent, theme);
            self.stamp(stump, self.props.named_stump(&river.stump_name(stump), face, ground));
        }
    }

    pub fn add_plank(&mut self, gap: GapId, emphasis: Emphasis) {
        let (start, along) = self.gap_vector(gap);
        self.board.sketch.stamp_tagged(gap, start, self.props.plank(along, emphasis));
    }

    /// Draws the dashed outline that shows where a plank goes.
    pub fn add_plank_outline(&mut self, gap: GapId) {
        let (start, along) = self.gap_vector(gap);
        self.board.sketch.stamp_tagged(gap, start, self.props.plank_outline(along));
    }

    /// Draws a row of dots on each plank of a walk, only once even if the walk crosses it twice.
    pub fn add_footprints(&mut self, walk: &[StumpId]) {
        let mut crossings: Vec<_> =
            walk.array_windows().map(|&[from, to]| (from.min(to), from.max(to))).collect();
        crossings.sort_unstable();
        crossings.dedup();

        for (from, to) in crossings {
            let symbol = self.props.footprints(self.centre(to) - self.centre(from));
            self.stamp(from, symbol);
        }
    }

    /// Draws the straight arrow of a walk along one plank.
    pub fn add_walk_arrow(&mut self, from: StumpId, to: StumpId) {
        let start = self.centre(from);
        let end = self.centre(to);
        // The arrow runs from just inside the edge of one stump to just inside that of the other.
        let inset = (end - start).normalize() * (self.props.stump_radius - 0.03);
        let points = [start + inset, end - inset];
        arrow(&mut self.board.sketch, &points, LINE_SCALE * 1.15, self.props.pen.theme());
    }
}
