// The edges of edge-matching pieces: one to paint with, and all of them as text.

import type { VNode } from "preact";

import type { Draft } from "../../generated/board";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { edit } from "./editing";
import { paint } from "./hand";
import { place, remove } from "./tools";

const USUAL: Record<string, string[]> = {
  same: ["0", "1", "2", "3", "4", "5"],
  opposite: ["1", "-1", "2", "-2", "3", "-3", "4", "-4"],
  tabs: ["-", "o", "i", "oi", "io"],
};

export function Paints({ draft }: { draft: Draft }): VNode {
  const used = draft.parts.flatMap((part) => part.detail.split(" "));
  const edges = new Set([...(USUAL[draft.settings.match ?? ""] ?? []), ...used]);
  return (
    <div class="row" role="group" aria-label="The edge to paint">
      {[...edges].map((edge) => (
        <Button key={edge} isPressed={edge === paint.value} onClick={() => (paint.value = edge)}>
          {edge}
        </Button>
      ))}
    </div>
  );
}

export function EdgeFields({ draft: { parts } }: { draft: Draft }): VNode {
  function setRim(side: string, edges: string): Promise<void> | undefined {
    const old = parts.find((part) => part.role === "rim" && part.label === side);
    return edges.trim() ? edit(place("rim", [], side, edges)) : old && edit(remove(old));
  }
  return (
    <fieldset>
      <legend>Edges: top, right, bottom, left</legend>
      <div class="fields narrow">
        {parts
          .filter((part) => part.role === "piece")
          .map(({ label, cells, detail }) => (
            <TextField
              key={label}
              label={`Piece ${label}`}
              value={detail}
              onChange={(edges) => edit(place("piece", cells, label, edges))}
            />
          ))}
        {["top", "right", "bottom", "left"].map((side) => (
          <TextField
            key={side}
            label={`Rim, ${side}`}
            placeholder="any"
            value={parts.find((part) => part.role === "rim" && part.label === side)?.detail ?? ""}
            onChange={(edges) => setRim(side, edges)}
          />
        ))}
      </div>
    </fieldset>
  );
}
