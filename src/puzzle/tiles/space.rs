//! Orders of tiles as a space to search.
//!
//! In a state each tile goes by its home, the place where the goal has it. So the goal is always
//! 0, 1, 2, …, and nothing here depends on how the user's tiles are numbered.

use super::patterns::Patterns;
use super::{Direction, GAP, Order, Tiles, places};
use crate::search::{self, Field, Key, Meter, Outcome, Packer, Plan, Space, Strategy};

/// What a search goes by.
#[derive(Clone, Copy)]
pub(super) enum Guide<'a> {
    Misplaced,
    Manhattan,
    Tables(&'a Patterns),
}

/// The places of the gap, from the start to the goal.
pub(super) fn search(
    tiles: &Tiles,
    from: &Order,
    guide: Guide,
    plan: &Plan,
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
    solve(tiles, from, fields, guide, plan, meter)
}

fn solve<const WORDS: usize>(
    tiles: &Tiles,
    from: &Order,
    mut fields: Vec<Field>,
    guide: Guide,
    plan: &Plan,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let (extent, homes) = (tiles.extent, places(&tiles.goal));
    let gap = fields.pop().expect("a field for the gap");
    let pack = |order: &Order| {
        let key = Key::ZERO.with(gap, places(order)[usize::from(GAP)]);
        order
            .iter()
            .zip(&fields)
            .fold(key, |key, (tile, field)| key.with(*field, homes[usize::from(*tile)]))
    };
    let beside = |cell: super::Cell| {
        Direction::ALL.iter().filter_map(|side| extent.index(cell.moved(*side, 1))).collect()
    };
    let tray = Tray::<WORDS> {
        start: pack(from),
        goal: pack(&tiles.goal),
        gap,
        gap_home: homes[usize::from(GAP)],
        neighbours: extent.cells().map(beside).collect(),
        cells: extent.cells().collect(),
        fields: &fields,
        guide,
    };
    search::search(&tray, plan, Strategy::Idastar, meter)
        .map(|way| way.iter().map(|state| state.get(gap)).collect())
}

struct Tray<'a, const WORDS: usize> {
    start: Key<WORDS>,
    goal: Key<WORDS>,
    fields: &'a [Field],
    gap: Field,
    gap_home: usize,
    neighbours: Vec<Vec<usize>>,
    cells: Vec<super::Cell>,
    guide: Guide<'a>,
}

impl<const WORDS: usize> Space for Tray<'_, WORDS> {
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
    fn successors(&self, state: &Key<WORDS>, out: &mut Vec<Key<WORDS>>) {
        let gap = state.get(self.gap);
        out.extend(self.neighbours[gap].iter().map(|&place| {
            let filled = state.with(self.fields[gap], state.get(self.fields[place]));
            filled.with(self.fields[place], self.gap_home).with(self.gap, place)
        }));
    }

    #[inline]
    fn estimate(&self, state: &Key<WORDS>) -> u32 {
        let homes = self.fields.iter().map(|field| state.get(*field));
        let strays = || {
            homes
                .clone()
                .enumerate()
                .filter(|(place, home)| home != place && *home != self.gap_home)
        };
        match self.guide {
            Guide::Misplaced => strays().count() as u32,
            Guide::Manhattan => {
                strays().map(|(place, home)| self.cells[place].distance(self.cells[home])).sum()
            }
            Guide::Tables(patterns) => patterns.estimate(homes),
        }
    }
}
