//! The planner alone, on boards of the sizes that it is used for, against breadth-first search.

use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use super::*;
use crate::kinds::traffic::model::{Car, Offsets, Traffic};
use crate::kinds::traffic::{driving, space};
use crate::puzzle::{Direction, Extent, Method, Notation};
use crate::search::{self, Budget, Outcome, testing};

/// The expansions of breadth-first search, past which a board is passed over.
const EFFORT: u64 = 30_000;

/// Whether it is horizontal, its lane, its offset and its length.
type Piece = (bool, usize, usize, usize);

/// A piece of one cell is a wall, and one that does not fit is left
/// out, as is one that would stand between the target and the exit for ever.
fn jam(extent: Extent, exit: Direction, target: Piece, pieces: &[Piece]) -> (Traffic, Offsets) {
    let sides = |is_horizontal| match is_horizontal {
        true => (extent.rows, extent.columns),
        false => (extent.columns, extent.rows),
    };
    let (lanes, room) = sides(exit.is_horizontal());
    let length = target.3.max(2);
    let target = (exit.is_horizontal(), target.1 % lanes, target.2 % (room - length + 1), length);
    let mut traffic = Traffic {
        extent,
        walls: Vec::new(),
        cars: Vec::new(),
        exit,
        notation: Notation::default(),
        case_matters: false,
    };
    let (mut offsets, mut taken) = (Vec::new(), Vec::new());
    for &(is_horizontal, lane, offset, length) in [target].iter().chain(pieces) {
        let forward = if is_horizontal { Direction::Right } else { Direction::Down };
        let (lanes, room) = sides(is_horizontal);
        let (lane, offset) = (lane % lanes, offset % (room - length + 1));
        let car = Car { label: String::new(), forward, lane, length, is_target: taken.is_empty() };
        let is_in_lane = !car.is_target && (is_horizontal, lane) == (target.0, target.1);
        if (is_in_lane && (offset > target.2) == exit.is_forward())
            || car.cells(offset).any(|it| taken.contains(&it))
        {
            continue;
        }
        taken.extend(car.cells(offset));
        if length == 1 {
            traffic.walls.push(car.cell(offset));
        } else {
            traffic.cars.push(car);
            offsets.push(Some(offset as u8));
        }
    }
    (traffic, offsets)
}

fn jams() -> impl Strategy<Value = (Traffic, Offsets)> {
    let length = prop_oneof![1 => Just(1), 20 => Just(2), 6 => Just(3)];
    let piece = (any::<bool>(), 0..840_usize, 0..2520_usize, length);
    let (pieces, exits) = (prop::collection::vec(piece.clone(), 40..200), Direction::ALL.to_vec());
    (7..=10_usize, 5..=10_usize, prop::sample::select(exits), piece, pieces).prop_map(
        |(rows, columns, exit, target, pieces)| {
            jam(Extent { rows, columns }, exit, target, &pieces)
        },
    )
}

/// The fewest moves if there is a solution, unless that takes long to tell.
fn by_bfs(traffic: &Traffic, from: &Offsets, budget: &Budget) -> Option<Option<usize>> {
    let config = search::SearchConfig { strategy: search::Strategy::Bfs, ..Default::default() };
    let method = Method { config, ..Method::default() };
    let search = |meter: &mut Meter| space::search(traffic, from, &method, meter);
    match Meter::new(budget, None).with_node_limit(EFFORT, search)? {
        Outcome::Found { path, .. } => Some(Some(path.len())),
        Outcome::Exhausted => Some(None),
        Outcome::GaveUp { .. } => None,
    }
}

fn solves(traffic: &Traffic, from: &Offsets, ranges: &Ranges, stops: &Stops) -> bool {
    let slides = space::slides_to(traffic, ranges, stops);
    let end = slides.iter().try_fold(from.clone(), |at, slide| driving::drive(traffic, &at, slide));
    end.is_ok_and(|end| end[ranges.target].is_none())
        && stops.ends_with(&[(ranges.target, ranges.at_exit)])
}

/// The boards are the same in every run, so that their share of long solutions can be checked.
#[test]
fn solutions_and_bounds_agree_with_bfs() {
    let (mut runner, budget) = (TestRunner::deterministic(), testing::budget(1 << 28));
    let (mut lengths, mut unsolvable) = (Vec::new(), 0);
    for _ in 0..1500 {
        let (traffic, from) = jams().new_tree(&mut runner).unwrap().current();
        let Some(fewest) = by_bfs(&traffic, &from, &budget) else { continue };
        let Some(ranges) = Ranges::new(&traffic, &from) else {
            assert_eq!(fewest, None, "{traffic:?} {from:?}");
            continue;
        };
        let (Some(mut planner), mut meter) = (Planner::new(&ranges), Meter::new(&budget, None))
        else {
            assert_eq!(fewest, Some(1), "{traffic:?} {from:?}");
            continue;
        };
        let Some(fewest) = fewest else {
            let found = meter.with_node_limit(1000, |meter| planner.shortest(meter)).flatten();
            assert_eq!(found, None, "{traffic:?} {from:?}");
            unsolvable += 1;
            continue;
        };
        let shortest =
            planner.shortest(&mut meter).unwrap_or_else(|| panic!("{traffic:?} {from:?}"));
        assert_eq!((shortest.len(), meter.lower_bound() as usize), (fewest, fewest));
        let loose = planner.any(fewest as u32 + 3, &mut meter).unwrap();
        for stops in [shortest, loose] {
            assert!(stops.len() <= fewest + 3 && solves(&traffic, &from, &ranges, &stops));
        }
        lengths.push(fewest);
    }
    let long = lengths.iter().filter(|moves| **moves > 8).count();
    assert!(
        lengths.len() > 500 && long > 5 && unsolvable > 100,
        "{} {long} {unsolvable}",
        lengths.len()
    );
}
