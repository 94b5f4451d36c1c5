// All that is wrong or doubtful in a project, with buttons for the ways on that need no thought.

import type { VNode } from "preact";

import type { Entry } from "../../generated/board";
import { t } from "../language/language";
import { levelName } from "../language/names";
import { chapterName, emptyChapters } from "../projects/chapters";
import { labelOf } from "../projects/keys";
import { inWords } from "../projects/messages";
import { Button } from "../ui/Button";
import { useEditing } from "./editing";
import { proofs } from "./printing";

/** The switches that a message may ask for, and that then get a button beside it. */
const WAYS_ON = ["skip-bad", "guess", "renumber"];

export function Faults(): VNode {
  const { project, edit } = useEditing();
  const made = proofs.result.value;
  const messages = made?.messages ?? [];
  const named = (level: Entry): { name: string } => ({ name: levelName(level) });
  const errors = messages.filter(({ severity }) => severity !== "warning");
  const asksFor = (key: string): boolean =>
    errors.some(({ cause, help }) => `${cause} ${help}`.includes(`\`${key}\``));

  const warnings = [
    ...(made ? emptyChapters(project) : []).map((index) =>
      t("“{name}” has no puzzles yet. Fill it or remove it before you download the book.", {
        name: chapterName(project, index),
      }),
    ),
    ...(made?.isDraft ? [t("This book is not fit for the press yet.")] : []),
    ...(made?.unsolved ?? []).map((level) =>
      t("No solution was found for “{name}”.", named(level)),
    ),
    ...(made?.unproved ?? []).map((level) =>
      t("The solution of “{name}” is not proved shortest.", named(level)),
    ),
    ...messages.filter((own) => !errors.includes(own)).map((own) => inWords(own, made?.project)),
  ];
  const paragraphs = (texts: string[], own: string): VNode[] =>
    [...new Set(texts)].map((text) => (
      <p key={text} class={own}>
        {text}
      </p>
    ));

  return (
    <div class="faults" tabindex={warnings.length + errors.length > 0 ? 0 : undefined}>
      {errors.length > 0 && (
        <div role="alert">
          {paragraphs(
            errors.map((own) => inWords(own, made?.project)),
            "warning error",
          )}
          {WAYS_ON.filter(asksFor).map((key) => (
            <Button key={key} onClick={() => edit([{ type: "set", path: [key], value: "true" }])}>
              {labelOf(key)}
            </Button>
          ))}
        </div>
      )}
      <div role="status" aria-label={t("Warnings")}>
        {paragraphs(warnings, "warning")}
      </div>
    </div>
  );
}
