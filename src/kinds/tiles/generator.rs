//! Generates sliding-tile puzzles by a non-reversing random walk from the goal.
//!
//! A walk of some length usually ends nearer to the goal than that, so the board is solved after
//! each walk. Hill climbing then adds further walks until the shortest solution has the wanted
//! number of moves, the *aim*.

use std::ops::RangeInclusive;

use rand::seq::IteratorRandom;

use super::goals::{NAMED_GOALS, NamedGoal};
use super::model::{GAP, Permutation, Tiles};
use crate::kinds::shared::{LocalSearch, hill_climb, shortest_length};
use crate::puzzle::{
    AnyState, Attempt, Candidate, Constraints, Direction, Extent, Generator, GeneratorRng, Notation,
};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (4, 4),
    sides: 2..=10,
    most_walls: 0,
    piece_sets: &[],
    goals: &[NAMED_GOALS[0].0, NAMED_GOALS[1].0, NAMED_GOALS[2].0],
    ready_lengths,
    attempt,
};

/// The most moves of one walk. A longer one could end where solving takes far longer than is
/// needed.
const MAX_WALK: u32 = 20;

/// A size of board that a curated pack may use.
struct VariedSize {
    extent: Extent,
    /// The highest aim, in moves, for which the size is used.
    max_aim: u32,
}

const VARIED_SIZES: [VariedSize; 7] = [
    VariedSize { extent: Extent { columns: 3, rows: 3 }, max_aim: 28 },
    VariedSize { extent: Extent { columns: 4, rows: 2 }, max_aim: 28 },
    VariedSize { extent: Extent { columns: 4, rows: 3 }, max_aim: 44 },
    VariedSize { extent: Extent { columns: 3, rows: 4 }, max_aim: 44 },
    VariedSize { extent: Extent { columns: 5, rows: 3 }, max_aim: 38 },
    VariedSize { extent: Extent { columns: 4, rows: 4 }, max_aim: u32::MAX },
    VariedSize { extent: Extent { columns: 5, rows: 5 }, max_aim: 24 },
];

/// A curated pack varies the goal only if the aim or the board's area is within these limits. A
/// long puzzle on a large board needs pattern databases, and another goal may need others.
const MAX_AIM_FOR_ANY_GOAL: u32 = 32;
const MAX_AREA_FOR_ANY_GOAL: usize = 12;

fn attempt(
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let extent = choose_extent(constraints, aim, rng);
    let goal = choose_goal(constraints, extent, aim, rng).order(extent);
    let tiles = Tiles { extent, notation: Notation::default(), goal };
    hill_climb(TileGenerator { tiles, aim }, constraints, aim, rng, meter)
}

/// Returns the size that was asked for. If none was, a curated pack gets a random size that suits
/// the aim, and any other pack the usual size.
fn choose_extent(constraints: &Constraints, aim: u32, rng: &mut GeneratorRng) -> Extent {
    if constraints.is_curated && constraints.size.is_none() {
        let suitable = VARIED_SIZES.into_iter().filter(|size| aim <= size.max_aim);
        if let Some(size) = suitable.choose(rng) {
            return size.extent;
        }
    }
    constraints.extent(&GENERATOR)
}

/// Returns the goal that was asked for. If none was, a curated pack gets a random goal where that
/// is cheap, and any other pack the default goal.
fn choose_goal(
    constraints: &Constraints,
    extent: Extent,
    aim: u32,
    rng: &mut GeneratorRng,
) -> NamedGoal {
    let is_any_goal_cheap = aim <= MAX_AIM_FOR_ANY_GOAL || extent.area() <= MAX_AREA_FOR_ANY_GOAL;
    let chosen = if let Some(wanted) = &constraints.goal {
        NAMED_GOALS.into_iter().find(|(name, _)| name == wanted)
    } else if constraints.is_curated && is_any_goal_cheap {
        NAMED_GOALS.into_iter().choose(rng)
    } else {
        None
    };
    chosen.map_or(NamedGoal::Ordered, |(_, goal)| goal)
}

/// Returns the lengths, in moves, that are worth playing and quick to find on a board of this area.
fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    Ok(match constraints.extent(&GENERATOR).area() {
        ..6 => 3..=6,
        6..8 => 6..=19,
        8..10 => 6..=30,
        _ => 7..=46,
    })
}

/// The local search over shuffles of one board.
struct TileGenerator {
    tiles: Tiles,
    aim: u32,
}

#[derive(Clone)]
struct Shuffle {
    order: Permutation,
    /// The moves of the shortest solution, as they were when the shuffle was last evaluated.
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

    fn random_layout(&self, rng: &mut GeneratorRng) -> Shuffle {
        self.mutate(&Shuffle { order: self.tiles.goal.clone(), length: 0 }, rng)
    }

    /// Walks the gap at random. The walk has no more steps than the shuffle lacks moves, so that it
    /// does not overshoot the aim, but it has at least one.
    fn mutate(&self, shuffle: &Shuffle, rng: &mut GeneratorRng) -> Shuffle {
        let extent = self.tiles.extent;
        let steps = self.aim.saturating_sub(shuffle.length).clamp(1, MAX_WALK);

        let mut shuffle = shuffle.clone();
        let mut gap = self.tiles.cell_of(&shuffle.order, GAP);
        let mut previous_gap = gap;
        for _ in 0..steps {
            let beside = Direction::ALL.into_iter().map(|side| gap.moved(side, 1));
            let onward =
                beside.filter(|cell| *cell != previous_gap && extent.index(*cell).is_some());
            let next = onward.choose(rng).expect("even a corner has two neighbours");

            let [from, to] = [gap, next].map(|cell| extent.index(cell).expect("on the board"));
            shuffle.order.swap(from, to);
            previous_gap = gap;
            gap = next;
        }
        shuffle
    }

    fn evaluate(
        &mut self,
        shuffle: &mut Shuffle,
        _: &mut GeneratorRng,
        meter: &mut Meter,
    ) -> Option<u32> {
        shuffle.length = shortest_length(&self.state(shuffle), u64::MAX, meter)?;
        Some(shuffle.length)
    }

    fn finish(&mut self, shuffle: &Shuffle, length: u32, _: &mut Meter) -> Option<Candidate> {
        Some(Candidate::new(self.state(shuffle), length))
    }
}
