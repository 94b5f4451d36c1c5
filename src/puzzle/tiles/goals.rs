//! The usual goals, and which orders can reach a goal at all.

use super::{Cell, Direction, Extent, GAP, Order, Phrase, Tile, places};

#[derive(Debug, Clone, Copy)]
pub(super) enum Usual {
    Ordered,
    BlankFirst,
    Spiral,
}

pub(super) const USUAL: [(&str, Usual); 3] =
    [("ordered", Usual::Ordered), ("blank-first", Usual::BlankFirst), ("spiral", Usual::Spiral)];

impl Usual {
    pub fn order(self, extent: Extent) -> Order {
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

/// A move swaps the gap with a tile, and takes the gap one cell. So the swaps that sort the board
/// and the cells that the gap must travel are both even or both odd. On a board with room to
/// pass, every such order can be solved.
pub(super) fn obstacle(extent: Extent, order: &Order, goal: &Order) -> Option<Phrase> {
    if extent.rows.min(extent.columns) == 1 {
        let tiles =
            |order: &Order| order.iter().copied().filter(|tile| *tile != GAP).collect::<Order>();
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

pub(super) fn advice(extent: Extent, order: &Order) -> Vec<Phrase> {
    let swap = (extent.rows.min(extent.columns) > 1).then(|| Phrase::new("tiles.swap-two"));
    let reachable =
        USUAL.iter().filter(|(_, usual)| obstacle(extent, order, &usual.order(extent)).is_none());
    swap.into_iter()
        .chain(reachable.map(|(name, _)| Phrase::new("tiles.other-goal").with("goal", *name)))
        .collect()
}
