// What a stroke on the board asks for. Whether that may be is for the library to say.

import type { Draft, Edit, Part, Point, Square } from "../../generated/board";
import { isSame, minus, pieceAt, squareAt } from "../board/geometry";
import type { Kind } from "../ui/words";

export interface Stroke {
  draft: Draft;
  from: Point;
  to: Point;
  /** The squares that it has passed, from the first to the last. */
  squares: Square[];
  /** The car of the toy that is chosen, or the edge to paint. */
  vehicle?: Part;
  paint: string;
}

export interface Tool {
  advice: string;
  /** What happens to a piece on which a stroke starts: it moves, or only its outline does. */
  takes?: "piece" | "outline";
  /** The squares to mark while the pointer is down. */
  marks: (squares: Square[]) => Square[];
  /** Alternatives, of which the first that fits is made. */
  edits: (stroke: Stroke) => Edit[];
}

export const place = (role: string, cells: Square[], label = "", detail = ""): Edit => ({
  type: "place",
  part: { role, label, cells, detail },
});
export const remove = (part: Part): Edit => ({ type: "remove", part });

const range = (from: number, to: number): number[] =>
  Array.from({ length: Math.abs(to - from) + 1 }, (_, nth) => Math.min(from, to) + nth);
const last = (squares: Square[]): Square[] => squares.slice(-1);

function box(squares: Square[]): Square[] {
  const [from, to] = [squares[0]!, squares.at(-1)!];
  return range(from[0], to[0]).flatMap((row) =>
    range(from[1], to[1]).map((column): Square => [row, column]),
  );
}

function line(squares: Square[]): Square[] {
  const [from, to] = [squares[0]!, squares.at(-1)!];
  const isAcross = Math.abs(to[1] - from[1]) >= Math.abs(to[0] - from[0]);
  return box([from, isAcross ? [from[0], to[1]] : [to[0], from[1]]]);
}

/** Each way in which a car can cover a square: across before upright. */
export function parkings([row, column]: Square, length: number): Square[][] {
  const backs = range(0, length - 1);
  return [
    ...backs.map((back) =>
      box([
        [row, column - back],
        [row, column - back + length - 1],
      ]),
    ),
    ...backs.map((back) =>
      box([
        [row - back, column],
        [row - back + length - 1, column],
      ]),
    ),
  ];
}

/** A part after a quarter turn, with each of its cells in turn where its first was. */
export function turnings(part: Part): Edit[] {
  const turned = part.cells
    .map(([row, column]): Square => [column, -row])
    .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  const [row, column] = part.cells[0]!;
  return turned.map((pivot) =>
    place(
      part.role,
      turned.map((cell): Square => [cell[0] - pivot[0] + row, cell[1] - pivot[1] + column]),
      part.label,
      part.detail,
    ),
  );
}

const partsOn = ({ parts }: Draft, square: Square): Part[] =>
  parts.filter((part) => part.cells.some((cell) => isSame(cell, square)));

/** The part whose picture is under a point. */
export function partAt(draft: Draft, at: Point): Part | undefined {
  return draft.parts[draft.scene.pieces[pieceAt(draft.scene, at) ?? -1]?.part ?? -1];
}

/** By how many rows and columns a stroke takes a piece. */
function offset({ draft, from, to }: Stroke): Square {
  const [x, y] = minus(to, from);
  return [Math.round(y / draft.scene.pitch), Math.round(x / draft.scene.pitch)];
}

const moved = (cells: Square[], [rows, columns]: Square): Square[] =>
  cells.map(([row, column]) => [row + rows, column + columns]);

/** Moving the piece on which the stroke starts. A loose one changes places with the one under it. */
export function carrying(stroke: Stroke, part: Part): Edit[] {
  const from = part.cells[0]!;
  const to = part.detail
    ? partAt(stroke.draft, stroke.to)?.cells[0]
    : moved([from], offset(stroke))[0];
  return to ? [{ type: "drag", part, from, to }] : [];
}

function vehicle(role: string, advice: string): Tool {
  return {
    advice,
    takes: "piece",
    marks: line,
    edits({ squares, vehicle }) {
      const chosen = role === "car" ? vehicle : undefined;
      const ways =
        line(squares).length > 1
          ? [line(squares)]
          : parkings(squares[0]!, chosen?.cells.length ?? 2);
      return ways.map((cells) => place(role, cells, chosen?.label));
    },
  };
}

const painted = (role: string, advice: string): Tool => ({
  advice,
  marks: (squares) => squares,
  edits: ({ squares }) => [place(role, squares)],
});
const dotted = (role: string, advice: string): Tool => ({
  advice,
  marks: last,
  edits: ({ squares }) => [place(role, last(squares))],
});

export const ERASER: Tool = {
  advice: "Tap what should go.",
  marks: last,
  edits({ draft, to }) {
    const parts = [partAt(draft, to), ...partsOn(draft, squareAt(draft.scene, to))];
    return parts
      .filter((part) => part !== undefined)
      .slice(0, 1)
      .map(remove);
  },
};
const WALL = painted("wall", "Draw over the cells that nothing may enter.");
const SWAP: Tool = {
  advice: "Drag a piece onto another, and they change places.",
  takes: "piece",
  marks: () => [],
  edits: () => [],
};

export const TOOLS: Record<Kind, Record<string, Tool>> = {
  traffic: {
    Car: vehicle("car", "Draw a car over empty cells. Drag one to move it, or tap to turn it."),
    "Red car": vehicle("target", "Draw the car that must get out."),
    Wall: WALL,
    Erase: ERASER,
  },
  blocks: {
    Block: {
      advice: "Draw a block from corner to corner, or drag one elsewhere.",
      takes: "piece",
      marks: box,
      edits: ({ squares }) => [place("block", box(squares))],
    },
    Shape: painted("block", "Draw over each cell of a block that has another shape."),
    Goal: {
      advice: "Drag a block to where it must end.",
      takes: "outline",
      marks: () => [],
      edits(stroke) {
        const part = partAt(stroke.draft, stroke.from);
        return part ? [place("goal", moved(part.cells, offset(stroke)), part.label)] : [];
      },
    },
    Wall: WALL,
    Gate: painted("gate", "Draw over the cells that only a block with a goal may cross."),
    Erase: ERASER,
  },
  tiles: { Swap: SWAP },
  planks: {
    Plank: {
      advice: "Draw a plank from peg to peg, or tap a peg for a stump.",
      takes: "piece",
      marks: line,
      edits: ({ squares }) => [place(line(squares).length > 1 ? "plank" : "stump", line(squares))],
    },
    Hiker: dotted("start", "Tap the peg where the hiker starts."),
    Flag: dotted("goal", "Tap the peg that he must reach."),
    Erase: ERASER,
  },
  edges: {
    Paint: {
      advice: "Choose an edge, and tap the sides that have it.",
      takes: "piece",
      marks: () => [],
      edits({ draft, to, paint }) {
        const [piece, part] = [
          draft.scene.pieces[pieceAt(draft.scene, to) ?? -1],
          partAt(draft, to),
        ];
        if (!piece || !part) return [];
        const [x, y] = minus(to, piece.grip);
        const side = Math.abs(y) > Math.abs(x) ? (y < 0 ? 0 : 2) : x > 0 ? 1 : 3;
        return [
          place(
            "piece",
            part.cells,
            part.label,
            part.detail.split(" ").with(side, paint).join(" "),
          ),
        ];
      },
    },
  },
};
