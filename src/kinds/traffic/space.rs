//! Traffic positions as a space to search, on bitboards.
//! A state is every car's offset, packed into a few words.

use super::bitboard::{Bitboard, Lane};
use super::model::{Car, Offsets, Slide, Traffic};
use super::placements::LONGEST_LANE;
use super::planner::Planner;
use super::ranges::Ranges;
use super::small::{self, Stops};
use crate::puzzle::{Method, Metric};
use crate::search::{
    self, Cosolver, Field, Key, Meter, Outcome, Packer, StateSpace, Strategy, Successors,
};

pub(super) fn search(
    traffic: &Traffic,
    from: &Offsets,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Slide>> {
    // Whoever names a strategy gets just that one.
    let is_usual = method.config.strategy == Strategy::Auto && method.metric == Metric::Moves;
    let ranges = is_usual.then(|| Ranges::new(traffic, from)).flatten();
    if is_small(traffic)
        && let Some(ranges) = &ranges
        && let Some(outcome) = small::search(ranges, meter)
    {
        return outcome.map(|stops| slides_to(traffic, ranges, &stops));
    }
    let planner = ranges.as_ref().filter(|_| !is_small(traffic)).and_then(Planner::new);

    let mut packer = Packer::default();
    // A target has one offset more, which stands for being out.
    let field = |car: &Car| packer.field(traffic.last_offset(car) + usize::from(car.is_target));
    let fields: Vec<_> = traffic.cars.iter().map(field).collect();
    let solve = match (traffic.extent.rows.max(traffic.extent.columns), packer.words()) {
        (..=8, 1) => solve::<1, 1>,
        (..=16, ..=2) => solve::<4, 2>,
        (..=16, ..=4) => solve::<4, 4>,
        (_, ..=12) => solve::<16, 12>,
        // Enough for the fullest board: 512 cars of 5 bits, twelve to a word.
        _ => solve::<16, 43>,
    };
    solve(traffic, from, &fields, planner, method, meter)
}

fn is_small(traffic: &Traffic) -> bool {
    traffic.extent.rows.max(traffic.extent.columns) <= LONGEST_LANE
}

pub(super) fn slides_to(traffic: &Traffic, ranges: &Ranges, stops: &Stops) -> Vec<Slide> {
    let mut offsets: Vec<_> = ranges.cars.iter().map(|ranged| ranged.start).collect();
    let slide = |(index, &(car, stop)): (usize, &(usize, usize))| {
        let (before, forward) =
            (std::mem::replace(&mut offsets[car], stop), traffic.cars[car].forward);
        let leaves = index + 1 == stops.len();
        let direction = match stop > before {
            _ if leaves => traffic.exit,
            true => forward,
            false => forward.opposite(),
        };
        Slide { car, direction, cells: before.abs_diff(stop), leaves }
    };
    stops.iter().enumerate().map(slide).collect()
}

fn solve<const BOARD: usize, const WORDS: usize>(
    traffic: &Traffic,
    from: &Offsets,
    fields: &[Field],
    planner: Option<Planner>,
    method: &Method,
    meter: &mut Meter,
) -> Outcome<Vec<Slide>> {
    let space = TrafficSpace::<BOARD, WORDS>::new(traffic, from, fields, method.metric);
    // On a larger board many cars are far from the target's way, and only a heuristic sees that.
    let usual = if is_small(traffic) { Strategy::Bfs } else { Strategy::Astar };
    let outcome = match planner {
        Some(planner) => {
            search::search_interleaved(&space, &mut (&space, planner), method.config.any, meter)
        }
        None => search::search(&space, &method.config, usual, meter),
    };
    outcome.map(|path| space.slides(traffic, from, &path))
}

impl<const BOARD: usize, const WORDS: usize> Cosolver<TrafficSpace<BOARD, WORDS>>
    for (&TrafficSpace<BOARD, WORDS>, Planner<'_>)
{
    fn shortest(&mut self, meter: &mut Meter) -> Option<Vec<Key<WORDS>>> {
        self.1.shortest(meter).map(|stops| self.0.path_through(&stops))
    }

    fn any(&mut self, bound: u32, meter: &mut Meter) -> Option<Vec<Key<WORDS>>> {
        self.1.any(bound, meter).map(|stops| self.0.path_through(&stops))
    }
}

pub(super) struct TrafficSpace<const BOARD: usize, const WORDS: usize> {
    pub lanes: Vec<Lane>,
    /// The cells that each car covers at each of its offsets.
    pub covered: Vec<Bitboard<BOARD>>,
    pub walls: Bitboard<BOARD>,
    pub targets: Vec<usize>,
    pub exit_is_forward: bool,
    /// Cars move one cell at a time, and a target is out as soon as it reaches the edge.
    pub by_steps: bool,
    start: Key<WORDS>,
}

impl<const BOARD: usize, const WORDS: usize> TrafficSpace<BOARD, WORDS> {
    fn new(traffic: &Traffic, from: &Offsets, fields: &[Field], metric: Metric) -> Self {
        let mut space = Self {
            lanes: Vec::new(),
            covered: Vec::new(),
            walls: Bitboard::of(traffic.walls.iter().copied()),
            targets: (0..from.len()).filter(|&car| traffic.cars[car].is_target).collect(),
            exit_is_forward: traffic.exit.is_forward(),
            by_steps: metric == Metric::Steps,
            start: Key::ZERO,
        };
        for ((car, &field), offset) in traffic.cars.iter().zip(fields).zip(from) {
            let last = traffic.last_offset(car);
            let at_exit = if space.exit_is_forward { last } else { 0 };
            let lane = Lane {
                field,
                vertical: !car.forward.is_horizontal(),
                first_bit: car.lane * Bitboard::<BOARD>::LANE,
                cells: (1 << (last + car.length)) - 1,
                length: car.length,
                first_offset: space.covered.len(),
                at_exit: if car.is_target { at_exit } else { usize::MAX },
                out: last + 1,
            };
            space.covered.extend(
                (0..=last).map(|offset| Bitboard::of(car.cells(offset))).chain([Bitboard::NONE]),
            );
            space.start = space.moved(space.start, &lane, offset.map_or(lane.out, usize::from));
            space.lanes.push(lane);
        }
        space
    }

    #[inline]
    fn moved(&self, state: Key<WORDS>, lane: &Lane, offset: usize) -> Key<WORDS> {
        state.with(
            lane.field,
            if self.by_steps && offset == lane.at_exit { lane.out } else { offset },
        )
    }

    #[inline]
    fn occupied(&self, state: &Key<WORDS>) -> Bitboard<BOARD> {
        let mut occupied = self.walls;
        for lane in &self.lanes {
            occupied.add(&self.covered[lane.first_offset + state.get(lane.field)]);
        }
        occupied
    }

    /// Appends one car's slides: forward before back, and short before long. Of the slides that
    /// stay on the board, only those that reach a cell of `wanted` are kept.
    #[inline]
    fn slide(
        &self,
        state: &Key<WORDS>,
        lane: &Lane,
        occupied: &Bitboard<BOARD>,
        wanted: u64,
        out: &mut Successors<Key<WORDS>>,
    ) {
        let offset = state.get(lane.field);
        if offset == lane.out {
            return;
        }
        let blocked = occupied.along(lane) | !lane.cells;
        let reach = if self.by_steps { 1 } else { usize::MAX };
        let can_leave = |stop: usize| stop == lane.at_exit && !self.by_steps;

        let zeros_ahead = |bits: u64| (bits >> (offset + lane.length)).trailing_zeros() as usize;
        let ahead = zeros_ahead(blocked).min(reach);
        for cells in zeros_ahead(wanted)..ahead {
            out.push(self.moved(*state, lane, offset + cells + 1));
        }
        if self.exit_is_forward && can_leave(offset + ahead) {
            out.push(state.with(lane.field, lane.out));
        }

        // Two shifts, since one of 64 would overflow at offset 0.
        let zeros_behind = |bits: u64| (bits << (63 - offset) << 1).leading_zeros() as usize;
        let behind = zeros_behind(blocked).min(offset).min(reach);
        for cells in zeros_behind(wanted)..behind {
            out.push(self.moved(*state, lane, offset - cells - 1));
        }
        if !self.exit_is_forward && can_leave(offset - behind) {
            out.push(state.with(lane.field, lane.out));
        }
    }

    /// The one car that stands differently in two neighbouring states.
    #[inline]
    fn mover(&self, before: &Key<WORDS>, after: &Key<WORDS>) -> usize {
        let differs = |lane: &Lane| before.get(lane.field) != after.get(lane.field);
        self.lanes.iter().position(differs).expect("a move changes one car")
    }

    fn path_through(&self, stops: &Stops) -> Vec<Key<WORDS>> {
        let mut path = vec![self.start];
        for (index, &(car, stop)) in stops.iter().enumerate() {
            let lane = &self.lanes[car];
            path.push(
                path[index]
                    .with(lane.field, if index + 1 == stops.len() { lane.out } else { stop }),
            );
        }
        // A plan that is not the shortest may send a car away and straight back.
        path.dedup();
        path
    }

    fn slides(&self, traffic: &Traffic, from: &Offsets, path: &[Key<WORDS>]) -> Vec<Slide> {
        let leave = |car: usize, cells| Slide { car, direction: traffic.exit, cells, leaves: true };
        // By steps, a target that starts at the exit is out before the search begins.
        let is_out_at_once = |&car: &usize| {
            from[car].is_some() && path[0].get(self.lanes[car].field) == self.lanes[car].out
        };
        let at_once = self.targets.iter().copied().filter(is_out_at_once).map(|car| leave(car, 0));
        let searched = path.windows(2).map(|pair| {
            let car = self.mover(&pair[0], &pair[1]);
            let (lane, forward) = (&self.lanes[car], traffic.cars[car].forward);
            let (before, after) = (pair[0].get(lane.field), pair[1].get(lane.field));
            if after == lane.out {
                return leave(car, before.abs_diff(lane.at_exit));
            }
            let direction = if after > before { forward } else { forward.opposite() };
            Slide { car, direction, cells: before.abs_diff(after), leaves: false }
        });
        at_once.chain(searched).collect()
    }
}

impl<const BOARD: usize, const WORDS: usize> StateSpace for TrafficSpace<BOARD, WORDS> {
    type State = Key<WORDS>;

    fn start(&self) -> Key<WORDS> {
        self.start
    }

    #[inline]
    fn is_goal(&self, state: &Key<WORDS>) -> bool {
        self.targets
            .iter()
            .map(|&car| &self.lanes[car])
            .all(|lane| state.get(lane.field) == lane.out)
    }

    fn successors(&self, state: &Key<WORDS>, out: &mut Successors<Key<WORDS>>) {
        let occupied = self.occupied(state);
        for lane in &self.lanes {
            self.slide(state, lane, &occupied, u64::MAX, out);
        }
    }

    fn heuristic(&self, state: &Key<WORDS>) -> u32 {
        self.blocking_heuristic(state)
    }

    /// Partial-order reduction. Two slides that do not cross commute, and the search has already
    /// tried the order with the earlier car first. So a car before the one that just moved need
    /// only be tried on cells that this move swept. And two slides of one car are one slide.
    fn pruned_successors(
        &self,
        state: &Key<WORDS>,
        parent: &Key<WORDS>,
        out: &mut Successors<Key<WORDS>>,
    ) {
        let mover = self.mover(parent, state);
        let moved = &self.lanes[mover];
        let ends = [parent, state].map(|state| state.get(moved.field));
        let [from, to] =
            ends.map(|offset| if offset == moved.out { moved.at_exit } else { offset });
        let mut swept = Bitboard::NONE;
        for offset in from.min(to)..=from.max(to) {
            swept.add(&self.covered[moved.first_offset + offset]);
        }

        let occupied = self.occupied(state);
        for lane in &self.lanes[..mover] {
            let wanted = swept.along(lane);
            if wanted != 0 {
                self.slide(state, lane, &occupied, wanted, out);
            }
        }
        for lane in &self.lanes[mover + usize::from(!self.by_steps)..] {
            self.slide(state, lane, &occupied, u64::MAX, out);
        }
    }
}
