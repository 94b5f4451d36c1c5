// The fields for all of a level that is not drawn: its size, its kind's settings, and its notes.

import type { VNode } from "preact";

import type { About, Draft, Note } from "../../generated/board";
import { t } from "../language/language";
import { Select, TextField } from "../ui/fields";
import { type Controls, kindOf } from "../ui/kinds";
import { DetailFields } from "./DetailFields";
import { edit } from "./editing";
import { range } from "./shapes";

function SizeAndSettings({ controls, draft }: { controls: Controls; draft: Draft }): VNode {
  const { columns, rows, settings } = draft;
  const lengths = range(controls.sides.start, controls.sides.end).map(String);
  const sides = Object.fromEntries(lengths.map((length) => [length, length]));
  return (
    <div class="fields narrow">
      <Select
        label={t("Columns")}
        options={sides}
        value={`${columns}`}
        onChange={(text) => edit({ type: "resize", columns: Number(text), rows })}
      />
      <Select
        label={t("Rows")}
        options={sides}
        value={`${rows}`}
        onChange={(text) => edit({ type: "resize", columns, rows: Number(text) })}
      />
      {controls.settings.map(({ key, label, choices }) => (
        <Select
          key={key}
          label={t(label)}
          options={{
            ...(settings[key] && { [settings[key]]: t("Your own") }),
            ...Object.fromEntries(choices.map(([value, words]) => [value, t(words)])),
          }}
          value={settings[key] ?? ""}
          onChange={(value) => edit({ type: "set", key, value })}
        />
      ))}
    </div>
  );
}

function Notes({ level: { entry, author, comment } }: { level: About }): VNode {
  const notes: [Note, string, string | undefined][] = [
    ["id", t("Number"), entry.id],
    ["title", t("Title"), entry.title],
    ["author", t("Author"), author],
    ["comment", t("Comment"), comment],
  ];
  return (
    <div class="fields narrow">
      {notes.map(([note, label, value = ""]) => (
        <TextField
          key={note}
          label={label}
          isLong={note === "comment"}
          reportsPauses
          value={value}
          onChange={(text) => edit({ type: "describe", note, text })}
        />
      ))}
    </div>
  );
}

export function LevelFields({ level, draft }: { level: About; draft: Draft }): VNode {
  const { controls } = kindOf(level);
  return (
    <>
      <SizeAndSettings controls={controls} draft={draft} />
      {controls.detailFields && <DetailFields group={controls.detailFields} parts={draft.parts} />}
      <Notes level={level} />
    </>
  );
}
