// The searches for solutions, and all that they have found since the page was opened.
//
// A search starts from a *position*, which is a level's link and the moves made in it. One runs at a
// time. The verdict on the current level is searched for by itself, whenever a view shows it and no
// hint is being searched for.

import { computed, effect, signal } from "@preact/signals";

import type { KnownSolution, Progress, Verdict } from "../../generated/board";
import type { BoardApi } from "../engine/board.worker";
import { board, boardEngine } from "../engine/engine";
import { Job } from "../engine/job";
import { levelsDialog } from "./dialogs";
import { link, view } from "./level";
import { look } from "./look";
import { complain } from "./notices";

interface Search {
  link: string;
  moves: string;
  /** Settles when the search has ended in any way, and what it has found is kept. */
  ended: Promise<Verdict | undefined>;
}

/** So many verdicts, and so many solutions, are remembered. */
const MOST_REMEMBERED = 200;

export const searchJob = new Job<BoardApi, Verdict>(boardEngine());
const running = signal<Search>();
/** The latest last. A verdict has the words of the look that it was found with. */
const verdicts = signal<{ link: string; moves: string; verdict: Verdict }[]>([]);
let solutions: (KnownSolution & { link: string })[] = [];
/** The level whose search has failed, or was stopped by the user. It is not searched by itself. */
const haltedLevel = signal("");

function verdictAt(level: string, moves: string): Verdict | undefined {
  return verdicts.value.findLast((known) => known.link === level && known.moves === moves)?.verdict;
}

/** Whether the current level can be solved from its start, as far as that is known. */
export const verdict = computed(() => verdictAt(link.value, ""));
/** Whether that is not known, and will not be searched for until the user asks. */
export const isHalted = computed(() => haltedLevel.value === link.value && !running.value);

/** The solutions that have been found for a level, from any of its positions. */
export const solutionsOf = (level: string): KnownSolution[] =>
  solutions.filter((known) => known.link === level);

/** Keeps a verdict, unless a shorter solution is known for its position. */
export function remember(level: string, moves: string, found: Verdict): void {
  const known = verdictAt(level, moves)?.length ?? Infinity;
  if (known < (found.length ?? Infinity)) return;
  const { solution, isShortest } = found;
  if (solution !== undefined) {
    const latest = { link: level, after: moves, solution, isShortest };
    solutions = [...solutions.slice(-MOST_REMEMBERED), latest];
  }
  const latest = { link: level, moves, verdict: found };
  verdicts.value = [...verdicts.peek().slice(-MOST_REMEMBERED), latest];
}

/** Searches in the worker. If that is stopped, the verdict has the best solution so far. */
async function searchAtLength(
  level: string,
  moves: string,
  isPatient: boolean,
): Promise<Verdict | undefined> {
  const looks = look.peek();
  let best: string | undefined;
  let lowerBound = 0;
  const hear = (progress: Progress): void => {
    if (progress.type === "solution") best = progress.moves;
    if (progress.type === "search") lowerBound = Math.max(lowerBound, progress.lowerBound);
  };
  const found = await searchJob.start((api) => api.search(level, moves, isPatient, looks), hear);
  const solution = best;
  if (found || solution === undefined) return found;
  return board.run((api) => api.verdictSoFar(level, moves, solution, lowerBound, looks));
}

/** Searches from a position, in place of any other search. A patient search has no time limit. */
export function search(level: string, moves: string, isPatient = false): Search["ended"] {
  const current = running.peek();
  if (current?.link === level && current.moves === moves) return current.ended;
  searchJob.clear();

  const find = async (): Promise<Verdict | undefined> => {
    const quick = await board.run((api) => api.glance(level, moves, look.peek()));
    return quick ?? (running.peek() === own ? searchAtLength(level, moves, isPatient) : undefined);
  };
  const keep = (found: Verdict | undefined): Verdict | undefined => {
    if (found) remember(level, moves, found);
    if (running.peek() === own) {
      if (!found) haltedLevel.value = level;
      running.value = undefined;
    }
    return verdictAt(level, moves);
  };
  const own: Search = { link: level, moves, ended: find().catch(complain).then(keep) };
  running.value = own;
  return own.ended;
}

/** The verdict on a position, which is searched for unless it is known. */
export async function verdictFor(level: string, moves: string): Promise<Verdict | undefined> {
  return verdictAt(level, moves) ?? search(level, moves);
}

/** Ends a search that is no longer wanted, and lets any other begin. */
function abandon(): void {
  searchJob.clear();
  running.value = undefined;
}

/** Ends the search for a hint, unless that is the search from the level's start. */
export function abandonHint(): void {
  if (running.peek()?.moves) abandon();
}

// The dialog of levels has work of its own, which must not wait for a search behind it.
const isInView = computed(() => ["play", "setUp"].includes(view.value) && !levelsDialog.value);

effect(() => {
  const current = running.value;
  if (current) {
    if (!isInView.value || current.link !== link.value) abandon();
  } else if (isInView.value && link.value && !verdict.value && !isHalted.value) {
    void search(link.value, "");
  }
});

// Another art or language has other words for the pieces.
computed(() => `${look.value.language} ${look.value.art?.name}`).subscribe(() => {
  verdicts.value = [];
});
