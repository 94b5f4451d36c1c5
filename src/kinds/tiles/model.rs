//! The goal of a sliding-tile level, its positions and its moves.

use crate::puzzle::{Cell, Direction, Extent, Notation};

/// A tile's number. They run from 1, with none left out.
pub(super) type Tile = u16;

pub(super) const GAP: Tile = 0;

/// The tile on each cell, in reading order.
pub(super) type Permutation = Vec<Tile>;

#[derive(Debug, Clone)]
pub(super) struct Tiles {
    pub extent: Extent,
    pub notation: Notation,
    pub goal: Permutation,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Push {
    pub tile: Tile,
    /// The way that the tile goes.
    pub direction: Direction,
}

/// For each tile and the gap, its place in the order.
pub(super) fn places(order: &[Tile]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    for (place, tile) in order.iter().enumerate() {
        places[usize::from(*tile)] = place;
    }
    places
}

impl Tiles {
    pub fn cell_of(&self, order: &[Tile], tile: Tile) -> Cell {
        self.extent.cell(
            order.iter().position(|other| *other == tile).expect("every tile is on the board"),
        )
    }

    /// The moves that take the gap along these places, the first of which is where it stands.
    pub fn pushes(&self, from: &Permutation, gaps: &[usize]) -> Vec<Push> {
        let mut order = from.clone();
        let push = |pair: &[usize]| {
            order.swap(pair[0], pair[1]);
            let direction = self.extent.cell(pair[1]).direction_to(self.extent.cell(pair[0]));
            Push { tile: order[pair[0]], direction: direction.expect("the gap moves one cell") }
        };
        gaps.windows(2).map(push).collect()
    }
}
