//! Results as one JSON object to a line.

use serde_json::json;

use super::shown::{Shown, drawn, say, status_of};
use crate::message::Remedy;
use crate::puzzle::{Hint, Reason, Stage, Verdict};
use crate::read::BadLevel;
use crate::template::Template;

/// A level's answer as a JSON object.
///
/// Programs may rely on the order of the fields, so a new one goes at the end.
pub(super) fn result(shown: &Shown, words: &Template) -> String {
    let Shown { level, answer, .. } = shown;
    let mut object = json!({
        "id": level.id,
        "kind": level.puzzle.kind().name(),
        "status": status_of(answer),
        "metric": answer.metric.name(),
    });
    match answer.verdict {
        Verdict::Solved { .. } => {
            object["length"] = json!(answer.length());
            object["optimal"] = json!(answer.is_shortest());
            object["moves"] = json!(shown.moves);
        }
        Verdict::Unsolvable(_) => {
            object["reason"] = json!(words.summary(answer));
            object["advice"] = json!(words.remarks(answer));
        }
        Verdict::GaveUp { limit, lower_bound, .. } => {
            object["lower_bound"] = json!(lower_bound);
            object["limit"] = json!(limit.name());
        }
    }
    if let Some(explanation) = &shown.explanation {
        let stage = |stage: &Stage| json!({ "from": stage.from, "to": stage.to, "aim": say(&stage.aim, words) });
        let reason = |reason: &Reason| json!({ "enables": reason.enables, "text": say(&reason.text, words) });
        object["stages"] = explanation.stages.iter().map(stage).collect();
        object["reasons"] = explanation.reasons.iter().map(reason).collect();
    }
    if let Some(hints) = &shown.hints {
        let hint = |hint: &Hint| {
            let board = drawn(hint).map(|at| at.board_line(words.theme()));
            json!({ "text": say(&hint.text, words), "board": board })
        };
        object["hints"] = hints.iter().map(hint).collect();
    }
    if let Some(count) = answer.count() {
        object["solutions"] = json!({ "all": count.all, "distinct": count.distinct });
        if !count.is_complete {
            object["solutions"]["at_least"] = json!(true);
        }
    }
    // Time and memory differ from run to run, so they come only when asked for.
    object["stats"] = if shown.has_stats {
        json!(answer.stats)
    } else {
        json!({ "expanded": answer.stats.expanded, "generated": answer.stats.generated })
    };
    if let Some(goal) = level.puzzle.goal_name() {
        object["goal"] = json!(goal);
    }
    if let Some(task) = level.puzzle.goal_sentence() {
        object["task"] = json!(say(&task, words));
    }
    if answer.solution().is_some() && !answer.is_shortest() {
        object["lower_bound"] = json!(answer.lower_bound());
    }
    format!("{object}\n")
}

pub(super) fn invalid(bad: &BadLevel, spelling: fn(&Remedy) -> String) -> String {
    let errors: Vec<_> = bad.errors.iter().map(|error| error.spelt(spelling).to_string()).collect();
    format!(
        "{}\n",
        json!({ "id": bad.id, "kind": bad.kind, "status": "invalid", "error": errors.join("\n") })
    )
}
