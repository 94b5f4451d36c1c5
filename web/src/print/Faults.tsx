// All that is wrong or doubtful in a project, with a button for each remedy that is one setting.

import type { VNode } from "preact";

import type { Entry } from "../../generated/board";
import type { Message } from "../../generated/press";
import { t, words } from "../language/language";
import { levelName } from "../language/names";
import { chapterName, emptyChapters } from "../projects/chapters";
import { labelOf } from "../projects/keys";
import { inWords } from "../projects/messages";
import { Button } from "../ui/Button";
import { useEditing } from "./editing";
import { proofs } from "./printing";

/** The settings that a message may ask for, and that then get a button beside it. */
const REMEDIES = [
  { key: "skip-bad", value: "true" },
  { key: "guess", value: "true" },
  { key: "renumber", value: "true" },
  { key: "versions", value: "1", label: words("Give all pupils the same sheet") },
];

/** Of the messages that differ only in their place, the first. */
function withoutRepeats(messages: Message[]): Message[] {
  const firstByText = new Map(
    messages.toReversed().map((own) => [`${own.cause} ${own.help}`, own]),
  );
  return messages.filter((own) => firstByText.get(`${own.cause} ${own.help}`) === own);
}

export function Faults(): VNode {
  const { project, edit } = useEditing();
  const made = proofs.result.value;
  const messages = withoutRepeats(made?.messages ?? []);
  const named = (level: Entry): { name: string } => ({ name: levelName(level) });
  const errors = messages.filter(({ severity }) => severity !== "warning");
  const asksFor = ({ key }: { key: string }): boolean =>
    errors.some(({ cause, help }) => new RegExp(`\`${key}[:\`]`).test(`${cause} ${help}`));
  const textsOf = (some: Message[]): string[] => some.map((own) => inWords(own, made?.project));

  // What holds up the download of a book comes before what is only worth knowing.
  const unfit = messages.filter(({ cause }) => made?.isDraft && made.unfit.includes(cause));
  const obstacles = made?.isDraft
    ? [t("This book is not fit for the press yet."), ...textsOf(unfit)]
    : [];

  const warnings = [
    ...(made ? emptyChapters(project) : []).map((index) =>
      t("“{name}” has no puzzles yet. Fill it or remove it before you download the book.", {
        name: chapterName(project, index),
      }),
    ),
    ...(made?.unsolved ?? []).map((level) =>
      t("No solution was found for “{name}”.", named(level)),
    ),
    ...(made?.unproved ?? []).map((level) =>
      t("The solution of “{name}” is not proved shortest.", named(level)),
    ),
    ...textsOf(messages.filter((own) => !errors.includes(own) && !unfit.includes(own))),
  ];
  const paragraphs = (texts: string[], own: string): VNode[] =>
    [...new Set(texts)].map((text) => (
      <p key={text} class={own}>
        {text}
      </p>
    ));

  return (
    <div
      class="faults"
      tabindex={obstacles.length + warnings.length + errors.length > 0 ? 0 : undefined}
    >
      {errors.length > 0 && (
        <div role="alert">
          {paragraphs(textsOf(errors), "warning error")}
          {REMEDIES.filter(asksFor).map(({ key, value, label }) => (
            <Button key={key} onClick={() => edit([{ type: "set", path: [key], value }])}>
              {label ? t(label) : labelOf(key)}
            </Button>
          ))}
        </div>
      )}
      <div role="status" aria-label={t("Warnings")}>
        {paragraphs(obstacles, "warning error")}
        {paragraphs(warnings, "warning")}
      </div>
    </div>
  );
}
