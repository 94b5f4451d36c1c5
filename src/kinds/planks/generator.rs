//! Generates river crossings from the bottom bank to the top one, with the planks in the toy's box.
//!
//! A *layout* is the stumps and planks of a level in the making. [`hill_climb`] looks for a layout
//! whose shortest solution has the wanted length. This file tells it how to make a layout, how to
//! change one, and how to tidy one up.
//!
//! A seed must keep giving the same levels, so the order of the random draws must not change.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::model::{GapId, River, RiverState};
use super::pegs::Pegs;
use crate::kinds::shared::{LocalSearch, hill_climb, shortest_length};
use crate::puzzle::{AnyState, Candidate, Cell, Constraints, Direction, Generator, GeneratorRng};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (Pegs::TOY.extent.columns, Pegs::TOY.extent.rows),
    sides: 4..=10,
    most_walls: 0,
    piece_sets: &[],
    goals: &[],
    ready_lengths,
    attempt: |constraints, aim, rng, meter| {
        let extent = constraints.extent(&GENERATOR);
        let pegs = Pegs { extent, is_toy: extent == Pegs::TOY.extent };
        hill_climb(RiverGenerator { pegs }, constraints, aim, rng, meter)
    },
};

/// The most planks of the lengths 1, 2 and 3 that one of the toy's cards uses.
const PLANKS_IN_BOX: [usize; 3] = [2, 2, 2];

const LONGEST_PLANK: usize = PLANKS_IN_BOX.len();

/// A layout has at most one stump for this many pegs. The toy's cards have up to 18 on 35 pegs.
const PEGS_PER_STUMP: usize = 2;

/// Up to this many stumps that the solution does not need are kept, to mislead the player.
const MOST_DECOYS: usize = 2;

/// A crossing whose search expands more positions than this is too open to be a good one.
const MOST_EXPANSIONS: u64 = 20_000;

/// The lengths of solution that are worth playing and quick to find, by the number of pegs.
fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..20 => 2..=5,
        20..25 => 2..=7,
        25..35 => 3..=14,
        _ => 3..=28,
    })
}

struct RiverGenerator {
    pegs: Pegs,
}

/// A level in the making. Planks are given by their pegs, since the numbers of gaps change with
/// every stump that comes or goes.
#[derive(Clone)]
struct RiverLayout {
    /// The only stump in the bottom row.
    start: Cell,
    /// The only stump in the top row.
    goal: Cell,
    /// The stumps other than the start and the goal.
    stumps: Vec<Cell>,
    /// The two ends of each plank. A plank that can no longer lie there is ignored.
    planks: Vec<[Cell; 2]>,
}

/// The start and the goal, which a layout has beside its other stumps.
const STUMPS_ON_BANKS: usize = 2;

impl RiverGenerator {
    /// A layout's river, and the sorted gaps of those of its planks that can lie there.
    fn river_and_planks(&self, layout: &RiverLayout) -> (River, Vec<GapId>) {
        let stumps = [&[layout.start, layout.goal], &layout.stumps[..]].concat();
        let river = River::new(self.pegs, stumps, layout.start, layout.goal);

        let mut planks = Vec::new();
        for &ends in &layout.planks {
            if let Ok(gap) = river.gap_between(ends)
                && can_add_plank(&river, &planks, gap)
            {
                planks.push(gap);
            }
        }
        planks.sort_unstable();
        (river, planks)
    }

    fn level(&self, layout: &RiverLayout) -> AnyState {
        let (river, planks) = self.river_and_planks(layout);
        let state = RiverState { hiker: river.start, planks, carried: None };
        AnyState::new(river, state)
    }

    /// The moves of the shortest solution, unless there is none or it takes too long to find.
    fn solution_length(&self, layout: &RiverLayout, meter: &Meter) -> Option<u32> {
        shortest_length(&self.level(layout), MOST_EXPANSIONS, meter)
    }

    /// A random path of stumps from the bottom row to the top one, each within a plank's length of
    /// the one before. It never turns downwards.
    fn winding_path(&self, rng: &mut GeneratorRng) -> Vec<Cell> {
        const DIRECTIONS: [Direction; 3] = [Direction::Up, Direction::Left, Direction::Right];
        let extent = self.pegs.extent;
        let start = Cell::new(extent.rows - 1, rng.random_range(..extent.columns));

        let mut path = vec![start];
        let mut last = start;
        while last.row > 0 {
            // The path leaves the bank at once.
            let direction = if last == start {
                Direction::Up
            } else {
                *DIRECTIONS.choose(rng).expect("there are directions")
            };
            let next = last.moved(direction, rng.random_range(1..=LONGEST_PLANK));
            if extent.index(next).is_some() && !path.contains(&next) {
                path.push(next);
                last = next;
            }
        }
        path
    }

    /// Puts a stump on a random peg between the banks, unless that has one or the river is full.
    fn add_stump(&self, layout: &mut RiverLayout, rng: &mut GeneratorRng) {
        let extent = self.pegs.extent;
        let row = rng.random_range(1..extent.rows - 1);
        let column = rng.random_range(..extent.columns);
        let peg = Cell::new(row, column);

        let most_stumps = extent.area().div_ceil(PEGS_PER_STUMP);
        if STUMPS_ON_BANKS + layout.stumps.len() < most_stumps && !layout.stumps.contains(&peg) {
            layout.stumps.push(peg);
        }
    }

    /// Moves the start or the goal to a random peg of its bank.
    fn move_start_or_goal(&self, layout: &mut RiverLayout, rng: &mut GeneratorRng) {
        let column = rng.random_range(..self.pegs.extent.columns);
        let moves_start = rng.random_range(..STUMPS_ON_BANKS) == 0;
        let stump = if moves_start { &mut layout.start } else { &mut layout.goal };
        stump.column = column as i32;
    }

    /// Drops the planks that can no longer lie where they are, and lays up to `count` new ones in
    /// random gaps.
    fn add_planks(&self, layout: &mut RiverLayout, count: usize, rng: &mut GeneratorRng) {
        let (river, mut planks) = self.river_and_planks(layout);
        for _ in 0..count {
            let open_gaps =
                (0..river.gaps.len()).filter(|gap| can_add_plank(&river, &planks, *gap));
            if let Some(gap) = open_gaps.choose(rng) {
                planks.push(gap);
            }
        }
        layout.planks = planks.into_iter().map(|gap| river.end_pegs(gap)).collect();
    }

    /// Whether the stump on a peg could mislead the player: one of the planks would fit beside it.
    fn is_tempting(&self, layout: &RiverLayout, peg: Cell) -> bool {
        let (river, planks) = self.river_and_planks(layout);
        let Ok(stump) = river.stump_at(peg) else { return false };
        let fits_a_plank = |gap: &GapId| {
            planks.iter().any(|plank| river.gaps[*plank].length == river.gaps[*gap].length)
        };
        river.gaps_at[stump].iter().any(fits_a_plank)
    }

    /// Takes away each plank without which the solution still has `length` moves.
    fn remove_needless_planks(&self, layout: &mut RiverLayout, length: u32, meter: &Meter) {
        for index in (0..layout.planks.len()).rev() {
            let mut without = layout.clone();
            without.planks.remove(index);
            if self.solution_length(&without, meter) == Some(length) {
                *layout = without;
            }
        }
    }

    /// Takes away each stump without which the solution still has `length` moves, except for a few
    /// decoys.
    fn remove_needless_stumps(&self, layout: &mut RiverLayout, length: u32, meter: &Meter) {
        let mut decoys = 0;
        for index in (0..layout.stumps.len()).rev() {
            let mut without = layout.clone();
            let peg = without.stumps.remove(index);
            if self.solution_length(&without, meter) != Some(length) {
                continue;
            }
            if decoys < MOST_DECOYS && self.is_tempting(layout, peg) {
                decoys += 1;
            } else {
                *layout = without;
            }
        }
    }
}

/// Whether the box still has a plank for a gap, and the gap is empty and crosses none of `planks`.
fn can_add_plank(river: &River, planks: &[GapId], id: GapId) -> bool {
    let gap = &river.gaps[id];
    let in_box = PLANKS_IN_BOX.get(gap.length as usize - 1).copied().unwrap_or(0);
    let used = planks.iter().filter(|plank| river.gaps[**plank].length == gap.length).count();
    used < in_box && planks.iter().all(|plank| *plank != id && !gap.crosses.contains(plank))
}

fn remove_random<T>(items: &mut Vec<T>, rng: &mut GeneratorRng) {
    if !items.is_empty() {
        items.swap_remove(rng.random_range(..items.len()));
    }
}

impl LocalSearch for RiverGenerator {
    type Layout = RiverLayout;

    const RESTART_AFTER: u32 = 2000;

    /// Starts from a winding path with planks in its first two to four gaps, since scattered stumps
    /// seldom lead across.
    fn random_layout(&self, rng: &mut GeneratorRng) -> RiverLayout {
        let path = self.winding_path(rng);
        let last = path.len() - 1;

        let mut stumps = path[1..last].to_vec();
        stumps.truncate(self.pegs.extent.area() / PEGS_PER_STUMP - STUMPS_ON_BANKS);

        let plank_count = rng.random_range(2..=4);
        let planks = path.array_windows().copied().take(plank_count).collect();
        RiverLayout { start: path[0], goal: path[last], stumps, planks }
    }

    /// Makes one to three random changes.
    fn mutate(&self, layout: &RiverLayout, rng: &mut GeneratorRng) -> RiverLayout {
        let mut layout = layout.clone();
        // New planks are laid last, when the gaps are known.
        let mut new_planks = 0;
        for _ in 0..rng.random_range(1..=3) {
            match rng.random_range(0..10) {
                0..3 => self.add_stump(&mut layout, rng),
                3..5 => remove_random(&mut layout.stumps, rng),
                5..7 => new_planks += 1,
                7..9 => remove_random(&mut layout.planks, rng),
                _ => self.move_start_or_goal(&mut layout, rng),
            }
        }
        self.add_planks(&mut layout, new_planks, rng);
        layout
    }

    fn evaluate(
        &mut self,
        layout: &mut RiverLayout,
        _: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        self.solution_length(layout, meter).filter(|length| *length > 0)
    }

    fn finish(
        &mut self,
        layout: &RiverLayout,
        length: u32,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let mut layout = layout.clone();
        self.remove_needless_planks(&mut layout, length, meter);
        self.remove_needless_stumps(&mut layout, length, meter);

        // One plank, carried along a path, is a walk and no puzzle.
        (layout.planks.len() > 1).then(|| Candidate::new(self.level(&layout), length))
    }
}
