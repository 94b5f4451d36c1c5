//! The hints and the explained moves that follow from a solution which is known already.

use serde::{Deserialize, Serialize};
use stepbook::{Answer, Level, Metric, Verdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::level_of;

use crate::about::{Figure, picture_of};
use crate::look::say;

/// A solution that a search has found.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KnownSolution {
    /// The moves that lead to the position where the search began.
    after: String,
    solution: String,
    is_shortest: bool,
}

/// The help for a player in one position.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// Whether the solution is proved shortest.
    is_shortest: bool,
    hints: Vec<Hint>,
    /// The moves of the solution.
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
struct Hint {
    text: String,
    /// The labels of the pieces that the text names.
    pieces: Vec<String>,
    picture: Option<Figure>,
}

#[derive(Serialize, Tsify)]
struct Step {
    /// The move as it is written.
    text: String,
    /// What the move does, in a sentence.
    meaning: String,
    /// Why the move is made.
    reason: String,
    /// The aim of the stage that the move belongs to.
    aim: String,
}

/// The advice for the position after some moves, if a known solution passes through it.
#[wasm_bindgen]
pub fn advise(
    link: &str,
    moves: &str,
    known: Ts<KnownSolution>,
    is_dark: bool,
) -> Result<Option<Ts<Advice>>, JsError> {
    let level = level_of(link)?;
    let Some(answer) = rest_of(&known.to_rust()?, &level, moves) else { return Ok(None) };

    let mut hints = Vec::new();
    for hint in answer.hints() {
        let picture = |position| picture_of(Level::new(&level.id, position), is_dark);
        hints.push(Hint {
            text: say(&hint.text),
            pieces: hint.text.pieces().into_iter().map(str::to_owned).collect(),
            picture: hint.position.map(picture),
        });
    }
    let advice = Advice { is_shortest: answer.is_shortest(), hints, steps: steps(&answer) };
    Ok(Some(advice.into_ts()?))
}

/// What is left of a known solution in the position after some moves from the level's start.
fn rest_of(known: &KnownSolution, level: &Level, moves: &str) -> Option<Answer> {
    let whole = level.puzzle.replay(&format!("{} {}", known.after, known.solution)).ok()?;
    let mut answer = Answer::given(whole, Metric::Moves);
    if let Verdict::Solved { shortest, .. } = &mut answer.verdict {
        *shortest = known.is_shortest;
    }

    // The moves before the search began were the player's own, and are no advice.
    let searched = answer.after(&known.after)?.length();
    answer.after(moves).filter(|rest| rest.length() <= searched)
}

fn steps(answer: &Answer) -> Vec<Step> {
    let Some(solution) = answer.solution() else { return Vec::new() };
    let Some(explanation) = answer.explain() else { return Vec::new() };

    let mut steps = Vec::new();
    for stage in &explanation.stages {
        for index in stage.indices() {
            let chosen = &solution.as_slice()[index];
            steps.push(Step {
                text: chosen.text(),
                meaning: say(&chosen.explanation()),
                reason: say(&explanation.reasons[index].text),
                aim: say(&stage.aim),
            });
        }
    }
    steps
}
