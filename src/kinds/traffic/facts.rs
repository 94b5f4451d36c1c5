//! Finds what is special to a traffic puzzle, for its hints.
//!
//! The solution suggests each fact. One that says "must" is proved by *confining* a car to some of
//! its offsets: if the puzzle then has no solution, the car must leave them. A car's *track* is the
//! offset at which it starts, and then those at which its moves end.

use std::ops::RangeInclusive;

use super::legal_moves::legal_slides;
use super::model::{Offsets, Traffic};
use super::solver::proofs::{is_only_first_move, must_leave};
use crate::kinds::shared::Record;
use crate::message::Phrase;
use crate::puzzle::{Direction, Fact, Metric, Plan};

/// A way of this many cells is worth a remark.
const LONG_WAY: usize = 3;

/// An edge of the board is news only if a car that is not in the way starts this far from it.
const FAR_FROM_EDGE: usize = 2;

/// A car that leaves the way earlier than with this move is not slow to do so.
const EARLIEST_LATE_MOVE: usize = 4;

/// With fewer possible first moves, it says little that only one is right.
const FEWEST_FIRST_MOVES: usize = 3;

/// It takes a search for each car to prove that all must move, so that is not tried for more.
const MOST_CARS_TO_PROVE: usize = 16;

/// A car, and the offsets that a hint says it must leave.
type Confinement = (usize, RangeInclusive<usize>);

/// Looks at one solution.
struct Finder<'a, 'plan> {
    traffic: &'a Traffic,
    start: &'a Offsets,
    plan: &'plan Plan<'a, Traffic>,
    record: &'plan Record,
    /// The track of each car. It leaves out a move through the exit.
    tracks: Vec<Vec<usize>>,
    /// The cars that are in the way at the start.
    blockers: Vec<usize>,
}

/// Returns the facts, with the most telling first.
pub(super) fn facts<'a>(plan: &Plan<'a, Traffic>, record: &Record) -> Vec<Fact<'a>> {
    let traffic = plan.rules;
    let start = plan.positions[0];
    let mut tracks = Vec::new();
    for (car, piece) in record.pieces.iter().enumerate() {
        let stops = piece.moves.iter().map(|index| plan.positions[index + 1][car]);
        tracks.push([start[car]].into_iter().chain(stops).flatten().map(usize::from).collect());
    }
    let blockers = traffic.cars_in_the_way(start);
    let finder = Finder { traffic, start, plan, record, tracks, blockers };

    let to_prove = [
        finder.reverses_to_edge(),
        finder.enters_lane(2, "traffic.hints.two-enter"),
        finder.reverses(),
        finder.enters_lane(1, "traffic.hints.enters"),
        finder.goes_both_ways(),
        finder.reaches_edge(false),
        finder.has_one_first_move(),
        finder.reaches_edge(true),
        finder.moves_every_car(),
    ];
    let shown = [
        finder.gives_ground_back(),
        finder.blocks_again(),
        finder.starts_the_wrong_way(),
        finder.lone_blocker(),
        finder.crosses_board(),
        finder.order_of_clearing(),
    ];
    let shown = shown.into_iter().flatten().map(Fact::shown);
    to_prove.into_iter().flatten().chain(shown).collect()
}

/// The words for the edge of the board that lies in a direction.
fn edge_phrase(direction: Direction) -> Phrase {
    Phrase::new(format!("hints.edge.{}", direction.side()))
}

fn way_phrase(direction: Direction) -> Phrase {
    Phrase::new(format!("explain.ways.{}", direction.name()))
}

/// The offsets that lie at most as far in a direction as `limit` does.
fn up_to(limit: usize, direction: Direction) -> RangeInclusive<usize> {
    if direction.is_forward() { 0..=limit } else { limit..=usize::MAX }
}

/// The facts that need a proof.
impl<'a> Finder<'a, '_> {
    /// A fact that is true if each of some confinements, by itself, leaves no solution.
    fn must(&self, text: Phrase, confinements: Vec<Confinement>) -> Fact<'a> {
        let (traffic, start) = (self.traffic, self.start);
        Fact::claimed(text, move || {
            for (car, offsets) in &confinements {
                if !must_leave(traffic, start, *car, offsets.clone())? {
                    return Some(false);
                }
            }
            Some(true)
        })
    }

    /// If a car gets beyond its start in a direction, the confinement that forbids it.
    fn passing_start(&self, car: usize, direction: Direction) -> Option<Confinement> {
        let offsets = up_to(*self.tracks[car].first()?, direction);
        self.tracks[car].iter().any(|stop| !offsets.contains(stop)).then_some((car, offsets))
    }

    /// If a car gets to the edge in a direction from at least `distance` cells away, the
    /// confinement that forbids it.
    fn reaching_edge(
        &self,
        car: usize,
        direction: Direction,
        distance: usize,
    ) -> Option<Confinement> {
        let to_edge =
            |stop: usize| self.traffic.cells_to_edge(&self.traffic.cars[car], stop, direction);
        let track = &self.tracks[car];
        let edge = *track.iter().find(|stop| to_edge(**stop) == 0)?;
        if to_edge(track[0]) < distance {
            return None;
        }
        let beside_edge = if direction.is_forward() { edge - 1 } else { edge + 1 };
        Some((car, up_to(beside_edge, direction)))
    }

    fn reverses(&self) -> Option<Fact<'a>> {
        let backwards = self.traffic.exit.opposite();
        let confinement = self.passing_start(self.record.only_target()?, backwards)?;
        let fact = self.must(Phrase::new("traffic.hints.reverses"), vec![confinement]);
        Some(fact.tallied_as("opener.reverses"))
    }

    fn reverses_to_edge(&self) -> Option<Fact<'a>> {
        let backwards = self.traffic.exit.opposite();
        let confinement =
            self.reaching_edge(self.record.only_target()?, backwards, FAR_FROM_EDGE)?;
        let text = Phrase::new("traffic.hints.reverses-fully").with("edge", edge_phrase(backwards));
        Some(self.must(text, vec![confinement]))
    }

    /// The first `count` cars that start outside the targets' lane and enter it.
    fn enters_lane(&self, count: usize, key: &str) -> Option<Fact<'a>> {
        let mut confinements: Vec<Confinement> = Vec::new();
        for (slide, after) in self.plan.moves.iter().zip(&self.plan.positions[1..]) {
            let car = slide.car;
            let enters = self.traffic.is_across_lane(after, car)
                && !self.traffic.is_across_lane(self.start, car);
            if enters && confinements.iter().all(|(known, _)| *known != car) {
                let lane = self.traffic.crossing_offset(car)?;
                let offsets = if self.tracks[car][0] > lane {
                    lane + 1..=usize::MAX
                } else {
                    0..=lane - self.traffic.cars[car].length
                };
                confinements.push((car, offsets));
            }
        }

        let confinements = confinements.get(..count)?.to_vec();
        let mut cars: Vec<_> = confinements.iter().map(|(car, _)| *car).collect();
        cars.sort_unstable();
        Some(self.must(self.record.listing(key, &cars)?, confinements))
    }

    fn goes_both_ways(&self) -> Option<Fact<'a>> {
        self.record.others(&|_| true).into_iter().find_map(|car| {
            let forward = self.traffic.cars[car].forward;
            let back = forward.opposite();
            let confinements =
                vec![self.passing_start(car, back)?, self.passing_start(car, forward)?];
            let text = self.record.about_piece("traffic.hints.both-ways", car);
            let text = text.with("way", way_phrase(back)).with("back", way_phrase(forward));
            Some(self.must(text, confinements))
        })
    }

    /// The last car to arrive at an edge, among those that are in the way or among the others.
    fn reaches_edge(&self, is_blocker: bool) -> Option<Fact<'a>> {
        let (key, distance) = if is_blocker {
            ("traffic.hints.clears-at-edge", 1)
        } else {
            ("traffic.hints.reaches-edge", FAR_FROM_EDGE)
        };
        self.plan.moves.iter().rev().find_map(|slide| {
            let car = slide.car;
            if self.traffic.cars[car].is_target || self.blockers.contains(&car) != is_blocker {
                return None;
            }
            let confinement = self.reaching_edge(car, slide.direction, distance)?;
            let text = self.record.about_piece(key, car).with("edge", edge_phrase(slide.direction));
            Some(self.must(text, vec![confinement]))
        })
    }

    fn moves_every_car(&self) -> Option<Fact<'a>> {
        let cars = self.record.others(&|_| true);
        if cars.len() > MOST_CARS_TO_PROVE || cars.iter().any(|car| self.tracks[*car].len() < 2) {
            return None;
        }
        let standing_still = |car: usize| (car, self.tracks[car][0]..=self.tracks[car][0]);
        let confinements = cars.into_iter().map(standing_still).collect();
        Some(self.must(Phrase::new("traffic.hints.all-must-move"), confinements))
    }

    fn has_one_first_move(&self) -> Option<Fact<'a>> {
        let (traffic, start) = (self.traffic, self.start);
        let first_moves = legal_slides(traffic, start, Metric::Moves);
        let (first, par) = (*self.plan.moves[0], self.plan.moves.len());

        // If the first move of another car could be made at once, it can usually come first.
        let mut openers = self.record.pieces.iter().filter_map(|piece| piece.moves.first());
        let has_rival =
            openers.any(|&index| index > 0 && first_moves.contains(self.plan.moves[index]));
        if has_rival || first_moves.len() < FEWEST_FIRST_MOVES {
            return None;
        }
        let text =
            Phrase::new("traffic.hints.one-first-move").with_number("count", first_moves.len());
        let fact = Fact::claimed(text, move || is_only_first_move(traffic, start, first, par));
        Some(fact.about_par())
    }
}

/// The facts that describe the solution.
impl Finder<'_, '_> {
    /// The index of the move by which a car that is in the way first leaves the lane.
    fn clearing_move(&self, car: usize) -> Option<usize> {
        let is_clear_after =
            |index: &usize| !self.traffic.is_across_lane(self.plan.positions[index + 1], car);
        self.record.pieces[car].moves.iter().copied().find(is_clear_after)
    }

    /// The target first goes towards the exit, and then back at least as far.
    fn gives_ground_back(&self) -> Option<Phrase> {
        let [start, first, second, ..] = self.tracks[self.record.only_target()?][..] else {
            return None;
        };
        let not_ahead = up_to(start, self.traffic.exit);
        (!not_ahead.contains(&first) && not_ahead.contains(&second))
            .then(|| Phrase::new("traffic.hints.gives-back"))
    }

    /// A car that is in the way leaves the lane, and later enters it again.
    fn blocks_again(&self) -> Option<Phrase> {
        self.blockers.iter().find_map(|&car| {
            let later = &self.plan.positions[self.clearing_move(car)? + 1..];
            let returns = later.iter().any(|at| self.traffic.is_across_lane(at, car));
            returns.then(|| self.record.about_piece("traffic.hints.blocks-again", car))
        })
    }

    /// Several long cars all make their first move in one direction, and a later one in the other.
    fn starts_the_wrong_way(&self) -> Option<Phrase> {
        Direction::ALL.into_iter().find_map(|direction| {
            let cars = self.record.others(&|car| {
                let moves = self.record.pieces[car].moves.iter();
                let mut directions = moves.map(|index| self.plan.moves[*index].direction);
                self.traffic.cars[car].length > 2
                    && directions.next() == Some(direction)
                    && directions.any(|later| later != direction)
            });
            let text =
                self.record.listing("traffic.hints.wrong-way", &cars).filter(|_| cars.len() > 1)?;
            Some(
                text.with("way", way_phrase(direction))
                    .with("back", way_phrase(direction.opposite())),
            )
        })
    }

    /// Only one car is in the way, and it stays in the lane for more than half of the solution.
    fn lone_blocker(&self) -> Option<Phrase> {
        let [car] = self.blockers[..] else { return None };
        self.record.only_target()?;
        let number = self.clearing_move(car)? + 1;
        (number >= EARLIEST_LATE_MOVE && 2 * number > self.plan.moves.len()).then(|| {
            self.record
                .about_piece("traffic.hints.lone-blocker", car)
                .with("move", number.to_string())
        })
    }

    /// A car goes from one edge of the board to the other, in one move or else from its start.
    fn crosses_board(&self) -> Option<Phrase> {
        let cars = self.record.others(&|_| true);
        let span = |car: usize| self.traffic.last_offset(&self.traffic.cars[car]);
        let is_crossing =
            |car, from: usize, to: usize| span(car) >= LONG_WAY && from.abs_diff(to) == span(car);

        let in_one_move = cars.iter().find(|&&car| {
            self.tracks[car].array_windows().any(|&[from, to]| is_crossing(car, from, to))
        });
        if let Some(&car) = in_one_move {
            return Some(self.record.about_piece("traffic.hints.crosses", car));
        }

        let car = cars.into_iter().find(|&car| {
            self.tracks[car].iter().any(|stop| is_crossing(car, self.tracks[car][0], *stop))
        })?;
        let forward = self.traffic.cars[car].forward;
        let direction = if self.tracks[car][0] == 0 { forward } else { forward.opposite() };
        Some(
            self.record
                .about_piece("traffic.hints.long-way", car)
                .with("edge", edge_phrase(direction)),
        )
    }

    /// Which of several cars in the way is the first to leave the lane, and which the last.
    fn order_of_clearing(&self) -> Option<Phrase> {
        let clearing_move = |car: &&usize| self.clearing_move(**car);
        let first = *self.blockers.iter().min_by_key(clearing_move)?;
        let last = *self.blockers.iter().max_by_key(clearing_move)?;
        (first != last).then(|| {
            self.record
                .about_piece("traffic.hints.order", first)
                .with("other", self.record.pieces[last].name.clone())
                .with_number("count", self.blockers.len())
        })
    }
}
