// Says whether the current level can be solved, and in how many moves.

import type { VNode } from "preact";

import type { Verdict } from "../../generated/board";
import { plural, t } from "../language/language";
import { sentence } from "../language/names";
import { link } from "../state/level";
import { isHalted, search, searchJob, verdict } from "../state/search";
import { Button } from "./Button";

/** In characters. A longer account of why there is no solution is folded away. */
const LONGEST_AT_A_GLANCE = 120;

function Summary({ found }: { found: Verdict }): VNode {
  const text = [found.summary, ...found.remarks].map(sentence).join(" ");
  if (found.fault && text.length > LONGEST_AT_A_GLANCE) {
    return (
      <details>
        <summary class="error">{t("No solution. Why?")}</summary>
        <p>{text}</p>
      </details>
    );
  }
  if (found.length === undefined || found.isShortest) {
    return <p class={found.fault ? "error" : "strong"}>{text}</p>;
  }
  return (
    <p>
      <b>{text}</b>{" "}
      {plural(
        found.lowerBound ?? 1,
        "It is not proved shortest: no solution has fewer than {n} move.",
        "It is not proved shortest: no solution has fewer than {n} moves.",
      )}
    </p>
  );
}

export function Judgement(): VNode {
  const found = verdict.value;
  const isOpen = found ? !found.isShortest && !found.fault : isHalted.value;
  return (
    <div class="judgement" role="status" aria-label={t("Verdict")}>
      {found && <Summary found={found} />}
      {isOpen && searchJob.status.value !== "running" && (
        <Button onClick={() => search(link.value, "", found !== undefined)}>
          {t("Search on")}
        </Button>
      )}
    </div>
  );
}
