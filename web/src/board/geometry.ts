// Points of a scene. Nothing here knows a rule.

import type { Point, Scene, Square } from "../../generated/board";

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, by: number): Point => [a[0] * by, a[1] * by];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const distance = (a: Point, b: Point): number => Math.hypot(...minus(a, b));
export const isSame = (a: Square, b: Square): boolean => a[0] === b[0] && a[1] === b[1];

export const ARROWS: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

export function least<T>(items: T[], measure: (item: T) => number): T | undefined {
  return items.length
    ? items.reduce((best, item) => (measure(item) < measure(best) ? item : best))
    : undefined;
}

export function squareAt({ origin, pitch }: Scene, at: Point): Square {
  const [x, y] = times(minus(at, origin), 1 / pitch);
  return [Math.floor(y + 0.5), Math.floor(x + 0.5)];
}

export function centreOf({ origin, pitch }: Scene, [row, column]: Square): Point {
  return plus(origin, times([column, row], pitch));
}

/** The left, the top, the width and the height of a box around all pieces. */
export function aroundPieces({ pieces, pitch }: Scene): number[] {
  const along = (axis: 0 | 1): number[] =>
    pieces.flatMap(({ grips }) => grips.map((at) => at[axis]));
  const [left, top] = [Math.min(...along(0)) - pitch * 0.75, Math.min(...along(1)) - pitch * 0.75];
  return [
    left,
    top,
    Math.max(...along(0)) + pitch * 0.75 - left,
    Math.max(...along(1)) + pitch * 0.75 - top,
  ];
}

const canvas = document.createElement("canvas").getContext("2d")!;

/** The index of the topmost piece under a point. */
export function pieceAt({ pieces }: Scene, at: Point): number | undefined {
  const index = pieces.findLastIndex((piece) =>
    canvas.isPointInPath(new Path2D(piece.outline), ...at),
  );
  return index < 0 ? undefined : index;
}

const legsOf = (points: Point[]): [Point, Point][] =>
  points.slice(1).map((end, nth) => [points[nth]!, end]);

export const lengthOf = (points: Point[]): number =>
  legsOf(points).reduce((sum, leg) => sum + distance(...leg), 0);

/** The point of a polyline that is nearest to another, and how far along it that lies. */
export function project(points: Point[], wanted: Point): { at: Point; along: number } {
  let before = 0;
  const nearest = legsOf(points).map(([from, to]) => {
    const [leg, length] = [minus(to, from), distance(from, to)];
    const share = Math.min(1, Math.max(0, dot(minus(wanted, from), leg) / (length * length || 1)));
    before += length;
    return { at: plus(from, times(leg, share)), along: before - length * (1 - share) };
  });
  return least(nearest, ({ at }) => distance(at, wanted)) ?? { at: wanted, along: 0 };
}

export function pointAlong(points: Point[], along: number): Point {
  for (const [from, to] of legsOf(points)) {
    const length = distance(from, to);
    if (along < length) return plus(from, times(minus(to, from), along / length));
    along -= length;
  }
  return points.at(-1)!;
}
