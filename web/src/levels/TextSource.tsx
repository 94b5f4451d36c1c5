import { signal } from "@preact/signals";
import type { VNode } from "preact";

import { Button } from "../ui/Button";
import { FilePicker, TextField } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { KINDS } from "../ui/kinds";
import { count } from "../ui/words";
import { LevelGrid } from "./LevelGrid";
import { assumptions, openFiles, openText, reading, takeBook } from "./opening";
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

const text = signal("");

export function TextSource(): VNode {
  const opened = reading.result.value;
  const reports = (all: string[], kind: string): VNode[] =>
    all.map((report, nth) => (
      <pre key={nth} class={kind}>
        {report}
      </pre>
    ));
  return (
    <>
      <div class="code">
        <TextField
          label="Paste a board, a level file or a link"
          isLong
          isLive
          placeholder={"aaobcc\n..ob..\nxxo...\ndeeffp\nd..k.p\nhh.k.p"}
          value={text.value}
          onChange={(typed) => (text.value = typed)}
        />
      </div>
      <div class="row">
        <Button isMain isOff={!text.value.trim()} onClick={() => openText(text.value)}>
          Read the text
        </Button>
        <FilePicker label="Open files…" onPick={openFiles} />
      </div>
      <p class="muted">
        Files can be dropped anywhere, and stay on this device. Open a book file together with the
        files that it names, or as one zip file.
      </p>
      <details>
        <summary>Options, for a text that is unclear</summary>
        <div class="fields narrow">
          {Object.entries(EXAMPLES).map(([key, example]) => (
            <TextField
              key={key}
              label={key}
              isLive
              placeholder={`such as ${example}`}
              value={assumptions.value[key] ?? ""}
              onChange={(value) => (assumptions.value = { ...assumptions.value, [key]: value })}
            />
          ))}
        </div>
        {opened && <Button onClick={() => openFiles()}>Read again</Button>}
      </details>
      <JobStatus job={reading} doing="Reading" retry={() => openFiles()} />
      {opened && opened.errors.length > 0 && (
        <div role="alert" class="stack">
          {reports(opened.errors, "error")}
        </div>
      )}
      {opened && opened.questions.length > 0 && <Questions opened={opened} />}
      {opened && reports(opened.warnings, "warning")}
      {opened?.settings && opened.levels.length > 0 && opened.questions.length === 0 && (
        <Button isMain onClick={() => takeBook(opened)}>
          Take the book's {count(opened.levels.length, "level")} and settings
        </Button>
      )}
      {opened && opened.levels.length > 0 && <LevelGrid levels={opened.levels} />}
    </>
  );
}
