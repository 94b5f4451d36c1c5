//! What the shared code for sliding pieces needs in order to explain a solution of a sliding-block
//! level, the hints that only this kind has, and a rating of how much insight it takes.
//!
//! Progress is measured as the Manhattan distance of the pieces from their places in the goal.

use super::model::{Anchors, BlockMove, Blocks};
use crate::kinds::shared::{Record, SlidingPieces};
use crate::message::Phrase;
use crate::puzzle::{Assess, Cell, Direction, Fact, Insight, Plan};

impl SlidingPieces for Blocks {
    fn piece_count(&self) -> usize {
        self.pieces.len()
    }

    fn piece(block_move: &BlockMove) -> usize {
        block_move.piece
    }

    fn steps(block_move: &BlockMove) -> Vec<Direction> {
        block_move.steps().collect()
    }

    fn cells(&self, at: &Anchors, piece: usize) -> Vec<Cell> {
        self.pieces[piece].cells(at[piece]).collect()
    }

    fn name(&self, piece: usize) -> Phrase {
        Phrase::name("blocks.piece", "piece", &self.pieces[piece].label, self.is_target(piece))
    }

    fn is_target(&self, piece: usize) -> bool {
        self.pieces[piece].is_wanted
    }

    fn arrival(&self, at: &Anchors, piece: usize) -> Option<&'static str> {
        let goal = self.reached_goal(at)?;
        let is_on_a_place = goal.iter().any(|&(_, place)| place == at[piece]);
        is_on_a_place.then_some("blocks.home")
    }

    /// Names the pieces that lie on the goal and do not belong there.
    fn obstacles(&self, at: &Anchors) -> Option<Phrase> {
        let goal = self.goal_cells(self.only_goal()?);
        let mut names = Vec::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            if !piece.is_wanted && piece.cells(at[index]).any(|cell| goal.contains(&cell)) {
                names.push(self.name(index));
            }
        }
        Phrase::listing("blocks.captions.start", names)
    }

    fn own_facts<'a>(plan: &Plan<'a, Self>, record: &Record) -> Vec<Fact<'a>> {
        let mut facts = Vec::new();
        if let Some(detour) = detour(plan, record) {
            facts.push(Fact::shown(detour).tallied_as("opener.detour"));
        }
        if let Some(index) = plan.moves.iter().position(|chosen| chosen.runs.len() > 1) {
            facts.push(Fact::shown(record.about_move("blocks.hints.corner", index)));
        }
        facts.extend(setting_off(record).map(Fact::shown));
        facts
    }
}

/// The only target makes a move that takes it further from where it ends.
fn detour(plan: &Plan<Blocks>, record: &Record) -> Option<Phrase> {
    let target = record.only_target()?;
    let distance = |index: usize| plan.positions[index][target].distance(plan.end()[target]);
    let mut moves = record.pieces[target].moves.iter();
    moves
        .any(|&index| distance(index + 1) > distance(index))
        .then(|| record.about_piece("blocks.hints.detour", target))
}

/// The direction of the only target's first move, if it makes several.
fn setting_off(record: &Record) -> Option<Phrase> {
    let [first, _, ..] = record.pieces[record.only_target()?].moves[..] else { return None };
    Some(record.about_move("blocks.hints.sets-off", first).with("way", record.way(first)?))
}

impl Assess for Blocks {
    fn insight(solution: &Plan<Self>) -> Option<Insight> {
        Some(Insight::of_detours(solution, |at| distance_to_goal(solution, at)))
    }
}

/// How far the position `at` is from the goal in which `plan` ends, in cells. Each place of that
/// goal adds its distance from the nearest piece that may fill it. A plan that reaches no goal
/// gives 0.
fn distance_to_goal(plan: &Plan<Blocks>, at: &Anchors) -> u32 {
    let Some(goal) = plan.rules.reached_goal(plan.end()) else { return 0 };
    let mut total = 0;
    for &(goal_piece, place) in goal {
        let candidates = plan.rules.candidate_anchors(at, goal_piece);
        total += candidates.map(|anchor| anchor.distance(place)).min().unwrap_or(0);
    }
    total
}
