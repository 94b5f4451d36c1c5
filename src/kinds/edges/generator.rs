//! New edge-matching puzzles with one solution, cut from a random picture of edges.
//!
//! The fewer sorts of edge there are, the more false starts a player meets, but also the more
//! solutions. So an attempt starts with few, and adds sorts until only one solution is left.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use indexmap::IndexSet;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::model::{Edge, Edges, Fit, Pattern, Piece, Turns, turned};
use super::read::mate;
use super::solver;
use crate::kinds::shared::solve;
use crate::puzzle::{
    AnyState, Attempt, Candidate, Constraints, Direction, Extent, Generator, GeneratorRng, Method,
};
use crate::search::Meter;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (3, 3),
    sides: 2..=8,
    most_walls: 0,
    piece_sets: &[],
    goals: &[],
    ready_lengths,
    attempt,
};

const STYLES: [Style; 4] = [
    // TetraVex
    Style { fit: Fit::Same, turns: Turns::None, rim: Rim::Open },
    // Scramble Squares
    Style { fit: Fit::Opposite, turns: Turns::Free, rim: Rim::Open },
    // Raging Rapids
    Style { fit: Fit::Tabs, turns: Turns::Together, rim: Rim::Shaped },
    // A jigsaw with a plain border
    Style { fit: Fit::Same, turns: Turns::Free, rim: Rim::Plain },
];

/// With their mates. More knobs than two are hard to tell apart on paper.
const TABS: [&str; 4] = ["o", "io", "oi", "oo"];
/// Pictures to try with each number of sorts.
const TRIES: usize = 20;
/// A picture with more solutions than this shows that there are too few sorts.
const HOPELESS: u64 = 30;
/// Placings to spend on counting one picture's solutions.
const EFFORT: u64 = 200_000;

#[derive(Clone, Copy)]
struct Style {
    fit: Fit,
    turns: Turns,
    rim: Rim,
}

#[derive(Clone, Copy, PartialEq)]
enum Rim {
    Open,
    /// One edge all round, which is found nowhere else.
    Plain,
    /// The frame shows what the picture has there.
    Shaped,
}

/// The frames that the constraints allow, smallest first. Unasked, none is long and thin.
fn frames(constraints: &Constraints) -> Vec<Extent> {
    let sides = || GENERATOR.sides;
    let all = sides().flat_map(|rows| sides().map(move |columns| Extent { rows, columns }));
    let mut frames: Vec<_> = match constraints.size {
        Some(_) => vec![constraints.extent(&GENERATOR)],
        None => all.filter(|frame| (frame.rows..frame.rows + 3).contains(&frame.columns)).collect(),
    };
    frames.sort_by_key(|frame| frame.area());
    frames
}

fn pieces(frame: &Extent) -> u32 {
    frame.area() as u32
}

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    let counts: Vec<_> = frames(constraints).iter().map(pieces).collect();
    if counts.iter().any(|count| constraints.lengths.contains(count)) {
        return Ok(counts[0]..=counts[0].max(25));
    }
    let counts: Vec<_> = counts.iter().map(u32::to_string).collect();
    let frames =
        if constraints.size.is_some() { "this frame holds" } else { "the usual frames hold" };
    Err(format!("the length is the number of pieces, and {frames} {}", counts.join(", ")))
}

fn attempt(
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let frames = frames(constraints)
        .into_iter()
        .filter(|frame| constraints.lengths.contains(&pieces(frame)));
    let Some(frame) = frames.min_by_key(|frame| pieces(frame).abs_diff(aim)) else {
        return Attempt::Missed(None);
    };
    let style = *STYLES.choose(rng).expect("there are styles");
    let most_sorts = if style.fit == Fit::Tabs { TABS.len() } else { frame.area() };
    for sorts in 3..=most_sorts {
        for _ in 0..TRIES {
            let edges = cut(style, frame, sorts, rng);
            if has_twins(&edges) {
                continue;
            }
            let state = AnyState::new(edges, Vec::new());
            match solutions(&state, meter) {
                Some(1) => return Attempt::Found(Candidate::new(state, pieces(&frame))),
                Some(..=HOPELESS) => {}
                _ if meter.check_time().is_err() => return Attempt::Missed(None),
                _ => break,
            }
        }
    }
    Attempt::Missed(None)
}

/// The number of distinct solutions, unless counting them takes too long.
fn solutions(state: &AnyState, meter: &Meter) -> Option<u64> {
    let method = Method { all: true, ..Method::default() };
    let count = solve(state, &method, EFFORT, meter)?.count?;
    count.is_complete.then_some(count.distinct)
}

/// Pieces that are alike would make one picture in two ways, and only one is printed.
fn has_twins(edges: &Edges) -> bool {
    let facing = (edges.turns != Turns::Free).then_some(0);
    let sorts: HashSet<_> =
        edges.pieces.iter().map(|piece| solver::faces(piece.face, facing)).collect();
    sorts.len() < edges.pieces.len()
}

/// The shuffled pieces of a random picture.
fn cut(style: Style, extent: Extent, sorts: usize, rng: &mut GeneratorRng) -> Edges {
    let Style { fit, turns, rim } = style;
    let name = |nth: usize| if fit == Fit::Tabs { TABS[nth].into() } else { (nth + 1).to_string() };
    let mut names: IndexSet<_> =
        (0..sorts).flat_map(|nth| [name(nth), mate(&name(nth), fit)]).collect();
    let inner_edges = names.len() as Edge;
    let border = (rim == Rim::Plain).then(|| names.insert_full("0".into()).0 as Edge);
    let mates = names.iter().filter_map(|name| names.get_index_of(&mate(name, fit)));
    let mut edges = Edges {
        extent,
        fit,
        turns,
        mates: mates.map(|mate| mate as Edge).collect(),
        names: names.into_iter().collect(),
        pieces: Vec::new(),
        halves: None,
        rim: Default::default(),
    };

    let mut picture: Vec<Pattern> = Vec::new();
    for place in 0..extent.area() {
        picture.push(Direction::ALL.map(|side| match (edges.beside(place, side), border) {
            (Some(other), _) if other < place => {
                edges.mate(picture[other][side.opposite() as usize])
            }
            (None, Some(border)) => border,
            _ => rng.random_range(..inner_edges),
        }));
    }
    edges.rim = Direction::ALL.map(|side| {
        let outer = (0..extent.area()).filter(|place| edges.beside(*place, side).is_none());
        (rim != Rim::Open).then(|| outer.map(|place| picture[place][side as usize]).collect())
    });
    edges.pieces = shuffled(&picture, turns, rng);
    edges
}

fn shuffled(picture: &[Pattern], turns: Turns, rng: &mut GeneratorRng) -> Vec<Piece> {
    let mut places: Vec<_> = (0..picture.len()).collect();
    while places.is_sorted() {
        places.shuffle(rng);
    }
    let piece = |(nth, place): (usize, usize)| Piece {
        // Letters, since the edges have numbers. After Z comes AA.
        label: match nth {
            ..26 => char::from(b'A' + nth as u8).into(),
            _ => [nth / 26 - 1, nth % 26].map(|nth| char::from(b'A' + nth as u8)).iter().collect(),
        },
        face: turned(picture[place], if turns == Turns::Free { rng.random_range(..4) } else { 0 }),
    };
    places.into_iter().enumerate().map(piece).collect()
}
