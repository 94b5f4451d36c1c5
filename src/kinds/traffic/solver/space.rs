//! Presents traffic positions as a [`StateSpace`], for the general search strategies.
//!
//! A state is the offsets of all cars, packed into a few words. To expand it, the cars' cells are
//! gathered in a [`Bitboard`], and each car's free way is read from that. A *footprint* is the
//! bitboard of one car at one offset. In a *lane mask*, bit `n` stands for cell `n` of one lane.

use super::bitboard::{Bitboard, CarLane};
use super::ranges::Stop;
use crate::kinds::traffic::model::{Offsets, Slide, Traffic};
use crate::puzzle::Metric;
use crate::search::{Field, Key, StateSpace, Successors};

/// The lane mask that rules out no slide.
const ANY_CELL: u64 = u64::MAX;

/// A level whose bitboards have `BOARD` words in each direction, and whose states have `WORDS`.
pub(super) struct TrafficSpace<const BOARD: usize, const WORDS: usize> {
    /// All cars, in the order of [`Traffic::cars`].
    pub cars: Vec<CarLane>,
    /// The footprints of each car in turn, by rising offset. Each car's last one is empty, and is
    /// for its [`out_offset`](CarLane::out_offset).
    footprints: Vec<Bitboard<BOARD>>,
    pub walls: Bitboard<BOARD>,
    /// The targets' indices in `cars`.
    pub targets: Vec<usize>,
    pub exit_is_forward: bool,
    /// Whether the metric is steps. Then a move is a slide of one cell, and a target is out as soon
    /// as it touches the exit.
    pub by_steps: bool,
    start: Key<WORDS>,
}

impl<const BOARD: usize, const WORDS: usize> TrafficSpace<BOARD, WORDS> {
    /// `fields` says where each car's offset lies in a state.
    pub fn new(traffic: &Traffic, from: &Offsets, fields: &[Field], metric: Metric) -> Self {
        let mut space = Self {
            cars: Vec::new(),
            footprints: Vec::new(),
            walls: Bitboard::of(traffic.walls.iter().copied()),
            targets: (0..from.len()).filter(|&car| traffic.cars[car].is_target).collect(),
            exit_is_forward: traffic.exit.is_forward(),
            by_steps: metric == Metric::Steps,
            start: Key::ZERO,
        };

        for (index, car) in traffic.cars.iter().enumerate() {
            let last_offset = traffic.last_offset(car);
            let car_lane = CarLane {
                field: fields[index],
                is_vertical: !car.is_horizontal(),
                first_bit: car.lane * Bitboard::<BOARD>::BITS_PER_LANE,
                whole_lane: (1 << traffic.lane_length(car)) - 1,
                length: car.length,
                first_footprint: space.footprints.len(),
                exit_offset: if car.is_target { traffic.exit_offset(car) } else { usize::MAX },
                out_offset: last_offset + 1,
            };

            for offset in 0..=last_offset {
                space.footprints.push(Bitboard::of(car.cells(offset)));
            }
            space.footprints.push(Bitboard::EMPTY);

            let start_offset = from[index].map_or(car_lane.out_offset, usize::from);
            space.start = space.with_offset(space.start, &car_lane, start_offset);
            space.cars.push(car_lane);
        }
        space
    }

    /// The cells that a car covers in a state.
    #[inline]
    pub fn footprint(&self, car: &CarLane, state: &Key<WORDS>) -> &Bitboard<BOARD> {
        &self.footprints[car.first_footprint + state.get(car.field)]
    }

    /// The state with one car at another offset. By steps, a target at the exit is out.
    #[inline]
    fn with_offset(&self, state: Key<WORDS>, car: &CarLane, offset: usize) -> Key<WORDS> {
        let is_out = self.by_steps && offset == car.exit_offset;
        state.with(car.field, if is_out { car.out_offset } else { offset })
    }

    /// The cells that walls and cars cover.
    #[inline]
    fn occupied(&self, state: &Key<WORDS>) -> Bitboard<BOARD> {
        let mut occupied = self.walls;
        for car in &self.cars {
            occupied.add(self.footprint(car, state));
        }
        occupied
    }

    /// Appends the states after one car's slides: forward before back, and short before long.
    ///
    /// `wanted` is a lane mask. A slide that stays on the board is left out unless the car enters
    /// one of those cells.
    #[inline]
    fn push_slides(
        &self,
        state: &Key<WORDS>,
        car: &CarLane,
        occupied: &Bitboard<BOARD>,
        wanted: u64,
        out: &mut Successors<Key<WORDS>>,
    ) {
        let offset = state.get(car.field);
        if offset == car.out_offset {
            return;
        }
        let blocked = occupied.along(car) | !car.whole_lane;
        let longest_slide = if self.by_steps { 1 } else { usize::MAX };
        // By steps there is no move of its own for leaving: see `with_offset`.
        let can_leave_from = |stop: usize| stop == car.exit_offset && !self.by_steps;

        let zeros_ahead = |mask: u64| (mask >> (offset + car.length)).trailing_zeros() as usize;
        let free_ahead = zeros_ahead(blocked).min(longest_slide);
        for passed in zeros_ahead(wanted)..free_ahead {
            out.push(self.with_offset(*state, car, offset + passed + 1));
        }
        if self.exit_is_forward && can_leave_from(offset + free_ahead) {
            out.push(state.with(car.field, car.out_offset));
        }

        // This shifts twice, since a single shift by 64 would overflow at offset 0.
        let zeros_behind = |mask: u64| (mask << (63 - offset) << 1).leading_zeros() as usize;
        let free_behind = zeros_behind(blocked).min(offset).min(longest_slide);
        for passed in zeros_behind(wanted)..free_behind {
            out.push(self.with_offset(*state, car, offset - passed - 1));
        }
        if !self.exit_is_forward && can_leave_from(offset - free_behind) {
            out.push(state.with(car.field, car.out_offset));
        }
    }

    /// The index of the one car that stands differently in two states that are a move apart.
    #[inline]
    fn moved_car(&self, before: &Key<WORDS>, after: &Key<WORDS>) -> usize {
        let differs = |car: &CarLane| before.get(car.field) != after.get(car.field);
        self.cars.iter().position(differs).expect("a move changes one car")
    }

    /// All cells that a car covers at some time during its move from one state to the next.
    #[inline]
    fn swept(&self, car: &CarLane, before: &Key<WORDS>, after: &Key<WORDS>) -> Bitboard<BOARD> {
        let offset_on_board = |state: &Key<WORDS>| {
            let offset = state.get(car.field);
            if offset == car.out_offset { car.exit_offset } else { offset }
        };
        let from = offset_on_board(before);
        let to = offset_on_board(after);

        let mut swept = Bitboard::EMPTY;
        for offset in from.min(to)..=from.max(to) {
            swept.add(&self.footprints[car.first_footprint + offset]);
        }
        swept
    }

    /// Turns the stops of the planner's solution into the states from the start to the goal.
    pub fn path_through(&self, stops: &[Stop]) -> Vec<Key<WORDS>> {
        let mut path = vec![self.start];
        for (index, stop) in stops.iter().enumerate() {
            let car = &self.cars[stop.car];
            let is_last = index + 1 == stops.len();
            let offset = if is_last { car.out_offset } else { stop.offset };
            path.push(path[index].with(car.field, offset));
        }
        // A plan that is not the shortest may send a car away and straight back, which is no move.
        path.dedup();
        path
    }

    /// Turns a path of states into the moves that lead along it from the position `from`.
    pub fn slides(&self, traffic: &Traffic, from: &Offsets, path: &[Key<WORDS>]) -> Vec<Slide> {
        let leaving = |car, cells| Slide { car, direction: traffic.exit, cells, leaves: true };
        let mut slides = Vec::new();

        // By steps, a target that starts at the exit is out before the search begins.
        for &index in &self.targets {
            let target = &self.cars[index];
            if from[index].is_some() && path[0].get(target.field) == target.out_offset {
                slides.push(leaving(index, 0));
            }
        }

        for [before, after] in path.array_windows() {
            let index = self.moved_car(before, after);
            let car = &self.cars[index];
            let old_offset = before.get(car.field);
            let new_offset = after.get(car.field);
            if new_offset == car.out_offset {
                slides.push(leaving(index, old_offset.abs_diff(car.exit_offset)));
            } else {
                let forward = traffic.cars[index].forward;
                let direction = if new_offset > old_offset { forward } else { forward.opposite() };
                let cells = old_offset.abs_diff(new_offset);
                slides.push(Slide { car: index, direction, cells, leaves: false });
            }
        }
        slides
    }
}

impl<const BOARD: usize, const WORDS: usize> StateSpace for TrafficSpace<BOARD, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        self.targets.iter().all(|&index| {
            let target = &self.cars[index];
            state.get(target.field) == target.out_offset
        })
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let occupied = self.occupied(state);
        for car in &self.cars {
            self.push_slides(state, car, &occupied, ANY_CELL, out);
        }
    }

    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.blocking_heuristic(state)
    }

    /// Prunes by partial-order reduction.
    ///
    /// Two slides whose cells do not meet can be made in either order, and the search has already
    /// tried the order with the earlier car first. So a car that comes before the one that has just
    /// moved need only make slides onto cells which that move swept.
    fn pruned_successors(
        &self,
        state: &Key<WORDS>,
        parent: &Key<WORDS>,
        out: &mut Successors<Key<WORDS>>,
    ) {
        let moved = self.moved_car(parent, state);
        let swept = self.swept(&self.cars[moved], parent, state);
        let occupied = self.occupied(state);

        for car in &self.cars[..moved] {
            let wanted = swept.along(car);
            if wanted != 0 {
                self.push_slides(state, car, &occupied, wanted, out);
            }
        }

        // Two slides of one car in a row could have been one move, unless steps are counted.
        let first_unpruned = if self.by_steps { moved } else { moved + 1 };
        for car in &self.cars[first_unpruned..] {
            self.push_slides(state, car, &occupied, ANY_CELL, out);
        }
    }
}
