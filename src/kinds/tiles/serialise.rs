//! A tray of tiles written down.

use super::model::{GAP, Permutation, Tile, Tiles, places};
use super::{editor, picture};
use crate::puzzle::{BoardCell, CanonicalHash, Keys, Metric, Serialise, Setup};
use crate::scene::Theme;

impl Serialise for Tiles {
    fn board(&self, at: &Permutation, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let cell = |(&tile, &wanted): (&Tile, &Tile)| match tile {
            GAP => BoardCell::new(".", None),
            _ => BoardCell::new(tile.to_string(), picture::tile_colour(tile == wanted, theme)),
        };
        let rows = at.chunks(self.extent.columns).zip(self.goal.chunks(self.extent.columns));
        rows.map(|(row, wanted)| row.iter().zip(wanted).map(cell).collect()).collect()
    }

    fn goal_line(&self) -> Option<String> {
        let mark = |tile: &Tile| if *tile == GAP { ".".to_owned() } else { tile.to_string() };
        let rows = self.goal.chunks(self.extent.columns);
        Some(
            Vec::from_iter(rows.map(|row| Vec::from_iter(row.iter().map(mark)).join(" ")))
                .join("/"),
        )
    }

    fn keys(&self, at: &Permutation) -> Result<Keys, &'static str> {
        Ok(vec![("board", self.grid(at).into()), ("goal", self.goal_text().into())])
    }

    fn setup(&self, at: &Permutation) -> Setup {
        editor::setup(self, at)
    }

    fn canonical_hash(&self, at: &Permutation, _: Metric) -> CanonicalHash {
        let (mut hash, homes) = (CanonicalHash::new(self.extent), places(&self.goal));
        for (cell, tile) in self.extent.cells().zip(at) {
            hash.add_bound(*tile == GAP, &[cell], &[self.extent.cell(homes[usize::from(*tile)])]);
        }
        hash
    }
}
