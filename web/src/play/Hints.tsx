import type { VNode } from "preact";

import type { Step } from "../../generated/board";
import { Button } from "../ui/Button";
import { JobStatus } from "../ui/JobStatus";
import { Picture } from "../ui/Picture";
import { sentence } from "../ui/words";
import { advance, advice, climb, rungs, shown } from "./advice";

function Why({ step }: { step: Step }): VNode {
  return (
    <>
      <p>
        {step.meaning} {step.reason}
      </p>
      <p class="muted">The aim: {step.aim}</p>
    </>
  );
}

function Ladder(): VNode | null {
  const found = advice.result.value;
  if (!found || rungs.value === 0) return null;
  const {
    verdict,
    hints,
    steps: [next],
  } = found;
  if (!next) {
    return (
      <div class="hint">
        <h2>From this position</h2>
        <p>{[verdict.summary, ...verdict.remarks].map(sentence).join(" ")}</p>
      </div>
    );
  }
  const hint = hints[rungs.value - 1];
  return (
    <div class="hint" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
      <h2>{hint ? `Hint ${rungs.value} of ${hints.length}` : "The next move"}</h2>
      {hint ? <p>{hint.text}</p> : <Why step={next} />}
      {hint?.picture && <Picture svg={hint.picture[0]} alt={hint.picture[1]} />}
      {!verdict.isShortest && (
        <p class="muted">It follows a solution that is not proved shortest.</p>
      )}
      <div class="row">
        <Button onClick={hint ? () => climb(hints.length) : advance}>
          {hint ? "Tell me the move" : "Make this move"}
        </Button>
      </div>
    </div>
  );
}

export function Hints(): VNode {
  const last = shown.value;
  return (
    <div class="hints" role="status" aria-label="Hints">
      <JobStatus job={advice} doing="Searching" />
      <Ladder />
      {last && (
        <div class="hint">
          <h2>
            Move {last.number} of {last.of}
          </h2>
          <Why step={last.step} />
        </div>
      )}
    </div>
  );
}
