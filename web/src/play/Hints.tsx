// Shows a hint, or explains the move of the solution that was just played.

import { signal } from "@preact/signals";
import type { VNode } from "preact";

import type { Advice, Step, Verdict } from "../../generated/board";
import { t } from "../language/language";
import { sentence } from "../language/names";
import { Button } from "../ui/Button";
import { advice, deadEnd, hintNumber, hintPicture, lastStep } from "./advice";
import { playNextStep, showLaterHint } from "./advice";

/** Whether a hint's picture is shown, which takes the place of the board. */
export const showsPicture = signal(true);
hintPicture.subscribe(() => (showsPicture.value = true));

function StepExplanation({ step }: { step: Step }): VNode {
  return (
    <p>
      {step.meaning} {step.reason}{" "}
      <span class="muted">{t("Where this leads: {aim}", { aim: step.aim })}</span>
    </p>
  );
}

/** Stands in place of a hint when the search has found no move to make. */
function NoHint({ verdict }: { verdict: Verdict }): VNode {
  return (
    <div class="hint">
      <h2>{t("From this position")}</h2>
      <p>{[verdict.summary, ...verdict.remarks].map(sentence).join(" ")}</p>
    </div>
  );
}

/** The hint that the player has got to, or after the last hint the next move. */
function CurrentHint({ found: { hints, steps, isShortest } }: { found: Advice }): VNode {
  const hint = hints[hintNumber.value - 1];
  const count = { number: hintNumber.value, of: hints.length };
  return (
    <div class="hint">
      <header>
        <h2>{hint ? t("Hint {number} of {of}", count) : t("The next move")}</h2>
        {hint?.picture && (
          <Button onClick={() => (showsPicture.value = !showsPicture.value)}>
            {showsPicture.value ? t("My board") : t("The picture")}
          </Button>
        )}
        <Button onClick={hint ? () => showLaterHint(hints.length) : playNextStep}>
          {hint ? t("Tell me the move") : t("Make this move")}
        </Button>
      </header>
      {hint ? <p>{hint.text}</p> : <StepExplanation step={steps[0]!} />}
      {!isShortest && (
        <p class="muted">{t("It follows a solution that is not proved shortest.")}</p>
      )}
    </div>
  );
}

export function Hints(): VNode {
  const last = lastStep.value;
  return (
    <div class="hints" role="status" aria-label={t("Hints")}>
      {deadEnd.value && <NoHint verdict={deadEnd.value} />}
      {advice.value && hintNumber.value > 0 && <CurrentHint found={advice.value} />}
      {last && (
        <div class="hint">
          <h2>{t("Move {number} of {of}", { number: last.number, of: last.of })}</h2>
          <StepExplanation step={last.step} />
        </div>
      )}
    </div>
  );
}
