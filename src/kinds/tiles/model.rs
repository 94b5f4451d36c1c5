//! The data of a sliding-tile puzzle: its goal, its positions and its moves.
//!
//! A *place* is the index of a cell in reading order. An *order* lists the tile on each place. A
//! tile's *home* is the place where the goal has it. The gap counts as the tile 0, so it has a
//! place and a home too.

use crate::puzzle::{Cell, Direction, Extent, Notation};

/// A tile's number. The numbers run from 1, with none left out.
pub(super) type Tile = u16;

pub(super) const GAP: Tile = 0;

/// An order of the tiles: the tile on each place. This is a position of the puzzle.
pub(super) type Permutation = Vec<Tile>;

/// The parts of a sliding-tile puzzle that no move changes.
#[derive(Debug, Clone)]
pub(super) struct Tiles {
    pub extent: Extent,
    pub notation: Notation,
    pub goal: Permutation,
}

/// A move, which slides one tile into the gap.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Push {
    pub tile: Tile,
    /// The direction in which the tile moves. The gap moves the opposite way.
    pub direction: Direction,
}

/// Returns the place of each tile in `order`, indexed by the tile's number. For the goal, these are
/// the tiles' homes.
pub(super) fn places_by_tile(order: &[Tile]) -> Vec<usize> {
    let mut places = vec![0; order.len()];
    for (place, tile) in order.iter().enumerate() {
        places[usize::from(*tile)] = place;
    }
    places
}

/// Returns the place of one tile, or of the gap.
pub(super) fn place_of(order: &[Tile], tile: Tile) -> usize {
    order.iter().position(|other| *other == tile).expect("every tile is on the board")
}

/// Returns the places beside `place`, clockwise from the one above it. The searches try their moves
/// in this order.
pub(super) fn adjacent_places(extent: Extent, place: usize) -> impl Iterator<Item = usize> {
    let cell = extent.cell(place);
    Direction::ALL.into_iter().filter_map(move |side| extent.index(cell.moved(side, 1)))
}

/// Returns the Manhattan distance of `order` from `goal`: the rows and columns between each tile
/// and its home, summed over all tiles but the gap.
pub(super) fn manhattan_distance(extent: Extent, order: &[Tile], goal: &[Tile]) -> u32 {
    let homes = places_by_tile(goal);
    let mut distance = 0;
    for (cell, &tile) in extent.cells().zip(order) {
        if tile != GAP {
            distance += cell.distance(extent.cell(homes[usize::from(tile)]));
        }
    }
    distance
}

impl Tiles {
    /// Returns the cell on which `order` has a tile, or the gap.
    pub fn cell_of(&self, order: &[Tile], tile: Tile) -> Cell {
        self.extent.cell(place_of(order, tile))
    }

    /// Returns the moves that take the gap along `gap_path`. That is a list of adjacent places, and
    /// starts with the place of the gap in `from`.
    pub fn pushes(&self, from: &Permutation, gap_path: &[usize]) -> Vec<Push> {
        let mut order = from.clone();
        let mut pushes = Vec::new();
        for &[gap, tile_place] in gap_path.array_windows() {
            let direction = self.extent.cell(tile_place).direction_to(self.extent.cell(gap));
            let direction = direction.expect("the gap moves one cell");
            pushes.push(Push { tile: order[tile_place], direction });
            order.swap(gap, tile_place);
        }
        pushes
    }
}
