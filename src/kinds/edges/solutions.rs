//! Turning the tilings that the search finds into solutions, and counting them.
//!
//! A *tiling* is a face for each cell of the frame, in reading order and without labels. A
//! *solution* says which piece lies in each cell and how it is turned. One tiling can stand for
//! many solutions, its *labellings*, because interchangeable pieces can swap places and some pieces
//! look the same when they are turned. The manual calls a tiling a "picture of edges".

use std::ops::ControlFlow;

use super::facing::Facing;
use super::model::{Edges, Face, Placement, Turns, turned};
use super::solver;
use crate::puzzle::{Count, Extent, SolutionSet};
use crate::search::{Limit, Meter, Outcome};

/// The most solutions that are given when all are counted.
const MOST_SHOWN: usize = 24;
/// The most pieces that the search may place for each further facing, once it has a solution.
const NODE_LIMIT_PER_FACING: u64 = 1_000_000;

type Tiling = Vec<Face>;

/// The placements of the pieces that were loose, in reading order.
type Solution = Vec<Placement>;

/// Finds one solution that completes the position `placed`.
///
/// Where all pieces must face one way and the rim is not plain, as in Raging Rapids, each facing is
/// a puzzle of its own. Then it also gives a solution for each other facing in which it soon finds
/// one.
pub(super) fn first(
    edges: &Edges,
    placed: &[Placement],
    meter: &mut Meter,
) -> Outcome<SolutionSet<Placement>> {
    let mut solutions = Vec::new();
    for facing in Facing::allowed(edges, placed) {
        if solutions.is_empty() {
            match first_with_facing(edges, placed, facing, meter) {
                Ok(Some(solution)) => solutions.push(solution),
                Ok(None) => {}
                Err(limit) => return meter.gave_up(limit),
            }
        } else if !edges.has_plain_rim() {
            // There is an answer already, so a limit only means that this facing is left out.
            meter.with_node_limit(NODE_LIMIT_PER_FACING, |meter| {
                if let Ok(Some(solution)) = first_with_facing(edges, placed, facing, meter) {
                    solutions.push(solution);
                }
            });
        }
    }
    outcome(solutions, None)
}

fn first_with_facing(
    edges: &Edges,
    placed: &[Placement],
    facing: Facing,
    meter: &mut Meter,
) -> Result<Option<Solution>, Limit> {
    let mut solution = None;
    solver::for_each_tiling(edges, placed, facing, meter, |tiling| {
        solution = labelling(edges, placed, tiling, facing, 0);
        ControlFlow::Break(())
    })?;
    Ok(solution)
}

/// Counts all solutions that complete the position `placed`, and gives up to [`MOST_SHOWN`] of
/// them.
pub(super) fn all(
    edges: &Edges,
    placed: &[Placement],
    meter: &mut Meter,
) -> Outcome<SolutionSet<Placement>> {
    let rotations = board_rotations(edges, placed);
    let mut count = Count { all: 0, distinct: 0, is_complete: true };
    let mut examples = Examples::default();
    let mut earlier_piece_sets = Vec::new();

    for facing in Facing::allowed(edges, placed) {
        let pieces = piece_set(edges, placed, facing);
        let solutions_per_tiling = labelling_count(&pieces, facing);
        // If the pieces as a set look as they did in an earlier facing, then this one repeats its
        // tilings.
        let has_new_tilings = !earlier_piece_sets.contains(&pieces);
        earlier_piece_sets.push(pieces);

        let result = solver::for_each_tiling(edges, placed, facing, meter, |tiling| {
            // The sum is `None` if it overflows.
            let sum = solutions_per_tiling.and_then(|solutions| count.all.checked_add(solutions));
            count.all = sum.unwrap_or(u64::MAX);
            count.is_complete = sum.is_some();

            // The search finds every rotation of a tiling, and only the canonical one is counted as
            // distinct.
            let canonical = canonical_rotation(tiling, edges.extent, &rotations);
            if has_new_tilings && canonical == tiling {
                count.distinct += 1;
            }
            examples.offer(tiling, facing, canonical);
            ControlFlow::Continue(())
        });

        if let Err(limit) = result {
            if examples.different.is_empty() {
                return meter.gave_up(limit);
            }
            // The search may have met a tiling without getting as far as its canonical rotation.
            count.distinct = count.distinct.max(examples.different.len() as u64);
            count.is_complete = false;
            break;
        }
    }
    outcome(examples.solutions(edges, placed), Some(count))
}

fn outcome(mut solutions: Vec<Solution>, count: Option<Count>) -> Outcome<SolutionSet<Placement>> {
    if solutions.is_empty() {
        return Outcome::Exhausted;
    }
    let first = solutions.remove(0);
    // All solutions have the same length, which is the number of loose pieces.
    Outcome::Found { path: SolutionSet { first, others: solutions, count }, shortest: true }
}

/// The tilings that are kept to be shown, each with the facing in which it was found.
#[derive(Default)]
struct Examples {
    /// Tilings of which none is a rotation of another.
    different: Vec<(Tiling, Facing)>,
    /// The canonical rotation of each tiling in `different`.
    canonical_forms: Vec<Tiling>,
    /// Further tilings, which are shown if there are too few different ones.
    others: Vec<(Tiling, Facing)>,
}

impl Examples {
    /// Keeps a tiling if there is room for it. `canonical` is its canonical rotation.
    fn offer(&mut self, tiling: &[Face], facing: Facing, canonical: Tiling) {
        if self.different.len() < MOST_SHOWN && !self.canonical_forms.contains(&canonical) {
            self.canonical_forms.push(canonical);
            self.different.push((tiling.to_vec(), facing));
        } else if self.others.len() < MOST_SHOWN {
            self.others.push((tiling.to_vec(), facing));
        }
    }

    /// Up to [`MOST_SHOWN`] solutions, with those first that look different. Every tiling has its
    /// first labelling shown before any has its second.
    fn solutions(&self, edges: &Edges, placed: &[Placement]) -> Vec<Solution> {
        let mut solutions = Vec::new();
        for number in 0..MOST_SHOWN {
            for (tiling, facing) in self.different.iter().chain(&self.others) {
                solutions.extend(labelling(edges, placed, tiling, *facing, number));
                if solutions.len() == MOST_SHOWN {
                    return solutions;
                }
            }
        }
        solutions
    }
}

/// The loose pieces without their labels: for each, the faces that it can show. The list is sorted,
/// so interchangeable pieces stand side by side, and two such lists can be compared.
fn piece_set(edges: &Edges, placed: &[Placement], facing: Facing) -> Vec<Vec<Face>> {
    let loose = edges.loose_pieces(placed);
    let mut pieces: Vec<Vec<Face>> =
        loose.into_iter().map(|piece| facing.faces(edges.pieces[piece].face)).collect();
    pieces.sort_unstable();
    pieces
}

/// The number of labellings that each tiling has with this [set of pieces](piece_set), or `None` if
/// it overflows.
///
/// A class of `n` interchangeable pieces can be put on its cells in `n!` ways. If `t` turns of such
/// a piece show the same face, each of the pieces adds a factor of `t`.
fn labelling_count(pieces: &[Vec<Face>], facing: Facing) -> Option<u64> {
    let mut count: u64 = 1;
    for class in pieces.chunk_by(|a, b| a == b) {
        let turns_per_face = facing.quarters().len() / class[0].len();
        for pieces_left in 1..=class.len() {
            count = count.checked_mul((pieces_left * turns_per_face) as u64)?;
        }
    }
    Some(count)
}

/// The labelling of a tiling that has this `number`, counted from 0, or `None` if there are not so
/// many.
///
/// The number is read in a mixed radix. Each cell takes one digit from it, which picks one of the
/// loose pieces and turns that show the cell's face.
fn labelling(
    edges: &Edges,
    placed: &[Placement],
    tiling: &[Face],
    facing: Facing,
    mut number: usize,
) -> Option<Solution> {
    let mut loose = edges.loose_pieces(placed);
    let mut solution = Vec::new();
    for face in &tiling[placed.len()..] {
        let mut choices = Vec::new();
        for &piece in &loose {
            for quarters in facing.quarters() {
                let placement = Placement { piece, quarters };
                if edges.face(&placement) == *face {
                    choices.push(placement);
                }
            }
        }

        let chosen = choices[number % choices.len()];
        number /= choices.len();
        loose.retain(|piece| *piece != chosen.piece);
        solution.push(chosen);
    }
    (number == 0).then_some(solution)
}

/// The rotations of the whole board, in quarter turns, that make a solution of every solution. They
/// always include 0.
fn board_rotations(edges: &Edges, placed: &[Placement]) -> Vec<usize> {
    let mut rotations = vec![0];
    if !placed.is_empty() || !edges.has_plain_rim() {
        return rotations;
    }

    let is_square = edges.extent.rows == edges.extent.columns;
    let pieces_after = |quarters| piece_set(edges, &[], Facing::Fixed(quarters));
    for quarters in 1..4 {
        let keeps_frame = quarters == 2 || is_square;
        // Pieces that may not be turned must look the same as a set after the rotation.
        if keeps_frame && (edges.turns != Turns::None || pieces_after(quarters) == pieces_after(0))
        {
            rotations.push(quarters);
        }
    }
    rotations
}

/// The least of a tiling's `rotations`, which stands for them all.
fn canonical_rotation(tiling: &[Face], extent: Extent, rotations: &[usize]) -> Tiling {
    rotations.iter().map(|quarters| rotated(tiling, extent, *quarters)).min().unwrap_or_default()
}

/// A tiling after the whole board has been turned clockwise. For an odd number of `quarters`, the
/// frame must be square.
fn rotated(tiling: &[Face], extent: Extent, quarters: usize) -> Tiling {
    let last = tiling.len() - 1;
    let side = extent.columns;
    // A quarter turn brings the piece from (side - 1 - column, row) to (row, column).
    let source_in_quarter_turn = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        (side - 1 - column) * side + row
    };
    // A half turn reverses the reading order.
    let source = |cell: usize| match quarters {
        0 => cell,
        1 => source_in_quarter_turn(cell),
        2 => last - cell,
        _ => last - source_in_quarter_turn(cell),
    };
    (0..=last).map(|cell| turned(tiling[source(cell)], quarters)).collect()
}
