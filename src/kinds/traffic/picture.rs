//! Draws a traffic position: as a diagram, as a keyframe of an animation, and as a playset to cut
//! out. `car_park` draws the board and `car_art` a single car; this file puts them together.
//!
//! Lengths are in cells, except that `cell` is a cell's side in points.

use kurbo::{Point, Rect};

use super::car_art::{BUMPER_CLEARANCE, CELL_PER_LABEL_SIZE, CarArt, LONGEST_SHORT, traffic_art};
use super::car_park::{self, CarPark, EXIT_OVERHANG, ExitRoom};
use super::model::{Car, Offsets, ParkedCar, Slide, Traffic};
use super::{colours, examples};
use crate::kinds::shared::{BoardCanvas, Emphasis, Livery, Track, drawing, turn_of};
use crate::puzzle::{Callout, Direction, Draw, Notation, Playset, RulePicture, View, WayOut};
use crate::scene::{Colour, Keyframe, Pen, Picture, Sketch, Theme};

/// The largest share of a cell's side that a label of several letters may take.
const LABEL_SHARE_OF_CELL: f64 = 0.66;

/// How far behind the bumper the arrow of a move starts. Its tip is set back as far.
const ARROW_SETBACK: f64 = 0.12;

/// The side of a wall in a playset, which leaves it some play in its cell.
const PLAYSET_WALL_SIDE: f64 = 0.9;

/// One car in so many faces left or up, so that a board does not look like a parade.
const REVERSED_CAR_PERIOD: usize = 3;

impl Draw for Traffic {
    fn picture(&self, at: &Offsets, view: View<'_, Slide>, pen: Pen) -> Picture {
        draw(self, at, view, pen).finish()
    }

    fn picture_after(&self, before: &Offsets, slide: &Slide, pen: Pen) -> Picture {
        let park = CarPark::new(self, ExitRoom::Tight, cell_size(self, pen), pen);
        let mut canvas = park.canvas(&self.walls);
        let along = slide.direction.vector();
        let distance = slide.cells as f64;

        for ParkedCar { index, car, offset } in self.parked(before) {
            let has_moved = index == slide.car && !slide.leaves;
            // The target stands out as it is.
            let stands_out = has_moved && !car.is_target;
            let emphasis = if stands_out { Emphasis::Moving } else { Emphasis::Even };
            let art = CarArt { has_ring: false, ..car_art(self, index, emphasis, &park, pen) };
            let shift = along * if has_moved { distance } else { 0.0 };
            canvas.sketch.stamp_tagged(index, middle(car, offset) + shift, art.symbol(pen));
        }

        if let Some(offset) = before[slide.car] {
            let car = &self.cars[slide.car];
            let to_bumper = along * (car.length as f64 / 2.0);
            let start = middle(car, offset.into());
            let (track, from, length) = if slide.leaves {
                (Track::Onward, start + to_bumper, distance + park.exit_margin)
            } else {
                (Track::Travelled, start - to_bumper, distance)
            };
            let name = ("track", track, slide.direction, [length, park.cell].map(f64::to_bits));
            let arrow = pen.symbol(name, || {
                let mut sketch = Sketch::new(park.cell);
                let ends = [Point::ZERO, (along * length).to_point()];
                track.draw(&mut sketch, &ends, 1.0, traffic_art(pen.theme()).ink_on_floor());
                sketch.finish()
            });
            canvas.sketch.stamp(from, arrow);
        }
        canvas.finish()
    }

    fn specimens(&self, pen: Pen) -> Vec<Picture> {
        examples::specimens(pen)
    }

    fn legend(&self, at: &Offsets, pen: Pen) -> Vec<Callout> {
        let park = CarPark::new(self, ExitRoom::Full, cell_size(self, pen), pen);
        let callout =
            |name, area| Callout { name, area: park.to_points().transform_rect_bbox(area) };
        let role = |car: &Car| match car.length {
            _ if car.is_target => "target",
            0..=LONGEST_SHORT => "short",
            _ => "long",
        };

        // Of the cars in a role, the one nearest to the left or the right is easiest to point at.
        let width = self.extent.columns as f64;
        let distance_from_side = |area: &Rect| area.x0.min(width - area.x1);
        let mut callouts = Vec::new();
        for name in ["target", "short", "long"] {
            let cars = self.parked(at).filter(|parked| role(parked.car) == name);
            let areas = cars.map(|parked| body_area(parked.car, parked.offset));
            let nearest =
                areas.min_by(|a, b| distance_from_side(a).total_cmp(&distance_from_side(b)));
            callouts.extend(nearest.map(|area| callout(name, area)));
        }
        callouts.push(callout("exit", park.sign_area()));
        callouts
    }

    fn rule_pictures(&self, pen: Pen) -> Vec<RulePicture> {
        examples::rule_pictures(|label| self.in_notation_case(label), pen)
    }

    fn way_out(&self, pen: Pen) -> Option<WayOut> {
        Some(CarPark::new(self, ExitRoom::Full, cell_size(self, pen), pen).way_out())
    }

    fn move_colour(&self, slide: &Slide, theme: &Theme) -> Option<Colour> {
        colours::car_colour(&self.cars, slide.car, theme)
    }

    fn keyframe(&self, at: &Offsets, view: View<'_, Slide>, pen: Pen) -> Keyframe {
        let mut canvas = draw(self, at, View::Puzzle, pen);
        let park = CarPark::new(self, ExitRoom::Full, canvas.cell, pen);
        let symbol = |index| car_art(self, index, Emphasis::Even, &park, pen).symbol(pen);

        if let Some(index) = target_in_exit(self, at) {
            canvas.sketch.stamp(middle_in_exit(self, index), symbol(index));
        }
        if let Some(slide) = view.shown()
            && let Some(offset) = at[slide.car]
        {
            let start = middle(&self.cars[slide.car], offset.into());
            let end = if slide.leaves {
                middle_in_exit(self, slide.car)
            } else {
                start + slide.direction.vector() * slide.cells as f64
            };
            canvas.tween(symbol(slide.car), [start, end], 0.0..1.0);
        }
        canvas.into_keyframe()
    }

    fn playset(&self, at: &Offsets, pen: Pen) -> Playset {
        let cell = cell_size(self, pen);
        let park = CarPark::new(self, ExitRoom::Full, cell, pen);

        // The board has no walls, since those are loose pieces.
        let empty_board = park.symbol(&[]);
        let mut parts = vec![pen.symbol(("car park with its sign", &empty_board), || {
            let mut sketch = Sketch::new(cell);
            sketch.stamp(Point::ZERO, empty_board.clone());
            park.add_sign(&mut sketch, false);
            sketch.finish()
        })];

        // Every car faces right, so that a car of one level can stand in for that of another.
        let mut cars = Vec::new();
        for parked in self.parked(at) {
            let art = car_art(self, parked.index, Emphasis::Even, &park, pen);
            let is_plain = car_park::crowds_art(cell, pen);
            cars.push(CarArt { facing: Direction::Right, is_on_floor: false, is_plain, ..art });
        }
        cars.sort_by(|a, b| a.label.cmp(&b.label));
        parts.extend(cars.iter().map(|art| art.cut_out(pen)));

        let wall = park.loose_wall(cell * PLAYSET_WALL_SIDE);
        parts.extend(std::iter::repeat_n(wall, self.walls.len()));
        Playset::of_shared(cell, parts)
    }
}

/// Draws a position, with the move that `view` shows, if any.
pub(super) fn draw(
    traffic: &Traffic,
    at: &Offsets,
    view: View<'_, Slide>,
    pen: Pen,
) -> BoardCanvas {
    let park = CarPark::new(traffic, ExitRoom::Full, cell_size(traffic, pen), pen);
    let slide = view.shown();
    let moving_car = slide.map(|slide| slide.car);
    // On the toy's cards the last move takes the car wholly out, so it is no longer in the picture.
    let shows_leaving_car = matches!(view, View::End) && traffic.notation != Notation::Card;
    let car_in_exit = if shows_leaving_car { target_in_exit(traffic, at) } else { None };
    let art = |index| {
        let emphasis = Emphasis::of(index, moving_car.or(car_in_exit));
        car_art(traffic, index, emphasis, &park, pen)
    };

    let mut canvas = park.canvas(&traffic.walls);
    let sketch = &mut canvas.sketch;
    let is_exit_in_use = car_in_exit.is_some() || slide.is_some_and(|slide| slide.leaves);
    if !is_exit_in_use {
        park.add_sign(sketch, slide.is_some());
    }

    for ParkedCar { index, car, offset } in traffic.parked(at) {
        if Some(index) != moving_car {
            sketch.stamp_tagged(index, middle(car, offset), art(index).symbol(pen));
        }
    }
    if let Some(index) = car_in_exit {
        sketch.stamp_tagged(index, middle_in_exit(traffic, index), art(index).symbol(pen));
    }

    // The moving car comes last, so that it and its arrow lie over the others.
    if let Some(slide) = slide
        && let Some(offset) = at[slide.car]
    {
        let start = middle(&traffic.cars[slide.car], offset.into());
        draw_slide(sketch, traffic, slide, start, &art(slide.car), pen);
    }
    canvas
}

/// Draws the moving car with its middle at `start`, a dashed outline where it stops, and an arrow.
/// A car that goes wholly out stops outside the picture, and has no outline.
fn draw_slide(
    sketch: &mut Sketch,
    traffic: &Traffic,
    slide: &Slide,
    start: Point,
    art: &CarArt,
    pen: Pen,
) {
    let along = slide.direction.vector();
    let overhang = if slide.leaves { exit_overhang(traffic) } else { 0.0 };
    let distance = slide.cells as f64 + overhang;

    let goes_wholly_out =
        slide.leaves && matches!(traffic.notation, Notation::Card | Notation::Capitals);
    if !goes_wholly_out {
        sketch.stamp(start + along * distance, art.dashed_outline(pen));
    }
    sketch.stamp_tagged(slide.car, start, art.symbol(pen));

    let arrow = pen.symbol(format!("arrow {:?}", (slide.direction, distance, art.cell)), || {
        let tail = (along * -ARROW_SETBACK).to_point();
        let tip = (along * (distance - ARROW_SETBACK)).to_point();
        let mut sketch = Sketch::new(art.cell);
        drawing::arrow(&mut sketch, &[tail, tip], 1.0, pen.theme());
        sketch.finish()
    });
    let bumper = start + along * (art.length as f64 / 2.0 - BUMPER_CLEARANCE);
    sketch.stamp(bumper, arrow);
}

/// The side of a cell in points. A label of several letters must fit across a vertical car.
fn cell_size(traffic: &Traffic, pen: Pen) -> f64 {
    let with_long_label = traffic.cars.iter().filter(|car| car.label.chars().count() > 1);
    let long_labels: Vec<_> = with_long_label.map(|car| traffic.shown_label(car)).collect();
    let widest = pen.widest(long_labels.iter().map(String::as_str));
    (CELL_PER_LABEL_SIZE * pen.label_size).max(widest / LABEL_SHARE_OF_CELL)
}

fn car_art(
    traffic: &Traffic,
    index: usize,
    emphasis: Emphasis,
    park: &CarPark,
    pen: Pen,
) -> CarArt {
    let car = &traffic.cars[index];
    let is_reversed = turn_of(&car.label) % REVERSED_CAR_PERIOD == 1;
    let facing = match is_reversed {
        _ if car.is_target => traffic.exit,
        true => car.forward.opposite(),
        false => car.forward,
    };
    let livery = Livery {
        colour: colours::car_colour(&traffic.cars, index, pen.theme()),
        is_target: car.is_target,
        is_long: car.length > LONGEST_SHORT,
        emphasis,
    };
    CarArt {
        label: traffic.shown_label(car),
        length: car.length,
        facing,
        livery,
        has_ring: true,
        is_plain: park.is_plain(),
        is_on_floor: true,
        cell: park.cell,
    }
}

/// The area of a car's body at an offset.
fn body_area(car: &Car, offset: usize) -> Rect {
    let ends = [offset, offset + car.length - 1].map(|along| car.cell(along).centre());
    let to_edge = 0.5 - BUMPER_CLEARANCE;
    Rect::from_points(ends[0], ends[1]).inflate(to_edge, to_edge)
}

/// The target to draw in the exit: the last one to leave, once it has left, provided that no other
/// car stands on the cells there.
fn target_in_exit(traffic: &Traffic, at: &Offsets) -> Option<usize> {
    // Cars are in reading order, and the target that is farthest from the exit leaves last.
    let mut targets = (0..at.len()).filter(|&car| traffic.cars[car].is_target);
    let index = if traffic.exit.is_forward() { targets.next()? } else { targets.next_back()? };
    if at[index].is_some() {
        return None;
    }

    let target = &traffic.cars[index];
    let mut cells = target.cells(traffic.exit_offset(target));
    cells.all(|cell| traffic.car_on(at, cell).is_none()).then_some(index)
}

/// The middle of a car at an offset.
fn middle(car: &Car, offset: usize) -> Point {
    let first = car.cell(offset).centre();
    let last = car.cell(offset + car.length - 1).centre();
    first.midpoint(last)
}

/// How far past the floor the last move is drawn. In the edge notation it ends at the exit.
fn exit_overhang(traffic: &Traffic) -> f64 {
    if traffic.notation == Notation::Edge { 0.0 } else { EXIT_OVERHANG }
}

/// The middle of a target that has reached the exit.
fn middle_in_exit(traffic: &Traffic, index: usize) -> Point {
    let half_length = traffic.cars[index].length as f64 / 2.0;
    car_park::exit_point(traffic) + traffic.exit.vector() * (exit_overhang(traffic) - half_length)
}
