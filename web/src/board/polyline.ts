// Polylines, such as the route of a piece. One is given as the list of its corners and ends.

import type { Point } from "../../generated/board";
import { distance, dot, minBy, minus, plus, times } from "./geometry";

/** A point on a polyline. */
interface Projection {
  at: Point;
  /** The distance from the polyline's start, measured along it. */
  along: number;
}

function segmentsOf(points: Point[]): [from: Point, to: Point][] {
  return points.slice(1).map((to, nth) => [points[nth]!, to]);
}

export function lengthOf(points: Point[]): number {
  return segmentsOf(points).reduce((sum, [from, to]) => sum + distance(from, to), 0);
}

/** The point of a polyline that is nearest to `wanted`. */
export function project(points: Point[], wanted: Point): Projection {
  const candidates: Projection[] = [];
  let travelled = 0;
  for (const [from, to] of segmentsOf(points)) {
    const direction = minus(to, from);
    const length = distance(from, to);
    const unclamped = dot(minus(wanted, from), direction) / (length * length || 1);
    const share = Math.min(1, Math.max(0, unclamped));
    travelled += length;
    candidates.push({
      at: plus(from, times(direction, share)),
      along: travelled - length * (1 - share),
    });
  }
  return minBy(candidates, ({ at }) => distance(at, wanted)) ?? { at: wanted, along: 0 };
}

/** The point at some distance along a polyline, or its end if it is shorter than that. */
export function pointAlong(points: Point[], along: number): Point {
  let remaining = along;
  for (const [from, to] of segmentsOf(points)) {
    const length = distance(from, to);
    if (remaining < length) return plus(from, times(minus(to, from), remaining / length));
    remaining -= length;
  }
  return points.at(-1)!;
}
