//! Explains why the moves of a solution are made.
//!
//! A kind says what each move needs and does. From that `plan.rs` finds the causal links between
//! the moves, and `stages.rs` cuts them into stages. The kind then puts both into words.

use std::hash::Hash;
use std::ops::Range;

use super::fact::Fact;
use super::plan::{Effect, Links, Plan};
use super::rules::Rules;
use super::stages;
use crate::message::Phrase;

pub(crate) trait Explain: Rules {
    /// Something that a move may need, such as an empty cell.
    type Condition: Copy + Eq + Hash;

    /// The conditions that a move needs, adds and deletes.
    fn effect(&self, before: &Self::Position, chosen: &Self::Move) -> Effect<Self::Condition>;

    /// Each move's purpose in a sentence.
    fn reasons(plan: &Plan<Self>, links: &Links) -> Vec<Phrase>;

    /// An entry for each move. If a stage may end with the move, the entry says how good an end it
    /// makes, from 0 to about 2.
    fn milestones(plan: &Plan<Self>, links: &Links) -> Vec<Option<f64>>;

    /// For each stage, a sentence on what its last move brings about. A stage is given as the
    /// indices of its moves, and need not end on a milestone.
    fn aims(plan: &Plan<Self>, links: &Links, stages: &[Range<usize>]) -> Vec<Phrase>;

    /// What is special to a solution of at least two moves, with the most telling fact first. No
    /// two facts are of the same sort.
    fn facts<'a>(plan: &Plan<'a, Self>) -> Vec<Fact<'a>>;

    /// A sentence to stand under a picture of the start, such as which pieces are in the way.
    fn opening(&self, at: &Self::Position) -> Option<Phrase> {
        self.aside(at)
    }

    /// A sentence on what the cells of a position do not show.
    fn aside(&self, _at: &Self::Position) -> Option<Phrase> {
        None
    }
}

/// Joins two sentences into one phrase.
pub(crate) fn both(first: Phrase, second: Phrase) -> Phrase {
    Phrase::new("explain.both").with("first", first).with("second", second)
}

/// Why the moves of a solution are made.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Explanation {
    /// The stages, which cover the moves in order.
    pub stages: Vec<Stage>,
    /// A reason for each move.
    pub reasons: Vec<Reason>,
}

/// Moves in a row that have one aim.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The number of its first move, from 1.
    pub from: usize,
    /// The number of its last move, which reaches the aim.
    pub to: usize,
    /// What the stage brings about, in a sentence.
    pub aim: Phrase,
}

/// Why one move is made.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The number of the first later move that needs a cell, a gap or a plank that this provides.
    pub enables: Option<usize>,
    /// The reason in a sentence.
    pub text: Phrase,
}

impl Stage {
    /// The stages that have these indices of moves and these aims.
    fn all(ranges: &[Range<usize>], aims: Vec<Phrase>) -> Vec<Self> {
        let mut stages = Vec::new();
        for (indices, aim) in ranges.iter().zip(aims) {
            stages.push(Self { from: indices.start + 1, to: indices.end, aim });
        }
        stages
    }

    /// The indices of its moves, from 0.
    pub fn indices(&self) -> Range<usize> {
        self.from - 1..self.to
    }

    /// The numbers of its moves as text, such as "1–9", or "4" for a single move.
    pub fn numbers(&self) -> String {
        if self.from == self.to {
            self.to.to_string()
        } else {
            format!("{}–{}", self.from, self.to)
        }
    }
}

impl Explanation {
    /// The stage of the move at an index, if there is such a move.
    pub(crate) fn stage_of(&self, index: usize) -> Option<&Stage> {
        self.stages.iter().find(|stage| stage.indices().contains(&index))
    }

    pub(super) fn of<E: Explain>(plan: &Plan<E>) -> Self {
        let links = links_of(plan);
        let mut reasons = Vec::new();
        for (text, purpose) in E::reasons(plan, &links).into_iter().zip(&links.purposes) {
            reasons.push(Reason { enables: purpose.enabled().map(|index| index + 1), text });
        }

        let ranges = stages::cut(&links, &E::milestones(plan, &links));
        Self { stages: Stage::all(&ranges, E::aims(plan, &links, &ranges)), reasons }
    }
}

/// Cuts a plan into `count` stages of at most `most_moves` each.
pub(super) fn counted_stages<E: Explain>(
    plan: &Plan<E>,
    count: usize,
    most_moves: usize,
) -> Vec<Stage> {
    let links = links_of(plan);
    let ranges = stages::cut_into(count, most_moves, &links, &E::milestones(plan, &links));
    Stage::all(&ranges, E::aims(plan, &links, &ranges))
}

fn links_of<E: Explain>(plan: &Plan<E>) -> Links {
    let played = plan.positions.iter().zip(&plan.moves);
    let effects: Vec<_> = played.map(|(at, chosen)| plan.rules.effect(at, chosen)).collect();
    Links::of(&effects, plan.is_solved)
}
