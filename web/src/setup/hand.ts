// What the user holds while setting up, and what a finished stroke does with it.

import { signal } from "@preact/signals";

import type { Part, Point, Square } from "../../generated/board";
import { attempt, draft, inOrder } from "./editing";
import { type Stroke, type Tool, carrying, partAt } from "./tools";

export const vehicle = signal<Part>();
export const paint = signal("1");
/** The label of the piece that a tap has selected. */
export const selected = signal<string>();

export function finish(
  tool: Tool,
  from: Point,
  to: Point,
  squares: Square[],
  isTap: boolean,
): Promise<void> {
  const chosen = { vehicle: vehicle.peek(), paint: paint.peek() };
  vehicle.value = undefined;
  return inOrder(async () => {
    const stroke: Stroke = { draft: draft.peek()!, from, to, squares, ...chosen };
    const part = tool.takes === "piece" ? partAt(stroke.draft, from) : undefined;
    const selects = isTap && part !== undefined && ["car", "target", "block"].includes(part.role);
    selected.value = selects && selected.peek() !== part.label ? part.label : undefined;
    if (!selects) await attempt(part && !isTap ? carrying(stroke, part) : tool.edits(stroke));
  });
}
