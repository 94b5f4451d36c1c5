//! New crossings from the near bank to the far one, with the planks in the toy's box.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::{Cell, Direction, GapId, Pegs, River, Stand};
use crate::puzzle::Puzzle;
use crate::puzzle::generating::{Designer, Dice, Find, Generator, Order, climb, shortest};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (Pegs::TOY.extent.columns, Pegs::TOY.extent.rows),
    sides: 4..=10,
    most_walls: 0,
    ready_lengths,
    attempt: |order, aim, dice, meter| {
        let extent = order.extent(&GENERATOR);
        let pegs = Pegs { extent, is_toy: extent == Pegs::TOY.extent };
        climb(Surveyor { pegs }, order, aim, dice, meter)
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

fn ready_lengths(order: &Order) -> Result<RangeInclusive<u32>, String> {
    Ok(match order.extent(&GENERATOR).area() {
        ..20 => 2..=5,
        20..25 => 2..=7,
        25..35 => 3..=14,
        _ => 3..=28,
    })
}

struct Surveyor {
    pegs: Pegs,
}

#[derive(Clone)]
struct Swamp {
    /// The start and the goal, which are the only stumps on the banks.
    ends: [Cell; 2],
    stumps: Vec<Cell>,
    planks: Vec<[Cell; 2]>,
}

impl Surveyor {
    /// The river, and those of the planks that can lie there.
    fn river(&self, swamp: &Swamp) -> (River, Vec<GapId>) {
        let stumps = [&swamp.ends[..], &swamp.stumps].concat();
        let river = River::new(self.pegs, stumps, swamp.ends[0], swamp.ends[1]);
        let mut laid = Vec::new();
        for gap in swamp.planks.iter().filter_map(|ends| river.gap_between(*ends).ok()) {
            if can_lay(&river, &laid, gap) {
                laid.push(gap);
            }
        }
        laid.sort_unstable();
        (river, laid)
    }

    fn puzzle(&self, swamp: &Swamp) -> Puzzle {
        let (river, planks) = self.river(swamp);
        let stand = Stand { hiker: river.start, planks, carried: None };
        Puzzle::new(river, stand)
    }

    fn length(&self, swamp: &Swamp, meter: &Meter) -> Option<u32> {
        shortest(&self.puzzle(swamp), EFFORT, meter)
    }

    fn add_stump(&self, swamp: &mut Swamp, dice: &mut Dice) {
        let extent = self.pegs.extent;
        let peg =
            Cell::new(dice.random_range(1..extent.rows - 1), dice.random_range(..extent.columns));
        let count = swamp.ends.len() + swamp.stumps.len();
        if count < extent.area().div_ceil(PEGS_PER_STUMP) && !swamp.stumps.contains(&peg) {
            swamp.stumps.push(peg);
        }
    }

    /// Drops the planks that have lost their stumps, and lays up to so many more.
    fn lay_planks(&self, swamp: &mut Swamp, more: usize, dice: &mut Dice) {
        let (river, mut laid) = self.river(swamp);
        for _ in 0..more {
            let open = (0..river.gaps.len()).filter(|gap| can_lay(&river, &laid, *gap));
            let chosen = open.choose(dice);
            laid.extend(chosen);
        }
        let ends = |gap: GapId| river.gaps[gap].ends.map(|stump| river.stumps[stump]);
        swamp.planks = laid.into_iter().map(ends).collect();
    }

    /// Whether one of the planks would fit beside this stump.
    fn is_tempting(&self, swamp: &Swamp, stump: Cell) -> bool {
        let (river, laid) = self.river(swamp);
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

fn remove_any<T>(items: &mut Vec<T>, dice: &mut Dice) {
    if !items.is_empty() {
        items.swap_remove(dice.random_range(..items.len()));
    }
}

impl Designer for Surveyor {
    type Layout = Swamp;

    const PATIENCE: u32 = 2000;

    /// A winding path with planks on its first gaps, since scattered stumps seldom lead across.
    fn first(&self, dice: &mut Dice) -> Swamp {
        let extent = self.pegs.extent;
        let start = Cell::new(extent.rows - 1, dice.random_range(..extent.columns));
        let (mut path, mut last) = (vec![start], start);
        while last.row > 0 {
            let ways = [Direction::Up, Direction::Left, Direction::Right];
            let way = if last == start { ways[0] } else { *ways.choose(dice).expect("three") };
            let next = last.moved(way, dice.random_range(1..=PLANKS_IN_BOX.len()));
            if extent.index(next).is_some() && !path.contains(&next) {
                path.push(next);
                last = next;
            }
        }
        let planks = path.array_windows().copied().collect();
        let mut swamp =
            Swamp { ends: [start, last], stumps: path[1..path.len() - 1].into(), planks };
        swamp.stumps.truncate(extent.area() / PEGS_PER_STUMP - swamp.ends.len());
        swamp.planks.truncate(dice.random_range(2..=4));
        swamp
    }

    fn vary(&self, swamp: &Swamp, dice: &mut Dice) -> Swamp {
        let (mut swamp, mut new_planks) = (swamp.clone(), 0);
        for _ in 0..dice.random_range(1..=3) {
            match dice.random_range(0..10) {
                0..3 => self.add_stump(&mut swamp, dice),
                3..5 => remove_any(&mut swamp.stumps, dice),
                5..7 => new_planks += 1,
                7..9 => remove_any(&mut swamp.planks, dice),
                _ => {
                    swamp.ends[dice.random_range(..2_usize)].column =
                        dice.random_range(..self.pegs.extent.columns) as i32;
                }
            }
        }
        self.lay_planks(&mut swamp, new_planks, dice);
        swamp
    }

    fn measure(&mut self, swamp: &mut Swamp, _: &mut Dice, meter: &mut Meter) -> Option<u32> {
        self.length(swamp, meter).filter(|length| *length > 0)
    }

    /// Clears away the planks and stumps that make no difference, but for the decoys.
    fn finish(&mut self, swamp: &Swamp, length: u32, meter: &mut Meter) -> Option<Find> {
        let mut swamp = swamp.clone();
        for index in (0..swamp.planks.len()).rev() {
            let mut fewer = swamp.clone();
            fewer.planks.remove(index);
            if self.length(&fewer, meter) == Some(length) {
                swamp = fewer;
            }
        }
        let mut decoys = 0;
        for index in (0..swamp.stumps.len()).rev() {
            let mut fewer = swamp.clone();
            let stump = fewer.stumps.remove(index);
            if self.length(&fewer, meter) != Some(length) {
                continue;
            }
            if decoys < DECOYS && self.is_tempting(&swamp, stump) {
                decoys += 1;
            } else {
                swamp = fewer;
            }
        }
        // One plank, carried along a path, is a walk and no puzzle.
        (swamp.planks.len() > 1).then(|| Find::new(self.puzzle(&swamp), length))
    }
}
