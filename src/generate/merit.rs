//! What curating goes by: how much a level demands of its player, and how it differs from others.
//!
//! To compare levels, each is described by sets of *features*, which are hashes of small facts
//! about it. Two levels are the more alike, the more features they share.

use foldhash::HashSet;

use super::idea::Idea;
use crate::puzzle::{Answer, DemandMeasure, Insight, Method, Playthrough, hash};
use crate::search::Meter;

/// If counting all solutions takes more than this many times the backtracks of finding the first,
/// then the search for the first was lucky, and says little about the puzzle.
const LUCKY_RATIO: u64 = 20;

type Features = HashSet<u64>;

#[derive(Default)]
pub(super) struct Merit {
    /// How much the level demands, by the [`DemandMeasure`] of its kind.
    pub demand: f64,
    /// The idea of its solution. A kind that is measured by backtracks has none, since its pieces
    /// are placed in a fixed order.
    pub idea: Option<Idea>,
    board_features: Features,
    /// A feature for the purpose of each move, and one for each two in a row.
    solution_features: Features,
}

impl Merit {
    /// The merit of a solved level, or none if the level is not worth printing. The search that
    /// gave `answer` must have counted all solutions, if the kind can do that.
    pub fn of(answer: &Answer, meter: &Meter) -> Option<Self> {
        let solution = answer.solution()?;
        let measure = solution.start().kind().demand_measure;
        let Insight { score, is_routine } = match measure {
            DemandMeasure::Insight => solution.insight()?,
            DemandMeasure::Backtracks => rate_by_backtracks(solution, answer, meter),
        };
        // A very short level cannot help being routine, and is kept all the same.
        if is_routine && answer.length()? >= Insight::FEWEST_MOVES {
            return None;
        }

        let drags = solution.as_slice().iter().map(|chosen| chosen.transition.drag());
        let pieces: Vec<_> = drags.map(|drag| Some(drag?.piece)).collect();
        let purposes = purposes(solution, answer, &pieces);
        let has_idea = matches!(measure, DemandMeasure::Insight);
        Some(Self {
            demand: score,
            idea: has_idea.then(|| Idea::of(answer, &pieces, &purposes)),
            board_features: board_features(solution),
            solution_features: purposes.windows(2).map(hash).chain(purposes.clone()).collect(),
        })
    }

    pub fn shares_idea_with(&self, other: &Self) -> bool {
        self.idea.as_ref().zip(other.idea.as_ref()).is_some_and(|(a, b)| a.is_shared_with(b))
    }

    /// How much two levels differ, from 0 to 1. The board and the solution count for half each.
    pub fn distance(&self, other: &Self) -> f64 {
        let boards = jaccard_distance(&self.board_features, &other.board_features);
        let solutions = jaccard_distance(&self.solution_features, &other.solution_features);
        (boards + solutions) / 2.0
    }
}

/// Searches again, for the first solution only, and scores the backtracks that this takes.
fn rate_by_backtracks(solution: &Playthrough, counted: &Answer, meter: &Meter) -> Insight {
    let mut meter = meter.sibling(meter.time_left());
    let backtracks =
        Answer::find(solution.start(), &Method::default(), &mut meter).stats.backtracks;
    let was_lucky = (backtracks + 1) * LUCKY_RATIO < counted.stats.backtracks;
    Insight { score: backtracks as f64, is_routine: backtracks == 0 || was_lucky }
}

fn jaccard_distance(a: &Features, b: &Features) -> f64 {
    let shared = a.intersection(b).count();
    1.0 - shared as f64 / (a.len() + b.len() - shared) as f64
}

/// Two features for each part. One is the part in its place. The other is only its shape, together
/// with its index and with the size and the settings of the board.
fn board_features(solution: &Playthrough) -> Features {
    let setup = solution.start().state.setup();
    let board = (setup.extent.rows, setup.extent.columns, &setup.settings);

    let mut features = Features::default();
    for (index, part) in setup.parts.iter().enumerate() {
        features.insert(hash((&part.role, &part.cells, &part.detail)));
        features.insert(hash((index, &part.role, part.shape(), board)));
    }
    features
}

/// A hash of what each move is for: the wording of its reason, how soon its piece moves again, and
/// how soon a later move needs it. So two puzzles with one trick share these, wherever their pieces
/// stand. `pieces` has the piece of each move.
fn purposes(solution: &Playthrough, answer: &Answer, pieces: &[Option<usize>]) -> Vec<u64> {
    let mut moves = Vec::new();
    for (index, reason) in solution.explain(answer.metric).reasons.iter().enumerate() {
        let mut wording = Vec::new();
        reason.text.visit_keys(&mut |key| wording.push(hash(key)));
        let until_moved_again =
            pieces[index + 1..].iter().position(|later| *later == pieces[index]);
        let until_needed = reason.enables.map(|later| later - index);
        moves.push(hash((wording, until_moved_again, until_needed)));
    }
    moves
}
