// Lets a piece glide along the route of its move.

import { signal } from "@preact/signals";

import type { Point, Route, Scene } from "../../generated/board";
import type { Shift } from "../board/Board";
import { distance, minus, plus, times } from "../board/geometry";
import { lengthOf, pointAlong, project } from "../board/polyline";

/** In milliseconds, for a move of one cell. The time grows as the square root of the distance. */
const GLIDE_TIME = 150;
/** In cells: how far a piece that leaves the board drives on, while it fades. */
const DRIVE_OFF = 2.5;

/** The piece that is being dragged or that glides. */
export const shift = signal<Shift>();

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

interface Manner {
  /** It scales the time. */
  slowness: number;
  /** Whether other work is waiting, so that the gliding must end at once. */
  isHurried: () => boolean;
  isBackwards?: boolean;
}

/** Eases a share of the time, from 0 to 1, so that a motion starts and stops gently. */
function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

/** A route's points with one more, which lies so many pixels straight on from its end. */
function drivenOn(points: Point[], pixels: number): Point[] {
  const [before, end] = points.slice(-2) as [Point, Point];
  return [...points, plus(end, times(minus(end, before), pixels / (distance(before, end) || 1)))];
}

/**
 * Animates a piece to the end of its route, from the point to which the user has dragged it or else
 * from the start. `scene` is the one before the move, and is on show.
 */
export async function glide(scene: Scene, route: Route, manner: Manner): Promise<void> {
  const { piece, points } = route;
  const { isLifted } = scene.pieces[piece]!;
  const home = points[0]!;
  const fadeLength = route.leaves && !manner.isBackwards ? DRIVE_OFF * scene.pitch : 0;
  let path = manner.isBackwards ? points.toReversed() : points;
  if (fadeLength > 0) path = drivenOn(path, fadeLength);

  const dragged = shift.peek();
  const draggedTo = dragged && plus(home, dragged.by);
  // A lifted piece is not bound to its route, and goes straight to the end.
  if (draggedTo && isLifted) path = [draggedTo, path.at(-1)!];
  const start = draggedTo ? project(path, draggedTo).along : 0;
  const length = lengthOf(path) - start;
  const slowness = manner.slowness * (fadeLength > 0 ? 2 : 1);
  const duration = slowness * GLIDE_TIME * Math.sqrt(length / scene.pitch);

  const began = performance.now();
  let share = 0;
  while (share < 1 && !manner.isHurried() && !reducedMotion.matches && !document.hidden) {
    share = Math.min(1, (performance.now() - began) / (duration || 1e-9));
    const travelled = length * smoothstep(share);
    const by = minus(pointAlong(path, start + travelled), home);
    const opacity = fadeLength > 0 ? Math.min(1, (length - travelled) / fadeLength) : 1;
    shift.value = { piece, by, isLifted, opacity };
    await new Promise(requestAnimationFrame);
  }
}
