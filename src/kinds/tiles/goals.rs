//! The goals that have names, and the test of whether an order can reach a goal at all.

use super::model::{GAP, Permutation, Tile, Tiles, place_of, places_by_tile};
use crate::message::{Phrase, Setting};
use crate::puzzle::{Cell, Direction, Extent};

/// A goal that can be named for a board of any size. The examples are for 3×3.
#[derive(Debug, Clone, Copy)]
pub(super) enum NamedGoal {
    /// Reading order with the gap last: `1 2 3/4 5 6/7 8 0`. This is the default.
    Ordered,
    /// Reading order with the gap first: `0 1 2/3 4 5/6 7 8`.
    BlankFirst,
    /// A clockwise spiral that ends with the gap: `1 2 3/8 0 4/7 6 5`.
    Spiral,
}

/// Each named goal, with the name that files and flags use for it.
pub(super) const NAMED_GOALS: [(&str, NamedGoal); 3] = [
    ("ordered", NamedGoal::Ordered),
    ("blank-first", NamedGoal::BlankFirst),
    ("spiral", NamedGoal::Spiral),
];

impl NamedGoal {
    /// Returns this goal's order of the tiles on a board of this size.
    pub fn order(self, extent: Extent) -> Permutation {
        let area = extent.area() as Tile;
        match self {
            Self::Ordered => (1..area).chain([GAP]).collect(),
            Self::BlankFirst => (0..area).collect(),
            Self::Spiral => spiral(extent),
        }
    }
}

fn spiral(extent: Extent) -> Permutation {
    let mut order = vec![GAP; extent.area()];
    let mut cell = Cell::new(0, 0);
    let mut direction = Direction::Right;
    for tile in 1..extent.area() as Tile {
        order[extent.index(cell).expect("the spiral stays on the board")] = tile;

        let ahead = extent.index(cell.moved(direction, 1));
        let is_blocked = ahead.is_none_or(|place| order[place] != GAP);
        if is_blocked {
            direction = direction.turned(1);
        }
        cell = cell.moved(direction, 1);
    }
    order
}

/// Returns the reason why `order` cannot reach `goal`, or `None` if it can.
///
/// On a board of a single row or column, no tile can pass another. On any other board only the
/// *parity invariant* matters. A move swaps the gap with a tile, and takes the gap one cell. So the
/// number of swaps that sort the board and the number of cells that the gap must travel have to be
/// both even or both odd, and every order for which they are can be solved.
pub(super) fn obstacle(extent: Extent, order: &Permutation, goal: &Permutation) -> Option<Phrase> {
    if is_single_line(extent) {
        let is_same_sequence = without_gap(order).eq(without_gap(goal));
        return (!is_same_sequence).then(|| Phrase::new("tiles.no-passing"));
    }

    let swaps = swaps_to_sort(order, goal);
    let gap_travel = extent.cell(place_of(order, GAP)).distance(extent.cell(place_of(goal, GAP)));
    if swaps % 2 == gap_travel % 2 {
        return None;
    }
    let reason = Phrase::new("tiles.parity")
        .with("swaps", swaps.to_string())
        .with("cells", gap_travel.to_string());
    Some(reason)
}

/// Whether the board has only one row, or only one column.
pub(super) fn is_single_line(extent: Extent) -> bool {
    extent.rows.min(extent.columns) == 1
}

fn without_gap(order: &[Tile]) -> impl Iterator<Item = &Tile> {
    order.iter().filter(|tile| **tile != GAP)
}

/// Returns the fewest swaps of any two places that turn `order` into `goal`.
fn swaps_to_sort(order: &[Tile], goal: &[Tile]) -> u32 {
    let homes = places_by_tile(goal);
    let mut order = order.to_vec();
    let mut swaps = 0;
    for place in 0..order.len() {
        // Send the tile on this place home, until the one that arrives belongs here.
        while homes[usize::from(order[place])] != place {
            let home = homes[usize::from(order[place])];
            order.swap(place, home);
            swaps += 1;
        }
    }
    swaps
}

/// Returns advice for the user whose `order` cannot be solved: to look for two swapped tiles, and
/// to try each named goal that it can reach.
pub(super) fn advice(extent: Extent, order: &Permutation) -> Vec<Phrase> {
    let mut advice = Vec::new();
    if !is_single_line(extent) {
        advice.push(Phrase::new("tiles.swap-two"));
    }
    for (name, goal) in NAMED_GOALS {
        if obstacle(extent, order, &goal.order(extent)).is_none() {
            let setting = Setting::GOAL.set_to(name);
            advice
                .push(Phrase::new("tiles.other-goal").with("goal", name).with("setting", setting));
        }
    }
    advice
}

/// Writes an order as a grid, with a line break after each row. The numbers are always parted by
/// spaces, so that no row can be read as one number.
pub(super) fn grid_text(extent: Extent, order: &[Tile]) -> String {
    let mut text = String::new();
    for row in order.chunks(extent.columns) {
        let numbers: Vec<_> = row.iter().map(Tile::to_string).collect();
        text += &numbers.join(" ");
        text.push('\n');
    }
    text
}

/// Puts the text of a grid on one line, with `/` between its rows.
pub(super) fn on_one_line(grid: &str) -> String {
    grid.trim_end().replace('\n', "/")
}

impl Tiles {
    /// Returns the goal's name if it has one, and otherwise its grid.
    pub fn goal_text(&self) -> String {
        match NAMED_GOALS.into_iter().find(|(_, named)| named.order(self.extent) == self.goal) {
            Some((name, _)) => name.to_owned(),
            None => grid_text(self.extent, &self.goal),
        }
    }
}
