//! How much insight a traffic jam takes: the surprisal, in bits, that a simple player follows a
//! shortest solution.
//!
//! That player reasons backwards through an AND/OR tree. He picks one of the cars in his way, picks
//! a place where it would not be, and asks the same of that move, until he comes to one that he can
//! make. At a dead end he moves at random.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::packed::{LONGEST_LANE, MOST_CARS, PackedCars, Parked, moved_car, offset};
use crate::kinds::shared::Reversible;
use crate::kinds::traffic::model::{Offsets, Traffic};
use crate::puzzle::{Assess, Insight, Plan};

/// How often he moves at random anyway.
const LAPSE: f64 = 0.1;
/// A line of thought that is less likely than this counts as a dead end.
const UNLIKELY: f64 = 1e-4;
const MOST_POSITIONS: usize = 1_000_000;

impl Assess for Traffic {
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let layout = layout(solution.rules, solution.positions[0])?;
        let (cars, start) = PackedCars::new(solution.rules.extent, &layout);
        let player = Player { stops: cars.stops().collect(), walls: cars.walls };
        // In hundredths, so that it is the same on every machine.
        let score = (player.chance(&cars, start)?.recip().log2() * 100.0).round() / 100.0;
        Some(Insight { score, is_routine: cars.is_routine(start) })
    }
}

/// The target first and the walls last, turned half round if the exit is at the top or the left.
fn layout(traffic: &Traffic, at: &Offsets) -> Option<Vec<Parked>> {
    let mut cars: Vec<_> = traffic.parked(at).collect();
    cars.sort_by_key(|(_, car, _)| !car.is_target);
    let extent = traffic.extent;
    let is_small = extent.rows.max(extent.columns) <= LONGEST_LANE && cars.len() <= MOST_CARS;
    (is_small && cars.iter().filter(|(_, car, _)| car.is_target).count() == 1).then_some(())?;
    let cars = cars.into_iter().map(|(_, car, offset)| Parked {
        vertical: !car.forward.is_horizontal(),
        lane: car.lane,
        offset,
        length: car.length,
    });
    let walls = traffic.walls.iter().map(|wall| Parked {
        vertical: false,
        lane: wall.row as usize,
        offset: wall.column as usize,
        length: 1,
    });
    let turned = |car: Parked| match traffic.exit.is_forward() {
        true => car,
        false => Parked {
            lane: if car.vertical { extent.columns } else { extent.rows } - 1 - car.lane,
            offset: car.lane_length(extent) - car.length - car.offset,
            ..car
        },
    };
    Some(cars.chain(walls).map(turned).collect())
}

struct Player<'a> {
    /// For each car, its cells at each offset.
    stops: Vec<&'a [u128]>,
    walls: u128,
}

/// For each car and offset, how likely that move is.
type Wishes = [[f64; LONGEST_LANE]; MOST_CARS];

impl Player<'_> {
    /// That he follows any of the shortest solutions. None if there are too many positions.
    fn chance(&self, cars: &PackedCars, start: u64) -> Option<f64> {
        let (mut depths, mut layer, mut depth) = (HashMap::from_iter([(start, 0)]), vec![start], 0);
        while !layer.iter().any(|at| cars.is_solved(*at)) {
            (!layer.is_empty() && depths.len() <= MOST_POSITIONS).then_some(())?;
            depth += 1;
            for at in std::mem::take(&mut layer) {
                cars.for_each_move(at, |next| {
                    depths.entry(next).or_insert_with(|| {
                        layer.push(next);
                        depth
                    });
                });
            }
        }
        let solved = layer.into_iter().filter(|at| cars.is_solved(*at));
        let mut chances: BTreeMap<u64, f64> = solved.map(|at| (at, 1.0)).collect();
        for depth in (0..depth).rev() {
            let mut earlier = BTreeMap::new();
            for later in chances.keys() {
                cars.for_each_move(*later, |at| {
                    if depths.get(&at) == Some(&depth) {
                        earlier.entry(at).or_insert_with(|| self.chance_at(cars, at, &chances));
                    }
                });
            }
            chances = earlier;
        }
        chances.get(&start).copied()
    }

    /// `onward` has the chance from each position that is one move nearer.
    fn chance_at(&self, cars: &PackedCars, at: u64, onward: &BTreeMap<u64, f64>) -> f64 {
        let mut wishes = Wishes::default();
        self.wish(at, (0, self.stops[0].len() - 1), 1.0 - LAPSE, 1, &mut wishes);
        let (mut moves, mut wished, mut any) = (0.0, 0.0, 0.0);
        cars.for_each_move(at, |next| {
            let (car, chance) = (moved_car(at, next), onward.get(&next).unwrap_or(&0.0));
            moves += 1.0;
            wished += wishes[car][offset(next, car)] * chance;
            any += chance;
        });
        wished + (1.0 - wishes.as_flattened().iter().sum::<f64>()) * any / moves
    }

    fn swept(&self, at: u64, car: usize, to: usize) -> u128 {
        let from = offset(at, car);
        self.stops[car][from.min(to)..=from.max(to)].iter().fold(0, |cells, more| cells | more)
    }

    /// Follows the wish to take a car somewhere. `waiting` has a bit for each car of this line of
    /// thought, and to meet one of them again is a dead end.
    fn wish(
        &self,
        at: u64,
        (car, to): (usize, usize),
        chance: f64,
        waiting: u32,
        wishes: &mut Wishes,
    ) {
        let way = self.swept(at, car, to);
        let blocks =
            |other: &usize| *other != car && self.stops[*other][offset(at, *other)] & way != 0;
        let blockers: Vec<_> = (0..self.stops.len()).filter(blocks).collect();
        if blockers.is_empty() {
            wishes[car][to] += chance;
        }
        for &other in
            blockers.iter().filter(|other| chance >= UNLIKELY && waiting >> **other & 1 == 0)
        {
            let is_clear = |stop: &usize| {
                self.stops[other][*stop] & way == 0
                    && self.swept(at, other, *stop) & self.walls == 0
            };
            let stops = || (0..self.stops[other].len()).filter(is_clear);
            let share = chance / (blockers.len() * stops().count()) as f64;
            stops()
                .for_each(|stop| self.wish(at, (other, stop), share, waiting | 1 << other, wishes));
        }
    }
}
