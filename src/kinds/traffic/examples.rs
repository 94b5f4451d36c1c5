//! Pictures of cars that belong to no level: single pieces that decorate a page, and the small
//! scenes that show the rules. Lengths are in cells.

use kurbo::{Insets, Point, Vec2};

use super::car_art::{CELL_PER_LABEL_SIZE, CarArt, LONGEST_SHORT, traffic_art};
use super::car_park::crowds_art;
use super::colours::car_colour;
use super::model::Car;
use crate::kinds::shared::{Board, BoardCanvas, Emphasis, Livery, Track};
use crate::puzzle::{Direction, Extent, RulePicture};
use crate::scene::{Item, Pen, Picture};

/// The label and the length of each car of the examples. The first is the target.
const CARS: [(&str, usize); 8] =
    [("x", 2), ("a", 2), ("o", 3), ("b", 2), ("d", 2), ("e", 2), ("g", 2), ("c", 2)];
const CAR_A: usize = 1;
const CAR_B: usize = 3;

/// The floor of a picture of a rule.
const PANEL: Extent = Extent { rows: 2, columns: 5 };

/// One of [`CARS`], facing right and standing on no floor.
fn example(index: usize, pen: Pen) -> CarArt {
    let cars = CARS.map(|(label, length)| Car {
        label: label.to_owned(),
        forward: Direction::Right,
        lane: 0,
        length,
        is_target: label == CARS[0].0,
    });
    let Car { label, length, is_target, .. } = cars[index].clone();
    let colour = car_colour(&cars, index, pen.theme());
    let cell = CELL_PER_LABEL_SIZE * pen.label_size;
    CarArt {
        label,
        length,
        facing: Direction::Right,
        livery: Livery {
            colour,
            is_target,
            is_long: length > LONGEST_SHORT,
            emphasis: Emphasis::Even,
        },
        has_ring: false,
        is_plain: crowds_art(cell, pen),
        is_on_floor: false,
        cell,
    }
}

pub(super) fn specimens(pen: Pen) -> Vec<Picture> {
    let pen = pen.without_labels();
    let specimen = |index| {
        let art = example(index, pen);
        let size = Vec2::new(art.length as f64, 1.0) * art.cell;
        Picture { size: size.to_size(), items: vec![Item::Stamp(size / 2.0, art.symbol(pen))] }
    };
    (0..CARS.len()).map(specimen).collect()
}

/// `cased` gives a label the case that the notation has.
pub(super) fn rule_pictures(cased: impl Fn(&str) -> String, pen: Pen) -> Vec<RulePicture> {
    let art = traffic_art(pen.theme());
    let scene =
        |name, cars: &[(usize, Direction, (f64, f64))], track: Track, ends: [(f64, f64); 2]| {
            let cell = CELL_PER_LABEL_SIZE * pen.label_size;
            let mut canvas = BoardCanvas::with_margins(PANEL, cell, Insets::ZERO);
            let sketch = &mut canvas.sketch;
            Board::closed(PANEL, 1.0, art).draw_panel(sketch);
            for &(index, facing, middle) in cars {
                let label = cased(CARS[index].0);
                let car = CarArt { label, facing, is_on_floor: true, ..example(index, pen) };
                sketch.stamp(middle, car.symbol(pen));
            }
            track.draw(sketch, &ends.map(Point::from), 0.9, art.ink_on_floor());
            RulePicture { name, picture: canvas.finish(), is_allowed: name == "slide" }
        };

    let first = (CAR_A, Direction::Right, (1.0, 0.5));
    let shifted = (CAR_A, Direction::Right, (2.0, 0.5));
    let in_the_way = (CAR_B, Direction::Down, (2.5, 1.0));
    vec![
        scene("slide", &[first], Track::Onward, [(2.0, 0.5), (4.85, 0.5)]),
        scene("sideways", &[shifted], Track::Onward, [(2.0, 1.0), (2.0, 1.9)]),
        scene("jump", &[first, in_the_way], Track::Barred, [(3.05, 0.5), (4.85, 0.5)]),
    ]
}
