//! The planner alone, on boards small enough for breadth-first search.

use proptest::prelude::*;

use super::*;
use crate::kinds::traffic::model::{Car, Offsets, Traffic};
use crate::kinds::traffic::{driving, space};
use crate::puzzle::{Direction, Extent, Method, Notation};
use crate::search::{self, Budget, Outcome, testing};

const SIDE: usize = 6;
/// Long solutions on crowded boards are not the planner's strength.
const EFFORT: u64 = 20_000;

/// A piece of one cell is a wall. One that does not fit is left out.
fn jam(exit: Direction, lane: usize, pieces: &[(bool, usize, usize, usize)]) -> (Traffic, Offsets) {
    let target = (exit.is_horizontal(), lane, if exit.is_forward() { 0 } else { SIDE - 2 }, 2);
    let mut traffic = Traffic {
        extent: Extent { rows: SIDE, columns: SIDE },
        walls: Vec::new(),
        cars: Vec::new(),
        exit,
        notation: Notation::default(),
        case_matters: false,
    };
    let (mut offsets, mut taken) = (Vec::new(), Vec::new());
    for &(is_horizontal, lane, offset, length) in [target].iter().chain(pieces) {
        let forward = if is_horizontal { Direction::Right } else { Direction::Down };
        let car = Car { label: String::new(), forward, lane, length, is_target: taken.is_empty() };
        let is_in_lane = !car.is_target && (is_horizontal, lane) == (target.0, target.1);
        if is_in_lane || offset + length > SIDE || car.cells(offset).any(|it| taken.contains(&it)) {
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
    let pieces = prop::collection::vec((any::<bool>(), 0..SIDE, 0..SIDE - 1, length), 15..50);
    (prop::sample::select(Direction::ALL.to_vec()), 1..SIDE - 1, pieces)
        .prop_map(|(exit, lane, pieces)| jam(exit, lane, &pieces))
}

fn by_bfs(traffic: &Traffic, from: &Offsets, budget: &Budget) -> Option<usize> {
    let config = search::SearchConfig { strategy: search::Strategy::Bfs, ..Default::default() };
    let method = Method { config, ..Method::default() };
    match space::search(traffic, from, &method, &mut Meter::new(budget, None)) {
        Outcome::Found { path, .. } => Some(path.len()),
        _ => None,
    }
}

fn solves(traffic: &Traffic, from: &Offsets, ranges: &Ranges, stops: &Stops) -> bool {
    let slides = space::slides_to(traffic, ranges, stops);
    let end = slides.iter().try_fold(from.clone(), |at, slide| driving::drive(traffic, &at, slide));
    end.is_ok_and(|end| end[ranges.target].is_none())
        && stops.ends_with(&[(ranges.target, ranges.at_exit)])
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn solutions_and_bounds_agree_with_bfs((traffic, from) in jams()) {
        let budget = testing::budget(1 << 28);
        let fewest = by_bfs(&traffic, &from, &budget);
        let Some(ranges) = Ranges::new(&traffic, &from) else {
            prop_assert_eq!(fewest, None);
            return Ok(());
        };
        let (mut planner, mut meter) = (Planner::new(&ranges).unwrap(), Meter::new(&budget, None));
        let Some(fewest) = fewest else {
            prop_assert_eq!(meter.with_node_limit(EFFORT / 20, |meter| planner.shortest(meter)).flatten(), None);
            return Ok(());
        };
        let shortest = meter.with_node_limit(EFFORT, |meter| planner.shortest(meter)).flatten();
        prop_assert!(meter.lower_bound() as usize <= fewest);
        prop_assert!(shortest.is_some() || fewest > 8);
        let loose = meter.with_node_limit(EFFORT, |meter| planner.any(fewest as u32 + 3, meter)).flatten();
        for (stops, most) in [(shortest, fewest), (loose, fewest + 3)] {
            prop_assert!(stops.is_none_or(|stops| stops.len() <= most && solves(&traffic, &from, &ranges, &stops)));
        }
    }
}
