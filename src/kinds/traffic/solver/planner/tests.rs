//! Checks the planner on its own against breadth-first search, on random boards of the sizes that
//! it is used for.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::kinds::traffic::model::{Car, Offsets, Traffic};
use crate::kinds::traffic::{legal_moves, solver};
use crate::puzzle::{Direction, Extent, Method, Notation};
use crate::search::{self, Budget, Outcome, testing};

/// A board is passed over if breadth-first search needs more expansions than this.
const BFS_EXPANSIONS: u64 = 30_000;

/// A car to put on a board, or a wall if its length is 1.
#[derive(Debug, Clone, Copy)]
struct Piece {
    is_horizontal: bool,
    lane: usize,
    offset: usize,
    length: usize,
}

impl Piece {
    /// The piece with its lane and its offset wrapped around, so that it lies on the board.
    fn wrapped_into(self, Extent { rows, columns }: Extent) -> Self {
        let (lanes, lane_length) =
            if self.is_horizontal { (rows, columns) } else { (columns, rows) };
        let offsets = lane_length - self.length + 1;
        Self { lane: self.lane % lanes, offset: self.offset % offsets, ..self }
    }
}

/// Builds a level from the target and those pieces that fit. A piece is left out if it overlaps an
/// earlier one, or lies along the target's lane between the target and the exit.
fn level(extent: Extent, exit: Direction, target: Piece, pieces: &[Piece]) -> (Traffic, Offsets) {
    let target =
        Piece { is_horizontal: exit.is_horizontal(), length: target.length.max(2), ..target };
    let target = target.wrapped_into(extent);

    let mut traffic = Traffic {
        extent,
        walls: Vec::new(),
        cars: Vec::new(),
        exit,
        notation: Notation::default(),
        case_matters: false,
    };
    let mut offsets = Vec::new();
    let mut taken_cells = Vec::new();
    for (index, piece) in [target].iter().chain(pieces).enumerate() {
        let Piece { is_horizontal, lane, offset, length } = piece.wrapped_into(extent);
        let forward = if is_horizontal { Direction::Right } else { Direction::Down };
        let car = Car { label: String::new(), forward, lane, length, is_target: index == 0 };

        let shares_target_lane =
            !car.is_target && is_horizontal == target.is_horizontal && lane == target.lane;
        let blocks_for_ever = shares_target_lane && (offset > target.offset) == exit.is_forward();
        if blocks_for_ever || car.cells(offset).any(|cell| taken_cells.contains(&cell)) {
            continue;
        }

        taken_cells.extend(car.cells(offset));
        if length == 1 {
            traffic.walls.push(car.cell(offset));
        } else {
            traffic.cars.push(car);
            offsets.push(Some(offset as u8));
        }
    }
    (traffic, offsets)
}

fn pieces() -> impl Strategy<Value = Piece> {
    let lengths = prop_oneof![1 => Just(1), 20 => Just(2), 6 => Just(3)];
    (any::<bool>(), 0..840_usize, 0..2520_usize, lengths).prop_map(
        |(is_horizontal, lane, offset, length)| Piece { is_horizontal, lane, offset, length },
    )
}

fn levels() -> impl Strategy<Value = (Traffic, Offsets)> {
    let exits = prop::sample::select(Direction::ALL.to_vec());
    let others = prop::collection::vec(pieces(), 40..200);
    (7..=10_usize, 5..=10_usize, exits, pieces(), others).prop_map(
        |(rows, columns, exit, target, others)| {
            level(Extent { rows, columns }, exit, target, &others)
        },
    )
}

/// What breadth-first search finds out about a level.
#[derive(Debug, PartialEq)]
enum Expected {
    FewestMoves(usize),
    Unsolvable,
}

/// Returns `None` if the search takes too long.
fn solve_by_bfs(traffic: &Traffic, from: &Offsets, budget: &Budget) -> Option<Expected> {
    let config = search::SearchConfig { strategy: search::Strategy::Bfs, ..Default::default() };
    let method = Method { config, ..Method::default() };
    let search = |meter: &mut Meter| solver::search(traffic, from, &method, meter);
    match Meter::new(budget, None).with_node_limit(BFS_EXPANSIONS, search)? {
        Outcome::Found { path, .. } => Some(Expected::FewestMoves(path.len())),
        Outcome::Exhausted => Some(Expected::Unsolvable),
        Outcome::GaveUp { .. } => None,
    }
}

/// Replays the stops under the plain rules, and checks that they take the target out.
fn assert_solves(traffic: &Traffic, from: &Offsets, ranged: &RangedLevel, stops: &[Stop]) {
    let mut at = from.clone();
    for slide in ranged.slides(stops, traffic.exit) {
        at = legal_moves::play(traffic, &at, &slide).expect("the planner's moves are legal");
    }
    assert_eq!(at[ranged.target], None);
    assert_eq!(stops.last(), Some(&ranged.target_at_exit()));
}

/// The boards are the same in every run, so that the test can check that enough of them have long
/// solutions, and enough have none.
#[test]
fn solutions_and_bounds_agree_with_bfs() {
    let mut runner = TestRunner::deterministic();
    let budget = testing::budget(1 << 28);
    let mut lengths = Vec::new();
    let mut unsolvable = 0;

    for _ in 0..1500 {
        let (traffic, from) = levels().new_tree(&mut runner).unwrap().current();
        let Some(expected) = solve_by_bfs(&traffic, &from, &budget) else { continue };
        let Some(ranged) = RangedLevel::new(&traffic, &from) else {
            assert_eq!(expected, Expected::Unsolvable, "{traffic:?} {from:?}");
            continue;
        };
        let Some(mut planner) = Planner::new(&ranged) else {
            assert_eq!(expected, Expected::FewestMoves(1), "{traffic:?} {from:?}");
            continue;
        };

        let mut meter = Meter::new(&budget, None);
        let Expected::FewestMoves(fewest) = expected else {
            // The planner cannot tell that there is no solution, but it must not find one.
            let found = meter.with_node_limit(1000, |meter| planner.shortest(meter)).flatten();
            assert_eq!(found, None, "{traffic:?} {from:?}");
            unsolvable += 1;
            continue;
        };

        let shortest =
            planner.shortest(&mut meter).unwrap_or_else(|| panic!("{traffic:?} {from:?}"));
        assert_eq!(shortest.len(), fewest);
        assert_eq!(meter.lower_bound() as usize, fewest);
        assert_solves(&traffic, &from, &ranged, &shortest);

        let loose = planner.any(fewest as u32 + 3, &mut meter).unwrap();
        assert!(loose.len() <= fewest + 3);
        assert_solves(&traffic, &from, &ranged, &loose);

        lengths.push(fewest);
    }

    let long = lengths.iter().filter(|moves| **moves > 8).count();
    assert!(lengths.len() > 500, "only {} boards are solvable", lengths.len());
    assert!(long > 5, "only {long} boards have long solutions");
    assert!(unsolvable > 100, "only {unsolvable} boards are unsolvable");
}
