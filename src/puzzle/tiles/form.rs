//! A tray of tiles written down.

use serde_yaml::Value;

use super::goals::USUAL;
use super::{GAP, Order, Tile, Tiles, picture, places};
use crate::puzzle::form::{BoardCell, Form, Keys};
use crate::puzzle::{Likeness, Metric};
use crate::scene::Theme;

impl Tiles {
    /// Always with spaces, so that no row is taken for one number.
    fn grid(&self, order: &Order) -> Value {
        let row =
            |row: &[Tile]| row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ") + "\n";
        order.chunks(self.extent.columns).map(row).collect::<String>().into()
    }
}

impl Form for Tiles {
    fn board(&self, at: &Order, theme: &Theme) -> Vec<Vec<BoardCell>> {
        let cell = |(&tile, &wanted): (&Tile, &Tile)| match tile {
            GAP => BoardCell::new(".", None),
            _ => BoardCell::new(tile.to_string(), picture::tile_colour(tile == wanted, theme)),
        };
        let rows = at.chunks(self.extent.columns).zip(self.goal.chunks(self.extent.columns));
        rows.map(|(row, wanted)| row.iter().zip(wanted).map(cell).collect()).collect()
    }

    fn keys(&self, at: &Order) -> Result<Keys, &'static str> {
        let usual = USUAL.iter().find(|(_, usual)| usual.order(self.extent) == self.goal);
        Ok(vec![
            ("board", self.grid(at)),
            ("goal", usual.map_or_else(|| self.grid(&self.goal), |(name, _)| (*name).into())),
        ])
    }

    fn likeness(&self, at: &Order, _: Metric) -> Likeness {
        let (mut likeness, homes) = (Likeness::new(self.extent), places(&self.goal));
        for (cell, tile) in self.extent.cells().zip(at) {
            likeness.add_bound(
                *tile == GAP,
                &[cell],
                &[self.extent.cell(homes[usize::from(*tile)])],
            );
        }
        likeness
    }
}
