// Hints and the solution, from the position on the board.

import { computed, effect, signal } from "@preact/signals";

import type { Advice, Route, Step } from "../../generated/board";
import type { BoardApi } from "../engine/board.worker";
import { board, boardEngine } from "../engine/engine";
import { Job, pause } from "../engine/job";
import { link } from "../state/level";
import { complain } from "../state/notices";
import { isDark } from "../state/scheme";
import { act, turn } from "./game";

/** In milliseconds: the rest between two moves of the solution. */
const REST = 650;

export const advice = new Job<BoardApi, Advice>(boardEngine());
/** How many hints are shown. The one after the last is the next move. */
export const rungs = signal(0);
/** The move of the solution that was shown last. */
export const shown = signal<{ step: Step; number: number; of: number }>();
export const isWatching = signal(false);
/** Whether this level has had a hint, and so keeps room for more. */
export const hasAsked = signal(false);
/** What the hint that is shown is about. */
export const pointer = signal<{ pieces: string[]; route?: Route }>({ pieces: [] });

const position = computed(() => `${link.value} ${turn.value?.moves.join(" ")}`);
let isOwnMove = false;
/** Of the solution in `advice`. */
let made = 0;
let showing = 0;

position.subscribe(() => {
  rungs.value = 0;
  if (!isOwnMove) forget();
});
link.subscribe(() => {
  forget();
  hasAsked.value = false;
});

effect(() => {
  const found = advice.result.value;
  const [hint, next] = [found?.hints[rungs.value - 1], found?.steps[0]];
  pointer.value = { pieces: hint?.pieces ?? [] };
  if (hint || !next || rungs.value === 0) return;
  const asked = pointer.peek();
  board
    .run((api) => api.routeOf(next.text))
    .then((route) => pointer.peek() === asked && (pointer.value = { pieces: [], route }), complain);
});

function forget(): void {
  stopWatching();
  advice.clear();
  [shown.value, made] = [undefined, 0];
}

async function ask(): Promise<Advice | undefined> {
  hasAsked.value = true;
  const moves = turn.peek()?.moves.join(" ") ?? "";
  return (
    advice.result.peek() ?? advice.start((api) => api.advise(link.peek(), moves, isDark.peek()))
  );
}

export async function climb(by: number): Promise<void> {
  if (made > 0 || isWatching.peek()) forget();
  if (await ask()) rungs.value += by;
}

/** Makes the next move of the solution, if there is one. */
export async function advance(): Promise<boolean> {
  if (isOwnMove) return true;
  const steps = (await ask())?.steps ?? [];
  const step = steps[made];
  if (!step) {
    // Without a solution, the first rung says why.
    rungs.value = Number(advice.result.peek() !== undefined && made === 0);
    return false;
  }
  shown.value = { step, number: ++made, of: steps.length };
  isOwnMove = true;
  await act({ type: "make", text: step.text }, 2.2);
  isOwnMove = false;
  return made < steps.length;
}

export async function watch(): Promise<void> {
  const own = ++showing;
  isWatching.value = true;
  while (own === showing && (await advance())) await pause(REST);
  if (own === showing) isWatching.value = false;
}

export function stopWatching(): void {
  showing++;
  isWatching.value = false;
}
