//! Measures how much insight a traffic puzzle takes. The score is the surprisal, in bits, of the
//! event that a simple player follows a shortest solution.
//!
//! That player reasons backwards through an AND/OR tree. He wants to drive the target to the exit.
//! If cars are in the way, he picks one of them, picks an offset at which it would not be, and asks
//! the same of that move, until he comes to a move that he can make. Each pick is uniformly random.
//! At a dead end he makes any legal move at random.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::layout::{LONGEST_LANE, MOST_CARS, MoveTables, Piece, TARGET, moved_car, offset_of};
use crate::kinds::shared::Reversible;
use crate::kinds::traffic::model::{Offsets, ParkedCar, Traffic};
use crate::puzzle::{Assess, Extent, Insight, Plan};
use crate::search::ones;

/// The probability that the player moves at random without reasoning at all.
const LAPSE_RATE: f64 = 0.1;

/// A line of reasoning that is less probable than this counts as a dead end.
const LEAST_PROBABILITY: f64 = 1e-4;

/// A puzzle gets no score if more positions than this lie nearer to its start than its goal does.
const MOST_POSITIONS: usize = 1_000_000;

impl Assess for Traffic {
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        let layout = layout_of(solution.rules, solution.positions[0])?;
        let (tables, start) = MoveTables::new(solution.rules.extent, &layout);
        let player = Player { tables: &tables, footprints: tables.footprints().collect() };

        let surprisal = player.probability_of_shortest_solution(start)?.recip().log2();
        // Rounding to hundredths makes the score the same on every machine.
        let score = (surprisal * 100.0).round() / 100.0;
        Some(Insight { score, is_routine: tables.is_routine(start) })
    }
}

/// A position as a layout, with the target first and the walls last. Returns `None` if the board is
/// too large or too full for one, or does not have exactly one target.
fn layout_of(traffic: &Traffic, at: &Offsets) -> Option<Vec<Piece>> {
    let extent = traffic.extent;
    let mut cars: Vec<_> = traffic.parked(at).collect();
    let targets = cars.iter().filter(|parked| parked.car.is_target).count();
    if extent.rows.max(extent.columns) > LONGEST_LANE || cars.len() > MOST_CARS || targets != 1 {
        return None;
    }
    cars.sort_by_key(|parked| !parked.car.is_target);

    let mut layout = Vec::new();
    for ParkedCar { car, offset, .. } in cars {
        let is_vertical = !car.is_horizontal();
        layout.push(Piece { is_vertical, lane: car.lane, offset, length: car.length });
    }
    for wall in &traffic.walls {
        let (row, column) = (wall.row as usize, wall.column as usize);
        layout.push(Piece { is_vertical: false, lane: row, offset: column, length: 1 });
    }

    // A layout has its exit at the right or the bottom.
    if !traffic.exit.is_forward() {
        for piece in &mut layout {
            *piece = turned_half_round(*piece, extent);
        }
    }
    Some(layout)
}

fn turned_half_round(piece: Piece, extent: Extent) -> Piece {
    let lanes = if piece.is_vertical { extent.columns } else { extent.rows };
    Piece {
        lane: lanes - 1 - piece.lane,
        offset: piece.lane_length(extent) - piece.length - piece.offset,
        ..piece
    }
}

/// The result of a breadth-first search up to the first layer that has a solved position.
struct Explored {
    /// The fewest moves from the start to each position that was found.
    depths: HashMap<u64, u32>,
    /// The positions in which the shortest solutions end.
    solved: Vec<u64>,
    /// The number of moves in a shortest solution.
    solution_length: u32,
}

/// Returns `None` if there is no solution, or if there are too many positions.
fn explore(tables: &MoveTables, start: u64) -> Option<Explored> {
    let mut depths = HashMap::from_iter([(start, 0)]);
    let mut layer = vec![start];
    let mut depth = 0;
    while !layer.iter().any(|position| tables.is_solved(*position)) {
        if layer.is_empty() || depths.len() > MOST_POSITIONS {
            return None;
        }
        depth += 1;
        for position in std::mem::take(&mut layer) {
            tables.for_each_move(position, |next| {
                depths.entry(next).or_insert_with(|| {
                    layer.push(next);
                    depth
                });
            });
        }
    }

    layer.retain(|position| tables.is_solved(*position));
    Some(Explored { depths, solved: layer, solution_length: depth })
}

/// The model of the simple player, for one layout.
struct Player<'a> {
    tables: &'a MoveTables,
    /// For each car, the set of cells that it covers at each offset.
    footprints: Vec<&'a [u128]>,
}

/// For each car and offset, the probability that the player's reasoning ends in that move.
type MoveProbabilities = [[f64; LONGEST_LANE]; MOST_CARS];

/// A move that the player would like to make, in the course of his reasoning.
#[derive(Clone, Copy)]
struct Subgoal {
    car: usize,
    /// The offset that the car should get to.
    offset: usize,
    /// The probability that his reasoning comes here.
    probability: f64,
    /// A bit for each car on the line of reasoning that led here, with this car. To meet one of
    /// them again is a dead end.
    waiting_cars: u32,
}

impl Player<'_> {
    /// The probability that the player follows any of the shortest solutions. It is worked out by
    /// dynamic programming, layer by layer from the solved positions back to the start.
    fn probability_of_shortest_solution(&self, start: u64) -> Option<f64> {
        let Explored { depths, solved, solution_length } = explore(self.tables, start)?;

        // For each position of a layer that lies on a shortest solution, the probability that he
        // follows one from there.
        let mut onward: BTreeMap<u64, f64> = solved.into_iter().map(|end| (end, 1.0)).collect();
        for depth in (0..solution_length).rev() {
            let mut earlier = BTreeMap::new();
            for &later in onward.keys() {
                // Every move can be undone, so a position's successors are its predecessors too.
                self.tables.for_each_move(later, |position| {
                    if depths.get(&position) == Some(&depth) {
                        earlier
                            .entry(position)
                            .or_insert_with(|| self.probability_from(position, &onward));
                    }
                });
            }
            onward = earlier;
        }
        onward.get(&start).copied()
    }

    /// The probability that the player follows a shortest solution from `position`. `onward` has
    /// that probability for the positions of the next layer.
    fn probability_from(&self, position: u64, onward: &BTreeMap<u64, f64>) -> f64 {
        let drive_to_exit = Subgoal {
            car: TARGET,
            offset: self.footprints[TARGET].len() - 1,
            probability: 1.0 - LAPSE_RATE,
            waiting_cars: 1 << TARGET,
        };
        let mut reasoned = MoveProbabilities::default();
        self.pursue(position, drive_to_exit, &mut reasoned);

        let mut legal_moves = 0.0;
        let mut success_by_reasoning = 0.0;
        let mut onward_sum = 0.0;
        self.tables.for_each_move(position, |next| {
            let car = moved_car(position, next);
            let success = onward.get(&next).copied().unwrap_or(0.0);
            legal_moves += 1.0;
            success_by_reasoning += reasoned[car][offset_of(next, car)] * success;
            onward_sum += success;
        });

        // Whatever is left, from lapses and dead ends, is shared equally among the legal moves.
        let moves_at_random = 1.0 - reasoned.as_flattened().iter().sum::<f64>();
        success_by_reasoning + moves_at_random * onward_sum / legal_moves
    }

    /// Follows every line of reasoning from a subgoal, and adds the probability of each to the move
    /// that it ends in.
    fn pursue(&self, position: u64, goal: Subgoal, reasoned: &mut MoveProbabilities) {
        let way = self.swept_cells(position, goal.car, goal.offset);
        // This has a bit for each other car that is in the way.
        let mut blockers = 0_u64;
        for (car, footprints) in self.footprints.iter().enumerate() {
            let is_in_way = car != goal.car && footprints[offset_of(position, car)] & way != 0;
            blockers |= u64::from(is_in_way) << car;
        }
        if blockers == 0 {
            reasoned[goal.car][goal.offset] += goal.probability;
            return;
        }
        if goal.probability < LEAST_PROBABILITY {
            return;
        }

        for blocker in ones(blockers) {
            if goal.waiting_cars & (1 << blocker) != 0 {
                continue;
            }
            let clears_way = |&offset: &usize| {
                self.footprints[blocker][offset] & way == 0
                    && self.swept_cells(position, blocker, offset) & self.tables.walls == 0
            };
            let offsets = (0..self.footprints[blocker].len()).filter(clears_way);

            let choices = blockers.count_ones() as usize * offsets.clone().count();
            let probability = goal.probability / choices as f64;
            let waiting_cars = goal.waiting_cars | (1 << blocker);
            for offset in offsets {
                let subgoal = Subgoal { car: blocker, offset, probability, waiting_cars };
                self.pursue(position, subgoal, reasoned);
            }
        }
    }

    /// The set of cells that a car covers at some time while it slides to the offset `to`.
    fn swept_cells(&self, position: u64, car: usize, to: usize) -> u128 {
        let from = offset_of(position, car);
        let passed = &self.footprints[car][from.min(to)..=from.max(to)];
        passed.iter().fold(0, |cells, footprint| cells | footprint)
    }
}
