//! Orders of tiles as a space to search.
//!
//! In a state each tile goes by its home, the place where the goal has it. So the goal is always
//! 0, 1, 2, …, and nothing here depends on how the user's tiles are numbered.

use super::model::{GAP, Permutation, Tiles, places};
use super::pattern_database::PatternDatabase;
use crate::puzzle::{Cell, Direction};
use crate::search::{
    self, Field, Key, Meter, Outcome, Packer, SearchConfig, StateSpace, Strategy, Successors,
};

/// What a search goes by.
#[derive(Clone, Copy)]
pub(super) enum Estimator<'a> {
    Misplaced,
    Manhattan,
    Tables(&'a PatternDatabase),
}

/// The places of the gap, from the start to the goal.
pub(super) fn search(
    tiles: &Tiles,
    from: &Permutation,
    estimator: Estimator,
    config: &SearchConfig,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let mut packer = Packer::default();
    // One for each place, and one for where the gap is.
    let fields: Vec<_> = (0..=from.len()).map(|_| packer.field(from.len() - 1)).collect();
    let solve = match packer.words() {
        ..=2 => solve::<2>,
        3..=4 => solve::<4>,
        5..=16 => solve::<16>,
        // Enough for 32×32 places of 10 bits, six to a word.
        _ => solve::<171>,
    };
    solve(tiles, from, fields, estimator, config, meter)
}

fn solve<const WORDS: usize>(
    tiles: &Tiles,
    from: &Permutation,
    mut fields: Vec<Field>,
    estimator: Estimator,
    config: &SearchConfig,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let (extent, homes) = (tiles.extent, places(&tiles.goal));
    let gap = fields.pop().expect("a field for the gap");
    let pack = |order: &Permutation| {
        let key = Key::ZERO.with(gap, places(order)[usize::from(GAP)]);
        order
            .iter()
            .zip(&fields)
            .fold(key, |key, (tile, field)| key.with(*field, homes[usize::from(*tile)]))
    };
    let beside = |cell: Cell| {
        Direction::ALL.iter().filter_map(|side| extent.index(cell.moved(*side, 1))).collect()
    };
    let space = TileSpace::<WORDS> {
        start: pack(from),
        goal: pack(&tiles.goal),
        gap,
        gap_home: homes[usize::from(GAP)],
        neighbours: extent.cells().map(beside).collect(),
        cells: extent.cells().collect(),
        fields: &fields,
        estimator,
    };
    search::search(&space, config, Strategy::Idastar, meter)
        .map(|path| path.iter().map(|state| state.get(gap)).collect())
}

struct TileSpace<'a, const WORDS: usize> {
    start: Key<WORDS>,
    goal: Key<WORDS>,
    fields: &'a [Field],
    gap: Field,
    gap_home: usize,
    neighbours: Vec<Vec<usize>>,
    cells: Vec<Cell>,
    estimator: Estimator<'a>,
}

impl<const WORDS: usize> StateSpace for TileSpace<'_, WORDS> {
    type State = Key<WORDS>;

    /// The shortest cycle has twelve moves.
    const HAS_SHORT_CYCLES: bool = false;

    fn start(&self) -> Key<WORDS> {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        *state == self.goal
    }

    #[inline]
    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let gap = state.get(self.gap);
        out.extend(self.neighbours[gap].iter().map(|&place| {
            let filled = state.with(self.fields[gap], state.get(self.fields[place]));
            filled.with(self.fields[place], self.gap_home).with(self.gap, place)
        }));
    }

    #[inline]
    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        let homes = self.fields.iter().map(|field| state.get(*field));
        let strays = || {
            homes
                .clone()
                .enumerate()
                .filter(|(place, home)| home != place && *home != self.gap_home)
        };
        match self.estimator {
            Estimator::Misplaced => strays().count() as u32,
            Estimator::Manhattan => {
                strays().map(|(place, home)| self.cells[place].distance(self.cells[home])).sum()
            }
            Estimator::Tables(patterns) => patterns.estimate(homes),
        }
    }
}
