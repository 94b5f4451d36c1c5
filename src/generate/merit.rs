//! What a curator goes by: how much a level asks of its player, and what it has in common with others.

use std::collections::BTreeSet;

use crate::puzzle::{Answer, Insight, Method, Part, Playthrough, Reason, hash};
use crate::search::Meter;

/// A search that needs less than this share of the backtracks of a whole one was lucky, and says
/// little of the puzzle.
const LUCKY: u64 = 20;

#[derive(Default)]
pub(super) struct Merit {
    /// Its insight, or where pieces are placed, the backtracks that it takes to find the solution.
    pub demand: f64,
    /// Hashes of how its board looks, and of how its solution goes.
    features: [BTreeSet<u64>; 2],
}

impl Merit {
    /// None for a level that is not worth the paper. `answer` has counted all solutions, if the
    /// kind can.
    pub fn of(answer: &Answer, meter: &Meter) -> Option<Self> {
        let solution = answer.solution()?;
        let (demand, is_routine) = if solution.start().kind().has_moves() {
            solution.insight().map(|insight| (insight.score, insight.is_routine))?
        } else {
            let meter = &mut meter.sibling(meter.time_left());
            let effort = Answer::find(solution.start(), &Method::default(), meter).stats.backtracks;
            (effort as f64, effort == 0 || (effort + 1) * LUCKY < answer.stats.backtracks)
        };
        let is_worthy = !is_routine || answer.length()? < Insight::FEWEST_MOVES;
        is_worthy.then(|| Self { demand, features: [look(solution), course(solution, answer)] })
    }

    /// The mean Jaccard distance of their features, from 0 to 1.
    pub fn distance(&self, other: &Self) -> f64 {
        let jaccard = |(own, other): (&BTreeSet<u64>, _)| {
            1.0 - own.intersection(other).count() as f64 / own.union(other).count() as f64
        };
        self.features.iter().zip(&other.features).map(jaccard).sum::<f64>() / 2.0
    }
}

/// Each part in its place, and as a shape on a board of that size and those settings.
fn look(solution: &Playthrough) -> BTreeSet<u64> {
    let setup = solution.start().state.setup();
    let board = (setup.extent.rows, setup.extent.columns, &setup.settings);
    let of_part = |(nth, part): (usize, &Part)| {
        let shape = Vec::from_iter(part.cells.iter().map(|cell| *cell - part.cells[0]));
        [hash((&part.role, &part.cells, &part.detail)), hash((nth, &part.role, shape, board))]
    };
    setup.parts.iter().enumerate().flat_map(of_part).collect()
}

/// Each move and each pair in a row, by their reasons and by how soon their pieces move again. Two
/// puzzles with one idea have the same, wherever their pieces stand.
fn course(solution: &Playthrough, answer: &Answer) -> BTreeSet<u64> {
    let pieces =
        Vec::from_iter(solution.as_slice().iter().map(|own| Some(own.transition.drag()?.piece)));
    let of_move = |(index, reason): (usize, &Reason)| {
        let again = pieces[index + 1..].iter().position(|later| *later == pieces[index]);
        let mut keys = Vec::new();
        reason.text.visit_keys(&mut |key| keys.push(hash(key)));
        hash((keys, again, reason.enables.map(|later| later - index)))
    };
    let moves =
        Vec::from_iter(solution.explain(answer.metric).reasons.iter().enumerate().map(of_move));
    moves.windows(2).map(hash).chain(moves.iter().copied()).collect()
}
