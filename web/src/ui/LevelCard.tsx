// A level's heading as its printed card has it, and what the search says about it.

import type { ComponentChildren, VNode } from "preact";

import type { About, Verdict } from "../../generated/board";
import { collect, isCollected } from "../state/collection";
import { judge, verdict } from "../state/level";
import { Button } from "./Button";
import { JobStatus } from "./JobStatus";
import { kindOf } from "./kinds";
import { GRADES, count, sentence } from "./words";

/** In characters. A longer account of why there is no solution is folded away. */
const LONGEST_AT_A_GLANCE = 120;

/** A dot for each grade, filled up to the grade with this index. */
function GradeDots({ grade }: { grade: number }): VNode {
  return (
    <span aria-hidden="true">
      {GRADES.map((name, nth) => (
        <i key={name} class={nth <= grade ? "on" : ""} />
      ))}
    </span>
  );
}

export function LevelCard({
  level,
  children,
}: {
  level: About;
  children: ComponentChildren;
}): VNode {
  const difficulty = level.entry.difficulty ?? verdict.result.value?.grade ?? "";
  // A file may have its own word for the difficulty, which gives -1 here.
  const grade = GRADES.indexOf(difficulty);
  const credits = [level.pack ?? kindOf(level).title, level.author];
  return (
    <section class="card level" data-grade={grade} aria-labelledby="level-name">
      <header>
        <div>
          <h2 id="level-name">{level.entry.name}</h2>
          <p>{credits.filter(Boolean).join(" · ")}</p>
        </div>
        <p class="grade">
          {difficulty}
          {grade >= 0 && <GradeDots grade={grade} />}
        </p>
      </header>
      <div class="stack">{children}</div>
    </section>
  );
}

function Summary({ found }: { found: Verdict }): VNode {
  const text = [found.summary, ...found.remarks].map(sentence).join(" ");
  if (found.fault && text.length > LONGEST_AT_A_GLANCE) {
    return (
      <details>
        <summary class="error">No solution. Why?</summary>
        <p>{text}</p>
      </details>
    );
  }
  return <p class={found.fault ? "error" : "strong"}>{text}</p>;
}

/** Says whether the level can be solved and in how many moves, or shows the search for that. */
export function Judgement(): VNode {
  const found = verdict.result.value;
  const lowerBound = found?.lowerBound;
  const isUnproved = found?.length !== undefined && !found.isShortest;
  const canSearchOn = lowerBound !== undefined && verdict.status.value === "done";
  return (
    <div class="judgement" role="status" aria-label="Verdict">
      {found && <Summary found={found} />}
      {isUnproved && (
        <p>
          It is not proved shortest
          {lowerBound ? `: no solution has fewer than ${count(lowerBound, "move")}` : ""}.
        </p>
      )}
      {canSearchOn && <Button onClick={() => judge(true)}>Search on</Button>}
      <JobStatus job={verdict} doing="Searching" retry={() => judge(found !== undefined)} />
    </div>
  );
}

/** Adds the level to the collection, which is what a book is printed from. */
export function CollectButton({ level }: { level: About }): VNode {
  const isIn = isCollected(level.entry.link);
  return (
    <Button icon={isIn ? "done" : "add"} isOff={isIn} onClick={() => collect([level.entry])}>
      {isIn ? "Collected" : "Collect"}
    </Button>
  );
}
