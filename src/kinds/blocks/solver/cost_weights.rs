//! An estimate of how hard it is for a piece to get through the other pieces to its goal. It guides
//! the anytime search. It is not admissible, so it proves nothing.
//!
//! A [`Route`] is a shortest path that the piece could take on an empty tray. [`CostWeights`] put a
//! price on the cells of that route that are covered by [`Obstacles`], and on a lack of empty cells
//! near its first step. No one set of weights suits all trays, so the search tries many.
//!
//! A *placement* is a class of interchangeable pieces at one anchor. A bitboard of `BOARD` words
//! holds only the *contested* cells, which more than one piece can reach (see `analysis.rs`).

use super::analysis::{PlacementId, TrayAnalysis};
use super::bitboard::Bitboard;
use crate::puzzle::{Cell, Direction};
use crate::search::Genes;

/// The distances from a route's first step within which empty cells are counted, in cells.
const RADII: [usize; 6] = [1, 2, 3, 5, 7, 10];

/// A shortest path of a piece to its goal on an empty tray, as the cells that the piece passes
/// over.
#[derive(Clone, Copy)]
pub(super) struct Route<const BOARD: usize> {
    /// The cells that the piece covers after its first step.
    first_step: Bitboard<BOARD>,
    /// The cells that the piece covers after its first or its second step.
    first_two_steps: Bitboard<BOARD>,
    /// The cells that the piece covers after any step.
    all_steps: Bitboard<BOARD>,
    /// The number of cells that the first step newly covers, and so needs to be empty.
    gaps_needed: u32,
    /// For each of the [`RADII`], the cells within that distance of those that the first step newly
    /// covers. The piece's own cells are left out, and distances are measured around them.
    surroundings: [Bitboard<BOARD>; RADII.len()],
}

/// Two routes from one placement. Where there is a choice, the first takes horizontal steps before
/// vertical ones, and the second does the opposite.
pub(super) type RoutePair<const BOARD: usize> = [Route<BOARD>; 2];

impl<const BOARD: usize> Route<BOARD> {
    /// The route of a piece that is at its goal, or cannot get there.
    const EMPTY: Self = Self {
        first_step: Bitboard::EMPTY,
        first_two_steps: Bitboard::EMPTY,
        all_steps: Bitboard::EMPTY,
        gaps_needed: 0,
        surroundings: [Bitboard::EMPTY; RADII.len()],
    };

    /// The routes from each placement of a class. `distances` has the number of steps from each
    /// placement to the goal.
    pub fn pairs(tray: &TrayAnalysis, class: usize, distances: &[u32]) -> Vec<RoutePair<BOARD>> {
        // A route is one step and then a route from a nearer placement, so the nearest are made
        // first.
        let mut nearest_first: Vec<usize> = (0..distances.len()).collect();
        nearest_first.sort_by_key(|placement| distances[*placement]);

        let mut routes = vec![[Self::EMPTY; 2]; distances.len()];
        for placement in nearest_first {
            let from = PlacementId { class, placement };
            for (variant, prefers_horizontal) in [true, false].into_iter().enumerate() {
                if let Some(to) = step_towards_goal(tray, from, distances, prefers_horizontal) {
                    let rest = &routes[to.placement][variant];
                    routes[placement][variant] = Self::step_and_then(tray, from, to, rest);
                }
            }
        }
        routes
    }

    /// The route that steps from the placement `from` to its neighbour `to`, and then follows
    /// `rest`.
    fn step_and_then(tray: &TrayAnalysis, from: PlacementId, to: PlacementId, rest: &Self) -> Self {
        let own_cells = tray.bitboard(from);
        let first_step = tray.bitboard(to);

        // This is a breadth-first search that spreads ring by ring from the newly covered cells.
        let mut seen = own_cells;
        let mut ring = take_unseen(tray, tray.cells(to), &mut seen);
        let gaps_needed = ring.len() as u32;
        let mut radius = 0;
        let mut surroundings = [Bitboard::EMPTY; RADII.len()];
        for (within_radius, wanted_radius) in surroundings.iter_mut().zip(RADII) {
            while radius < wanted_radius {
                let neighbours =
                    |cell: &Cell| Direction::ALL.map(|direction| cell.moved(direction, 1));
                ring = take_unseen(tray, ring.iter().flat_map(neighbours), &mut seen);
                radius += 1;
            }
            *within_radius = seen ^ own_cells;
        }

        Self {
            first_step,
            first_two_steps: first_step | rest.first_step,
            all_steps: first_step | rest.all_steps,
            gaps_needed,
            surroundings,
        }
    }
}

/// A placement one step from `from` that is nearer to the goal. Of several, one along the preferred
/// axis wins, and then the first in reading order.
fn step_towards_goal(
    tray: &TrayAnalysis,
    from: PlacementId,
    distances: &[u32],
    prefers_horizontal: bool,
) -> Option<PlacementId> {
    let class = &tray.classes[from.class];
    let ranked_step = |direction: Direction| {
        let to = class.placement_at(class.anchors[from.placement].moved(direction, 1))?;
        let is_off_axis = direction.is_horizontal() != prefers_horizontal;
        (distances[to] < distances[from.placement]).then_some((is_off_axis, to))
    };
    let (_, placement) = Direction::ALL.into_iter().filter_map(ranked_step).min()?;
    Some(PlacementId { class: from.class, placement })
}

/// Adds the contested ones among `cells` to `seen`, and returns those that were not in it before.
fn take_unseen<const BOARD: usize>(
    tray: &TrayAnalysis,
    cells: impl Iterator<Item = Cell>,
    seen: &mut Bitboard<BOARD>,
) -> Vec<Cell> {
    let mut unseen = Vec::new();
    for cell in cells {
        if let Some(bit) = tray.bit_of(cell)
            && seen.insert(bit)
        {
            unseen.push(cell);
        }
    }
    unseen
}

/// The cells of the pieces that may be in the way. Larger pieces are harder to move aside, so they
/// are also kept in sets of their own.
pub(super) struct Obstacles<const BOARD: usize> {
    all: Bitboard<BOARD>,
    /// The cells of the pieces that have two cells or more.
    size_two_up: Bitboard<BOARD>,
    /// The cells of the pieces that have three cells or more.
    size_three_up: Bitboard<BOARD>,
}

impl<const BOARD: usize> Obstacles<BOARD> {
    /// Collects pieces that are given as `(size, cells)`. A piece that is no obstacle has the size
    /// 0.
    #[inline]
    pub fn collect(pieces: impl Iterator<Item = (usize, Bitboard<BOARD>)>) -> Self {
        let mut by_size = [Bitboard::EMPTY; 4];
        for (size, cells) in pieces {
            let group = size.min(3);
            by_size[group] = by_size[group] | cells;
        }
        let [_ignored, one, two, larger] = by_size;
        Self { all: one | two | larger, size_two_up: two | larger, size_three_up: larger }
    }
}

/// What each feature of a position adds to its estimate. The unit is arbitrary: one cell of
/// distance costs between 16 and 64. The weights add up, so one covered cell may be charged under
/// several of them.
pub(super) struct CostWeights {
    /// The cost of each cell of distance between a piece and its goal.
    pub distance: u32,
    /// The cost of each cell of the route's first step that an obstacle covers.
    first_step: u32,
    /// The cost of each cell of the route's first two steps that an obstacle covers.
    first_two_steps: u32,
    /// The cost of each cell of the whole route that an obstacle covers.
    any_obstacle: u32,
    /// The cost of each cell of the whole route that an obstacle of two cells or more covers.
    size_two_up: u32,
    /// The cost of each cell of the whole route that an obstacle of three cells or more covers.
    size_three_up: u32,
    /// The cost of each empty cell that the first step needs but that is not nearby. It is charged
    /// once for each of the [`RADII`] within which the cell is missing, so gaps that are further
    /// away cost more.
    missing_gap: u32,
}

impl CostWeights {
    /// The weights that some genes choose. An option that is listed twice is twice as likely. The
    /// order of the picks decides which gene sets which weight.
    pub fn from_genes(genes: &mut Genes) -> Self {
        Self {
            distance: genes.pick(&[16, 16, 32, 32, 64]),
            first_step: genes.pick(&[0, 4, 4, 8]),
            first_two_steps: genes.pick(&[0, 0, 2, 4]),
            any_obstacle: genes.pick(&[0, 1, 2, 4]),
            size_two_up: genes.pick(&[0, 2, 2, 4, 8]),
            size_three_up: genes.pick(&[0, 0, 4, 4, 8]),
            missing_gap: genes.pick(&[0, 0, 1, 1, 2]),
        }
    }

    /// What the obstacles add to the cost of a route. The route's length is not included.
    #[inline]
    pub fn obstruction_cost<const BOARD: usize>(
        &self,
        route: &Route<BOARD>,
        obstacles: &Obstacles<BOARD>,
    ) -> u32 {
        // Counting bits is slow unless the compiler knows that the processor has an instruction for
        // it, so nothing is counted for a weight of 0.
        let cost = |weight: u32, cells: Bitboard<BOARD>| {
            if weight == 0 { 0 } else { weight * cells.len() }
        };
        let gaps_missing_in = |area: &Bitboard<BOARD>| {
            let empty_cells = *area ^ (*area & obstacles.all);
            route.gaps_needed.saturating_sub(empty_cells.len())
        };
        let missing_gaps = if self.missing_gap == 0 {
            0
        } else {
            route.surroundings.iter().map(gaps_missing_in).sum()
        };

        cost(self.first_step, route.first_step & obstacles.all)
            + cost(self.first_two_steps, route.first_two_steps & obstacles.all)
            + cost(self.any_obstacle, route.all_steps & obstacles.all)
            + cost(self.size_two_up, route.all_steps & obstacles.size_two_up)
            + cost(self.size_three_up, route.all_steps & obstacles.size_three_up)
            + self.missing_gap * missing_gaps
    }
}
