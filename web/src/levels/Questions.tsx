// The levels of an opened text that could each be more than one puzzle.

import type { VNode } from "preact";

import type { Opened } from "../../generated/press";
import { plural, t } from "../language/language";
import { inWords } from "../projects/messages";
import { Button } from "../ui/Button";
import { Thumbnail } from "../ui/Thumbnail";
import { answer, guessAll } from "./opening";

/** The later ones come into view as these are answered. */
const SHOWN = 5;

export function Questions({ opened }: { opened: Opened }): VNode {
  return (
    <section class="stack" aria-label={t("Questions")}>
      {opened.questions.slice(0, SHOWN).map((question, index) => (
        <div key={index} class="stack">
          {question.doubts.map((doubt, nth) => (
            // With boards to choose from, the advice on how to rewrite the text is not needed.
            <p key={nth} class="warning">
              {inWords(question.readings.length > 0 ? { ...doubt, help: undefined } : doubt)}
            </p>
          ))}
          {question.readings.length > 0 && (
            <p>
              {question.readings.length > 1
                ? t("Which do you mean?")
                : t("Do you mean this board?")}
            </p>
          )}
          <ul class="grid readings">
            {question.readings.map(({ level, task }) => (
              <li key={level.link}>
                <button class="face" onClick={() => answer(opened, question, level)}>
                  <Thumbnail link={level.link} /> <small>{task}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      ))}
      <div class="row">
        <Button onClick={guessAll}>{t("Guess")}</Button>
        <span class="muted">
          {plural(
            opened.questions.length,
            "This takes the likeliest reading for {n} question.",
            "This takes the likeliest reading for {n} questions.",
          )}
        </span>
      </div>
    </section>
  );
}
