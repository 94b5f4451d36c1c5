//! Bit-parallel move generation for a small board: the slides of all cars are found at once, with a
//! few operations on one word.
//!
//! A *placement* is a car at one of the offsets of its range. Placements are numbered car after
//! car, and for each car by rising offset. A set of placements is a `u64` with a bit for each.
//!
//! A car that slides one cell forward goes from one placement to the next higher, and covers one
//! new cell in doing so. That is the higher placement's *forward entry cell*, and while that cell
//! is free, the placement is *open forward*. The same terms apply to sliding back. A car can slide
//! along the run of open placements next to its own.

use crate::kinds::traffic::solver::ranges::{RangedCar, RangedLevel, Stop};
use crate::puzzle::Cell;
use crate::search::ones;

/// The most rows or columns that a board may have.
pub(crate) const LONGEST_LANE: usize = 6;

const CELLS: usize = LONGEST_LANE * LONGEST_LANE;

/// The number of bits in a set of placements. In the search's inner loop an index is taken modulo
/// this, which changes nothing but spares the bounds check.
pub(super) const MOST_PLACEMENTS: usize = u64::BITS as usize;

/// A car has at most five placements, with consecutive numbers. So they differ modulo this.
const SLOTS_PER_CAR: usize = 8;

/// A position, with what is needed to find its slides. Every field is a set of placements.
#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The placements on which the cars stand. They alone identify the position.
    pub current: u64,
    /// The placements whose forward entry cell is free.
    open_forward: u64,
    /// The placements whose back entry cell is free.
    open_back: u64,
    /// The placements that need not be slid to, since the search meets the resulting position
    /// earlier by another order of moves.
    pub sleep_set: u64,
}

/// The placements that the cars can get to in one slide.
#[derive(Clone, Copy)]
pub(super) struct Reachable {
    /// The placements that a forward slide reaches.
    forward: u64,
    /// The placements that any slide reaches, and those on which the cars stand.
    pub all: u64,
}

impl Position {
    #[inline]
    pub fn reachable(&self) -> Reachable {
        // Adding a one just above each car sends a carry through the run of open placements there.
        // The carry clears those bits, and stops at the first placement that is shut.
        let after_carries = self.open_forward.wrapping_add(self.current << 1);
        let forward = self.open_forward & !after_carries;

        // Carries do not run downwards, so a Kogge-Stone fill finds the slides back: first those of
        // one cell, then those of up to two, then those of up to four, which is the longest.
        let open = self.open_back;
        let mut back = (self.current >> 1) & open;
        back |= (back >> 1) & open;
        back |= (back >> 2) & (open >> 1) & open;

        Reachable { forward, all: forward | back | self.current }
    }
}

/// What is worked out in advance for one placement. Every field holds sets of placements.
#[derive(Clone, Copy, Default)]
struct PlacementMasks {
    /// All placements of this placement's car.
    same_car: u64,
    /// The placements whose forward entry cell this placement covers.
    shuts_forward: u64,
    /// The placements whose back entry cell this placement covers.
    shuts_back: u64,
    /// For each slide to this placement, all placements except those of other cars that share a
    /// cell with the slide. The index is the placement that it starts from, modulo
    /// [`SLOTS_PER_CAR`].
    clear_of_slide: [u64; SLOTS_PER_CAR],
}

/// For one cell of the board, the sets of placements that have to do with it.
#[derive(Clone, Copy, Default)]
struct CellMasks {
    /// The placements that cover the cell.
    covering: u64,
    /// The placements whose forward entry cell it is.
    entered_forward: u64,
    /// The placements whose back entry cell it is.
    entered_back: u64,
}

/// The tables for all placements of one level.
pub(super) struct Placements {
    masks: [PlacementMasks; MOST_PLACEMENTS],
    /// The car and the offset of each placement.
    stops: Vec<Stop>,
    pub start: Position,
    /// The set whose only placement is the target at the exit.
    pub target_at_exit: u64,
}

impl Placements {
    /// Returns `None` if there are more than [`MOST_PLACEMENTS`], which takes a very unusual board.
    pub fn new(level: &RangedLevel) -> Option<Self> {
        let mut stops = Vec::with_capacity(MOST_PLACEMENTS);
        for (car, ranged) in level.cars.iter().enumerate() {
            stops.extend(ranged.range.clone().map(|offset| Stop { car, offset }));
        }
        if stops.len() > MOST_PLACEMENTS {
            return None;
        }

        let mut current = 0;
        let mut target_at_exit = 0;
        for (placement, stop) in stops.iter().enumerate() {
            if stop.offset == level.cars[stop.car].start {
                current |= 1 << placement;
            }
            if *stop == level.target_at_exit() {
                target_at_exit |= 1 << placement;
            }
        }

        let cells = cell_masks(level, &stops);
        let masks = placement_masks(level, &stops, &cells);
        let start = start_position(current, &cells, &masks);
        Some(Self { masks, stops, start, target_at_exit })
    }

    /// The car and the offset of a placement.
    pub fn stop(&self, placement: usize) -> Stop {
        self.stops[placement]
    }

    /// Picks the placement to try first from `slides`, which must not be empty. The order is the
    /// one that the manual promises: car by car, forward before back, and short before long.
    #[inline]
    pub fn first_slide(&self, slides: u64, reachable: &Reachable) -> usize {
        let lowest = slides.trailing_zeros() as usize % MOST_PLACEMENTS;
        let of_first_car = slides & self.masks[lowest].same_car;

        // The shortest slide forward has the lowest bit, and the shortest slide back the highest.
        let forward = of_first_car & reachable.forward;
        let shortest_forward = forward & forward.wrapping_neg();
        let candidates =
            std::hint::select_unpredictable(forward != 0, shortest_forward, of_first_car);
        // The `| 1` spares `ilog2` its check for zero.
        (candidates | 1).ilog2() as usize
    }

    /// The position after a slide to `placement`. `reachable` is [`Reachable::all`] of `before`.
    ///
    /// The new sleep set is a partial-order reduction. Whatever this car and the earlier cars could
    /// reach joins it: the search has made the earlier cars' slides first, and this car could have
    /// gone there in one move. A placement leaves the set when a slide crosses its cells, for then
    /// the order of the two moves matters.
    #[inline]
    pub fn slide(&self, before: &Position, reachable: u64, placement: usize) -> Position {
        let to = &self.masks[placement % MOST_PLACEMENTS];
        let vacated = (before.current & to.same_car).trailing_zeros() as usize % MOST_PLACEMENTS;
        let from = &self.masks[vacated];

        let this_and_earlier_cars = to.same_car | to.same_car.wrapping_sub(1);
        let sleeping = before.sleep_set | (reachable & this_and_earlier_cars);
        Position {
            current: (before.current & !to.same_car) | (1 << placement),
            // No two cars cover one cell, so exclusive or both opens and shuts placements.
            open_forward: before.open_forward ^ from.shuts_forward ^ to.shuts_forward,
            open_back: before.open_back ^ from.shuts_back ^ to.shuts_back,
            sleep_set: sleeping & to.clear_of_slide[vacated % SLOTS_PER_CAR],
        }
    }
}

fn cell_index(cell: Cell) -> usize {
    cell.row as usize * LONGEST_LANE + cell.column as usize
}

fn cell_masks(level: &RangedLevel, stops: &[Stop]) -> [CellMasks; CELLS] {
    let mut cells = [CellMasks::default(); CELLS];
    for (placement, stop) in stops.iter().enumerate() {
        let RangedCar { car, range, .. } = &level.cars[stop.car];
        let bit = 1 << placement;
        for cell in car.cells(stop.offset) {
            cells[cell_index(cell)].covering |= bit;
        }

        // No slide enters a range from outside, so its ends have no entry cell on that side and are
        // never open. That keeps one car's run of open placements apart from the next car's.
        if stop.offset != *range.start() {
            let entry_cell = car.cell(stop.offset + car.length - 1);
            cells[cell_index(entry_cell)].entered_forward |= bit;
        }
        if stop.offset != *range.end() {
            let entry_cell = car.cell(stop.offset);
            cells[cell_index(entry_cell)].entered_back |= bit;
        }
    }
    cells
}

fn placement_masks(
    level: &RangedLevel,
    stops: &[Stop],
    cells: &[CellMasks; CELLS],
) -> [PlacementMasks; MOST_PLACEMENTS] {
    let mut placements_by_car = vec![0_u64; level.cars.len()];
    for (placement, stop) in stops.iter().enumerate() {
        placements_by_car[stop.car] |= 1 << placement;
    }

    let mut masks = [PlacementMasks::default(); MOST_PLACEMENTS];
    // For each placement, the placements of other cars that share a cell with it.
    let mut overlapping = [0; MOST_PLACEMENTS];
    for (placement, stop) in stops.iter().enumerate() {
        let same_car = placements_by_car[stop.car];
        masks[placement].same_car = same_car;
        for cell in level.cars[stop.car].car.cells(stop.offset) {
            let cell = &cells[cell_index(cell)];
            masks[placement].shuts_forward |= cell.entered_forward;
            masks[placement].shuts_back |= cell.entered_back;
            overlapping[placement] |= cell.covering & !same_car;
        }

        // A slide between this placement and a lower one passes all those in between, whichever
        // way it goes.
        let lowest_of_car = same_car.trailing_zeros() as usize;
        let mut clear = u64::MAX;
        for lower in (lowest_of_car..=placement).rev() {
            clear &= !overlapping[lower];
            masks[placement].clear_of_slide[lower % SLOTS_PER_CAR] = clear;
            masks[lower].clear_of_slide[placement % SLOTS_PER_CAR] = clear;
        }
    }
    masks
}

/// The position with the cars on the placements `current`, and with nothing pruned.
fn start_position(current: u64, cells: &[CellMasks], masks: &[PlacementMasks]) -> Position {
    let mut position = Position { current, open_forward: 0, open_back: 0, sleep_set: 0 };
    // On an empty board, every placement that has an entry cell is open.
    for cell in cells {
        position.open_forward |= cell.entered_forward;
        position.open_back |= cell.entered_back;
    }
    for placement in ones(current) {
        position.open_forward ^= masks[placement].shuts_forward;
        position.open_back ^= masks[placement].shuts_back;
    }
    position
}
