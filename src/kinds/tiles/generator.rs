//! New shuffles of the tiles, made by a non-reversing random walk from the goal.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;

use super::goals::{NAMED_GOALS, NamedGoal};
use super::model::{GAP, Permutation, Tiles};
use crate::kinds::shared::{LocalSearch, hill_climb, shortest};
use crate::puzzle::{AnyState, Candidate, Constraints, Direction, Extent, Generator, GeneratorRng};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (4, 4),
    sides: 2..=10,
    most_walls: 0,
    piece_sets: &[],
    goals: &[NAMED_GOALS[0].0, NAMED_GOALS[1].0, NAMED_GOALS[2].0],
    ready_lengths,
    attempt: |constraints, aim, rng, meter| {
        let (extent, goal) = tray(constraints, aim, rng);
        let tiles = Tiles { extent, notation: Default::default(), goal: goal.order(extent) };
        hill_climb(TileGenerator { tiles, aim }, constraints, aim, rng, meter)
    },
};

/// A longer walk could land where the solver takes far longer than is needed.
const LONGEST_WALK: u32 = 20;

/// The columns and rows of a varied pack, each with the most moves that it is used for.
const SIZES: [(usize, usize, u32); 7] =
    [(3, 3, 28), (4, 2, 28), (4, 3, 44), (3, 4, 44), (5, 3, 38), (4, 4, u32::MAX), (5, 5, 24)];
/// On a large tray a longer puzzle needs tables, and each goal its own.
const LONGEST_FOR_ANY_GOAL: u32 = 32;

fn tray(constraints: &Constraints, aim: u32, rng: &mut GeneratorRng) -> (Extent, NamedGoal) {
    let mut extent = constraints.extent(&GENERATOR);
    if constraints.is_curated && constraints.size.is_none() {
        let sizes = SIZES.into_iter().filter(|(.., most)| aim <= *most);
        extent = sizes.choose(rng).map_or(extent, |(columns, rows, _)| Extent { rows, columns });
    }
    let is_open = constraints.is_curated && (aim <= LONGEST_FOR_ANY_GOAL || extent.area() <= 12);
    let mut goals = NAMED_GOALS.into_iter();
    let goal = match &constraints.goal {
        Some(wanted) => goals.find(|(name, _)| name == wanted),
        None => is_open.then(|| goals.choose(rng)).flatten(),
    };
    (extent, goal.map_or(NamedGoal::Ordered, |(_, goal)| goal))
}

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..6 => 3..=6,
        6..8 => 6..=19,
        8..10 => 6..=30,
        _ => 7..=46,
    })
}

struct TileGenerator {
    tiles: Tiles,
    aim: u32,
}

#[derive(Clone)]
struct Shuffle {
    order: Permutation,
    length: u32,
}

impl TileGenerator {
    fn state(&self, shuffle: &Shuffle) -> AnyState {
        AnyState::new(self.tiles.clone(), shuffle.order.clone())
    }
}

impl LocalSearch for TileGenerator {
    type Layout = Shuffle;

    const RESTART_AFTER: u32 = 100;

    fn first(&self, rng: &mut GeneratorRng) -> Shuffle {
        self.mutate(&Shuffle { order: self.tiles.goal.clone(), length: 0 }, rng)
    }

    /// Takes no more steps than moves are missing, so that it cannot overshoot.
    fn mutate(&self, shuffle: &Shuffle, rng: &mut GeneratorRng) -> Shuffle {
        let (extent, mut shuffle) = (self.tiles.extent, shuffle.clone());
        let mut gap = self.tiles.cell_of(&shuffle.order, GAP);
        let mut before = gap;
        for _ in 0..self.aim.saturating_sub(shuffle.length).clamp(1, LONGEST_WALK) {
            let beside = Direction::ALL.into_iter().map(|side| gap.moved(side, 1));
            let onward = beside.filter(|cell| *cell != before && extent.index(*cell).is_some());
            let next = onward.choose(rng).expect("even a corner has two neighbours");
            let [from, to] = [gap, next].map(|cell| extent.index(cell).expect("on the board"));
            shuffle.order.swap(from, to);
            (before, gap) = (gap, next);
        }
        shuffle
    }

    fn evaluate(
        &mut self,
        shuffle: &mut Shuffle,
        _: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        shuffle.length = shortest(&self.state(shuffle), u64::MAX, meter)?;
        Some(shuffle.length)
    }

    fn finish(&mut self, shuffle: &Shuffle, length: u32, _: &mut Meter) -> Option<Candidate> {
        Some(Candidate::new(self.state(shuffle), length))
    }
}
