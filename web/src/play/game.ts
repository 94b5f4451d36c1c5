// The game in progress. Actions wait their turn, since each shows its move before the next.

import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";

import type { Action, Point, Route, Turn } from "../../generated/board";
import type { Shift } from "../board/Board";
import { lengthOf, minus, plus, pointAlong, project } from "../board/geometry";
import { board } from "../engine/engine";
import { isEmbedded, link, view } from "../state/level";
import { complain } from "../state/notices";
import { isDark } from "../state/scheme";
import { stored } from "../state/storage";

/** In milliseconds, for a move of one cell. */
const GLIDE = 150;

export const turn = signal<Turn>();
export const shift = signal<Shift>();
/** The legal moves of the selected piece. */
export const offered = signal<Route[]>([]);

/** The game that a reload takes up again. */
const saved = stored("game", v.object({ link: v.string(), moves: v.array(v.string()) }), {
  link: "",
  moves: [],
});

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let queue = Promise.resolve();
let waiting = 0;
/** The link of the level in play. */
let laidOut = "";

/** Runs after all that was asked for before, which then takes no time to glide. */
export function inTurn(work: () => Promise<void>): Promise<void> {
  waiting++;
  return (queue = queue
    .then(work)
    .catch(complain)
    .finally(() => waiting--));
}

/** Takes a piece along some points, from where it is now. */
async function glide({ piece, points }: Route, home: Point, pace: number): Promise<void> {
  const { isLifted } = turn.peek()!.scene.pieces[piece]!;
  const now = shift.peek() && plus(home, shift.peek()!.by);
  const way = now && isLifted ? [now, points.at(-1)!] : points;
  const [from, to] = [now ? project(way, now).along : 0, lengthOf(way)];
  const time = pace * GLIDE * Math.sqrt((to - from) / turn.peek()!.scene.pitch);
  const began = performance.now();
  for (let share = 0; share < 1 && waiting < 2 && !reducedMotion.matches && !document.hidden;) {
    share = Math.min(1, (performance.now() - began) / (time || 1e-9));
    const at = pointAlong(way, from + (to - from) * share * share * (3 - 2 * share));
    shift.value = { piece, by: minus(at, home), isLifted };
    await new Promise(requestAnimationFrame);
  }
}

async function present(next: Turn): Promise<void> {
  const { selected } = next;
  const routes = selected === undefined ? [] : await board.run((api) => api.routes(selected));
  const moves = next.isSolved ? [] : next.moves;
  if (!isEmbedded && (moves.length > 0 || saved.peek().link === laidOut))
    saved.value = { link: laidOut, moves };
  batch(() => ([turn.value, shift.value, offered.value] = [next, undefined, routes]));
}

/** A function is asked for the action when its turn has come. `pace` lengthens the move's time. */
export function act(wanted: Action | (() => Action), pace = 1): Promise<void> {
  return inTurn(async () => {
    const action = typeof wanted === "function" ? wanted() : wanted;
    const next = await board.run((api) => api.act(action));
    const { made, undone } = next;
    offered.value = [];
    if (made) await glide(made, made.points[0]!, pace);
    await present(next);
    if (undone)
      await glide({ ...undone, points: undone.points.toReversed() }, undone.points[0]!, pace);
    shift.value = undefined;
  });
}

function setUp(moves: () => string[]): Promise<void> {
  const [now, dark] = [link.peek(), isDark.peek()];
  const isUpright = innerWidth < 0.65 * innerHeight;
  laidOut = now;
  return inTurn(async () =>
    present(await board.run((api) => api.play(now, moves().join(" "), dark, isUpright))),
  );
}

export const restart = (): Promise<void> => setUp(() => []);

function resume({ link: played, moves }: { link: string; moves: string[] }): void {
  void setUp(() => (played === link.peek() && !isEmbedded ? moves : []));
}

// While a level is edited, its game waits.
effect(() => {
  if (link.value === laidOut) return;
  if (view.value === "Play") resume(saved.peek());
  else [turn.value, laidOut] = [undefined, ""];
});
isDark.subscribe(() => laidOut && void setUp(() => turn.peek()?.moves ?? []));
