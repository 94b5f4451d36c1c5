//! Results as one JSON object to a line.

use serde_json::json;
use stepbook::{BadLevel, Limit, Template, Verdict};

use super::Shown;

pub(super) fn result(shown: &Shown, template: &Template) -> String {
    let Shown { level, answer, .. } = shown;
    let mut object = json!({
        "id": level.id,
        "kind": level.puzzle.kind().name(),
        "status": shown.status(),
        "metric": answer.metric.name(),
    });
    match answer.verdict {
        Verdict::Solved { .. } => {
            object["length"] = json!(answer.length());
            object["optimal"] = json!(shown.is_shortest());
            object["moves"] = json!(shown.moves);
        }
        Verdict::Unsolvable(_) => object["reason"] = json!(template.summary(answer)),
        Verdict::GaveUp { limit, lower_bound, .. } => {
            object["lower_bound"] = json!(lower_bound);
            object["limit"] = json!(if limit == Limit::Memory { "memory" } else { "time" });
        }
    }
    object["stats"] =
        json!({ "expanded": answer.stats.expanded, "generated": answer.stats.generated });
    format!("{object}\n")
}

pub(super) fn invalid(bad: &BadLevel) -> String {
    format!(
        "{}\n",
        json!({ "id": bad.id, "kind": bad.kind, "status": "invalid", "error": bad.to_string() })
    )
}
