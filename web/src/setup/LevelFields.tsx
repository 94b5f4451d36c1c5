// All of a level that is not drawn: its size, its kind's settings, and its notes.

import type { VNode } from "preact";

import type { About, Draft } from "../../generated/board";
import { Select, TextField } from "../ui/fields";
import type { Kind } from "../ui/words";
import { EdgeFields } from "./EdgeFields";
import { edit } from "./editing";

const SIDES = Object.fromEntries(
  Array.from({ length: 32 }, (_, nth) => [`${nth + 1}`, `${nth + 1}`]),
);

/** For each key of a level file, its label and the words for its values. */
const CHOICES: Partial<Record<Kind, Record<string, [string, Record<string, string>]>>> = {
  traffic: { exit: ["Exit", { "": "Right, bottom", left: "Left", top: "Top" }] },
  tiles: { goal: ["Goal", { ordered: "In order", "blank-first": "Gap first", spiral: "Spiral" }] },
  edges: {
    match: ["Edges fit if", { same: "Equal", opposite: "Opposite", tabs: "Knob and hole" }],
    turns: ["Pieces turn", { none: "Never", together: "All together", free: "Freely" }],
  },
};

export function LevelFields({ level, draft }: { level: About; draft: Draft }): VNode {
  const { columns, rows, settings } = draft;
  const notes = {
    id: level.entry.id,
    title: level.title ?? "",
    author: level.author ?? "",
    comment: level.comment ?? "",
  };
  const describe = (changed: Partial<typeof notes>): Promise<void> =>
    edit({ type: "describe", ...notes, ...changed });
  return (
    <>
      <div class="fields narrow">
        <Select
          label="Columns"
          options={SIDES}
          value={`${columns}`}
          onChange={(text) => edit({ type: "resize", columns: Number(text), rows })}
        />
        <Select
          label="Rows"
          options={SIDES}
          value={`${rows}`}
          onChange={(text) => edit({ type: "resize", columns, rows: Number(text) })}
        />
        {Object.entries(CHOICES[level.entry.kind as Kind] ?? {}).map(([key, [label, options]]) => (
          <Select
            key={key}
            label={label}
            options={options}
            value={settings[key] ?? ""}
            onChange={(value) => edit({ type: "set", key, value })}
          />
        ))}
      </div>
      {level.entry.kind === "edges" && <EdgeFields draft={draft} />}
      <div class="fields narrow">
        <TextField label="Number" value={notes.id} onChange={(id) => describe({ id })} />
        <TextField label="Title" value={notes.title} onChange={(title) => describe({ title })} />
        <TextField
          label="Author"
          value={notes.author}
          onChange={(author) => describe({ author })}
        />
        <TextField
          label="Comment"
          isLong
          value={notes.comment}
          onChange={(comment) => describe({ comment })}
        />
      </div>
    </>
  );
}
