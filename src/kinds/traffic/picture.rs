//! A traffic board as a picture.

use kurbo::{Affine, Insets, Point, Rect};

use super::car_art::{CLEARANCE, CarArt};
use super::model::{Car, Offsets, Slide, Traffic};
use crate::kinds::shared::{BoardCanvas, Emphasis, RIM, drawing, polygon, polyline};
use crate::puzzle::{Cell, Direction, Draw, Playset, View};
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Sketch, Theme};

/// A cell's side, in label sizes.
const CELL: f64 = 1.3;
/// How many cells the picture reaches past the floor at the exit.
const DRIVEWAY: f64 = 0.82;
/// How far past the edge a car is drawn as it leaves.
const NOSE_OUT: f64 = DRIVEWAY - 0.02;

/// A car's own colour, if the theme gives it one. Whatever its label, the target is red and
/// nothing else is, except that the toy's limousine is white.
pub(super) fn car_colour(traffic: &Traffic, index: usize, theme: &Theme) -> Option<Colour> {
    let car = &traffic.cars[index];
    let is_own = |car: &Car| ["x", "y", "z"].iter().any(|own| car.label.eq_ignore_ascii_case(own));
    if car.is_target {
        let named = theme.named(&car.label).filter(|_| is_own(car) && theme.coloured_pieces);
        return Some(named.unwrap_or(theme.target));
    }
    let named = |car: &Car| theme.named(&car.label).filter(|_| !is_own(car));
    let unnamed_before = || {
        traffic.cars[..index].iter().filter(|car| !car.is_target && named(car).is_none()).count()
    };
    theme.coloured_pieces.then(|| named(car).unwrap_or_else(|| theme.spare(unnamed_before())))
}

impl Draw for Traffic {
    fn picture(&self, at: &Offsets, view: View<'_, Slide>, pen: Pen) -> Picture {
        draw(self, at, view, pen).finish()
    }

    fn move_colour(&self, slide: &Slide, theme: &Theme) -> Option<Colour> {
        car_colour(self, slide.car, theme)
    }

    fn keyframe(&self, at: &Offsets, view: View<'_, Slide>, pen: Pen) -> Keyframe {
        let mut canvas = draw(self, at, View::Puzzle, pen);
        let cell = canvas.cell;
        let symbol = |index| car_art(self, index, Emphasis::Even, cell, pen).symbol(pen);
        if let Some(index) = leaver(self, at) {
            canvas.sketch.stamp(in_exit(self, index), symbol(index));
        }
        if let Some((slide, offset)) = view.shown().and_then(|slide| Some((slide, at[slide.car]?)))
        {
            let start = middle(&self.cars[slide.car], offset.into());
            let stop = if slide.leaves {
                in_exit(self, slide.car)
            } else {
                start + slide.direction.vector() * slide.cells as f64
            };
            canvas.tween(symbol(slide.car), [start, stop], 0.0..1.0);
        }
        canvas.into_keyframe()
    }

    fn playset(&self, at: &Offsets, pen: Pen) -> Playset {
        let (cell, door, theme) = (cell_size(self, pen), door(self), pen.theme());
        let board = pen.symbol(format!("empty car park {:?}", (self.extent, door, cell)), || {
            let sign = Item::Group(door.to_vec2() * cell, exit_sign(self.exit, cell, theme.target));
            car_park(&Self { walls: Vec::new(), ..self.clone() }, door, cell, theme)
                .into_iter()
                .chain([sign])
                .collect()
        });
        let wall = pen.symbol(format!("wall {cell}"), || {
            let mut sketch = Sketch::new(cell * 0.9);
            drawing::walls(&mut sketch, &[Cell::new(0, 0)], 1.0, theme);
            sketch.finish()
        });
        let mut cars: Vec<_> = self
            .parked(at)
            .map(|(index, ..)| CarArt {
                facing: Direction::Right,
                ..car_art(self, index, Emphasis::Even, cell, pen)
            })
            .collect();
        cars.sort_by(|a, b| a.label.cmp(&b.label));
        let cars = cars.iter().map(|art| art.cut_out(pen));
        Playset::of_shared(
            cell,
            [board].into_iter().chain(cars).chain(self.walls.iter().map(|_| wall.clone())),
        )
    }
}

fn cell_size(traffic: &Traffic, pen: Pen) -> f64 {
    // A label of several letters must fit across a vertical car, and inside the target's ring.
    let long_labels = traffic.cars.iter().filter(|car| car.label.chars().count() > 1);
    let labels: Vec<_> = long_labels.map(|car| traffic.cased(&car.label)).collect();
    // A capital has corners where a small letter has none.
    let ringed = traffic.targets().map(|car| pen.label(&traffic.cased(&car.label), Colour::BLACK));
    let diagonal = ringed.map(|label| label.ink().size().to_vec2().length()).fold(0.0, f64::max);
    (CELL * pen.label_size)
        .max(pen.widest(labels.iter().map(String::as_str)).max(diagonal * 1.05) / 0.66)
}

fn car_art(traffic: &Traffic, index: usize, emphasis: Emphasis, cell: f64, pen: Pen) -> CarArt {
    let car = &traffic.cars[index];
    CarArt {
        label: traffic.cased(&car.label),
        length: car.length,
        facing: if car.is_target { traffic.exit } else { car.forward },
        colour: car_colour(traffic, index, pen.theme()),
        is_target: car.is_target,
        emphasis,
        cell,
    }
}

/// The middle of a target that has its nose out.
fn in_exit(traffic: &Traffic, index: usize) -> Point {
    door(traffic) + traffic.exit.vector() * (NOSE_OUT - traffic.cars[index].length as f64 / 2.0)
}

pub(super) fn draw(
    traffic: &Traffic,
    at: &Offsets,
    view: View<'_, Slide>,
    pen: Pen,
) -> BoardCanvas {
    let cell = cell_size(traffic, pen);
    let margin = |side| if side == traffic.exit { DRIVEWAY } else { RIM };
    let margins = Insets::new(
        margin(Direction::Left),
        margin(Direction::Up),
        margin(Direction::Right),
        margin(Direction::Down),
    );
    let mut canvas = BoardCanvas::with_margins(traffic.extent, cell, margins);
    let sketch = &mut canvas.sketch;

    let slide = view.shown();
    let leaver = matches!(view, View::End).then(|| leaver(traffic, at)).flatten();
    let art = |index| {
        car_art(
            traffic,
            index,
            Emphasis::of(index, slide.map(|slide| slide.car).or(leaver)),
            cell,
            pen,
        )
    };
    let stamp_car = |sketch: &mut Sketch, index, middle: Point| {
        sketch.stamp_tagged(index, middle, art(index).symbol(pen))
    };

    let door = door(traffic);
    let name = format!("car park {:?}", (traffic.extent, &traffic.walls, door, cell));
    sketch.stamp(Point::ZERO, pen.symbol(name, || car_park(traffic, door, cell, pen.theme())));
    if leaver.is_none() && !slide.is_some_and(|slide| slide.leaves) {
        // Beside a move, the sign must not be the arrow that catches the eye.
        let theme = pen.theme();
        let colour = theme.target.mixed(theme.paper, if slide.is_some() { 0.45 } else { 0.0 });
        let name = format!("exit {:?}", (traffic.exit, cell, colour));
        sketch.stamp(door, pen.symbol(name, || exit_sign(traffic.exit, cell, colour)));
    }

    let moving =
        traffic.parked(at).find(|(index, ..)| slide.is_some_and(|slide| slide.car == *index));
    for (index, car, offset) in
        traffic.parked(at).filter(|(index, ..)| moving.is_none_or(|(car, ..)| car != *index))
    {
        stamp_car(sketch, index, middle(car, offset));
    }
    if let Some(index) = leaver {
        stamp_car(sketch, index, in_exit(traffic, index));
    }
    if let Some((slide, (index, car, offset))) = slide.zip(moving) {
        let along = slide.direction.vector();
        let distance = slide.cells as f64 + if slide.leaves { NOSE_OUT } else { 0.0 };
        let start = middle(car, offset);
        let ghost = CarArt { label: String::new(), colour: None, ..art(index) };
        sketch.stamp(start + along * distance, pen.symbol(("ghost", &ghost), || ghost.ghost(pen)));
        stamp_car(sketch, index, start);
        let bumper = start + along * (car.length as f64 / 2.0 - CLEARANCE);
        let arrow = pen.symbol(format!("arrow {:?}", (slide.direction, distance, cell)), || {
            let mut sketch = Sketch::new(cell);
            let ends = [-0.12, distance - 0.12].map(|reach| (along * reach).to_point());
            drawing::arrow(&mut sketch, &ends, 1.0, pen.theme());
            sketch.finish()
        });
        sketch.stamp(bumper, arrow);
    }

    canvas
}

/// The last target to leave, once it has, to show it in the exit if the cells there are free.
fn leaver(traffic: &Traffic, at: &Offsets) -> Option<usize> {
    let mut targets = (0..at.len()).filter(|&car| traffic.cars[car].is_target);
    let index = if traffic.exit.is_forward() { targets.next() } else { targets.next_back() }?;
    let car = &traffic.cars[index];
    let mut cells = car.cells(if traffic.exit.is_forward() { traffic.last_offset(car) } else { 0 });
    (at[index].is_none() && cells.all(|cell| traffic.car_on(at, cell).is_none())).then_some(index)
}

fn middle(car: &Car, offset: usize) -> Point {
    car.cell(offset).centre().midpoint(car.cell(offset + car.length - 1).centre())
}

/// The middle of the exit, on the edge of the floor.
fn door(traffic: &Traffic) -> Point {
    let target = traffic.targets().next().expect("a level has a target");
    let offset = if traffic.exit.is_forward() { traffic.last_offset(target) } else { 0 };
    target.nose(offset, traffic.exit).centre() + traffic.exit.vector() * 0.5
}

/// The floor and the walls, and the rim with its gap and two kerbs that lead out.
fn car_park(traffic: &Traffic, door: Point, cell: f64, theme: &Theme) -> Vec<Item> {
    let mut sketch = Sketch::new(cell);
    drawing::floor_and_rim(&mut sketch, traffic.extent, 1.0, theme);
    drawing::walls(&mut sketch, &traffic.walls, 1.0, theme);

    let mut sketch = sketch.transformed(Affine::translate(door.to_vec2()) * traffic.exit.turning());
    let weight = drawing::rim_weight(theme);
    sketch.fill(Rect::new(-0.01, -0.56, 0.5, 0.56), theme.floor);
    for side in [-1.0, 1.0] {
        let y = side * (0.52 + weight / 2.0);
        sketch.stroke(polyline([(0.02 + weight / 2.0, y), (0.5, y)]), theme.rim, weight);
    }
    sketch.finish()
}

/// A broad arrow in the gap, unlike the thin ones of the moves.
fn exit_sign(exit: Direction, cell: f64, colour: Colour) -> Vec<Item> {
    let mut sketch = Sketch::new(cell).transformed(exit.turning());
    let half = [(0.08, 0.13), (0.36, 0.13), (0.36, 0.34)];
    let outline = half
        .into_iter()
        .chain([(DRIVEWAY - 0.02, 0.0)])
        .chain(half.into_iter().rev().map(|(x, y)| (x, -y)));
    sketch.fill(polygon(outline), colour);
    sketch.finish()
}
