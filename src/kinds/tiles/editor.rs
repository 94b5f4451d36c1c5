//! Setting up a sliding-tile level, whose only parts are tiles that swap places. The gap is the
//! tile with the label 0.

use super::goals::NamedGoal;
use super::model::{Permutation, Tile, Tiles};
use crate::message::Phrase;
use crate::puzzle::{
    ArrowKeys, Controls, Editor, Extent, Gesture, KeyNodes, OnPiece, Part, SettingField, Setup,
    Tool,
};

pub(super) const EDITOR: Editor = Editor {
    roles: &["tile"],
    usual_size: Extent { rows: 4, columns: 4 },
    keeps_parts: false,
    blank,
    place,
    after_removal: |_, _| Err(Phrase::new("builder.needed")),
    keys,
    controls: Controls {
        tools: &[Tool {
            name: "Swap",
            help: "Drag a piece onto another, and they change places.",
            gesture: Gesture::None,
            on_piece: OnPiece::Move,
        }],
        settings: &[SettingField {
            key: "goal",
            label: "Goal",
            choices: &[
                ("ordered", "In order"),
                ("blank-first", "Gap first"),
                ("spiral", "Spiral"),
                (AS_BOARD, "As the board stands"),
            ],
        }],
        play_help: "Tap a tile in the gap's row or column, or drag it towards the gap.",
        arrows: ArrowKeys::FillGap,
        ..Controls::NONE
    },
};

/// The value of the setting `goal` that makes the present position the goal. No level file has it.
const AS_BOARD: &str = "as-board";

/// The tiles in order, with the gap last.
fn blank(extent: Extent) -> Vec<Part> {
    parts_of(extent, &NamedGoal::Ordered.order(extent))
}

/// A part for each tile. `order` lists the tiles in reading order.
fn parts_of(extent: Extent, order: &[Tile]) -> Vec<Part> {
    let part = |(cell, tile): (_, &Tile)| Part::new("tile", [cell]).labelled(tile.to_string());
    extent.cells().zip(order).map(part).collect()
}

/// Swaps the tile that has the part's label with the tile on the part's cell.
fn place(setup: &mut Setup, part: Part) -> Result<(), Phrase> {
    let Some(moved) = setup.parts.iter().position(|tile| tile.label == part.label) else {
        return Err(Phrase::new("tiles.refused.unknown").with("tile", part.label.as_str()));
    };
    let Some(displaced) = setup.parts.iter().position(|tile| tile.cells == part.cells) else {
        return Err(Phrase::new("builder.one-cell").with("role", "tile"));
    };
    setup.parts[displaced].cells = setup.parts[moved].cells.clone();
    setup.parts[moved].cells = part.cells;
    Ok(())
}

fn keys(setup: &Setup) -> KeyNodes {
    let board = setup.grid(|tile| Some(&tile.label));
    let mut keys: KeyNodes = match setup.settings.get("goal") {
        Some(goal) if goal == AS_BOARD => vec![("goal", board.clone())],
        _ => setup.setting_nodes().collect(),
    };
    keys.push(("board", board));
    keys
}

/// The parts of a position.
pub(super) fn setup(level: &Tiles, at: &Permutation) -> Setup {
    Setup::new(level.extent, parts_of(level.extent, at)).with("goal", Some(level.goal_text()))
}
