//! Why a solution's moves are made. The links and the stages are found here for every kind, and a
//! kind has the words for them.

use std::hash::Hash;
use std::ops::Range;

use super::plan::{Effect, Links, Plan};
use super::rules::Rules;
use super::stages;
use crate::message::Phrase;

pub(crate) trait Explain: Rules {
    /// Something that a move may need, such as an empty cell.
    type Condition: Copy + Eq + Hash;

    fn effect(&self, before: &Self::Position, chosen: &Self::Move) -> Effect<Self::Condition>;

    /// Each move's purpose in a sentence.
    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase>;

    /// For each move that may end a stage, what that is worth: from 0 to about 2.
    fn milestones(plan: &Plan<Self>, links: &Links) -> Vec<Option<f64>>;

    /// For each stage, what its last move brings about.
    fn aims(plan: &Plan<Self>, links: &Links, stages: &[Range<usize>]) -> Vec<Phrase>;

    /// A sentence on the piece that matters most.
    fn key_piece(plan: &Plan<Self>, links: &Links) -> Option<Phrase>;

    /// A sentence on what the cells of a position do not show.
    fn aside(&self, _at: &Self::Position) -> Option<Phrase> {
        None
    }
}

/// One sentence after another.
pub(crate) fn both(first: Phrase, second: Phrase) -> Phrase {
    Phrase::new("explain.both").with("first", first).with("second", second)
}

/// Why the moves of a solution are made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Explanation {
    /// They cover the moves in order.
    pub stages: Vec<Stage>,
    /// One for each move.
    pub reasons: Vec<Reason>,
    pub(super) key_piece: Option<Phrase>,
    /// On the position after half of the moves.
    pub(super) aside: Option<Phrase>,
}

/// Moves in a row that have one aim.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The number of its first move, from 1.
    pub from: usize,
    /// The number of its last move, which reaches the aim.
    pub to: usize,
    /// In a sentence.
    pub aim: Phrase,
}

/// Why one move is made.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The number of the first later move that needs a cell, a gap or a plank that this provides.
    pub enables: Option<usize>,
    /// In a sentence.
    pub text: Phrase,
}

impl Stage {
    /// The indices of its moves.
    pub fn indices(&self) -> Range<usize> {
        self.from - 1..self.to
    }

    /// "1–9", or the number of its only move.
    pub fn numbers(&self) -> String {
        if self.from == self.to {
            self.to.to_string()
        } else {
            format!("{}–{}", self.from, self.to)
        }
    }
}

impl Explanation {
    /// The stage of the move at an index, if it is one.
    pub(crate) fn stage_of(&self, index: usize) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.indices().contains(&index))
    }

    pub(super) fn of<E: Explain>(plan: &Plan<E>) -> Self {
        let played = plan.positions.iter().zip(&plan.moves);
        let effects: Vec<_> = played.map(|(at, chosen)| plan.rules.effect(at, chosen)).collect();
        let links = Links::of(&effects, plan.is_solved);
        let stages = stages::cut(&links, &E::milestones(plan, &links));
        let stage = |(aim, moves): (Phrase, &Range<usize>)| Stage {
            from: moves.start + 1,
            to: moves.end,
            aim,
        };
        let enabled = links.purposes.iter().map(|purpose| purpose.enabled().map(|later| later + 1));
        let reasons = E::reasons(plan, &links).into_iter().zip(enabled);
        Self {
            stages: E::aims(plan, &links, &stages).into_iter().zip(&stages).map(stage).collect(),
            reasons: reasons.map(|(text, enables)| Reason { enables, text }).collect(),
            key_piece: E::key_piece(plan, &links),
            aside: plan.rules.aside(plan.positions[plan.moves.len() / 2]),
        }
    }
}
