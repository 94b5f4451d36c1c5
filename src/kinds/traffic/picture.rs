//! Draws a traffic position: as a diagram, as a keyframe of an animation, and as a playset to cut
//! out. `car_park` draws the board and `car_art` a single car; this file puts them together.
//!
//! Lengths are in cells, except that `cell` is a cell's side in points.

use kurbo::Point;

use super::car_art::{BUMPER_CLEARANCE, CarArt};
use super::car_park::{self, EXIT_OVERHANG};
use super::model::{Car, Offsets, ParkedCar, Slide, Traffic};
use crate::kinds::shared::{BoardCanvas, Emphasis, drawing};
use crate::puzzle::{Cell, Direction, Draw, Playset, View};
use crate::scene::{Colour, Item, Keyframe, Pen, Picture, Sketch, Symbol, Theme};

/// The least side of a cell, as a multiple of the size of a label.
const CELL_PER_LABEL_SIZE: f64 = 1.3;

/// The largest share of a cell's side that a label may take.
const LABEL_SHARE_OF_CELL: f64 = 0.66;

/// The room that a target's label needs in its ring, as a multiple of the label's diagonal.
const RING_ALLOWANCE: f64 = 1.05;

/// The share of the paper's colour in the exit sign while a move is shown. The sign must not be the
/// arrow that catches the eye then.
const EXIT_SIGN_FADING: f64 = 0.45;

/// How far behind the bumper the arrow of a move starts. Its tip is set back as far.
const ARROW_SETBACK: f64 = 0.12;

/// The side of a wall in a playset, which leaves it some play in its cell.
const PLAYSET_WALL_SIDE: f64 = 0.9;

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
        let mut parts = vec![playset_board(self, cell, pen)];

        // Every car faces right, so that a car of one level can stand in for that of another.
        let mut cars = Vec::new();
        for parked in self.parked(at) {
            let art = car_art(self, parked.index, Emphasis::Even, cell, pen);
            cars.push(CarArt { facing: Direction::Right, ..art });
        }
        cars.sort_by(|a, b| a.label.cmp(&b.label));
        parts.extend(cars.iter().map(|art| art.cut_out(pen)));

        parts.extend(std::iter::repeat_n(playset_wall(cell, pen), self.walls.len()));
        Playset::of_shared(cell, parts)
    }
}

/// The board of a playset. It has no walls, since those are loose pieces.
fn playset_board(traffic: &Traffic, cell: f64, pen: Pen) -> Symbol {
    let exit = car_park::exit_point(traffic);
    let theme = pen.theme();
    pen.symbol(format!("empty car park {:?}", (traffic.extent, exit, cell)), || {
        let mut items = car_park::draw(traffic, &[], cell, theme);
        let sign = car_park::exit_sign(traffic.exit, cell, theme.target);
        items.push(Item::Group(exit.to_vec2() * cell, sign));
        items
    })
}

fn playset_wall(cell: f64, pen: Pen) -> Symbol {
    pen.symbol(format!("wall {cell}"), || {
        let mut sketch = Sketch::new(cell * PLAYSET_WALL_SIDE);
        drawing::walls(&mut sketch, &[Cell::new(0, 0)], 1.0, pen.theme());
        sketch.finish()
    })
}

/// Draws a position, with the move that `view` shows, if any.
pub(super) fn draw(
    traffic: &Traffic,
    at: &Offsets,
    view: View<'_, Slide>,
    pen: Pen,
) -> BoardCanvas {
    let cell = cell_size(traffic, pen);
    let slide = view.shown();
    let moving_car = slide.map(|slide| slide.car);
    let car_in_exit = if matches!(view, View::End) { target_in_exit(traffic, at) } else { None };
    let art = |index| {
        let emphasis = Emphasis::of(index, moving_car.or(car_in_exit));
        car_art(traffic, index, emphasis, cell, pen)
    };

    let margins = car_park::margins(traffic.exit);
    let mut canvas = BoardCanvas::with_margins(traffic.extent, cell, margins);
    let sketch = &mut canvas.sketch;

    let exit = car_park::exit_point(traffic);
    let name = format!("car park {:?}", (traffic.extent, &traffic.walls, exit, cell));
    let board = pen.symbol(name, || car_park::draw(traffic, &traffic.walls, cell, pen.theme()));
    sketch.stamp(Point::ZERO, board);

    let is_exit_in_use = car_in_exit.is_some() || slide.is_some_and(|slide| slide.leaves);
    if !is_exit_in_use {
        let fading = if slide.is_some() { EXIT_SIGN_FADING } else { 0.0 };
        sketch.stamp(exit, exit_sign(traffic.exit, fading, cell, pen));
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
        draw_slide(sketch, slide, start, &art(slide.car), pen);
    }
    canvas
}

/// The exit sign in the target's colour, mixed with the share `fading` of the paper's.
fn exit_sign(exit: Direction, fading: f64, cell: f64, pen: Pen) -> Symbol {
    let theme = pen.theme();
    let colour = theme.target.mixed(theme.paper, fading);
    let name = format!("exit {:?}", (exit, cell, colour));
    pen.symbol(name, || car_park::exit_sign(exit, cell, colour))
}

/// Draws the moving car with its middle at `start`, a dashed outline where it stops, and an arrow.
fn draw_slide(sketch: &mut Sketch, slide: &Slide, start: Point, art: &CarArt, pen: Pen) {
    let along = slide.direction.vector();
    let overhang = if slide.leaves { EXIT_OVERHANG } else { 0.0 };
    let distance = slide.cells as f64 + overhang;

    sketch.stamp(start + along * distance, art.dashed_outline(pen));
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

/// A car's own colour, if the theme gives it one.
///
/// A target has the theme's target colour, whatever its label. The exception is a target with one
/// of the toy's target labels for which the theme has a colour, such as the white limousine `y`.
pub(super) fn car_colour(traffic: &Traffic, index: usize, theme: &Theme) -> Option<Colour> {
    let car = &traffic.cars[index];
    if car.is_target {
        let may_differ = theme.coloured_pieces && car.has_toy_target_label();
        let by_label = if may_differ { theme.label_colour(&car.label) } else { None };
        return Some(by_label.unwrap_or(theme.target));
    }
    if !theme.coloured_pieces {
        return None;
    }

    // The colours of the target labels are kept for targets.
    let by_label =
        |car: &Car| theme.label_colour(&car.label).filter(|_| !car.has_toy_target_label());
    if let Some(colour) = by_label(car) {
        return Some(colour);
    }
    let takes_spare_colour = |car: &&Car| !car.is_target && by_label(car).is_none();
    let spares_taken = traffic.cars[..index].iter().filter(takes_spare_colour).count();
    Some(theme.spare_colour(spares_taken))
}

/// The side of a cell in points, which is large enough for every label.
fn cell_size(traffic: &Traffic, pen: Pen) -> f64 {
    // A label of several letters must fit across a vertical car.
    let with_long_label = traffic.cars.iter().filter(|car| car.label.chars().count() > 1);
    let long_labels: Vec<_> = with_long_label.map(|car| traffic.shown_label(car)).collect();
    let widest = pen.widest(long_labels.iter().map(String::as_str));

    // A target's label must fit into a ring. Its diagonal counts, since a capital has corners where
    // a small letter has none.
    let mut longest_diagonal: f64 = 0.0;
    for target in traffic.targets() {
        let label = pen.label(&traffic.shown_label(target), Colour::BLACK);
        longest_diagonal = longest_diagonal.max(label.ink().size().to_vec2().length());
    }

    let label_room = widest.max(longest_diagonal * RING_ALLOWANCE);
    (CELL_PER_LABEL_SIZE * pen.label_size).max(label_room / LABEL_SHARE_OF_CELL)
}

fn car_art(traffic: &Traffic, index: usize, emphasis: Emphasis, cell: f64, pen: Pen) -> CarArt {
    let car = &traffic.cars[index];
    CarArt {
        label: traffic.shown_label(car),
        length: car.length,
        facing: if car.is_target { traffic.exit } else { car.forward },
        colour: car_colour(traffic, index, pen.theme()),
        is_target: car.is_target,
        emphasis,
        cell,
    }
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

/// The middle of a target that has its nose through the exit.
fn middle_in_exit(traffic: &Traffic, index: usize) -> Point {
    let half_length = traffic.cars[index].length as f64 / 2.0;
    car_park::exit_point(traffic) + traffic.exit.vector() * (EXIT_OVERHANG - half_length)
}
