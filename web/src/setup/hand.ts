// What the user has picked up or selected while setting up, and what a finished stroke does with
// it.

import { signal } from "@preact/signals";

import type { Part } from "../../generated/board";
import type { Tool } from "../ui/kinds";
import { applyFirstAccepted, draft, enqueue } from "./editing";
import { type Held, type Stroke, gestureEdits, moveEdits, partAt } from "./gestures";

/** The part from the palette that the next stroke draws. */
export const heldPart = signal<Part>();
/** The paint from the palette, once one has been offered. */
export const heldPaint = signal<string>();
/** The label of the piece that a tap has selected. */
export const selectedLabel = signal<string>();

/** Selects, moves or draws, as the tool has it. The promise settles when the board shows it. */
export function finishStroke(
  { gesture, onPiece }: Pick<Tool, "gesture" | "onPiece">,
  stroke: Stroke,
  isTap: boolean,
): Promise<void> {
  const held: Held = { part: heldPart.peek(), paint: heldPaint.peek() };
  heldPart.value = undefined;

  return enqueue(async () => {
    const now = draft.peek()!;
    const part = onPiece === "draw" ? undefined : partAt(now, stroke.from);
    if (part && isTap && onPiece === "moveOrSelect") {
      selectedLabel.value = selectedLabel.peek() === part.label ? undefined : part.label;
      return;
    }

    selectedLabel.value = undefined;
    await applyFirstAccepted(
      part && !isTap ? moveEdits(part, stroke, now) : gestureEdits(gesture, stroke, now, held),
      gesture.type === "cell" ? gesture.role : undefined,
    );
  });
}
