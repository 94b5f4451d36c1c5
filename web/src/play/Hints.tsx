// The panel that shows a hint, or explains the move of the solution that was just played.

import type { VNode } from "preact";

import type { Step, Verdict } from "../../generated/board";
import { Button } from "../ui/Button";
import { JobStatus } from "../ui/JobStatus";
import { Picture } from "../ui/Picture";
import { sentence } from "../ui/words";
import { advice, hintNumber, lastStep, playNextStep, showLaterHint } from "./advice";

function StepExplanation({ step }: { step: Step }): VNode {
  return (
    <>
      <p>
        {step.meaning} {step.reason}
      </p>
      <p class="muted">The aim: {step.aim}</p>
    </>
  );
}

/** Stands in place of a hint when the search has found no move to make. */
function NoHint({ verdict }: { verdict: Verdict }): VNode {
  return (
    <div class="hint">
      <h2>From this position</h2>
      <p>{[verdict.summary, ...verdict.remarks].map(sentence).join(" ")}</p>
    </div>
  );
}

/** The hint that the player has got to, or after the last hint the next move. */
function CurrentHint(): VNode | null {
  const found = advice.result.value;
  if (!found || hintNumber.value === 0) return null;

  const { verdict, hints, steps } = found;
  const nextStep = steps[0];
  if (!nextStep) return <NoHint verdict={verdict} />;

  const hint = hints[hintNumber.value - 1];
  return (
    <div class="hint" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
      <h2>{hint ? `Hint ${hintNumber.value} of ${hints.length}` : "The next move"}</h2>
      {hint ? <p>{hint.text}</p> : <StepExplanation step={nextStep} />}
      {hint?.picture && <Picture svg={hint.picture[0]} alt={hint.picture[1]} />}
      {!verdict.isShortest && (
        <p class="muted">It follows a solution that is not proved shortest.</p>
      )}
      <div class="row">
        <Button onClick={hint ? () => showLaterHint(hints.length) : playNextStep}>
          {hint ? "Tell me the move" : "Make this move"}
        </Button>
      </div>
    </div>
  );
}

export function Hints(): VNode {
  const last = lastStep.value;
  return (
    <div class="hints" role="status" aria-label="Hints">
      <JobStatus job={advice} doing="Searching" />
      <CurrentHint />
      {last && (
        <div class="hint">
          <h2>
            Move {last.number} of {last.of}
          </h2>
          <StepExplanation step={last.step} />
        </div>
      )}
    </div>
  );
}
