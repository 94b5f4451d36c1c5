//! Judging and explaining, which may take long.

use std::time::Duration;

use js_sys::Function;
use serde::Serialize;
use stepbook::{Answer, Level, LevelBuilder, Solver};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_shared::{level_of, search_options, solve, watched};

use crate::look::{say, with_words};
use crate::scene::{Figure, Refusal, picture_of};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    summary: String,
    remarks: Vec<String>,
    /// Of the solution, if one was found.
    length: Option<u32>,
    grade: Option<&'static str>,
    is_shortest: bool,
    /// If a proof was given up, the length that it had shown to be necessary.
    lower_bound: Option<u32>,
    /// If there is no solution, what is to blame.
    fault: Option<Refusal>,
}

#[derive(Serialize, Tsify)]
pub struct Advice {
    verdict: Verdict,
    hints: Vec<Hint>,
    steps: Vec<Step>,
}

#[derive(Serialize, Tsify)]
struct Hint {
    text: String,
    /// The labels of those that it names.
    pieces: Vec<String>,
    picture: Option<Figure>,
}

#[derive(Serialize, Tsify)]
struct Step {
    text: String,
    meaning: String,
    reason: String,
    aim: String,
}

impl Verdict {
    fn of(level: &Level, answer: &Answer, lower_bound: Option<u32>) -> Self {
        let kind = level.puzzle.kind();
        let graded = answer
            .length()
            .filter(|length| *length > 0 && answer.is_shortest() && kind.has_moves());
        Self {
            summary: with_words(|words| words.summary(answer)),
            // The page has its own words for a solution that is not proved, with a better bound.
            remarks: match answer.verdict {
                stepbook::Verdict::Solved { shortest: false, .. } => Vec::new(),
                _ => with_words(|words| words.remarks(answer)),
            },
            length: answer.length(),
            grade: graded.map(|length| kind.grade(length).name()),
            is_shortest: answer.is_shortest(),
            lower_bound: lower_bound.filter(|_| !answer.is_shortest()),
            fault: match &answer.verdict {
                stepbook::Verdict::Unsolvable(proof) => Some(Refusal::of(proof.phrases())),
                _ => None,
            },
        }
    }
}

/// Whether the level can be solved, and in how many moves.
#[wasm_bindgen]
pub fn judge(link: &str, is_patient: bool, watcher: Function) -> Result<Ts<Verdict>, JsError> {
    let level = level_of(link)?;
    let (answer, lower_bound) = watched(watcher, || solve(&level, is_patient))?;
    Ok(Verdict::of(&level, &answer, lower_bound).into_ts()?)
}

/// The verdict on a small board, if a moment is enough for it. That spares an edit the way to
/// another worker and back.
#[wasm_bindgen]
pub fn glance(link: &str) -> Result<Option<Ts<Verdict>>, JsError> {
    const MOST_CELLS: usize = 36;
    const MOMENT: Duration = Duration::from_millis(20);
    let level = level_of(link)?;
    let size = LevelBuilder::editing(&level.puzzle).map(|builder| builder.size());
    if !size.is_ok_and(|(columns, rows)| columns * rows <= MOST_CELLS) {
        return Ok(None);
    }
    let answer = Solver::new(search_options(Some(MOMENT))).solve(&level)?;
    let is_final = !matches!(answer.verdict, stepbook::Verdict::GaveUp { .. });
    // The advice on a board without a solution may have been cut short too.
    let verdict =
        (is_final && answer.stats.time < MOMENT).then(|| Verdict::of(&level, &answer, None));
    Ok(verdict.map(|verdict| verdict.into_ts()).transpose()?)
}

/// The hints and the solution from the position after some moves.
#[wasm_bindgen]
pub fn advise(
    link: &str,
    moves: &str,
    is_dark: bool,
    watcher: Function,
) -> Result<Ts<Advice>, JsError> {
    let level = level_of(link)?.after(moves)?;
    let (answer, lower_bound) = watched(watcher, || solve(&level, false))?;
    let hint = |hint: stepbook::Hint| Hint {
        text: say(&hint.text),
        pieces: hint.text.pieces().into_iter().map(str::to_owned).collect(),
        picture: hint.position.map(|position| picture_of(Level::new(&level.id, position), is_dark)),
    };
    let advice = Advice {
        verdict: Verdict::of(&level, &answer, lower_bound),
        hints: answer.hints().into_iter().map(hint).collect(),
        steps: steps(&answer),
    };
    Ok(advice.into_ts()?)
}

fn steps(answer: &Answer) -> Vec<Step> {
    let Some((solution, why)) = answer.solution().zip(answer.explain()) else { return Vec::new() };
    let stages =
        why.stages.iter().flat_map(|stage| stage.indices().map(move |index| (stage, index)));
    let step = |(stage, index): (&stepbook::Stage, usize)| Step {
        text: solution.as_slice()[index].text(),
        meaning: say(&solution.as_slice()[index].explanation()),
        reason: say(&why.reasons[index].text),
        aim: say(&stage.aim),
    };
    stages.map(step).collect()
}
