// Hints, and the solution played move by move, from the position that is on the board.
//
// Both come from one solution, as an `Advice`. If a solution that is known passes through the
// position, no search is needed. The advice stays valid while the moves made are those of its
// solution, and is dropped as soon as the player makes any other change.

import { computed, effect, signal } from "@preact/signals";

import type { Advice, Route, Step, Verdict } from "../../generated/board";
import { board } from "../engine/engine";
import { pause } from "../engine/job";
import { link } from "../state/level";
import { look } from "../state/look";
import { complain } from "../state/notices";
import { abandonHint, solutionsOf, verdictFor } from "../state/search";
import { enqueue, showMove, turn } from "./game";

/** In milliseconds. */
const PAUSE_BETWEEN_MOVES = 650;

export const advice = signal<Advice>();
/** Why there is no advice for this position, if a search has found no solution. */
export const deadEnd = signal<Verdict>();
/** The number of the hint on show, from 1, or 0 for none. After the last comes the next move. */
export const hintNumber = signal(0);
/** The move of the solution that was played last, with its number and that of all moves. */
export const lastStep = signal<{ step: Step; number: number; of: number }>();
/** Whether the solution is playing by itself. */
export const isWatching = signal(false);
/** What the hint on show is about: the labels of some pieces, or the route of a move. */
export const hintSubject = signal<{ pieces: string[]; route?: Route }>({ pieces: [] });
/** The position that the hint on show describes, if it has a picture of one. */
export const hintPicture = computed(() => advice.value?.hints[hintNumber.value - 1]?.picture);

/** Changes whenever the level or its position does. */
const position = computed(() => `${link.value} ${turn.value?.moves.join(" ")}`);
/** Whether a move of the solution is being made just now. */
let isPlayingStep = false;
/** How many moves of the solution in `advice` have been made. */
let stepsPlayed = 0;
/** Identifies the current run of `watch`. A run ends when this changes. */
let watchId = 0;
/** The advice that is on its way. It is outdated once this is another. */
let fetching: Promise<Advice | undefined> | undefined;

position.subscribe(() => {
  hintNumber.value = 0;
  if (!isPlayingStep) dropAdvice();
});
link.subscribe(dropAdvice);
look.subscribe(dropAdvice);

effect(() => {
  const hint = advice.value?.hints[hintNumber.value - 1];
  const nextStep = advice.value?.steps[0];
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
  abandonHint();
  fetching = undefined;
  advice.value = undefined;
  deadEnd.value = undefined;
  lastStep.value = undefined;
  hintNumber.value = 0;
  stepsPlayed = 0;
}

/** The advice of a known solution, or else of a search. Without one there may be a verdict. */
async function findAdvice(): Promise<{ found?: Advice; verdict?: Verdict }> {
  const level = link.peek();
  const moves = turn.peek()?.moves.join(" ") ?? "";
  const fromKnown = (): Promise<Advice | undefined> =>
    board.run((api) => api.advise(level, moves, solutionsOf(level), look.peek()));

  const known = await fromKnown();
  if (known) return { found: known };
  const verdict = await verdictFor(level, moves);
  return { found: await fromKnown(), verdict };
}

/** The advice that is at hand, or else new advice, unless there is none or it is outdated. */
function getAdvice(): Promise<Advice | undefined> {
  if (fetching) return fetching;
  const own: Promise<Advice | undefined> = findAdvice().then(({ found, verdict }) => {
    if (fetching !== own) return undefined;
    advice.value = found;
    deadEnd.value = found ? undefined : verdict;
    if (!found) fetching = undefined;
    return found;
  }, complain);
  fetching = own;
  return own;
}

/** Settles when the moves that are under way have been made. */
const boardAtRest = (): Promise<void> => enqueue(() => Promise.resolve());

/** Goes on by so many hints. Pressing again during a search does not skip any. */
export async function showLaterHint(by: number): Promise<void> {
  stopWatching();
  await boardAtRest();
  // The hints are about the position where the advice began, which the solution has left since.
  if (stepsPlayed > 0) dropAdvice();
  const before = hintNumber.peek();
  if (await getAdvice()) hintNumber.value = before + by;
}

/** Makes the next move of the solution if there is one, and tells whether more may follow. */
export async function playNextStep(): Promise<boolean> {
  if (isPlayingStep) return true;
  const steps = (await getAdvice())?.steps ?? [];
  const step = steps[stepsPlayed];
  if (!step) return false;

  stepsPlayed++;
  lastStep.value = { step, number: stepsPlayed, of: steps.length };
  hintNumber.value = 0;
  isPlayingStep = true;
  await showMove(step.text);
  isPlayingStep = false;
  return stepsPlayed < steps.length;
}

/** Plays the solution to its end, or until `stopWatching` is called. */
export async function watch(): Promise<void> {
  await boardAtRest();
  const ownId = ++watchId;
  isWatching.value = true;
  await getAdvice();
  while (ownId === watchId && advice.peek() && (await playNextStep())) {
    await pause(PAUSE_BETWEEN_MOVES);
  }
  if (ownId === watchId) isWatching.value = false;
}

export function stopWatching(): void {
  watchId++;
  isWatching.value = false;
}
