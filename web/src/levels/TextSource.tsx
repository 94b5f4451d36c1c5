// The tab of the dialog of levels that reads a pasted text, or files.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Message, Opened } from "../../generated/press";
import { t } from "../language/language";
import { labelOf } from "../projects/keys";
import { inWords } from "../projects/messages";
import { Button } from "../ui/Button";
import { FilePicker, TextField } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { KINDS } from "../ui/kinds";
import { LevelGrid } from "./LevelGrid";
import { assumptions, openFiles, openText, readLevels, reading } from "./opening";
import { Questions } from "./Questions";

/** The keys by which a user can say how to read a text, each with an example. */
const EXAMPLES = {
  format: "classic",
  // The first kind is the usual one, which seldom has to be named.
  kind: KINDS[1]!.name,
  target: "x",
  goal: "spiral",
  size: "6x6",
  empty: "o",
  encoding: "windows-1252",
};
const MOST_MESSAGES = 20;

const text = signal("");

function Messages({ all, class: own }: { all: Message[]; class: string }): VNode {
  return (
    <>
      {all.slice(0, MOST_MESSAGES).map((message, nth) => (
        <p key={nth} class={own}>
          {inWords(message)}
        </p>
      ))}
      {all.length > MOST_MESSAGES && <p>{t("And {n} more.", { n: all.length - MOST_MESSAGES })}</p>}
    </>
  );
}

/** What was read. A level or two come before the messages, which may be about lines of no interest. */
function Result({ opened }: { opened: Opened }): VNode {
  const section = useRef<HTMLDivElement>(null);
  useEffect(() => section.current?.scrollIntoView({ block: "start" }), [opened]);
  const { levels, errors, questions, warnings } = opened;
  const hasFewLevels = levels.length <= 2;
  return (
    <div class="stack" ref={section}>
      {questions.length > 0 && <Questions opened={opened} />}
      {levels.length > 0 && hasFewLevels && <LevelGrid levels={levels} />}
      {errors.length > 0 && (
        <div role="alert" class="stack">
          <Messages all={errors} class="warning error" />
        </div>
      )}
      {opened.isCutShort && (
        <p class="warning">{t("Only the first {n} levels were opened.", { n: levels.length })}</p>
      )}
      <Messages all={warnings} class="warning" />
      {!hasFewLevels && <LevelGrid levels={levels} />}
    </div>
  );
}

export function TextSource(): VNode {
  const opened = reading.result.value;
  return (
    <>
      <div class="code">
        <TextField
          label={t("Paste a board, a level file or a link")}
          isLong
          isLive
          placeholder={"aaobcc\n..ob..\nxxo...\ndeeffp\nd..k.p\nhh.k.p"}
          value={text.value}
          onChange={(typed) => (text.value = typed)}
        />
      </div>
      <div class="row">
        <Button isMain isOff={!text.value.trim()} onClick={() => openText(text.value)}>
          {t("Read the text")}
        </Button>
        <FilePicker label={t("Open files…")} onPick={openFiles} />
      </div>
      <p class="muted">{t("Files can be dropped anywhere, and stay on this device.")}</p>
      <details>
        <summary>{t("Options, for a text that is unclear")}</summary>
        <div class="fields">
          {Object.entries(EXAMPLES).map(([key, example]) => (
            <TextField
              key={key}
              label={labelOf(key) ?? key}
              isLive
              placeholder={t("such as {example}", { example })}
              value={assumptions.value[key] ?? ""}
              onChange={(value) => (assumptions.value = { ...assumptions.value, [key]: value })}
            />
          ))}
        </div>
        {opened && <Button onClick={() => readLevels()}>{t("Read again")}</Button>}
      </details>
      <JobStatus job={reading} doing={t("Reading…")} retry={() => readLevels()} />
      {opened && <Result opened={opened} />}
    </>
  );
}
