//! New shuffles of the tiles, made by walking the gap away from the goal.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;

use super::goals::Usual;
use super::{Direction, GAP, Tiles};
use crate::puzzle::Puzzle;
use crate::puzzle::generating::{Designer, Dice, Find, Generator, Order, climb, shortest};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (4, 4),
    sides: 2..=10,
    most_walls: 0,
    ready_lengths,
    attempt: |order, aim, dice, meter| {
        let extent = order.extent(&GENERATOR);
        let tiles = Tiles { extent, goal: Usual::Ordered.order(extent) };
        climb(Shuffler { tiles, aim }, order, aim, dice, meter)
    },
};

/// A longer walk could land where the solver takes far longer than the order needs.
const LONGEST_WALK: u32 = 20;

fn ready_lengths(order: &Order) -> Result<RangeInclusive<u32>, String> {
    Ok(match order.extent(&GENERATOR).area() {
        ..6 => 3..=6,
        6..8 => 6..=19,
        8..10 => 6..=30,
        _ => 7..=46,
    })
}

struct Shuffler {
    tiles: Tiles,
    aim: u32,
}

#[derive(Clone)]
struct Shuffle {
    order: super::Order,
    length: u32,
}

impl Shuffler {
    fn puzzle(&self, shuffle: &Shuffle) -> Puzzle {
        Puzzle::new(self.tiles.clone(), shuffle.order.clone())
    }
}

impl Designer for Shuffler {
    type Layout = Shuffle;

    const PATIENCE: u32 = 100;

    fn first(&self, dice: &mut Dice) -> Shuffle {
        self.vary(&Shuffle { order: self.tiles.goal.clone(), length: 0 }, dice)
    }

    /// Takes no more steps than moves are missing, so that it cannot overshoot.
    fn vary(&self, shuffle: &Shuffle, dice: &mut Dice) -> Shuffle {
        let (extent, mut shuffle) = (self.tiles.extent, shuffle.clone());
        let mut gap = self.tiles.cell_of(&shuffle.order, GAP);
        let mut before = gap;
        for _ in 0..self.aim.saturating_sub(shuffle.length).clamp(1, LONGEST_WALK) {
            let beside = Direction::ALL.into_iter().map(|side| gap.moved(side, 1));
            let onward = beside.filter(|cell| *cell != before && extent.index(*cell).is_some());
            let next = onward.choose(dice).expect("even a corner has two neighbours");
            let [from, to] = [gap, next].map(|cell| extent.index(cell).expect("on the board"));
            shuffle.order.swap(from, to);
            (before, gap) = (gap, next);
        }
        shuffle
    }

    fn measure(&mut self, shuffle: &mut Shuffle, _: &mut Dice, meter: &mut Meter) -> Option<u32> {
        shuffle.length = shortest(&self.puzzle(shuffle), u64::MAX, meter)?;
        Some(shuffle.length)
    }

    fn finish(&mut self, shuffle: &Shuffle, length: u32, _: &mut Meter) -> Option<Find> {
        Some(Find::new(self.puzzle(shuffle), length))
    }
}
