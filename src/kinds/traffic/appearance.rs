//! Makes a traffic level of the cars that a picture shows.
//!
//! A car's letter decides its colour, so each car gets the letter whose colour is nearest to its
//! own. The player then sees the moves in about the colours of the toy or the game.

use std::collections::BTreeMap;

use pathfinding::prelude::{Matrix, kuhn_munkres_min};

use super::model::TOY_TARGET_LABELS;
use crate::puzzle::{
    Appearance, Cell, Direction, Doubted, Footprint, Interpretation, Pieces, ScanDoubt, SeenBoard,
    SeenPiece, grid, odd_unless_square, spare_labels,
};
use crate::scene::Colour;

pub(in crate::kinds) static APPEARANCE: Appearance = Appearance {
    class: 0,
    pieces: Pieces::Rectangles {
        rarity: |size| match (size.rows.min(size.columns), size.area()) {
            (1, 2 | 3) => Some(0.0),
            (1, 4) => Some(3.0),
            _ => None,
        },
        has_walls: true,
    },
    oddness: odd_unless_square,
    interpret,
};

/// Cars whose colours all lie within this difference of the first look alike.
const ALIKE: f32 = 0.1;

/// What it costs, as a difference of colour, to give a lorry's letter to a car or the other way round.
const WRONG_LENGTH: f32 = 0.02;

fn interpret(board: &SeenBoard) -> Option<Interpretation> {
    let target = board.target()?;
    let car = board.pieces[target.index].footprint;

    let (forward, far_end, near_end) = if car.size.rows == 1 {
        let column = (board.extent.columns - car.size.columns) as i32;
        (Direction::Right, Cell { column, ..car.origin }, Cell { column: 0, ..car.origin })
    } else {
        let row = (board.extent.rows - car.size.rows) as i32;
        (Direction::Down, Cell { row, ..car.origin }, Cell { row: 0, ..car.origin })
    };
    let ends = [far_end, near_end].map(|origin| Footprint { origin, ..car });
    let end = board.likeliest(&ends, &board.goal_odds);
    let exit = [forward, forward.opposite()][end.index];

    let mut others = board.pieces.clone();
    others.remove(target.index);
    let mut labels = labels_by_colour(&others);
    labels.insert(target.index, "x".to_owned());

    let keys = vec![
        ("board", grid(&board.marks(&labels))),
        ("target", "x".into()),
        ("exit", exit.side().into()),
    ];
    // A car that lies along the way out can only be a second target, or else a misreading.
    let is_ahead =
        |cell: Cell| (1..board.extent.area()).any(|steps| car.origin.moved(exit, steps) == cell);
    let in_the_way = others.iter().find(|other| other.footprint.cells().all(is_ahead));
    let rivalry = in_the_way.map(|other| other.footprint.cells().chain(car.cells()).collect());
    let about_target =
        rivalry.or(target.rivalry).map(|cells| ScanDoubt::new(Doubted::Target, cells));
    let about_exit = end.rivalry.map(|_| ScanDoubt::new(Doubted::Goal, Vec::new()));
    Some(Interpretation { keys, doubts: about_target.into_iter().chain(about_exit).collect() })
}

/// Gives out the toy's letters so that the colours differ least in sum. Cars that all look alike, or
/// are left over, get the free letters in reading order.
fn labels_by_colour(cars: &[SeenPiece]) -> Vec<String> {
    let mut labels: Vec<String> = spare_labels().take(cars.len()).collect();
    if cars.iter().all(|car| car.colour.difference(cars[0].colour) < ALIKE) {
        return labels;
    }

    let palette = toy_palette();
    let cost = |(car, letter): (usize, usize)| {
        let (Some(car), Some((letter, colour))) = (cars.get(car), palette.get(letter)) else {
            return 0;
        };
        let is_wrong_length = (car.footprint.size.area() > 2) != (letter.as_str() >= "o");
        let cost = car.colour.difference(*colour) + WRONG_LENGTH * f32::from(is_wrong_length);
        (cost * 1000.0) as i32
    };
    let costs = Matrix::from_fn(cars.len(), cars.len().max(palette.len()), cost);
    let (_, letters) = kuhn_munkres_min(&costs);

    let mut spare = spare_labels().filter(|label| palette.iter().all(|(own, _)| own != label));
    for (label, letter) in labels.iter_mut().zip(letters) {
        let own = palette.get(letter).map(|(own, _)| own.clone());
        *label = own.or_else(|| spare.next()).expect("labels never run out");
    }
    labels
}

/// The letters that have a colour of their own, without those of targets.
fn toy_palette() -> Vec<(String, Colour)> {
    let read = || {
        let themes: serde_yaml::Value = serde_yaml::from_str(include_str!("colours.yaml"))?;
        serde_yaml::from_value::<BTreeMap<String, Colour>>(themes["colour"]["by-label"].clone())
    };
    let by_label = read().expect("the built-in colours are valid");
    by_label.into_iter().filter(|(label, _)| !TOY_TARGET_LABELS.contains(&label.as_str())).collect()
}
