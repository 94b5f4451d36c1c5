// Turns a stroke on the board into edits, by the gesture that the kind has given to the tool.
//
// A gesture may yield several edits. They are alternatives: the library judges one after another,
// and the first that it accepts is made. So nothing here needs to know a rule.

import type { Draft, Edit, Part, Point, Square } from "../../generated/board";
import { isSame, minus, pieceAt, squareAt } from "../board/geometry";
import type { Gesture } from "../ui/kinds";
import { line, linesThrough, quarterTurns, rectangle, shifted } from "./shapes";

/** The way of the pointer, or of the keyboard's cursor, from press to release. */
export interface Stroke {
  from: Point;
  to: Point;
  /** The squares that it has passed, in order. There is at least one. */
  squares: Square[];
}

/** What the user has chosen from the kind's palette. */
export interface Held {
  part?: Part;
  paint?: string;
}

/** The index of each side of a piece among the words of its detail. */
const SIDES = { top: 0, right: 1, bottom: 2, left: 3 };

export function place(role: string, cells: Square[], label = "", detail = ""): Edit {
  return { type: "place", part: { role, label, cells, detail } };
}

export function remove(part: Part): Edit {
  return { type: "remove", part };
}

/** The alternatives for turning a part by a quarter. */
export function turnEdits({ role, cells, label, detail }: Part): Edit[] {
  return quarterTurns(cells).map((turned) => place(role, turned, label, detail));
}

/** The edit that adds a word to a part's detail, or removes it. */
export function switchEdit(
  { role, cells, label, detail }: Part,
  word: string,
  isOn: boolean,
): Edit {
  const others = detail.split(" ").filter((other) => other && other !== word);
  return place(role, cells, label, (isOn ? [...others, word] : others).join(" "));
}

/** The part whose picture is under a point. */
export function partAt({ scene, parts }: Draft, at: Point): Part | undefined {
  const piece = pieceAt(scene, at);
  const part = piece === undefined ? undefined : scene.pieces[piece]!.part;
  return part === undefined ? undefined : parts[part];
}

export function partsOn({ parts }: Draft, square: Square): Part[] {
  return parts.filter((part) => part.cells.some((cell) => isSame(cell, square)));
}

/** The squares that a gesture draws on. They are marked while the stroke goes on. */
export function drawnSquares(gesture: Gesture, { squares }: Stroke): Square[] {
  const first = squares[0]!;
  const last = squares.at(-1)!;
  switch (gesture.type) {
    case "line":
      return line(first, last);
    case "rectangle":
      return rectangle(first, last);
    case "freehand":
      return squares;
    case "cell":
    case "extend":
    case "erase":
      return [last];
    case "outline":
    case "paintSide":
    case "none":
      return [];
  }
}

/** The alternatives that a finished stroke asks for. */
export function gestureEdits(gesture: Gesture, stroke: Stroke, draft: Draft, held: Held): Edit[] {
  switch (gesture.type) {
    case "line":
      return lineEdits(gesture, stroke, held);
    case "rectangle":
    case "freehand":
    case "cell":
      return [place(gesture.role, drawnSquares(gesture, stroke))];
    case "outline":
      return outlineEdits(gesture, stroke, draft);
    case "extend":
      return extendEdits(stroke, draft);
    case "paintSide":
      return held.paint === undefined ? [] : paintEdits(held.paint, stroke.to, draft);
    case "erase":
      return eraseEdits(stroke.to, draft);
    case "none":
      return [];
  }
}

/**
 * Moves the part on which a stroke starts. A loose piece goes to the piece where the stroke ends.
 */
export function moveEdits(part: Part, stroke: Stroke, draft: Draft): Edit[] {
  const from = part.cells[0]!;
  const to = draft.hasLoosePieces
    ? partAt(draft, stroke.to)?.cells[0]
    : shifted([from], displacement(stroke, draft))[0];
  return to ? [{ type: "drag", part, from, to }] : [];
}

/** The rows and columns by which a stroke moves a piece. */
function displacement({ from, to }: Stroke, { scene }: Draft): Square {
  const [x, y] = minus(to, from);
  return [Math.round(y / scene.pitch), Math.round(x / scene.pitch)];
}

/** A part from the palette gives its label to the new one, and after a tap its length too. */
function lineEdits(gesture: Gesture & { type: "line" }, stroke: Stroke, held: Held): Edit[] {
  const chosen = held.part?.role === gesture.role ? held.part : undefined;
  const drawn = drawnSquares(gesture, stroke);
  if (drawn.length > 1) return [place(gesture.role, drawn, chosen?.label)];

  const alternatives = linesThrough(drawn[0]!, chosen?.cells.length ?? gesture.tapLength);
  return alternatives.map((cells) => place(gesture.tapRole, cells, chosen?.label));
}

function outlineEdits(
  { role, detail }: Gesture & { type: "outline" },
  stroke: Stroke,
  draft: Draft,
): Edit[] {
  const part = partAt(draft, stroke.from);
  if (!part) return [];
  return [place(role, shifted(part.cells, displacement(stroke, draft)), part.label, detail)];
}

function extendEdits({ from, squares }: Stroke, draft: Draft): Edit[] {
  const part = partAt(draft, from);
  return part ? [place(part.role, [...part.cells, squares.at(-1)!], part.label, part.detail)] : [];
}

function paintEdits(paint: string, at: Point, draft: Draft): Edit[] {
  const piece = pieceAt(draft.scene, at);
  const part = partAt(draft, at);
  if (piece === undefined || !part) return [];

  const side = nearestSide(minus(at, draft.scene.pieces[piece]!.grip));
  const detail = part.detail.split(" ").with(side, paint).join(" ");
  return [place(part.role, part.cells, part.label, detail)];
}

/** The side of a square piece that is nearest to a point, which is measured from its middle. */
function nearestSide([x, y]: Point): number {
  if (Math.abs(y) > Math.abs(x)) return y < 0 ? SIDES.top : SIDES.bottom;
  return x > 0 ? SIDES.right : SIDES.left;
}

/** A piece is erased before anything that lies under it. */
function eraseEdits(at: Point, draft: Draft): Edit[] {
  const part = partAt(draft, at) ?? partsOn(draft, squareAt(draft.scene, at))[0];
  return part ? [remove(part)] : [];
}
