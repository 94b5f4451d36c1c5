//! New traffic jams, in which every car is needed.

mod insight;
mod packed;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::model::{Car, Traffic};
use crate::kinds::shared::{Cluster, SlidingPuzzle, farthest_start, take_away};
use crate::puzzle::{
    AnyState, Candidate, Cell, Constraints, Direction, Extent, Generator, GeneratorRng, Insight,
    Notation, hash, sum,
};
use crate::search::Meter;
use packed::{LONGEST_LANE, MOST_CARS, PackedCars, Parked};

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (6, 6),
    sides: 4..=LONGEST_LANE,
    most_walls: 4,
    piece_sets: &[],
    goals: &[],
    ready_lengths,
    attempt: |constraints, aim, rng, meter| {
        farthest_start(TrafficGenerator::new(constraints), constraints, aim, rng, meter)
    },
};

/// The labels of the cars and of the lorries in the toy's box.
const TOY: [&str; 2] = ["abcdefghijk", "opqr"];
/// For a larger board.
const LARGER_BOX: [&str; 2] = ["abcdefghijklmn", "opqrstuvw"];

/// How many cars a mutation takes away, and how many it adds.
const CHANGES: [(usize, usize); 6] = [(0, 1), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2)];
/// Random places to try before the board counts as full.
const PARKING_TRIES: usize = 60;
/// A layout that reaches more is too loose to be worth exploring.
const MOST_POSITIONS: usize = 10_000;
/// A curated climb keeps to so many positions for each move, since loose jams are mostly routine.
const TIGHT: usize = 100;
/// Without its needless cars a layout reaches far more positions than it did with them.
const MOST_POSITIONS_TO_FINISH: usize = 300_000;
/// Among so many cars, one that differs does not make another jam.
const CROWD: usize = 10;

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..20 => 3..=6,
        20..25 => 3..=9,
        25..30 => 4..=15,
        30..36 => 4..=25,
        _ => 4..=44,
    })
}

/// Hard jams are rare, so climbs often end in the same one with a single car changed. Those
/// two are the same with that car left out.
fn family(layout: &[Parked]) -> Vec<u64> {
    let sorts = layout.iter().map(TrafficGenerator::sort);
    let all = sum(sorts.clone());
    let but_one = sorts.map(|sort| all.wrapping_sub(sort));
    if layout.len() < CROWD { Vec::new() } else { but_one.chain([all]).collect() }
}

struct TrafficGenerator {
    extent: Extent,
    most_walls: usize,
    labels: [&'static str; 2],
    is_curated: bool,
}

impl TrafficGenerator {
    fn new(constraints: &Constraints) -> Self {
        let extent = constraints.extent(&GENERATOR);
        let labels = if extent.area() <= 36 { TOY } else { LARGER_BOX };
        Self { extent, most_walls: constraints.walls, labels, is_curated: constraints.is_curated }
    }

    /// Adds a car, a lorry or a wall, if it finds room for one.
    fn park(&self, layout: &mut Vec<Parked>, rng: &mut GeneratorRng) {
        let occupied = layout.iter().fold(0, |cells, parked| cells | parked.cells());
        let lengths = if self.most_walls > 0 { &[2, 2, 2, 3, 1][..] } else { &[2, 2, 2, 3] };
        for _ in 0..PARKING_TRIES {
            let length = lengths[rng.random_range(..lengths.len())];
            let vertical = length > 1 && rng.random();
            let Extent { rows, columns } = self.extent;
            let (lanes, cells) = if vertical { (columns, rows) } else { (rows, columns) };
            let (lane, offset) = (rng.random_range(..lanes), rng.random_range(..=cells - length));
            let new = Parked { vertical, lane, offset, length };
            if new.cells() & occupied == 0 && self.admits(layout, new) {
                layout.push(new);
                // In one order, so that a cluster has the same start however it was come by.
                layout[1..].sort_by_key(|parked| (parked.is_wall(), *parked));
                return;
            }
        }
    }

    fn admits(&self, layout: &[Parked], new: Parked) -> bool {
        let (target, others) = (layout[0], &layout[1..]);
        let in_box = [self.most_walls, self.labels[0].len(), self.labels[1].len()][new.length - 1];
        let shares_lane = |other: &Parked| (other.vertical, other.lane) == (new.vertical, new.lane);
        let in_lane: usize = others.iter().filter(|o| shares_lane(o)).map(|o| o.length).sum();
        layout.len() < MOST_CARS
            && others.iter().filter(|other| other.length == new.length).count() < in_box
            && !shares_lane(&target)
            // Cars that fill their lane would be a wall in disguise.
            && in_lane + new.length < new.lane_length(self.extent)
    }

    /// Takes away each car and wall without which the solution is as long.
    fn clear_needless(
        &self,
        layout: &mut Vec<Parked>,
        length: u32,
        cluster: &mut Cluster<u64>,
        meter: &mut Meter,
    ) -> Option<()> {
        for index in (1..layout.len()).rev() {
            let fewer = [&layout[..index], &layout[index + 1..]].concat();
            let (lot, start) = self.moves(&fewer);
            if cluster.distance(&lot, start, MOST_POSITIONS_TO_FINISH, meter)? == length {
                *layout = fewer;
            }
        }
        Some(())
    }

    /// Cars and lorries get their letters in reading order.
    fn state(&self, layout: &[Parked]) -> AnyState {
        let first_cell = |parked: &Parked| match parked.vertical {
            true => Cell::new(parked.offset, parked.lane),
            false => Cell::new(parked.lane, parked.offset),
        };
        let (walls, mut parked): (Vec<Parked>, Vec<_>) = layout.iter().partition(|p| p.is_wall());
        parked.sort_by_key(first_cell);
        let mut letters = self.labels.map(str::chars);
        let car = |parked: &Parked| {
            let is_target = *parked == layout[0];
            let letter = if is_target { Some('x') } else { letters[parked.length - 2].next() };
            Car {
                label: letter.expect("no more are parked than the box holds").into(),
                forward: if parked.vertical { Direction::Down } else { Direction::Right },
                lane: parked.lane,
                length: parked.length,
                is_target,
            }
        };
        let traffic = Traffic {
            extent: self.extent,
            walls: walls.iter().map(first_cell).collect(),
            cars: parked.iter().map(car).collect(),
            exit: Direction::Right,
            notation: Notation::default(),
            case_matters: false,
        };
        AnyState::new(traffic, parked.iter().map(|parked| Some(parked.offset as u8)).collect())
    }
}

impl SlidingPuzzle for TrafficGenerator {
    type Piece = Parked;
    type Moves = PackedCars;

    const RESTART_AFTER: u32 = 3000;

    fn most_positions(&self, aim: u32) -> usize {
        match self.is_curated && self.extent.area() <= 36 {
            true => MOST_POSITIONS.min(aim.max(Insight::FEWEST_MOVES) as usize * TIGHT),
            false => MOST_POSITIONS,
        }
    }

    fn solved_layout(&self, rng: &mut GeneratorRng) -> Vec<Parked> {
        let Extent { rows, columns } = self.extent;
        let target =
            Parked { vertical: false, lane: (rows - 1) / 2, offset: columns - 2, length: 2 };
        let mut layout = vec![target];
        (0..rng.random_range(..=self.extent.area() / 2)).for_each(|_| self.park(&mut layout, rng));
        layout
    }

    fn mutate(&self, layout: &mut Vec<Parked>, rng: &mut GeneratorRng) {
        let (taken, added) = *CHANGES.choose(rng).expect("there are changes");
        take_away(layout, taken, rng);
        (0..added).for_each(|_| self.park(layout, rng));
    }

    fn sort(parked: &Parked) -> u64 {
        hash((
            parked.vertical,
            parked.lane,
            parked.length,
            parked.is_wall().then_some(parked.offset),
        ))
    }

    fn moves(&self, layout: &[Parked]) -> (PackedCars, u64) {
        PackedCars::new(self.extent, layout)
    }

    fn moved(layout: &[Parked], to: u64) -> Vec<Parked> {
        let moved = |(nth, parked): (usize, &Parked)| match parked.is_wall() {
            true => *parked,
            false => Parked { offset: packed::offset(to, nth), ..*parked },
        };
        layout.iter().enumerate().map(moved).collect()
    }

    fn finish(
        &self,
        layout: &[Parked],
        cluster: &mut Cluster<u64>,
        meter: &mut Meter,
    ) -> Option<Candidate> {
        let mut layout = layout.to_vec();
        // With a car gone there may be a farther position, and from there another needless car.
        loop {
            let (lot, from) = self.moves(&layout);
            let (start, length) = cluster.farthest(&lot, from, MOST_POSITIONS_TO_FINISH, meter)?;
            // The curator would turn it down, and a neighbour is a better bet than a new climb.
            if self.is_curated && length >= Insight::FEWEST_MOVES && lot.is_routine(start) {
                return None;
            }
            layout = Self::moved(&layout, start);
            let before = layout.len();
            self.clear_needless(&mut layout, length, cluster, meter)?;
            if self.most_walls > 0 && !layout.iter().any(|parked| parked.is_wall()) {
                return None;
            }
            if layout.len() == before {
                return Some(Candidate {
                    state: self.state(&layout),
                    length,
                    family: family(&layout),
                });
            }
        }
    }
}
