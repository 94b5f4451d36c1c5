//! Writes a sliding-tile puzzle as data: as cells of text, as the keys of our YAML, as parts
//! for the editor, and as a hash.

use super::goals::grid_text;
use super::model::{GAP, Permutation, Tile, Tiles, places_by_tile};
use super::{editor, tile_art};
use crate::puzzle::{BoardCell, CanonicalHash, Keys, Metric, Serialise, Setup};
use crate::scene::Theme;

/// Returns a tile's number, or a dot for the gap.
fn mark(tile: Tile) -> String {
    if tile == GAP { ".".to_owned() } else { tile.to_string() }
}

impl Serialise for Tiles {
    fn board(&self, at: &Permutation, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let board_cell = |(&tile, &goal_tile): (&Tile, &Tile)| {
            let is_home = tile == goal_tile;
            let colour =
                if tile == GAP { None } else { tile_art::tile_colour(tile, is_home, theme) };
            BoardCell::new(mark(tile), colour)
        };
        let rows = at.chunks(self.extent.columns).zip(self.goal.chunks(self.extent.columns));
        rows.map(|(row, goal_row)| row.iter().zip(goal_row).map(board_cell).collect()).collect()
    }

    fn goal_line(&self) -> Option<String> {
        let mut rows = Vec::new();
        for row in self.goal.chunks(self.extent.columns) {
            let marks: Vec<_> = row.iter().copied().map(mark).collect();
            rows.push(marks.join(" "));
        }
        Some(rows.join("/"))
    }

    fn keys(&self, at: &Permutation) -> Result<Keys, &'static str> {
        Ok(vec![("board", grid_text(self.extent, at).into()), ("goal", self.goal_text().into())])
    }

    fn setup(&self, at: &Permutation) -> Setup {
        editor::setup(self, at)
    }

    /// Each tile counts by its cell and its home, so the numbers on the tiles make no difference.
    fn canonical_hash(&self, at: &Permutation, _: Metric) -> CanonicalHash {
        let homes = places_by_tile(&self.goal);
        let mut hash = CanonicalHash::new(self.extent);
        for (cell, &tile) in self.extent.cells().zip(at) {
            let home = self.extent.cell(homes[usize::from(tile)]);
            hash.add_bound(tile == GAP, &[cell], &[home]);
        }
        hash
    }
}
