//! Covers a grid with the legal pieces that agree best with what the reader has seen.
//!
//! The reader scores each cell and each pair of neighbours by itself, so its scores may contradict
//! each other. A beam search fills the cells in reading order, and keeps the cheapest partial tilings.

use std::collections::BTreeMap;

use super::cells::{Content, Scores};
use crate::puzzle::{Cell, Direction, Extent, Footprint, Rarity};

const BEAM_WIDTH: usize = 48;

/// The longest side of a piece that is tried.
const LONGEST_PIECE: usize = 4;

/// Probabilities count as at least this, so that no tiling is impossible.
const LEAST_PROBABILITY: f32 = 1e-5;

/// The probabilities that a tiling is judged by.
pub(super) struct Evidence {
    extent: Extent,
    /// For each cell in reading order, by [`Content`].
    content: Vec<[f32; 4]>,
    /// For each cell, that it is of one piece with the cell to its right, and with that below it.
    joins: Vec<[f32; 2]>,
}

/// A piece, a wall or an empty cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Tile {
    pub footprint: Footprint,
    pub content: Content,
}

#[derive(Clone, Default)]
struct Partial {
    tiles: Vec<Tile>,
    cost: f32,
}

impl Evidence {
    /// The mean of the scores of one grid, read in each of its four turns.
    pub fn of(turns: &[Scores; 4]) -> Self {
        let extent = turns[0].grid.extent;
        let mean = |probability: &dyn Fn(&Scores, usize) -> f32| {
            (0..4).map(|turn| probability(&turns[turn], turn)).sum::<f32>() / 4.0
        };
        let content = |cell: Cell| {
            [Content::Outside, Content::Empty, Content::Wall, Content::Piece].map(|content| {
                mean(&|scores, turn| scores.content(turned(cell, extent, turn), content))
            })
        };
        let joins = |cell: Cell| {
            [Direction::Right, Direction::Down].map(|direction| {
                let next = cell.moved(direction, 1);
                mean(&|scores, turn| {
                    scores.join(turned(cell, extent, turn), turned(next, extent, turn))
                })
            })
        };
        Self {
            extent,
            content: extent.cells().map(content).collect(),
            joins: extent.cells().map(joins).collect(),
        }
    }

    /// The tiling of least cost, in reading order.
    pub fn best_tiling(&self, rarity: Rarity, has_walls: bool) -> Vec<Tile> {
        let single = Extent { rows: 1, columns: 1 };
        let sizes = Extent { rows: LONGEST_PIECE, columns: LONGEST_PIECE }.cells();
        let sizes = sizes
            .map(|last| Extent { rows: last.row as usize + 1, columns: last.column as usize + 1 });
        let mut shapes = vec![(single, Content::Empty, 0.0)];
        shapes.extend(has_walls.then_some((single, Content::Wall, 0.0)));
        shapes.extend(sizes.filter_map(|size| Some((size, Content::Piece, rarity(size)?))));

        // The key has a bit for each covered cell. Partial tilings with equal keys have equal futures.
        let mut beam = vec![(0_u128, Partial::default())];
        for (index, origin) in self.extent.cells().enumerate() {
            let option = |&(size, content, rarity): &(Extent, Content, f32)| {
                let tile = Tile { footprint: Footprint { origin, size }, content };
                Some((tile, self.bits(tile)?, rarity + self.cost(tile)))
            };
            let options: Vec<_> = shapes.iter().filter_map(option).collect();

            let mut next = BTreeMap::new();
            for (covered, partial) in beam {
                if covered >> index & 1 == 1 {
                    keep_cheaper(&mut next, covered, partial);
                    continue;
                }
                for &(tile, bits, cost) in options.iter().filter(|(_, bits, _)| bits & covered == 0)
                {
                    let tiles = [&partial.tiles[..], &[tile]].concat();
                    keep_cheaper(
                        &mut next,
                        covered | bits,
                        Partial { tiles, cost: partial.cost + cost },
                    );
                }
            }
            beam = next.into_iter().collect();
            beam.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
            beam.truncate(BEAM_WIDTH);
        }
        beam.swap_remove(0).1.tiles
    }

    /// The cells about which a tiling claims something that is less likely than this.
    pub fn doubtful_cells(&self, tiling: &[Tile], least: f32) -> Vec<Cell> {
        let claims = tiling.iter().flat_map(|tile| self.claims(*tile));
        claims.filter(|claim| claim.probability < least).flat_map(|claim| claim.cells).collect()
    }

    /// The two cells that are the likeliest to be empty.
    pub fn likeliest_gaps(&self) -> impl Iterator<Item = Cell> {
        let mut cells: Vec<_> = self.extent.cells().zip(&self.content).collect();
        cells.sort_by(|a, b| b.1[Content::Empty as usize].total_cmp(&a.1[Content::Empty as usize]));
        cells.into_iter().take(2).map(|(cell, _)| cell)
    }

    /// A bit for each cell of a tile, unless it reaches beyond the grid.
    fn bits(&self, tile: Tile) -> Option<u128> {
        tile.footprint.cells().map(|cell| Some(1 << self.extent.index(cell)?)).sum()
    }

    /// How much less likely a tile's claims are than the likeliest ones, as a negative logarithm.
    /// A right tile then costs nothing, so tilings that cover different cells can be compared.
    fn cost(&self, tile: Tile) -> f32 {
        let regret = |claim: Claim| (claim.best / claim.probability.max(LEAST_PROBABILITY)).ln();
        self.claims(tile).into_iter().map(regret).sum()
    }

    /// What a tile says of its cells, and of their borders to the right and below.
    fn claims(&self, tile: Tile) -> Vec<Claim> {
        let mut claims = Vec::new();
        for cell in tile.footprint.cells() {
            let Some(index) = self.extent.index(cell) else { continue };
            let content = self.content[index];
            let best = content.into_iter().fold(0.0, f32::max);
            claims.push(Claim {
                cells: [cell; 2],
                probability: content[tile.content as usize],
                best,
            });

            for (direction, joined) in
                [Direction::Right, Direction::Down].into_iter().zip(self.joins[index])
            {
                let next = cell.moved(direction, 1);
                let is_own = tile.footprint.cells().any(|own| own == next);
                if self.extent.index(next).is_some() {
                    let probability = if is_own { joined } else { 1.0 - joined };
                    claims.push(Claim {
                        cells: [cell, next],
                        probability,
                        best: joined.max(1.0 - joined),
                    });
                }
            }
        }
        claims
    }
}

/// A statement about one cell or about the border of two.
struct Claim {
    cells: [Cell; 2],
    probability: f32,
    /// The probability of the likeliest statement about the same thing.
    best: f32,
}

fn keep_cheaper(partials: &mut BTreeMap<u128, Partial>, covered: u128, partial: Partial) {
    if partials.get(&covered).is_none_or(|old| partial.cost < old.cost) {
        partials.insert(covered, partial);
    }
}

/// Where a cell lies in the grid that is read from so many corners further on.
fn turned(cell: Cell, extent: Extent, turns: usize) -> Cell {
    let (last_row, last_column) = (extent.rows as i32 - 1, extent.columns as i32 - 1);
    match turns {
        0 => cell,
        1 => Cell { row: last_column - cell.column, column: cell.row },
        2 => Cell { row: last_row - cell.row, column: last_column - cell.column },
        _ => Cell { row: cell.column, column: last_row - cell.row },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A board of one row, whose cells all hold a piece, with these probabilities of joins.
    fn row(joins: &[f32]) -> Evidence {
        let extent = Extent { rows: 1, columns: joins.len() + 1 };
        let joins = joins.iter().chain([&0.0]).map(|join| [*join, 0.0]).collect();
        Evidence { extent, content: vec![[0.0, 0.001, 0.001, 0.998]; extent.columns], joins }
    }

    fn cars(size: Extent) -> Option<f32> {
        [None, None, Some(0.0), Some(0.0), Some(3.0)].get(size.area()).copied().flatten()
    }

    fn lengths(tiling: &[Tile]) -> Vec<usize> {
        tiling.iter().map(|tile| tile.footprint.size.columns).collect()
    }

    #[test]
    fn a_run_that_is_too_long_is_cut_at_its_weakest_legal_join() {
        let evidence = row(&[0.6, 0.99, 0.7, 0.99]);
        let tiling = evidence.best_tiling(cars, true);
        assert_eq!(lengths(&tiling), [3, 2]);
    }

    #[test]
    fn a_rare_piece_needs_strong_evidence() {
        assert_eq!(lengths(&row(&[0.99, 0.9, 0.99]).best_tiling(cars, true)), [2, 2]);
        assert_eq!(lengths(&row(&[0.99, 0.99, 0.99]).best_tiling(cars, true)), [4]);
    }

    #[test]
    fn the_cells_beside_a_weak_or_overruled_join_are_doubtful() {
        let evidence = row(&[0.99, 0.99, 0.7, 0.99]);
        let tiling = evidence.best_tiling(cars, true);
        assert_eq!(evidence.doubtful_cells(&tiling, 0.8), [Cell::new(0, 2), Cell::new(0, 3)]);

        let evidence = row(&[0.99, 0.01, 0.99]);
        let tiling = evidence.best_tiling(|_| Some(0.0), false);
        assert_eq!((lengths(&tiling), evidence.doubtful_cells(&tiling, 0.8)), (vec![2, 2], vec![]));
    }
}
