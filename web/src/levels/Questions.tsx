// The levels of an opened text that could each be more than one puzzle.

import type { VNode } from "preact";

import { Button } from "../ui/Button";
import { count, sentence } from "../ui/words";
import { Thumbnail } from "./LevelGrid";
import { type Opened, answer, guessAll } from "./opening";

/** The later ones come into view as these are answered. */
const SHOWN = 5;

function bringIntoView(section: HTMLElement | null): void {
  section?.scrollIntoView({ block: "start" });
}

export function Questions({ opened }: { opened: Opened }): VNode {
  return (
    <section class="stack questions" aria-label="Questions" ref={bringIntoView}>
      {opened.questions.slice(0, SHOWN).map((question) => (
        <div key={question.report} class="stack">
          <p class="warning">{question.causes.map(sentence).join(" ")}</p>
          {question.readings.length > 0 && (
            <p>{question.readings.length > 1 ? "Which do you mean?" : "Do you mean this board?"}</p>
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
          {/* Without boards to compare, only the lines of the text show what is asked. */}
          <details open={question.readings.length < 2}>
            <summary>Where in the text</summary>
            <pre class="warning">{question.report}</pre>
          </details>
        </div>
      ))}
      <div class="row">
        <Button onClick={guessAll}>Guess</Button>
        <span class="muted">
          This takes the likeliest reading for {count(opened.questions.length, "question")}.
        </span>
      </div>
    </section>
  );
}
