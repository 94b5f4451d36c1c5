//! Solving a board of any size as a person does: line by line, leaving finished tiles alone.
//! The solution is far from shortest, but it is found in moments.

use super::model::{GAP, Permutation, Tiles, places};
use crate::puzzle::{Cell, Direction, Extent};
use crate::search::{self, Meter, Outcome, SearchConfig, StateSpace, Strategy, Successors};

/// The places of the gap, from the start to the goal.
pub(super) fn search(tiles: &Tiles, from: &Permutation, meter: &mut Meter) -> Outcome<Vec<usize>> {
    let (extent, lower_bound) = (tiles.extent, meter.lower_bound());
    let mut order = from.clone();
    let mut gaps = vec![places(from)[usize::from(GAP)]];
    let mut is_locked = vec![false; extent.area()];
    for homes in stages(extent, tiles.cell_of(&tiles.goal, GAP)) {
        let (now, mut start) = (places(&order), [0; 4]);
        for (place, tile) in start
            .iter_mut()
            .zip([GAP].into_iter().chain(homes.iter().map(|home| tiles.goal[*home])))
        {
            *place = now[usize::from(tile)];
        }
        let stage = Stage { extent, is_locked: &is_locked, homes: &homes, start };
        let config = SearchConfig { strategy: Strategy::Greedy, ..SearchConfig::default() };
        let path = match meter.scoped(|meter| search::search(&stage, &config, Strategy::Bfs, meter))
        {
            Outcome::Found { path, .. } => path,
            Outcome::GaveUp { limit, .. } => return Outcome::GaveUp { limit, lower_bound },
            Outcome::Exhausted => return Outcome::Exhausted,
        };
        for pair in path.windows(2) {
            order.swap(pair[0][0], pair[1][0]);
            // One stage may begin by undoing how the last one ended.
            if gaps.len() > 1 && gaps[gaps.len() - 2] == pair[1][0] {
                gaps.truncate(gaps.len() - 1)
            } else {
                gaps.push(pair[1][0])
            }
        }
        homes.iter().for_each(|home| is_locked[*home] = true);
    }
    Outcome::Found { path: gaps, shortest: false }
}

/// The homes to fill, a few at a time. Lines are peeled off the board until the four cells around
/// the gap's home are left. The last two tiles of a line can only go in together.
fn stages(extent: Extent, gap: Cell) -> Vec<Vec<usize>> {
    let mut open = [(0..extent.rows, gap.row as usize), (0..extent.columns, gap.column as usize)];
    let mut stages = Vec::new();
    while open.iter().any(|(lines, _)| lines.len() > 2) {
        let axis = usize::from(open[1].0.len() > open[0].0.len());
        let (lines, gap_line) = &mut open[axis];
        let line = if lines.start == *gap_line { lines.next_back() } else { lines.next() }
            .unwrap_or_default();
        let place = |along: usize| {
            if axis == 0 { line * extent.columns + along } else { along * extent.columns + line }
        };
        let homes: Vec<_> = open[1 - axis].0.clone().map(place).collect();
        let (singles, pair) = homes.split_at(homes.len() - 2);
        stages.extend(singles.chunks(1).chain([pair]).map(<[usize]>::to_vec));
    }
    let last = open[0]
        .0
        .clone()
        .flat_map(|row| open[1].0.clone().map(move |column| Cell::new(row, column)));
    stages.push(last.filter(|cell| *cell != gap).filter_map(|cell| extent.index(cell)).collect());
    stages
}

/// Bringing up to three tiles home, as if all other loose tiles were alike.
struct Stage<'a> {
    extent: Extent,
    is_locked: &'a [bool],
    homes: &'a [usize],
    start: [usize; 4],
}

impl StateSpace for Stage<'_> {
    /// The places of the gap and of the tiles.
    type State = [usize; 4];

    fn start(&self) -> Self::State {
        self.start
    }

    fn is_goal(&self, state: &Self::State) -> bool {
        state[1..].starts_with(self.homes)
    }

    fn successors(&self, state: &Self::State, out: &mut Successors<Self::State>) {
        let beside = Direction::ALL
            .iter()
            .filter_map(|side| self.extent.index(self.extent.cell(state[0]).moved(*side, 1)));
        out.extend(beside.filter(|place| !self.is_locked[*place]).map(|place| {
            let mut next = *state;
            next[1..=self.homes.len()]
                .iter_mut()
                .filter(|tile| **tile == place)
                .for_each(|tile| *tile = state[0]);
            next[0] = place;
            next
        }));
    }

    fn heuristic(&self, _: &Self::State) -> u32 {
        0
    }

    /// A tile takes about five moves a cell, once the gap has come to it.
    fn greedy_heuristic(&self, state: &Self::State) -> u32 {
        let apart = |a: usize, b: usize| self.extent.cell(a).distance(self.extent.cell(b));
        let strays = || state[1..].iter().zip(self.homes).filter(|(tile, home)| tile != home);
        let fetching = strays().map(|(tile, _)| apart(state[0], *tile)).min().unwrap_or(0);
        5 * strays().map(|(tile, home)| apart(*tile, *home)).sum::<u32>() + fetching
    }
}
