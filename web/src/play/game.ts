// The game in progress. The library holds the position, and this file shows what it answers.
//
// Actions go through a queue, since each glides its piece into place before the next may start.

import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";

import type { Action, Point, Route, Turn } from "../../generated/board";
import type { Shift } from "../board/Board";
import { minus, plus } from "../board/geometry";
import { lengthOf, pointAlong, project } from "../board/polyline";
import { board } from "../engine/engine";
import { isEmbedded, link, view } from "../state/level";
import { look } from "../state/look";
import { complain } from "../state/notices";
import { stored } from "../state/storage";

/** In milliseconds, for a move of one cell. The time grows as the square root of the distance. */
const GLIDE_TIME = 150;
/**
 * In a window whose width is less than this share of its height, loose pieces go under the board.
 */
const UPRIGHT_RATIO = 0.65;

/** The position on the board, and what the last action did. */
export const turn = signal<Turn>();
/** The piece that is being dragged or that glides. */
export const shift = signal<Shift>();
/** The legal moves of the selected piece. */
export const offeredRoutes = signal<Route[]>([]);

/** The game that a reload takes up again. */
const saved = stored("game", v.object({ link: v.string(), moves: v.array(v.string()) }), {
  link: "",
  moves: [],
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let queue = Promise.resolve();
/** How much work is in the queue, with that which is running. */
let queueLength = 0;
/** The link of the level in play, or "" if there is none. */
let linkInPlay = "";

/** Runs some work after all that was enqueued before, which then skips its gliding. */
export function enqueue(work: () => Promise<void>): Promise<void> {
  queueLength++;
  queue = queue
    .then(work)
    .catch(complain)
    .finally(() => queueLength--);
  return queue;
}

function mayAnimate(): boolean {
  const isOtherWorkWaiting = queueLength > 1;
  return !isOtherWorkWaiting && !reducedMotion.matches && !document.hidden;
}

/** Eases a share of the time, from 0 to 1, so that a motion starts and stops gently. */
function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

/**
 * Animates a piece to the end of its route, from the point to which the user has dragged it or else
 * from the start. `home` is the place of its grip in the scene on show. `slowness` scales the time.
 */
async function glide({ piece, points }: Route, home: Point, slowness: number): Promise<void> {
  const { scene } = turn.peek()!;
  const { isLifted } = scene.pieces[piece]!;
  const dragged = shift.peek();
  const draggedTo = dragged && plus(home, dragged.by);
  // A lifted piece is not bound to its route, and goes straight to the end.
  const path = draggedTo && isLifted ? [draggedTo, points.at(-1)!] : points;
  const start = draggedTo ? project(path, draggedTo).along : 0;
  const length = lengthOf(path) - start;
  const duration = slowness * GLIDE_TIME * Math.sqrt(length / scene.pitch);

  const began = performance.now();
  let share = 0;
  while (share < 1 && mayAnimate()) {
    share = Math.min(1, (performance.now() - began) / (duration || 1e-9));
    const at = pointAlong(path, start + length * smoothstep(share));
    shift.value = { piece, by: minus(at, home), isLifted };
    await new Promise(requestAnimationFrame);
  }
}

/** A game without moves, or a solved one, does not replace the saved game of another level. */
function save({ moves, isSolved }: Turn): void {
  const unfinished = isSolved ? [] : moves;
  if (unfinished.length > 0 || saved.peek().link === linkInPlay) {
    saved.value = { link: linkInPlay, moves: unfinished };
  }
}

async function present(next: Turn): Promise<void> {
  const { selected } = next;
  const routes = selected === undefined ? [] : await board.run((api) => api.routes(selected));
  if (!isEmbedded) save(next);
  batch(() => {
    turn.value = next;
    shift.value = undefined;
    offeredRoutes.value = routes;
  });
}

/**
 * Enqueues an action. If it is given as a function, that is called only when its turn has come.
 * `slowness` scales the time of its gliding.
 */
export function act(wanted: Action | (() => Action), slowness = 1): Promise<void> {
  return enqueue(async () => {
    const action = typeof wanted === "function" ? wanted() : wanted;
    const next = await board.run((api) => api.act(action));
    const { made, undone } = next;
    offeredRoutes.value = [];

    // Both routes belong to the position before their move, so only that scene can show them.
    if (made) await glide(made, made.points[0]!, slowness);
    await present(next);
    if (undone) {
      const backwards = { ...undone, points: undone.points.toReversed() };
      await glide(backwards, undone.points[0]!, slowness);
    }
    shift.value = undefined;
  });
}

/** Starts the current level, and makes the moves that `movesSoFar` gives when its turn has come. */
function load(movesSoFar: () => string[]): Promise<void> {
  const now = link.peek();
  const looks = look.peek();
  const isUpright = innerWidth < UPRIGHT_RATIO * innerHeight;
  linkInPlay = now;
  return enqueue(async () => {
    const first = await board.run((api) => api.play(now, movesSoFar().join(" "), looks, isUpright));
    await present(first);
  });
}

export function restart(): Promise<void> {
  return load(() => []);
}

/** Starts the current level, where the saved game left off if that is of the same level. */
function resume(): void {
  const game = saved.peek();
  void load(() => (game.link === link.peek() && !isEmbedded ? game.moves : []));
}

// A new level is loaded only once it is in view, so that editing does not start a game at each
// edit.
effect(() => {
  if (link.value === linkInPlay) return;
  if (view.value === "Play") {
    resume();
  } else {
    turn.value = undefined;
    linkInPlay = "";
  }
});

look.subscribe(() => {
  if (linkInPlay) void load(() => turn.peek()?.moves ?? []);
});
