//! From the pictures that the solver finds to solutions with labels, and to their number.

use std::ops::ControlFlow;

use super::model::{Edges, Pattern, Placement, Turns, turned};
use super::solver::{self, Facing};
use crate::puzzle::{Count, Extent, SolutionSet};
use crate::search::{Meter, Outcome};

const MOST_SHOWN: usize = 24;
/// Placings to spend on each further facing, once there is a solution.
const EFFORT_FOR_FACING: u64 = 1_000_000;

/// One solution. Where all pieces face one way in a shaped rim, one for each way that they can.
pub(super) fn first(
    edges: &Edges,
    placed: &[Placement],
    meter: &mut Meter,
) -> Outcome<SolutionSet<Placement>> {
    let mut found = Vec::new();
    for facing in solver::facings(edges, placed) {
        let is_first = found.is_empty();
        let mut search = |meter: &mut Meter| {
            solver::fill(edges, placed, facing, meter, |picture| {
                found.extend(labelled(edges, placed, picture, facing, 0));
                ControlFlow::Break(())
            })
        };
        if is_first {
            if let Err(limit) = search(meter) {
                return meter.gave_up(limit);
            }
        } else if !edges.has_plain_rim() {
            meter.with_node_limit(EFFORT_FOR_FACING, search);
        }
    }
    outcome(found, None)
}

fn outcome(
    mut found: Vec<Vec<Placement>>,
    count: Option<Count>,
) -> Outcome<SolutionSet<Placement>> {
    if found.is_empty() {
        return Outcome::Exhausted;
    }
    Outcome::Found {
        path: SolutionSet { first: found.remove(0), others: found, count },
        shortest: true,
    }
}

/// Counts every solution, and keeps some to show: those that look different first.
pub(super) fn all(
    edges: &Edges,
    placed: &[Placement],
    meter: &mut Meter,
) -> Outcome<SolutionSet<Placement>> {
    let mut count = Count { all: 0, distinct: 0, is_complete: true };
    let (mut different, mut repeated) = (Vec::new(), Vec::new());
    let mut looks = Vec::new();
    let board_turns = board_turns(edges, placed);
    let facings = solver::facings(edges, placed);
    for (index, &facing) in facings.iter().enumerate() {
        let stock = sorts(edges, placed, facing);
        // If the pieces as a set look as they did facing another way, so do all pictures.
        let is_new = facings[..index].iter().all(|earlier| sorts(edges, placed, *earlier) != stock);
        let ways = labellings(&stock, facing);
        let ended = solver::fill(edges, placed, facing, meter, |picture| {
            let all = ways.and_then(|ways| count.all.checked_add(ways));
            (count.all, count.is_complete) = (all.unwrap_or(u64::MAX), all.is_some());
            let look = board_turns
                .iter()
                .map(|quarters| turned_board(picture, edges.extent, *quarters))
                .min()
                .unwrap_or_default();
            count.distinct += u64::from(is_new && look == picture);
            if different.len() < MOST_SHOWN && !looks.contains(&look) {
                looks.push(look);
                different.push((picture.to_vec(), facing));
            } else if repeated.len() < MOST_SHOWN {
                repeated.push((picture.to_vec(), facing));
            }
            ControlFlow::Continue(())
        });
        match ended {
            Ok(_) => {}
            Err(limit) if different.is_empty() => return meter.gave_up(limit),
            Err(_) => {
                count = Count {
                    distinct: count.distinct.max(different.len() as u64),
                    is_complete: false,
                    ..count
                };
                break;
            }
        }
    }
    let pictures = [different, repeated].concat();
    let nth_of_each = |nth| {
        pictures
            .iter()
            .filter_map(move |(picture, facing)| labelled(edges, placed, picture, *facing, nth))
    };
    outcome((0..MOST_SHOWN).flat_map(nth_of_each).take(MOST_SHOWN).collect(), Some(count))
}

/// The faces of each loose piece, with those of a sort side by side.
fn sorts(edges: &Edges, placed: &[Placement], facing: Facing) -> Vec<Vec<Pattern>> {
    let mut sorts: Vec<_> = edges
        .loose(placed)
        .into_iter()
        .map(|piece| solver::faces(edges.pieces[piece].face, facing))
        .collect();
    sorts.sort_unstable();
    sorts
}

/// How many solutions show one picture: pieces of a sort can swap, and some look the same turned.
fn labellings(sorts: &[Vec<Pattern>], facing: Facing) -> Option<u64> {
    let choices = sorts.chunk_by(|a, b| a == b).flat_map(|alike| {
        (1..=alike.len()).map(|left| left * solver::quarters(facing).len() / alike[0].len())
    });
    choices.map(|choices| choices as u64).try_fold(1, u64::checked_mul)
}

/// The quarter turns of the whole board that make a solution of every solution.
fn board_turns(edges: &Edges, placed: &[Placement]) -> Vec<usize> {
    let keeps_frame = |quarters: usize| {
        placed.is_empty()
            && edges.has_plain_rim()
            && (quarters == 2 || edges.extent.rows == edges.extent.columns)
    };
    let keeps_pieces = |quarters| {
        edges.turns != Turns::None
            || sorts(edges, &[], Some(quarters)) == sorts(edges, &[], Some(0))
    };
    (0..4)
        .filter(|&quarters| quarters == 0 || (keeps_frame(quarters) && keeps_pieces(quarters)))
        .collect()
}

fn turned_board(picture: &[Pattern], extent: Extent, quarters: usize) -> Vec<Pattern> {
    let (last, side) = (picture.len() - 1, extent.columns);
    let source = |place: usize| {
        let once = || (side - 1 - place % side) * side + place / side;
        match quarters {
            0 => place,
            1 => once(),
            2 => last - place,
            _ => last - once(),
        }
    };
    (0..=last).map(|place| turned(picture[source(place)], quarters)).collect()
}

/// The nth way to make a picture of the loose pieces, if there are so many.
fn labelled(
    edges: &Edges,
    placed: &[Placement],
    picture: &[Pattern],
    facing: Facing,
    mut nth: usize,
) -> Option<Vec<Placement>> {
    let mut loose = edges.loose(placed);
    let place = |face: &Pattern| {
        let placements = loose.iter().flat_map(|&piece| {
            solver::quarters(facing).map(move |quarters| Placement { piece, quarters })
        });
        let choices: Vec<_> =
            placements.filter(|placement| edges.face(placement) == *face).collect();
        let chosen = choices[nth % choices.len()];
        nth /= choices.len();
        loose.retain(|piece| *piece != chosen.piece);
        chosen
    };
    let placements = picture[placed.len()..].iter().map(place).collect();
    (nth == 0).then_some(placements)
}
