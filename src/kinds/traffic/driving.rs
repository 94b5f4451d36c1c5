//! Where a car may go, worked out cell by cell. The search has a faster way of its own.

use super::model::{Offsets, Slide, Traffic};
use crate::message::Phrase;
use crate::puzzle::Metric;

pub(super) fn drive(traffic: &Traffic, at: &Offsets, slide: &Slide) -> Result<Offsets, Phrase> {
    let car = &traffic.cars[slide.car];
    let name = |car: usize| traffic.cased(&traffic.cars[car].label);
    let Some(offset) = at[slide.car].map(usize::from) else {
        return Err(Phrase::new("traffic.refused.gone").with("car", name(slide.car)));
    };
    if slide.direction.is_horizontal() != car.forward.is_horizontal() {
        return Err(Phrase::new("traffic.refused.sideways")
            .with("car", name(slide.car))
            .with("back", car.forward.opposite().phrase())
            .with("forward", car.forward.phrase()));
    }
    for distance in 1..=slide.cells {
        let cell = car.nose(offset, slide.direction).moved(slide.direction, distance);
        let blocker = match traffic.car_on(at, cell) {
            Some(other) => Phrase::new("traffic.refused.car")
                .with("car", name(other))
                .with("cell", cell.phrase()),
            None if traffic.walls.contains(&cell) => {
                Phrase::new("refused.wall").with("cell", cell.phrase())
            }
            None if traffic.extent.index(cell).is_none() => Phrase::new("refused.edge"),
            None => continue,
        };
        let key =
            if distance == 1 { "traffic.refused.blocked" } else { "traffic.refused.blocked-after" };
        return Err(Phrase::new(key)
            .with("car", name(slide.car))
            .with("blocker", blocker)
            .counting(distance - 1));
    }
    let mut after = at.clone();
    let stop =
        if slide.direction.is_forward() { offset + slide.cells } else { offset - slide.cells };
    after[slide.car] = (!slide.leaves).then_some(stop as u8);
    Ok(after)
}

/// In the order of the search.
pub(super) fn open_slides(traffic: &Traffic, at: &Offsets, metric: Metric) -> Vec<Slide> {
    let mut slides = Vec::new();
    for (index, car, offset) in traffic.parked(at) {
        for direction in [car.forward, car.forward.opposite()] {
            let room = traffic.room(car, offset, direction);
            let is_free = |cells: &usize| {
                let cell = car.nose(offset, direction).moved(direction, *cells);
                traffic.car_on(at, cell).is_none() && !traffic.walls.contains(&cell)
            };
            let reach = (1..=room)
                .take(if metric == Metric::Steps { 1 } else { room })
                .take_while(is_free)
                .count();
            let leaves = car.is_target && direction == traffic.exit && reach == room;
            // By steps, a target that reaches the edge is out.
            let stops = 1..reach + usize::from(!leaves || metric != Metric::Steps);
            slides.extend(stops.map(|cells| Slide { car: index, direction, cells, leaves: false }));
            slides.extend(leaves.then_some(Slide { car: index, direction, cells: room, leaves }));
        }
    }
    slides
}

/// A wall, or a car in the target's own lane, between a target and the exit.
pub(super) fn lasting_obstacle(traffic: &Traffic, at: &Offsets) -> Option<Phrase> {
    traffic.parked(at).filter(|(_, car, _)| car.is_target).find_map(|(_, target, offset)| {
        let mut ahead = 1..=traffic.room(target, offset, traffic.exit);
        let phrase = ahead.find_map(|distance| {
            let cell = target.nose(offset, traffic.exit).moved(traffic.exit, distance);
            if traffic.walls.contains(&cell) {
                return Some(Phrase::new("traffic.wall-ahead"));
            }
            let car = &traffic.cars[traffic.car_on(at, cell)?];
            let stays = car.forward == target.forward && !car.is_target;
            stays.then(|| {
                Phrase::new("traffic.car-ahead").with("blocker", traffic.cased(&car.label))
            })
        })?;
        Some(phrase.with("car", traffic.cased(&target.label)))
    })
}
