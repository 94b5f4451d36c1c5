//! Works out cell by cell where a car may go, and says why a slide is refused.
//!
//! This is the plain statement of the rules, under which every solution is replayed. The solvers
//! generate moves in faster ways of their own.

use super::model::{Car, Offsets, ParkedCar, Slide, Traffic};
use crate::message::Phrase;
use crate::puzzle::{Cell, Direction, Metric};

/// The position after a slide, or the reason why the slide is illegal.
pub(super) fn play(traffic: &Traffic, at: &Offsets, slide: &Slide) -> Result<Offsets, Phrase> {
    let car = &traffic.cars[slide.car];
    let refusal = |key: &'static str| {
        Phrase::new(key).with("car", traffic.shown_label(car)).with_noun(car.noun())
    };

    let Some(offset) = at[slide.car].map(usize::from) else {
        return Err(refusal("traffic.refused.gone"));
    };
    if slide.direction.is_horizontal() != car.is_horizontal() {
        return Err(refusal("traffic.refused.sideways")
            .with("back", car.forward.opposite().phrase())
            .with("forward", car.forward.phrase()));
    }

    let nose = car.nose(offset, slide.direction);
    for distance in 1..=slide.cells {
        if let Some(blocker) = blocker_on(traffic, at, nose.moved(slide.direction, distance)) {
            let free_cells = distance - 1;
            let key = match free_cells {
                0 => "traffic.refused.blocked",
                _ => "traffic.refused.blocked-after",
            };
            return Err(refusal(key).with("blocker", blocker).counting(free_cells));
        }
    }

    let new_offset =
        if slide.direction.is_forward() { offset + slide.cells } else { offset - slide.cells };
    let mut after = at.clone();
    after[slide.car] = if slide.leaves { None } else { Some(new_offset as u8) };
    Ok(after)
}

/// Names what keeps a car from entering a cell: another car, a wall, or the edge of the board.
fn blocker_on(traffic: &Traffic, at: &Offsets, cell: Cell) -> Option<Phrase> {
    if let Some(other) = traffic.car_on(at, cell) {
        let other = &traffic.cars[other];
        let blocker = Phrase::new("traffic.refused.car").with("car", traffic.shown_label(other));
        Some(blocker.with_noun(other.noun()).with("cell", cell.phrase()))
    } else if traffic.walls.contains(&cell) {
        Some(Phrase::new("refused.wall").with("cell", cell.phrase()))
    } else if traffic.extent.index(cell).is_none() {
        Some(Phrase::new("refused.edge"))
    } else {
        None
    }
}

/// All legal slides that count as one move under the metric. They come in the order in which the
/// solvers try them: car by car, forward before back, and short before long.
pub(super) fn legal_slides(traffic: &Traffic, at: &Offsets, metric: Metric) -> Vec<Slide> {
    let by_steps = metric == Metric::Steps;
    let mut slides = Vec::new();
    for ParkedCar { index, car, offset } in traffic.parked(at) {
        for direction in [car.forward, car.forward.opposite()] {
            let to_edge = traffic.cells_to_edge(car, offset, direction);
            let longest = if by_steps { to_edge.min(1) } else { to_edge };
            let free = free_cells(traffic, at, car.nose(offset, direction), direction, longest);
            let can_leave = car.is_target && direction == traffic.exit && free == to_edge;

            for cells in 1..=free {
                // By steps, a target that reaches the exit is out, and cannot stop there.
                let must_leave = by_steps && can_leave && cells == to_edge;
                if !must_leave {
                    slides.push(Slide { car: index, direction, cells, leaves: false });
                }
            }
            if can_leave {
                slides.push(Slide { car: index, direction, cells: to_edge, leaves: true });
            }
        }
    }
    slides
}

/// Counts the free cells in a row ahead of a car's nose, up to `limit`.
fn free_cells(
    traffic: &Traffic,
    at: &Offsets,
    nose: Cell,
    direction: Direction,
    limit: usize,
) -> usize {
    let is_free = |distance: &usize| {
        let cell = nose.moved(direction, *distance);
        traffic.car_on(at, cell).is_none() && !traffic.walls.contains(&cell)
    };
    (1..=limit).take_while(is_free).count()
}

/// Finds something between a target and the exit that no move can clear away: a wall, or a car in
/// the target's own lane that is not a target itself.
pub(super) fn permanent_obstacle(traffic: &Traffic, at: &Offsets) -> Option<Phrase> {
    for ParkedCar { car, offset, .. } in traffic.parked(at) {
        if car.is_target
            && let Some(obstacle) = obstacle_ahead_of(traffic, at, car, offset)
        {
            return Some(obstacle.with("car", traffic.shown_label(car)));
        }
    }
    None
}

fn obstacle_ahead_of(
    traffic: &Traffic,
    at: &Offsets,
    target: &Car,
    offset: usize,
) -> Option<Phrase> {
    let nose = target.nose(offset, traffic.exit);
    for distance in 1..=traffic.cells_to_edge(target, offset, traffic.exit) {
        let cell = nose.moved(traffic.exit, distance);
        if traffic.walls.contains(&cell) {
            return Some(Phrase::new("traffic.wall-ahead"));
        }
        let Some(index) = traffic.car_on(at, cell) else { continue };
        let other = &traffic.cars[index];
        if other.shares_lane_with(target) && !other.is_target {
            let label = traffic.shown_label(other);
            return Some(Phrase::new("traffic.car-ahead").with("blocker", label));
        }
    }
    None
}
