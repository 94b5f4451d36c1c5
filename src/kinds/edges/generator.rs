//! Generating edge-matching puzzles that have exactly one solution.
//!
//! An attempt fills the frame with random edges that fit each other, cuts that *tiling* into
//! pieces, shuffles them, and counts the solutions. The edges are drawn from a number of *motifs*,
//! each of which is an edge together with the one that fits it. The fewer motifs there are, the
//! more false starts a player meets, but also the more solutions the puzzle has. So an attempt
//! starts with few, and adds motifs until it finds a puzzle with only one solution.
//!
//! The length of a puzzle is its number of pieces, so the wanted length chooses the frame.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::facing::Facing;
use super::model::{Edge, Edges, Face, Fit, Piece, Rim, Turns, turned};
use super::read::EdgeNames;
use crate::kinds::shared::solve;
use crate::puzzle::{
    AnyState, Attempt, Candidate, Constraints, Direction, Extent, Generator, GeneratorRng, Method,
};
use crate::search::Meter;
use crate::source::column_name;

pub(super) const GENERATOR: Generator = Generator {
    usual_size: (3, 3),
    sides: 2..=8,
    most_walls: 0,
    piece_sets: &[],
    goals: &[],
    ready_lengths,
    attempt,
};

/// The rules of one family of puzzles.
#[derive(Clone, Copy)]
struct Style {
    fit: Fit,
    turns: Turns,
    rim: RimStyle,
}

#[derive(Clone, Copy, PartialEq)]
enum RimStyle {
    /// There is no rim, and any edge may lie on the border.
    Open,
    /// The rim has one edge all round, which occurs nowhere else.
    Plain,
    /// The rim prescribes whichever edges the tiling has on its border.
    Shaped,
}

const STYLES: [Style; 4] = [
    // TetraVex
    Style { fit: Fit::Same, turns: Turns::None, rim: RimStyle::Open },
    // Scramble Squares
    Style { fit: Fit::Opposite, turns: Turns::Free, rim: RimStyle::Open },
    // Raging Rapids
    Style { fit: Fit::Tabs, turns: Turns::Together, rim: RimStyle::Shaped },
    // A jigsaw with a plain border
    Style { fit: Fit::Same, turns: Turns::Free, rim: RimStyle::Plain },
];

/// The motifs of a puzzle with knobs. An edge with more than two knobs is hard to tell from others
/// on paper.
const KNOB_MOTIFS: [&str; 4] = ["o", "io", "oi", "oo"];
const FEWEST_MOTIFS: usize = 3;
/// The number of tilings that are tried with each number of motifs.
const TRIES_PER_MOTIF_COUNT: usize = 20;
/// A puzzle with more solutions than this shows that there are too few motifs, so no more tilings
/// are tried with them.
const MOST_SOLUTIONS_TO_RETRY: u64 = 30;
/// The most pieces that the search may place to count the solutions of one puzzle.
const NODE_LIMIT: u64 = 200_000;

/// The most pieces of a puzzle that is quick to generate.
const MOST_READY_PIECES: u32 = 25;
/// The most by which a frame is wider than it is high, unless its size is given.
const MOST_EXTRA_COLUMNS: usize = 2;

/// The frames that the constraints allow, with the smallest first.
fn frames(constraints: &Constraints) -> Vec<Extent> {
    if constraints.size.is_some() {
        return vec![constraints.extent(&GENERATOR)];
    }
    let mut frames = Vec::new();
    for rows in GENERATOR.sides {
        for columns in GENERATOR.sides {
            if (rows..=rows + MOST_EXTRA_COLUMNS).contains(&columns) {
                frames.push(Extent { rows, columns });
            }
        }
    }
    frames.sort_by_key(|frame| frame.area());
    frames
}

fn piece_count(frame: Extent) -> u32 {
    frame.area() as u32
}

fn ready_lengths(constraints: &Constraints) -> Result<RangeInclusive<u32>, String> {
    let counts: Vec<u32> = frames(constraints).into_iter().map(piece_count).collect();
    if counts.iter().any(|count| constraints.lengths.contains(count)) {
        let fewest = counts[0];
        return Ok(fewest..=fewest.max(MOST_READY_PIECES));
    }

    let counts: Vec<String> = counts.iter().map(u32::to_string).collect();
    let frames_hold =
        if constraints.size.is_some() { "this frame holds" } else { "the usual frames hold" };
    Err(format!("the length is the number of pieces, and {frames_hold} {}", counts.join(", ")))
}

/// Tries to make one puzzle of about `aim` pieces, in a random style.
fn attempt(
    constraints: &Constraints,
    aim: u32,
    rng: &mut GeneratorRng,
    meter: &mut Meter,
) -> Attempt {
    let mut frames = frames(constraints);
    frames.retain(|frame| constraints.lengths.contains(&piece_count(*frame)));
    let Some(frame) = frames.into_iter().min_by_key(|frame| piece_count(*frame).abs_diff(aim))
    else {
        return Attempt::Missed(None);
    };

    let style = *STYLES.choose(rng).expect("there are styles");
    let most_motifs = if style.fit == Fit::Tabs { KNOB_MOTIFS.len() } else { frame.area() };
    for motif_count in FEWEST_MOTIFS..=most_motifs {
        for _ in 0..TRIES_PER_MOTIF_COUNT {
            let edges = random_puzzle(style, frame, motif_count, rng);
            if has_interchangeable_pieces(&edges) {
                continue;
            }

            let state = AnyState::new(edges, Vec::new());
            match distinct_solutions(&state, meter) {
                Some(1) => return Attempt::Found(Candidate::new(state, piece_count(frame))),
                Some(..=MOST_SOLUTIONS_TO_RETRY) => {}
                // There are too many solutions, or too many to count, so go on with one more motif.
                _ => {
                    if meter.check_time().is_err() {
                        return Attempt::Missed(None);
                    }
                    break;
                }
            }
        }
    }
    Attempt::Missed(None)
}

/// The number of distinct solutions, or `None` if there is none or counting them takes too long.
fn distinct_solutions(state: &AnyState, meter: &Meter) -> Option<u64> {
    let method = Method { all: true, ..Method::default() };
    let count = solve(state, &method, NODE_LIMIT, meter)?.count?;
    count.is_complete.then_some(count.distinct)
}

/// Whether two pieces could swap places. They would give the one tiling two solutions, of which
/// only one is printed.
fn has_interchangeable_pieces(edges: &Edges) -> bool {
    let facing = if edges.turns == Turns::Free { Facing::Free } else { Facing::Fixed(0) };
    let different: HashSet<_> = edges.pieces.iter().map(|piece| facing.faces(piece.face)).collect();
    different.len() < edges.pieces.len()
}

/// A puzzle that is cut from a random tiling, and so has at least one solution.
fn random_puzzle(
    style: Style,
    extent: Extent,
    motif_count: usize,
    rng: &mut GeneratorRng,
) -> Edges {
    let mut names = EdgeNames::new(style.fit);
    if style.fit == Fit::Tabs {
        for motif in &KNOB_MOTIFS[..motif_count] {
            names.add((*motif).to_owned());
        }
    } else {
        for number in 1..=motif_count {
            names.add(number.to_string());
        }
    }
    let motif_edge_count = names.len() as Edge;
    let border_edge = (style.rim == RimStyle::Plain).then(|| names.add("0".to_owned()));

    let mut edges = Edges {
        extent,
        fit: style.fit,
        turns: style.turns,
        mates: names.mates(),
        names: names.into_names(),
        pieces: Vec::new(),
        halves: None,
        rim: Rim::default(),
    };
    let tiling = random_tiling(&edges, motif_edge_count, border_edge, rng);
    if style.rim != RimStyle::Open {
        edges.rim = rim_around(&edges, &tiling);
    }
    edges.pieces = shuffled_pieces(&tiling, style.turns, rng);
    edges
}

/// A face for each cell in reading order, such that all neighbours fit. The border gets
/// `border_edge` if there is one. Every other edge that is not settled by an earlier neighbour is
/// drawn from the first `motif_edge_count` edges.
fn random_tiling(
    edges: &Edges,
    motif_edge_count: Edge,
    border_edge: Option<Edge>,
    rng: &mut GeneratorRng,
) -> Vec<Face> {
    let mut tiling: Vec<Face> = Vec::new();
    for cell in 0..edges.extent.area() {
        let face = Direction::ALL.map(|side| match (edges.neighbour(cell, side), border_edge) {
            (Some(neighbour), _) if neighbour < cell => {
                edges.mate(tiling[neighbour][side.opposite() as usize])
            }
            (None, Some(border_edge)) => border_edge,
            _ => rng.random_range(..motif_edge_count),
        });
        tiling.push(face);
    }
    tiling
}

/// The rim that prescribes just the edges that a tiling has on its border.
fn rim_around(edges: &Edges, tiling: &[Face]) -> Rim {
    Direction::ALL.map(|side| {
        let cells = edges.border_cells(side);
        Some(cells.into_iter().map(|cell| tiling[cell][side as usize]).collect())
    })
}

/// The pieces of a tiling in a random order, which is never that of the solution. Where pieces may
/// be turned freely, each is turned at random too.
fn shuffled_pieces(tiling: &[Face], turns: Turns, rng: &mut GeneratorRng) -> Vec<Piece> {
    let mut cells: Vec<usize> = (0..tiling.len()).collect();
    while cells.is_sorted() {
        cells.shuffle(rng);
    }

    let mut pieces = Vec::new();
    for (index, cell) in cells.into_iter().enumerate() {
        let quarters: usize = if turns == Turns::Free { rng.random_range(..4) } else { 0 };
        // The labels are letters, since the edges have numbers. After Z comes AA.
        let label = column_name(index).to_uppercase();
        pieces.push(Piece { label, face: turned(tiling[cell], quarters) });
    }
    pieces
}
