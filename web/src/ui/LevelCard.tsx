// A level's heading as its printed card has it, and what the search says about it.

import type { ComponentChildren, VNode } from "preact";

import type { About } from "../../generated/board";
import { collect, isCollected } from "../state/collection";
import { judge, verdict } from "../state/level";
import { Button } from "./Button";
import { JobStatus } from "./JobStatus";
import { GRADES, KINDS, type Kind, count, sentence } from "./words";

export function LevelCard({
  level,
  children,
}: {
  level: About;
  children: ComponentChildren;
}): VNode {
  const difficulty = level.entry.difficulty ?? verdict.result.value?.grade ?? "";
  const grade = GRADES.indexOf(difficulty);
  const credits = [level.pack ?? KINDS[level.entry.kind as Kind], level.author];
  return (
    <section class="card level" data-grade={grade} aria-labelledby="level-name">
      <header>
        <div>
          <h2 id="level-name">{level.entry.name}</h2>
          <p>{credits.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="grade">
          {difficulty}
          {grade >= 0 && (
            <span aria-hidden="true">
              {GRADES.map((name, nth) => (
                <i key={name} class={nth <= grade ? "on" : ""} />
              ))}
            </span>
          )}
        </p>
      </header>
      <div class="stack">{children}</div>
    </section>
  );
}

/** In characters. */
const LONGEST_AT_A_GLANCE = 120;

/** Whether the level can be solved, and in how many moves. */
export function Judgement(): VNode {
  const found = verdict.result.value;
  const bound = found?.lowerBound;
  const said = found ? [found.summary, ...found.remarks].map(sentence).join(" ") : "";
  return (
    <div class="judgement" role="status" aria-label="Verdict">
      {said.length > LONGEST_AT_A_GLANCE && found?.fault ? (
        <details>
          <summary class="error">No solution. Why?</summary>
          <p>{said}</p>
        </details>
      ) : (
        found && <p class={found.fault ? "error" : "strong"}>{said}</p>
      )}
      {found?.length !== undefined && !found.isShortest && (
        <p>
          It is not proved shortest
          {bound ? `: no solution has fewer than ${count(bound, "move")}` : ""}.
        </p>
      )}
      {bound !== undefined && verdict.status.value === "done" && (
        <Button onClick={() => judge(true)}>Search on</Button>
      )}
      <JobStatus job={verdict} doing="Searching" retry={() => judge(found !== undefined)} />
    </div>
  );
}

export function CollectButton({ level }: { level: About }): VNode {
  const isIn = isCollected(level.entry.link);
  return (
    <Button icon={isIn ? "done" : "add"} isOff={isIn} onClick={() => collect([level.entry])}>
      {isIn ? "Collected" : "Collect"}
    </Button>
  );
}
