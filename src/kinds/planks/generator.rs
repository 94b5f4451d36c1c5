//! New crossings from the near bank to the far one, with the planks in the toy's box.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::model::{GapId, River, RiverState};
use super::pegs::Pegs;
use crate::kinds::shared::{LocalSearch, hill_climb, shortest};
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
/// Its cards have up to 18 stumps on the 35 pegs.
const PEGS_PER_STUMP: usize = 2;
/// So many stumps that the solution does not need stay, to mislead.
const DECOYS: usize = 2;
/// A crossing with more positions to search is too open to be a good one.
const EFFORT: u64 = 20_000;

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

#[derive(Clone)]
struct RiverLayout {
    /// The start and the goal, which are the only stumps on the banks.
    ends: [Cell; 2],
    stumps: Vec<Cell>,
    planks: Vec<[Cell; 2]>,
}

impl RiverGenerator {
    /// The river, and those of the planks that can lie there.
    fn river(&self, layout: &RiverLayout) -> (River, Vec<GapId>) {
        let stumps = [&layout.ends[..], &layout.stumps].concat();
        let river = River::new(self.pegs, stumps, layout.ends[0], layout.ends[1]);
        let mut laid = Vec::new();
        for gap in layout.planks.iter().filter_map(|ends| river.gap_between(*ends).ok()) {
            if can_lay(&river, &laid, gap) {
                laid.push(gap);
            }
        }
        laid.sort_unstable();
        (river, laid)
    }

    fn state(&self, layout: &RiverLayout) -> AnyState {
        let (river, planks) = self.river(layout);
        let state = RiverState { hiker: river.start, planks, carried: None };
        AnyState::new(river, state)
    }

    fn length(&self, layout: &RiverLayout, meter: &Meter) -> Option<u32> {
        shortest(&self.state(layout), EFFORT, meter)
    }

    fn add_stump(&self, layout: &mut RiverLayout, rng: &mut GeneratorRng) {
        let extent = self.pegs.extent;
        let peg =
            Cell::new(rng.random_range(1..extent.rows - 1), rng.random_range(..extent.columns));
        let count = layout.ends.len() + layout.stumps.len();
        if count < extent.area().div_ceil(PEGS_PER_STUMP) && !layout.stumps.contains(&peg) {
            layout.stumps.push(peg);
        }
    }

    /// Drops the planks that have lost their stumps, and lays up to so many more.
    fn lay_planks(&self, layout: &mut RiverLayout, more: usize, rng: &mut GeneratorRng) {
        let (river, mut laid) = self.river(layout);
        for _ in 0..more {
            let open = (0..river.gaps.len()).filter(|gap| can_lay(&river, &laid, *gap));
            let chosen = open.choose(rng);
            laid.extend(chosen);
        }
        let ends = |gap: GapId| river.gaps[gap].ends.map(|stump| river.stumps[stump]);
        layout.planks = laid.into_iter().map(ends).collect();
    }

    /// Whether one of the planks would fit beside this stump.
    fn is_tempting(&self, layout: &RiverLayout, stump: Cell) -> bool {
        let (river, laid) = self.river(layout);
        let fits = |gap: &GapId| {
            laid.iter().any(|plank| river.gaps[*plank].length == river.gaps[*gap].length)
        };
        river.stump_at(stump).is_ok_and(|stump| river.gaps_at[stump].iter().any(fits))
    }
}

/// Whether the gap is open, and the box still has a plank for it.
fn can_lay(river: &River, laid: &[GapId], id: GapId) -> bool {
    let gap = &river.gaps[id];
    let alike = laid.iter().filter(|plank| river.gaps[**plank].length == gap.length).count();
    PLANKS_IN_BOX.get(gap.length as usize - 1).is_some_and(|in_box| alike < *in_box)
        && laid.iter().all(|plank| *plank != id && !gap.crosses.contains(plank))
}

fn remove_any<T>(items: &mut Vec<T>, rng: &mut GeneratorRng) {
    if !items.is_empty() {
        items.swap_remove(rng.random_range(..items.len()));
    }
}

impl LocalSearch for RiverGenerator {
    type Layout = RiverLayout;

    const RESTART_AFTER: u32 = 2000;

    /// A winding path with planks on its first gaps, since scattered stumps seldom lead across.
    fn first(&self, rng: &mut GeneratorRng) -> RiverLayout {
        let extent = self.pegs.extent;
        let start = Cell::new(extent.rows - 1, rng.random_range(..extent.columns));
        let (mut path, mut last) = (vec![start], start);
        while last.row > 0 {
            let ways = [Direction::Up, Direction::Left, Direction::Right];
            let way = if last == start { ways[0] } else { *ways.choose(rng).expect("three") };
            let next = last.moved(way, rng.random_range(1..=PLANKS_IN_BOX.len()));
            if extent.index(next).is_some() && !path.contains(&next) {
                path.push(next);
                last = next;
            }
        }
        let planks = path.array_windows().copied().collect();
        let mut layout =
            RiverLayout { ends: [start, last], stumps: path[1..path.len() - 1].into(), planks };
        layout.stumps.truncate(extent.area() / PEGS_PER_STUMP - layout.ends.len());
        layout.planks.truncate(rng.random_range(2..=4));
        layout
    }

    fn mutate(&self, layout: &RiverLayout, rng: &mut GeneratorRng) -> RiverLayout {
        let (mut layout, mut new_planks) = (layout.clone(), 0);
        for _ in 0..rng.random_range(1..=3) {
            match rng.random_range(0..10) {
                0..3 => self.add_stump(&mut layout, rng),
                3..5 => remove_any(&mut layout.stumps, rng),
                5..7 => new_planks += 1,
                7..9 => remove_any(&mut layout.planks, rng),
                _ => {
                    layout.ends[rng.random_range(..2_usize)].column =
                        rng.random_range(..self.pegs.extent.columns) as i32;
                }
            }
        }
        self.lay_planks(&mut layout, new_planks, rng);
        layout
    }

    fn evaluate(
        &mut self,
        layout: &mut RiverLayout,
        _: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        self.length(layout, meter).filter(|length| *length > 0)
    }

    /// Clears away the planks and stumps that make no difference, but for the decoys.
    fn finish(
        &mut self,
        layout: &RiverLayout,
        length: u32,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let mut layout = layout.clone();
        for index in (0..layout.planks.len()).rev() {
            let mut fewer = layout.clone();
            fewer.planks.remove(index);
            if self.length(&fewer, meter) == Some(length) {
                layout = fewer;
            }
        }
        let mut decoys = 0;
        for index in (0..layout.stumps.len()).rev() {
            let mut fewer = layout.clone();
            let stump = fewer.stumps.remove(index);
            if self.length(&fewer, meter) != Some(length) {
                continue;
            }
            if decoys < DECOYS && self.is_tempting(&layout, stump) {
                decoys += 1;
            } else {
                layout = fewer;
            }
        }
        // One plank, carried along a path, is a walk and no puzzle.
        (layout.planks.len() > 1).then(|| Candidate::new(self.state(&layout), length))
    }
}
