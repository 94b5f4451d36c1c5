//! Bit-parallel move generation for a small board in one word.
//!
//! A *placement* is a car at one of its offsets. Each placement has a bit: car after car, and for
//! each car by rising offset.

use super::ranges::Ranges;
use crate::puzzle::Cell;
use crate::search::ones;

/// The longest lane that is taken.
pub(super) const LONGEST_LANE: usize = 6;

/// Every field is a set of placements.
#[derive(Clone, Copy)]
pub(super) struct Position {
    /// Where the cars stand.
    pub at: u64,
    /// Those with a free cell under the forward end, so that the car can enter them from behind.
    open_forward: u64,
    /// Likewise for the other end.
    open_back: u64,
    /// The sleep set: those to which a slide of their car would only repeat a position that is met
    /// earlier.
    pub sleep_set: u64,
}

/// The placements that the cars can slide to.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub forward: u64,
    /// In either direction, and with the placements on which they stand.
    pub all: u64,
}

#[derive(Clone, Copy, Default)]
struct Placement {
    /// All the placements of its car.
    own: u64,
    /// The placements that it closes in [`Position::open_forward`] and [`Position::open_back`].
    closes: [u64; 2],
    /// For a slide from each placement of this car, by that placement's number modulo 8: the
    /// placements that are not in its way.
    aside: [u64; 8],
}

pub(super) struct Placements {
    placements: [Placement; 64],
    /// The car and the offset of each placement.
    meanings: Vec<(usize, usize)>,
    pub start: Position,
    /// The target at the exit.
    pub exit: u64,
}

impl Placements {
    /// None if there are more placements than bits, which takes a very unusual board.
    pub fn new(ranges: &Ranges) -> Option<Self> {
        let cars = ranges.cars.iter().enumerate();
        let meanings: Vec<_> = cars
            .flat_map(|(index, ranged)| ranged.range.clone().map(move |offset| (index, offset)))
            .collect();
        if meanings.len() > 64 {
            return None;
        }

        // For each cell: the placements that cover it, and those entered through it in each
        // direction.
        let mut covering = [0; LONGEST_LANE * LONGEST_LANE];
        let mut entered = [[0; 2]; LONGEST_LANE * LONGEST_LANE];
        let index = |cell: Cell| cell.row as usize * LONGEST_LANE + cell.column as usize;
        let mut owned = vec![0; ranges.cars.len()];
        let (mut at, mut exit, mut open) = (0, 0, [0; 2]);
        for (placement, &(car, offset)) in meanings.iter().enumerate() {
            let (ranged, bit) = (&ranges.cars[car], 1_u64 << placement);
            owned[car] |= bit;
            at |= if offset == ranged.start { bit } else { 0 };
            exit |= if (car, offset) == (ranges.target, ranges.at_exit) { bit } else { 0 };
            ranged.car.cells(offset).for_each(|cell| covering[index(cell)] |= bit);
            // The ends of a range stay shut from outside, which keeps the cars' bits apart.
            let ends = [
                (ranged.range.start(), offset + ranged.car.length - 1),
                (ranged.range.end(), offset),
            ];
            for (way, (shut, along)) in ends.into_iter().enumerate() {
                if offset != *shut {
                    entered[index(ranged.car.cell(along))][way] |= bit;
                    open[way] |= bit;
                }
            }
        }

        let mut placements = [Placement::default(); 64];
        let mut clashes = [0; 64];
        for (placement, &(car, offset)) in meanings.iter().enumerate() {
            placements[placement].own = owned[car];
            for cell in ranges.cars[car].car.cells(offset).map(index) {
                placements[placement].closes =
                    [0, 1].map(|way| placements[placement].closes[way] | entered[cell][way]);
                clashes[placement] |= covering[cell] & !owned[car];
            }
            let mut aside = u64::MAX;
            for other in (owned[car].trailing_zeros() as usize..=placement).rev() {
                aside &= !clashes[other];
                (placements[placement].aside[other % 8], placements[other].aside[placement % 8]) =
                    (aside, aside);
            }
        }
        let [open_forward, open_back] = [0, 1].map(|way| {
            ones(at).fold(open[way], |open, placement| open ^ placements[placement].closes[way])
        });
        let start = Position { at, open_forward, open_back, sleep_set: 0 };
        Some(Self { placements, meanings, start, exit })
    }

    /// The car and the offset of a placement.
    pub fn meaning(&self, placement: usize) -> (usize, usize) {
        self.meanings[placement]
    }

    /// The first of some slides in the documented order: by car, forward before back, and short
    /// before long.
    #[inline]
    pub fn first_of(&self, slides: u64, reach: &Reach) -> usize {
        let own = slides & self.placements[slides.trailing_zeros() as usize % 64].own;
        let ahead = own & reach.forward;
        let lowest_ahead = ahead & ahead.wrapping_neg();
        (std::hint::select_unpredictable(ahead != 0, lowest_ahead, own) | 1).ilog2() as usize
    }

    /// The position after a slide to a placement, one of all that were in `reach`.
    ///
    /// This is partial-order reduction by sleep sets. What this car and the earlier ones could
    /// reach joins the sleep set, since the search made those slides first, or could have made them
    /// in one go. A placement leaves the set when a slide crosses it, for then the two no longer
    /// commute.
    #[inline]
    pub fn after(&self, before: &Position, reach: u64, placement: usize) -> Position {
        let to = &self.placements[placement % 64];
        let left = (before.at & to.own).trailing_zeros() as usize % 64;
        let from = &self.placements[left];
        let up_to_own = to.own | to.own.wrapping_sub(1);
        Position {
            at: (before.at & !to.own) | 1 << placement,
            open_forward: before.open_forward ^ from.closes[0] ^ to.closes[0],
            open_back: before.open_back ^ from.closes[1] ^ to.closes[1],
            sleep_set: (before.sleep_set | (reach & up_to_own)) & to.aside[left % 8],
        }
    }
}

impl Position {
    #[inline]
    pub fn reach(&self) -> Reach {
        // A carry runs through the open placements ahead of each car, and stops at the first shut
        // one.
        let forward = self.open_forward & !self.open_forward.wrapping_add(self.at << 1);
        // Carries do not run downwards, so this goes one cell, then up to two, then up to four.
        let open = self.open_back;
        let mut back = self.at >> 1 & open;
        back |= back >> 1 & open;
        back |= back >> 2 & open >> 1 & open;
        Reach { forward, all: forward | back | self.at }
    }
}
