//! Whether a packed position is a goal, and how far it is from one.

use std::sync::Arc;

use super::bitboard::Bitboard;
use super::packing::Packing;
use super::routes;
use super::tolls::{Crowd, Route, Tolls};
use super::tray::{Place, Tray};
use crate::puzzle::Metric;
use crate::search::{Field, Key};

/// The distance where no goal can be reached, which any number bounds from below.
const FAR: u32 = 1 << 12;

/// Where the goals have more places than this, they are judged by distance alone.
const MOST_ROUTED: usize = 8;

/// For each placement of a class, its way to one place on an empty tray.
struct Ways<const BOARD: usize> {
    /// Under the metric, and in cells.
    costs: Vec<u32>,
    cells: Vec<u32>,
    routes: Vec<[Route<BOARD>; 2]>,
}

/// A piece that meets a condition if it has this placement.
struct Candidate<const BOARD: usize> {
    field: Field,
    placement: usize,
    ways: Arc<Ways<BOARD>>,
}

struct Goal<const BOARD: usize> {
    /// Each is met by any one of its candidates.
    conditions: Vec<Vec<Candidate<BOARD>>>,
    /// The cells of its places.
    cells: Bitboard<BOARD>,
    /// For each class its number of cells, or 0 if it has a candidate and so is not in the way.
    bulks: Vec<usize>,
}

pub(super) struct Goals<const BOARD: usize>(Vec<Goal<BOARD>>);

impl<const BOARD: usize> Ways<BOARD> {
    fn to(tray: &Tray, (class, placement): Place, metric: Metric, is_routed: bool) -> Self {
        let (anchors, blocks) = (&tray.classes[class].anchors, tray.blocks);
        let [costs, cells] = [metric, Metric::Steps].map(|metric| {
            let all = routes::distances(blocks, tray.piece(class), anchors[placement], metric);
            let of = |anchor| all[blocks.extent.index(anchor)?];
            Vec::from_iter(anchors.iter().map(|anchor| of(*anchor).unwrap_or(FAR)))
        });
        let routes = if is_routed { Route::all(tray, class, &cells) } else { Vec::new() };
        Self { costs, cells, routes }
    }
}

impl<const BOARD: usize> Goals<BOARD> {
    /// The memory that they will take.
    pub fn bytes(tray: &Tray, is_guided: bool) -> usize {
        let places = tray.goals().concat().concat();
        let routes = if is_guided && places.len() <= MOST_ROUTED {
            size_of::<[Route<BOARD>; 2]>()
        } else {
            0
        };
        let bytes = |(class, _): &Place| {
            let class = &tray.classes[*class];
            class.anchors.len() * (size_of::<[u32; 2]>() + routes)
                + class.fields.len() * size_of::<Candidate<BOARD>>()
        };
        places.iter().map(bytes).sum()
    }

    /// Only guided ones heed the pieces in the way when they [estimate](Self::estimate).
    pub fn new(tray: &Tray, metric: Metric, is_guided: bool) -> Self {
        let goals = tray.goals();
        let is_routed = is_guided && goals.iter().flatten().flatten().count() <= MOST_ROUTED;
        let candidates = |&(class, placement): &Place| {
            let ways = Arc::new(Ways::to(tray, (class, placement), metric, is_routed));
            let fields = tray.classes[class].fields.iter();
            fields.map(move |&field| Candidate { field, placement, ways: ways.clone() })
        };
        let goal = |conditions: &Vec<Vec<Place>>| {
            let mut bulks =
                Vec::from_iter((0..tray.classes.len()).map(|class| tray.piece(class).shape.len()));
            conditions.iter().flatten().for_each(|(class, _)| bulks[*class] = 0);
            Goal {
                conditions: conditions
                    .iter()
                    .map(|any| any.iter().flat_map(candidates).collect())
                    .collect(),
                cells: Bitboard::of(
                    tray.bits_of(conditions.iter().flat_map(|any| tray.cells(any[0]))),
                ),
                bulks,
            }
        };
        Self(goals.iter().map(goal).collect())
    }

    #[inline]
    pub fn is_reached<const WORDS: usize>(&self, state: &Key<WORDS>) -> bool {
        let is_there = |piece: &Candidate<BOARD>| state.get(piece.field) == piece.placement;
        self.0.iter().any(|goal| goal.conditions.iter().all(|any| any.iter().any(is_there)))
    }

    /// For the nearest goal: the distances of its pieces, under the metric or in cells, and one for
    /// each other piece on its places.
    pub fn distance<const WORDS: usize>(
        &self,
        packing: &Packing<BOARD, WORDS>,
        state: &Key<WORDS>,
        in_cells: bool,
    ) -> u32 {
        let of_piece = |Candidate { field, ways, .. }: &Candidate<BOARD>| {
            (if in_cells { &ways.cells } else { &ways.costs })[state.get(*field)]
        };
        let of_goal = |goal: &Goal<BOARD>| {
            let nearest = goal.conditions.iter().filter_map(|any| any.iter().map(of_piece).min());
            let others = packing.standing(state).filter(|(slot, _)| goal.bulks[slot.class] > 0);
            nearest.sum::<u32>()
                + others.filter(|(_, cells)| cells.meets(&goal.cells)).count() as u32
        };
        self.0.iter().map(of_goal).min().unwrap_or(FAR)
    }

    /// For the nearest goal: the tolls that its pieces would pay on their routes.
    #[inline]
    pub fn estimate<const WORDS: usize>(
        &self,
        packing: &Packing<BOARD, WORDS>,
        state: &Key<WORDS>,
        tolls: &Tolls,
    ) -> u32 {
        let of_goal = |goal: &Goal<BOARD>| {
            let crowd = Crowd::of(
                packing.standing(state).map(|(slot, cells)| (goal.bulks[slot.class], *cells)),
            );
            let of_piece = |Candidate { field, ways, .. }: &Candidate<BOARD>| {
                let at = state.get(*field);
                let cheaper = |[one, other]: &[Route<BOARD>; 2]| {
                    tolls.on(one, &crowd).min(tolls.on(other, &crowd))
                };
                tolls.step * ways.cells[at] + ways.routes.get(at).map_or(0, cheaper)
            };
            goal.conditions.iter().filter_map(|any| any.iter().map(of_piece).min()).sum::<u32>()
        };
        self.0.iter().map(of_goal).min().unwrap_or(FAR)
    }
}
