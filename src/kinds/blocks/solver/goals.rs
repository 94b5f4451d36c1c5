//! The goal test and the heuristics for packed positions.
//!
//! A level is solved when any one *goal* is reached. A goal is reached when all its *places* are
//! filled, and a place is filled when any one of its *candidate* pieces stands on it. The
//! heuristics follow that structure: each place takes its nearest candidate, a goal adds up its
//! places, and the nearest goal counts.
//!
//! A *placement* is a class of interchangeable pieces at one anchor (see `analysis.rs`). `BOARD` is
//! the number of words in a bitboard, and `WORDS` is that in a packed position.

use std::sync::Arc;

use super::analysis::{GoalPlace, PlacementId, TrayAnalysis};
use super::bitboard::Bitboard;
use super::cost_weights::{CostWeights, Obstacles, Route, RoutePair};
use super::packing::Packing;
use crate::kinds::blocks::paths;
use crate::puzzle::Metric;
use crate::search::{Field, Key};

/// The distance that stands for a goal which cannot be reached. Any number is a lower bound then,
/// and this one can be summed without overflow.
const UNREACHABLE: u32 = 1 << 12;

/// The most placements that the goals may have in all if routes are to be kept for them. Beyond
/// that, [`Goals::estimate`] goes by distance alone.
const MOST_PLACEMENTS_WITH_ROUTES: usize = 8;

/// What the distances of [`Goals::distance`] are counted in.
#[derive(Clone, Copy)]
pub(super) enum DistanceUnit {
    /// The unit of the search's metric. The distance is then an admissible heuristic.
    Metric,
    /// Cells, whatever the metric is. That guides a greedy search better, but may overestimate.
    Cells,
}

/// How a piece gets to one goal placement on an empty tray. Each list has an entry for every
/// placement of the piece's class.
struct DistanceTable<const BOARD: usize> {
    /// The distances under the search's metric.
    in_metric: Vec<u32>,
    /// The distances in cells.
    in_cells: Vec<u32>,
    /// The shortest paths. This is empty where routes are not kept.
    routes: Vec<RoutePair<BOARD>>,
}

/// A piece that can fill a place of a goal.
struct Candidate<const BOARD: usize> {
    /// The field of a packed position that holds the piece's placement.
    field: Field,
    /// The placement at which the piece fills the place.
    goal_placement: usize,
    /// The distances to that placement, which all pieces of a class share.
    table: Arc<DistanceTable<BOARD>>,
}

struct Goal<const BOARD: usize> {
    /// The candidates for each place.
    places: Vec<Vec<Candidate<BOARD>>>,
    /// The cells of all places.
    cells: Bitboard<BOARD>,
    /// For each class, the number of cells of one of its pieces. It is 0 for a class that has
    /// candidates, since those are not counted as being in the way.
    obstacle_sizes: Vec<usize>,
}

/// The goals of a level that are not out of reach even on an empty tray.
pub(super) struct Goals<const BOARD: usize>(Vec<Goal<BOARD>>);

impl<const BOARD: usize> DistanceTable<BOARD> {
    fn new(tray: &TrayAnalysis, goal: PlacementId, metric: Metric, with_routes: bool) -> Self {
        let in_metric = distances_to(tray, goal, metric);
        let in_cells = distances_to(tray, goal, Metric::Steps);
        let routes =
            if with_routes { Route::pairs(tray, goal.class, &in_cells) } else { Vec::new() };
        Self { in_metric, in_cells, routes }
    }
}

/// The distance to the placement `goal` from each placement of its class, on an empty tray.
fn distances_to(tray: &TrayAnalysis, goal: PlacementId, metric: Metric) -> Vec<u32> {
    let anchors = &tray.classes[goal.class].anchors;
    let by_cell =
        paths::distances_to(tray.blocks, tray.piece(goal.class), anchors[goal.placement], metric);
    let distance_from = |anchor| by_cell[tray.blocks.extent.index(anchor)?];
    anchors.iter().map(|anchor| distance_from(*anchor).unwrap_or(UNREACHABLE)).collect()
}

impl<const BOARD: usize> Candidate<BOARD> {
    /// The piece's distance from its place on an empty tray.
    #[inline]
    fn distance<const WORDS: usize>(&self, state: &Key<WORDS>, unit: DistanceUnit) -> u32 {
        let distances = match unit {
            DistanceUnit::Metric => &self.table.in_metric,
            DistanceUnit::Cells => &self.table.in_cells,
        };
        distances[state.get(self.field)]
    }

    /// The weighted cost of the piece's distance, and of the obstacles on the cheaper of its two
    /// routes.
    #[inline]
    fn estimate<const WORDS: usize>(
        &self,
        state: &Key<WORDS>,
        weights: &CostWeights,
        obstacles: &Obstacles<BOARD>,
    ) -> u32 {
        let placement = state.get(self.field);
        let mut cost = weights.distance * self.table.in_cells[placement];
        if let Some([one, other]) = self.table.routes.get(placement) {
            cost += weights
                .obstruction_cost(one, obstacles)
                .min(weights.obstruction_cost(other, obstacles));
        }
        cost
    }
}

impl<const BOARD: usize> Goal<BOARD> {
    fn new(tray: &TrayAnalysis, places: &[GoalPlace], metric: Metric, with_routes: bool) -> Self {
        let mut goal = Self {
            places: Vec::new(),
            cells: Bitboard::EMPTY,
            obstacle_sizes: (0..tray.classes.len())
                .map(|class| tray.piece(class).shape.len())
                .collect(),
        };
        for placements in places {
            let mut candidates = Vec::new();
            for &id in placements {
                let table = Arc::new(DistanceTable::new(tray, id, metric, with_routes));
                for &field in &tray.classes[id.class].fields {
                    let table = Arc::clone(&table);
                    candidates.push(Candidate { field, goal_placement: id.placement, table });
                }
                goal.obstacle_sizes[id.class] = 0;
            }
            goal.places.push(candidates);
            goal.cells = goal.cells | tray.bitboard(placements[0]);
        }
        goal
    }

    #[inline]
    fn is_reached<const WORDS: usize>(&self, state: &Key<WORDS>) -> bool {
        let is_in_place = |piece: &Candidate<BOARD>| state.get(piece.field) == piece.goal_placement;
        self.places.iter().all(|candidates| candidates.iter().any(is_in_place))
    }

    /// Adds up, over all places, the cost of each place's cheapest candidate.
    #[inline]
    fn sum_of_cheapest(&self, cost: impl Fn(&Candidate<BOARD>) -> u32 + Copy) -> u32 {
        self.places.iter().filter_map(|candidates| candidates.iter().map(cost).min()).sum()
    }
}

impl<const BOARD: usize> Goals<BOARD> {
    /// The memory that [`new`](Self::new) will take with the same arguments.
    pub fn bytes(tray: &TrayAnalysis, is_guided: bool) -> usize {
        let goals = tray.goals();
        // A table has two distances for each placement, and perhaps its routes.
        let mut bytes_per_placement = 2 * size_of::<u32>();
        if keeps_routes(&goals, is_guided) {
            bytes_per_placement += size_of::<RoutePair<BOARD>>();
        }

        let mut bytes = 0;
        for id in goals.iter().flatten().flatten() {
            let class = &tray.classes[id.class];
            bytes += class.anchors.len() * bytes_per_placement;
            bytes += class.fields.len() * size_of::<Candidate<BOARD>>();
        }
        bytes
    }

    /// Builds the distance tables. `is_guided` says that the search will call
    /// [`estimate`](Self::estimate), which needs routes as well in order to heed the pieces in the
    /// way.
    pub fn new(tray: &TrayAnalysis, metric: Metric, is_guided: bool) -> Self {
        let goals = tray.goals();
        let with_routes = keeps_routes(&goals, is_guided);
        Self(goals.iter().map(|places| Goal::new(tray, places, metric, with_routes)).collect())
    }

    #[inline]
    pub fn is_reached<const WORDS: usize>(&self, state: &Key<WORDS>) -> bool {
        self.0.iter().any(|goal| goal.is_reached(state))
    }

    /// The distance of the nearest goal. That is how far its pieces must go on an empty tray, plus
    /// one for each other piece that covers one of its places and so has to move too.
    pub fn distance<const WORDS: usize>(
        &self,
        packing: &Packing<BOARD, WORDS>,
        state: &Key<WORDS>,
        unit: DistanceUnit,
    ) -> u32 {
        let distance_of = |goal: &Goal<BOARD>| {
            let mut distance = goal.sum_of_cheapest(|piece| piece.distance(state, unit));
            for (slot, cells) in packing.pieces(state) {
                let is_in_the_way =
                    goal.obstacle_sizes[slot.class] > 0 && cells.intersects(&goal.cells);
                distance += u32::from(is_in_the_way);
            }
            distance
        };
        self.0.iter().map(distance_of).min().unwrap_or(UNREACHABLE)
    }

    /// The weighted cost of the cheapest goal: that of its pieces' distances, and of the obstacles
    /// on their routes.
    #[inline]
    pub fn estimate<const WORDS: usize>(
        &self,
        packing: &Packing<BOARD, WORDS>,
        state: &Key<WORDS>,
        weights: &CostWeights,
    ) -> u32 {
        let cost_of = |goal: &Goal<BOARD>| {
            let pieces = packing.pieces(state);
            let obstacles = Obstacles::collect(
                pieces.map(|(slot, cells)| (goal.obstacle_sizes[slot.class], *cells)),
            );
            goal.sum_of_cheapest(|piece| piece.estimate(state, weights, &obstacles))
        };
        self.0.iter().map(cost_of).min().unwrap_or(UNREACHABLE)
    }
}

fn keeps_routes(goals: &[Vec<GoalPlace>], is_guided: bool) -> bool {
    is_guided && goals.iter().flatten().flatten().count() <= MOST_PLACEMENTS_WITH_ROUTES
}
