//! A board of tiles as a state space, for the general searches.
//!
//! In a state each tile is known by its home, the place where the goal has it. So the goal is
//! always 0, 1, 2, …, and nothing here depends on how the user's tiles are numbered.

use super::model::{GAP, Permutation, Tiles, adjacent_places, place_of, places_by_tile};
use super::pattern_database::PatternDatabase;
use crate::puzzle::Cell;
use crate::search::{
    self, Field, Key, Meter, Outcome, Packer, SearchConfig, StateSpace, Strategy, Successors,
};

/// The words of a state of the largest board. That has 32×32 places and one more field for the gap,
/// and six such fields of 10 bits fit in a word.
const MAX_WORDS: usize = 171;

/// The heuristic that guides a search. Each is a lower bound on the moves that remain.
#[derive(Clone, Copy)]
pub(super) enum Estimator<'a> {
    /// The number of tiles that are not at home.
    Misplaced,
    /// The rows and columns between each tile and its home, summed.
    Manhattan,
    /// The sum of the look-ups in a pattern database.
    Tables(&'a PatternDatabase),
}

/// The fields of a state.
struct StateLayout {
    /// For each place, the field that holds the home of the tile on it.
    places: Vec<Field>,
    /// The field that holds the place of the gap, which saves looking for it.
    gap: Field,
}

/// Solves the board `from` by the strategy of `config`, where `Auto` means IDA*. The path of the
/// outcome holds the places of the gap, from the start to the goal.
pub(super) fn search(
    tiles: &Tiles,
    from: &Permutation,
    estimator: Estimator,
    config: &SearchConfig,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let last_place = from.len() - 1;
    let mut packer = Packer::default();
    let places = (0..=last_place).map(|_| packer.field(last_place)).collect();
    let gap = packer.field(last_place);

    // The size of a state is fixed at compile time, so the search is compiled for a few sizes.
    let search = match packer.words() {
        ..=2 => search_with_words::<2>,
        3..=4 => search_with_words::<4>,
        5..=16 => search_with_words::<16>,
        _ => search_with_words::<MAX_WORDS>,
    };
    search(tiles, from, &StateLayout { places, gap }, estimator, config, meter)
}

fn search_with_words<const WORDS: usize>(
    tiles: &Tiles,
    from: &Permutation,
    layout: &StateLayout,
    estimator: Estimator,
    config: &SearchConfig,
    meter: &mut Meter,
) -> Outcome<Vec<usize>> {
    let space = TileSpace::<WORDS>::new(tiles, from, layout, estimator);
    let outcome = search::search(&space, config, Strategy::Idastar, meter);
    outcome.map(|path| path.iter().map(|state| state.get(layout.gap)).collect())
}

struct TileSpace<'a, const WORDS: usize> {
    start: Key<WORDS>,
    goal: Key<WORDS>,
    /// For each place, the field that holds the home of the tile on it.
    place_fields: &'a [Field],
    /// The field that holds the place of the gap.
    gap_field: Field,
    gap_home: usize,
    /// For each place, the places beside it.
    neighbours: Vec<Vec<usize>>,
    /// The cell of each place, which saves a division.
    cells: Vec<Cell>,
    estimator: Estimator<'a>,
}

impl<'a, const WORDS: usize> TileSpace<'a, WORDS> {
    fn new(
        tiles: &Tiles,
        from: &Permutation,
        layout: &'a StateLayout,
        estimator: Estimator<'a>,
    ) -> Self {
        let extent = tiles.extent;
        let homes = places_by_tile(&tiles.goal);
        let pack = |order: &Permutation| {
            let mut state = Key::ZERO.with(layout.gap, place_of(order, GAP));
            for (tile, field) in order.iter().zip(&layout.places) {
                state = state.with(*field, homes[usize::from(*tile)]);
            }
            state
        };
        let neighbours_of = |place: usize| adjacent_places(extent, place).collect();

        Self {
            start: pack(from),
            goal: pack(&tiles.goal),
            place_fields: &layout.places,
            gap_field: layout.gap,
            gap_home: homes[usize::from(GAP)],
            neighbours: (0..extent.area()).map(neighbours_of).collect(),
            cells: extent.cells().collect(),
            estimator,
        }
    }

    /// Returns, for each place, the home of the tile on it.
    #[inline]
    fn homes(&self, state: &Key<WORDS>) -> impl Iterator<Item = usize> {
        self.place_fields.iter().map(|field| state.get(*field))
    }

    /// Returns the place and the home of each tile that is not at home, without the gap.
    #[inline]
    fn misplaced_tiles(&self, state: &Key<WORDS>) -> impl Iterator<Item = (usize, usize)> {
        self.homes(state)
            .enumerate()
            .filter(|(place, home)| home != place && *home != self.gap_home)
    }
}

impl<const WORDS: usize> StateSpace for TileSpace<'_, WORDS> {
    type State = Key<WORDS>;

    /// Apart from undoing a move, the shortest cycle has twelve moves.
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
        let gap = state.get(self.gap_field);
        let slide_from = |&place: &usize| {
            let tile = state.get(self.place_fields[place]);
            state
                .with(self.place_fields[gap], tile)
                .with(self.place_fields[place], self.gap_home)
                .with(self.gap_field, place)
        };
        out.extend(self.neighbours[gap].iter().map(slide_from));
    }

    #[inline]
    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        match self.estimator {
            Estimator::Misplaced => self.misplaced_tiles(state).count() as u32,
            Estimator::Manhattan => self
                .misplaced_tiles(state)
                .map(|(place, home)| self.cells[place].distance(self.cells[home]))
                .sum(),
            Estimator::Tables(database) => database.estimate(self.homes(state)),
        }
    }
}
