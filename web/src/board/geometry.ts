// The geometry of a scene, which is the library's picture of a board. Nothing here knows a rule.
//
// A point is `[x, y]` in the scene's pixels, and a square is `[row, column]`, counted from 0. The
// pitch is the distance from the middle of one square to that of the next.

import type { Point, Scene, Square } from "../../generated/board";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, by: number): Point => [a[0] * by, a[1] * by];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point): number => Math.hypot(...minus(a, b));
export const isSame = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

/** The unit vector for each arrow key. */
export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** In pitches: how far `boxAroundPieces` reaches beyond the middles of the outermost cells. */
const BOX_MARGIN = 0.75;

/** It is never shown, and serves only to test whether a point is inside an outline. */
const canvas = document.createElement("canvas").getContext("2d")!;

/** The first of the items whose measure is least. */
export function minBy<T>(items: T[], measure: (item: T) => number): T | undefined {
  if (items.length === 0) return undefined;
  return items.reduce((best, item) => (measure(item) < measure(best) ? item : best));
}

/** The square under a point. It may be off the board. */
export function squareAt({ origin, pitch }: Scene, at: Point): Square {
  const [x, y] = times(minus(at, origin), 1 / pitch);
  return [Math.floor(y + 0.5), Math.floor(x + 0.5)];
}

export function centreOf({ origin, pitch }: Scene, [row, column]: Square): Point {
  return plus(origin, times([column, row], pitch));
}

/** The top left corner of a box with this side that is centred on a square. */
export function cornerOf(scene: Scene, square: Square, side: number): Point {
  return minus(centreOf(scene, square), [side / 2, side / 2]);
}

/** The left, the top, the width and the height of a box around all pieces. */
export function boxAroundPieces({ pieces, pitch }: Scene): number[] {
  const middles = pieces.flatMap((piece) => piece.grips);
  const xs = middles.map(([x]) => x);
  const ys = middles.map(([, y]) => y);
  const margin = pitch * BOX_MARGIN;
  const left = Math.min(...xs) - margin;
  const top = Math.min(...ys) - margin;
  return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
}

/** The index of the topmost piece under a point. */
export function pieceAt({ pieces }: Scene, at: Point): number | undefined {
  const index = pieces.findLastIndex((piece) =>
    canvas.isPointInPath(new Path2D(piece.outline), ...at),
  );
  return index < 0 ? undefined : index;
}
