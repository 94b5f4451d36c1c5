//! The usual goals, and which orders can reach a goal at all.

use super::model::{GAP, Permutation, Tile, Tiles, places};
use crate::message::{Phrase, Setting};
use crate::puzzle::{Cell, Direction, Extent};

#[derive(Debug, Clone, Copy)]
pub(super) enum NamedGoal {
    Ordered,
    BlankFirst,
    Spiral,
}

pub(super) const NAMED_GOALS: [(&str, NamedGoal); 3] = [
    ("ordered", NamedGoal::Ordered),
    ("blank-first", NamedGoal::BlankFirst),
    ("spiral", NamedGoal::Spiral),
];

impl NamedGoal {
    pub fn order(self, extent: Extent) -> Permutation {
        let count = extent.area() as Tile;
        match self {
            Self::Ordered => (1..count).chain([GAP]).collect(),
            Self::BlankFirst => (0..count).collect(),
            Self::Spiral => {
                let mut order = vec![GAP; extent.area()];
                let (mut cell, mut direction) = (Cell::new(0, 0), Direction::Right);
                for tile in 1..count {
                    order[extent.index(cell).expect("the spiral stays on the board")] = tile;
                    if extent.index(cell.moved(direction, 1)).is_none_or(|next| order[next] != GAP)
                    {
                        direction = direction.turned(1);
                    }
                    cell = cell.moved(direction, 1);
                }
                order
            }
        }
    }
}

/// The parity invariant. A move swaps the gap with a tile, and takes the gap one cell. So the swaps
/// that sort the board and the cells that the gap must travel are both even or both odd. On a board
/// with room to pass, every such order can be solved.
pub(super) fn obstacle(extent: Extent, order: &Permutation, goal: &Permutation) -> Option<Phrase> {
    if extent.rows.min(extent.columns) == 1 {
        let tiles = |order: &Permutation| {
            order.iter().copied().filter(|tile| *tile != GAP).collect::<Permutation>()
        };
        return (tiles(order) != tiles(goal)).then(|| Phrase::new("tiles.no-passing"));
    }
    let homes = places(goal);
    let (mut sorted, mut swaps) = (order.clone(), 0);
    for place in 0..sorted.len() {
        while homes[usize::from(sorted[place])] != place {
            let home = homes[usize::from(sorted[place])];
            sorted.swap(place, home);
            swaps += 1;
        }
    }
    let travel =
        extent.cell(places(order)[usize::from(GAP)]).distance(extent.cell(homes[usize::from(GAP)]));
    let parity = Phrase::new("tiles.parity")
        .with("swaps", swaps.to_string())
        .with("cells", travel.to_string());
    (swaps % 2 != travel % 2).then_some(parity)
}

pub(super) fn advice(extent: Extent, order: &Permutation) -> Vec<Phrase> {
    let swap = (extent.rows.min(extent.columns) > 1).then(|| Phrase::new("tiles.swap-two"));
    let reachable = NAMED_GOALS
        .iter()
        .filter(|(_, usual)| obstacle(extent, order, &usual.order(extent)).is_none());
    swap.into_iter()
        .chain(reachable.map(|(name, _)| {
            Phrase::new("tiles.other-goal")
                .with("goal", *name)
                .with("setting", Setting::Goal.set_to(name))
        }))
        .collect()
}

impl Tiles {
    pub fn grid(&self, order: &[Tile]) -> String {
        Self::grid_of(self.extent, order)
    }

    /// Always with spaces, so that no row is taken for one number.
    pub fn grid_of(extent: Extent, order: &[Tile]) -> String {
        let row =
            |row: &[Tile]| row.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ") + "\n";
        order.chunks(extent.columns).map(row).collect()
    }

    /// The goal's name, or else its grid.
    pub fn goal_text(&self) -> String {
        let named = NAMED_GOALS.iter().find(|(_, named)| named.order(self.extent) == self.goal);
        named.map_or_else(|| self.grid(&self.goal), |(name, _)| (*name).to_owned())
    }
}
