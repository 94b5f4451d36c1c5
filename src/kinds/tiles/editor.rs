//! A sliding-tile level as tiles to swap. The gap is the tile 0.

use super::goals::NamedGoal;
use super::model::{Permutation, Tile, Tiles};
use crate::message::Phrase;
use crate::puzzle::{Editor, Extent, KeyNodes, Part, Setup};

pub(super) const EDITOR: Editor = Editor {
    roles: &["tile"],
    settings: &["goal"],
    usual_size: Extent { rows: 4, columns: 4 },
    keeps_parts: false,
    blank: |extent| tiles(extent, &NamedGoal::Ordered.order(extent)),
    place,
    keys,
};

fn tiles(extent: Extent, order: &[Tile]) -> Vec<Part> {
    extent
        .cells()
        .zip(order)
        .map(|(cell, tile)| Part::new("tile", [cell]).labelled(tile.to_string()))
        .collect()
}

/// The tile changes places with the one that is there.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let unknown = || Phrase::new("tiles.refused.unknown").with("tile", part.label.as_str());
    let own = setup.parts.iter().position(|tile| tile.label == part.label).ok_or_else(unknown)?;
    let other = setup.parts.iter().position(|tile| tile.cells == part.cells);
    let other = other.ok_or_else(|| Phrase::new("builder.one-cell").with("role", "tile"))?;
    setup.parts[other].cells = setup.parts[own].cells.clone();
    setup.parts[own].cells = part.cells;
    Ok(())
}

fn keys(setup: &Setup) -> KeyNodes {
    setup.setting_nodes().chain([("board", setup.grid(|tile| Some(&tile.label)))]).collect()
}

pub(super) fn setup(level: &Tiles, at: &Permutation) -> Setup {
    Setup::new(level.extent, tiles(level.extent, at)).with("goal", Some(level.goal_text()))
}
