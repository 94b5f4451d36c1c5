// Hints, and the solution played move by move, from the position that is on the board.
//
// One search gives both, as an `Advice`. It stays valid while the moves made are those of its
// solution, and is dropped as soon as the player makes any other change.

import { computed, effect, signal } from "@preact/signals";

import type { Advice, Route, Step } from "../../generated/board";
import type { BoardApi } from "../engine/board.worker";
import { board, boardEngine } from "../engine/engine";
import { Job, pause } from "../engine/job";
import { link } from "../state/level";
import { look } from "../state/look";
import { complain } from "../state/notices";
import { act, turn } from "./game";

/** In milliseconds. */
const PAUSE_BETWEEN_MOVES = 650;
/** How many times longer than the player's own a move of the solution glides. */
const SOLUTION_SLOWNESS = 2.2;

export const advice = new Job<BoardApi, Advice>(boardEngine());
/** The number of the hint on show, from 1, or 0 for none. After the last comes the next move. */
export const hintNumber = signal(0);
/** The move of the solution that was played last, with its number and that of all moves. */
export const lastStep = signal<{ step: Step; number: number; of: number }>();
/** Whether the solution is playing by itself. */
export const isWatching = signal(false);
/** Whether the player has asked for advice on this level. The page then keeps room for more. */
export const hasAsked = signal(false);
/** What the hint on show is about: the labels of some pieces, or the route of a move. */
export const hintSubject = signal<{ pieces: string[]; route?: Route }>({ pieces: [] });

/** Changes whenever the level or its position does. */
const position = computed(() => `${link.value} ${turn.value?.moves.join(" ")}`);
/** Whether a move of the solution is being made just now. */
let isPlayingStep = false;
/** How many moves of the solution in `advice` have been made. */
let stepsPlayed = 0;
/** Identifies the current run of `watch`. A run ends when this changes. */
let watchId = 0;

position.subscribe(() => {
  hintNumber.value = 0;
  if (!isPlayingStep) dropAdvice();
});

link.subscribe(() => {
  dropAdvice();
  hasAsked.value = false;
});

effect(() => {
  const found = advice.result.value;
  const hint = found?.hints[hintNumber.value - 1];
  const nextStep = found?.steps[0];
  hintSubject.value = { pieces: hint?.pieces ?? [] };
  if (!hint && nextStep && hintNumber.value !== 0) showRouteOf(nextStep);
});

function showRouteOf(step: Step): void {
  const subjectWhenAsked = hintSubject.peek();
  board
    .run((api) => api.routeOf(step.text))
    .then((route) => {
      if (hintSubject.peek() === subjectWhenAsked) hintSubject.value = { pieces: [], route };
    }, complain);
}

function dropAdvice(): void {
  stopWatching();
  advice.clear();
  lastStep.value = undefined;
  stepsPlayed = 0;
}

/** The advice that is at hand, or else that of a new search, unless it fails or is stopped. */
async function getAdvice(): Promise<Advice | undefined> {
  hasAsked.value = true;
  const moves = turn.peek()?.moves.join(" ") ?? "";
  return advice.result.peek() ?? advice.start((api) => api.advise(link.peek(), moves, look.peek()));
}

/** Goes on by so many hints. */
export async function showLaterHint(by: number): Promise<void> {
  // The hints are about the position where the search began, which the solution has left since.
  if (stepsPlayed > 0 || isWatching.peek()) dropAdvice();
  if (await getAdvice()) hintNumber.value += by;
}

/** Makes the next move of the solution if there is one, and tells whether more may follow. */
export async function playNextStep(): Promise<boolean> {
  if (isPlayingStep) return true;
  const steps = (await getAdvice())?.steps ?? [];
  const step = steps[stepsPlayed];
  if (!step) {
    // If the search has found no solution, the place of the first hint says why.
    const hasNoSolution = advice.result.peek() !== undefined && stepsPlayed === 0;
    hintNumber.value = hasNoSolution ? 1 : 0;
    return false;
  }

  stepsPlayed++;
  lastStep.value = { step, number: stepsPlayed, of: steps.length };
  isPlayingStep = true;
  await act({ type: "make", text: step.text }, SOLUTION_SLOWNESS);
  isPlayingStep = false;
  return stepsPlayed < steps.length;
}

/** Plays the solution to its end, or until `stopWatching` is called. */
export async function watch(): Promise<void> {
  watchId++;
  const ownId = watchId;
  isWatching.value = true;
  while (ownId === watchId && (await playNextStep())) await pause(PAUSE_BETWEEN_MOVES);
  if (ownId === watchId) isWatching.value = false;
}

export function stopWatching(): void {
  watchId++;
  isWatching.value = false;
}
