//! Solves a board of any size as a person does: line by line, leaving the finished tiles alone. The
//! solution is far from shortest, but it is found in moments.
//!
//! The work is divided into *stages*, each of which brings up to three tiles home and then locks
//! them. A stage is a small greedy best-first search, whose state holds only the places of the gap
//! and of those tiles.

use std::ops::Range;

use super::model::{GAP, Permutation, Tiles, adjacent_places, place_of};
use crate::puzzle::{Cell, Extent};
use crate::search::{self, Meter, Outcome, SearchConfig, StateSpace, Strategy, Successors};

const MAX_TILES_PER_STAGE: usize = 3;

/// It takes about this many moves to shift a tile by one cell, since the gap must go round it.
const MOVES_PER_CELL: u32 = 5;

/// Solves the board `from`, which must have at least two rows and two columns. The path of the
/// outcome holds the places of the gap, from the start to the goal.
pub(super) fn search(tiles: &Tiles, from: &Permutation, meter: &mut Meter) -> Outcome<Vec<usize>> {
    let extent = tiles.extent;
    // What the stages go on to prove is about themselves, and not about the whole puzzle.
    let lower_bound = meter.lower_bound();
    let config = SearchConfig { strategy: Strategy::Greedy, ..SearchConfig::default() };

    let mut order = from.clone();
    let mut gap_path = vec![place_of(from, GAP)];
    let mut is_locked = vec![false; extent.area()];
    for homes in stages(extent, tiles.cell_of(&tiles.goal, GAP)) {
        let mut start = StageState { gap: place_of(&order, GAP), tiles: [0; MAX_TILES_PER_STAGE] };
        for (place, &home) in start.tiles.iter_mut().zip(&homes) {
            *place = place_of(&order, tiles.goal[home]);
        }

        let stage = Stage { extent, is_locked: &is_locked, homes: &homes, start };
        let outcome = meter.scoped(|meter| search::search(&stage, &config, Strategy::Bfs, meter));
        let path = match outcome {
            Outcome::Found { path, .. } => path,
            Outcome::GaveUp { limit, .. } => return Outcome::GaveUp { limit, lower_bound },
            Outcome::Exhausted => return Outcome::Exhausted,
        };

        for [before, after] in path.array_windows() {
            order.swap(before.gap, after.gap);
            extend_path(&mut gap_path, after.gap);
        }
        for home in homes {
            is_locked[home] = true;
        }
    }
    Outcome::Found { path: gap_path, shortest: false }
}

/// Adds a step to the gap's path. A step that undoes the last one cancels it, since a stage may
/// begin by undoing the end of the stage before.
fn extend_path(gap_path: &mut Vec<usize>, place: usize) {
    if matches!(gap_path[..], [.., previous, _] if previous == place) {
        gap_path.pop();
    } else {
        gap_path.push(place);
    }
}

/// Returns the homes that each stage fills.
///
/// Rows and columns are peeled off the board, whichever there are more of, until only a square of
/// four cells with `gap_home` in it is left. The tiles of a line go home one by one, except that
/// the last two can only go in together. The last stage fills the square.
fn stages(extent: Extent, gap_home: Cell) -> Vec<Vec<usize>> {
    let place_at = |row: usize, column: usize| row * extent.columns + column;
    let mut rows = 0..extent.rows;
    let mut columns = 0..extent.columns;
    let mut stages = Vec::new();

    while rows.len() > 2 || columns.len() > 2 {
        let line: Vec<_> = if columns.len() > rows.len() {
            let column = peel_off(&mut columns, gap_home.column as usize);
            rows.clone().map(|row| place_at(row, column)).collect()
        } else {
            let row = peel_off(&mut rows, gap_home.row as usize);
            columns.clone().map(|column| place_at(row, column)).collect()
        };

        let (singles, last_two) = line.split_at(line.len() - 2);
        stages.extend(singles.iter().map(|home| vec![*home]));
        stages.push(last_two.to_vec());
    }

    let mut square = Vec::new();
    for row in rows {
        for column in columns.clone() {
            if Cell::new(row, column) != gap_home {
                square.push(place_at(row, column));
            }
        }
    }
    stages.push(square);
    stages
}

/// Removes the first of `lines` and returns it, or the last if the first is `gap_line`.
fn peel_off(lines: &mut Range<usize>, gap_line: usize) -> usize {
    if lines.start == gap_line {
        lines.end -= 1;
        lines.end
    } else {
        lines.start += 1;
        lines.start - 1
    }
}

/// The task of bringing a few tiles home, as if all other loose tiles were alike.
struct Stage<'a> {
    extent: Extent,
    /// For each place, whether an earlier stage has filled it.
    is_locked: &'a [bool],
    /// The homes of this stage's tiles.
    homes: &'a [usize],
    start: StageState,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct StageState {
    /// The place of the gap.
    gap: usize,
    /// The places of the stage's tiles, in the order of their homes. Unused entries stay zero.
    tiles: [usize; MAX_TILES_PER_STAGE],
}

impl StateSpace for Stage<'_> {
    type State = StageState;

    fn start(&self) -> StageState {
        self.start
    }

    fn is_goal(&self, state: &StageState) -> bool {
        state.tiles.starts_with(self.homes)
    }

    fn successors(&self, state: &StageState, out: &mut Successors<StageState>) {
        for place in adjacent_places(self.extent, state.gap) {
            if self.is_locked[place] {
                continue;
            }
            let mut next = StageState { gap: place, ..*state };
            for tile in &mut next.tiles[..self.homes.len()] {
                if *tile == place {
                    *tile = state.gap;
                }
            }
            out.push(next);
        }
    }

    /// A stage is only searched greedily, so it needs no lower bound.
    fn heuristic(&self, _: &StageState) -> u32 {
        0
    }

    /// Adds the moves that bring the gap to the nearest stray tile, and those that then take all
    /// the stray tiles home.
    fn greedy_heuristic(&self, state: &StageState) -> u32 {
        let distance = |a: usize, b: usize| self.extent.cell(a).distance(self.extent.cell(b));
        let strays = || state.tiles.iter().zip(self.homes).filter(|(tile, home)| tile != home);
        let to_nearest = strays().map(|(tile, _)| distance(state.gap, *tile)).min().unwrap_or(0);
        let cells_to_go: u32 = strays().map(|(tile, home)| distance(*tile, *home)).sum();
        to_nearest + MOVES_PER_CELL * cells_to_go
    }
}
