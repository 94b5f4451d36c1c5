// The game in progress. The library holds the position, and this file shows and keeps what it
// answers.
//
// Actions go through a queue, since each glides its piece into place before the next may start.

import { batch, computed, effect, signal } from "@preact/signals";

import type { Action, Route, Turn } from "../../generated/board";
import { board } from "../engine/engine";
import { type Game, type Line, gameOf, updateGame } from "../state/games";
import { lastLevel, link, sharedMoves, view } from "../state/level";
import { look } from "../state/look";
import { complain } from "../state/notices";
import { verdict } from "../state/search";
import { glide, shift } from "./gliding";

/** In a window narrower than this share of its height, loose pieces go under the board. */
const UPRIGHT_RATIO = 0.65;
/** How many times longer than the player's own a move glides that the player is shown. */
const SHOWN_SLOWNESS = 2.2;

/** The position on the board, and what the last action did. */
export const turn = signal<Turn>();
/** The legal moves of the selected piece. */
export const offeredRoutes = signal<Route[]>([]);
/** Whether the last gesture has done nothing, so that the player may need to be told how to play. */
export const wasIdle = signal(false);
/** The moves that Redo makes again, with the next first. */
export const undone = signal<{ text: string; isShown: boolean }[]>([]);

/** A position that someone has shared is a game of its own, and leaves the player's own alone. */
const gameKey = computed(() => `${link.value} ${sharedMoves.value}`.trim());
const keptGame = computed(() => gameOf(gameKey.value));
/** Whether the player has made all the moves on the board. Only then does solving count. */
export const isOwnWork = computed(() => keptGame.value.now?.shownFrom === undefined);
export const canUndo = computed(() =>
  Boolean(turn.value?.moves.length || keptGame.value.beforeRestart?.moves.length),
);

let queue = Promise.resolve();
/** How much work is in the queue, with that which is running. */
let queueLength = 0;
/** The game that the engine has, if any. */
let inPlay: { key: string; link: string } | undefined;

/** Runs some work after all that was enqueued before, which then skips its gliding. */
export function enqueue(work: () => Promise<void>): Promise<void> {
  queueLength++;
  queue = queue
    .then(work)
    .catch(complain)
    .finally(() => queueLength--);
  return queue;
}

const isHurried = (): boolean => queueLength > 1;
const lineOf = (key: string): Line => gameOf(key).now ?? { moves: [] };
const isSameLine = (a: string[], b: string[]): boolean => a.join(" ") === b.join(" ");

async function present(next: Turn): Promise<void> {
  const { selected } = next;
  const routes = selected === undefined ? [] : await board.run((api) => api.routes(selected));
  batch(() => {
    turn.value = next;
    shift.value = undefined;
    offeredRoutes.value = routes;
  });
}

/** Keeps the moves after an action. `isShown` says that the action was not the player's own move. */
function keep(before: Turn, { moves, isSolved }: Turn, isShown: boolean): void {
  if (!inPlay || isSameLine(before.moves, moves)) return;
  const earlier = lineOf(inPlay.key).shownFrom ?? Infinity;
  const first = Math.min(earlier, isShown ? Math.max(0, moves.length - 1) : Infinity);
  const shownFrom = first < moves.length ? first : undefined;
  updateGame(inPlay.key, { now: { moves, shownFrom } });
  if (isSolved && shownFrom === undefined) updateGame(inPlay.link, { best: moves.length });
}

/** Notes for Redo the moves of a line from an index on. */
function noteUndone({ moves, shownFrom = Infinity }: Line, from: number): void {
  const all = moves.map((text, index) => ({ text, isShown: index >= shownFrom }));
  undone.value = [...all.slice(from), ...undone.peek()];
}

/** Carries out an action. Call it only from work that is enqueued. */
async function perform(action: Action, isShown = false): Promise<void> {
  const before = turn.peek();
  if (!before || !inPlay) return;
  const line = lineOf(inPlay.key);
  const next = await board.run((api) => api.act(action, look.peek()));
  const { made, undone: back } = next;

  keep(before, next, isShown);
  if (made) undone.value = made.text === undone.peek()[0]?.text ? undone.peek().slice(1) : [];
  else noteUndone(line, next.moves.length);
  const hasChanged = made || next.moves.length < before.moves.length;
  const isGesture = action.type === "drag" || action.type === "tap";
  wasIdle.value = isGesture && !hasChanged && (next.selected ?? before.selected) === undefined;
  offeredRoutes.value = [];

  // Both routes belong to the position before their move, so only that scene can show them.
  const slowness = isShown ? SHOWN_SLOWNESS : 1;
  if (made) await glide(before.scene, made, { slowness, isHurried });
  await present(next);
  if (back) await glide(next.scene, back, { slowness, isHurried, isBackwards: true });
  shift.value = undefined;
}

/** Enqueues an action. If it is given as a function, that is called only when its turn has come. */
export function act(wanted: Action | (() => Action | Promise<Action>)): Promise<void> {
  return enqueue(async () => perform(typeof wanted === "function" ? await wanted() : wanted));
}

/** Makes a move for the player. A game that has such a move does not count as solved. */
export function showMove(text: string): Promise<void> {
  return enqueue(() => perform({ type: "make", text }, true));
}

/** Gives the engine the game as it is kept. Call it only from work that is enqueued. */
async function load(): Promise<Turn | undefined> {
  if (!inPlay) return undefined;
  const { key, link: level } = inPlay;
  const isUpright = innerWidth < UPRIGHT_RATIO * innerHeight;
  const play = (moves: string[]): Promise<Turn> =>
    board.run((api) => api.play(level, moves.join(" "), look.peek(), isUpright));
  // A backup that was changed by hand may have moves that are illegal.
  const first = await play(lineOf(key).moves).catch(() => play([]));
  wasIdle.value = false;
  await present(first);
  return first;
}

async function replaceLine(fields: Game): Promise<void> {
  if (inPlay) updateGame(inPlay.key, fields);
  await load();
}

export function restart(): Promise<void> {
  return enqueue(async () => {
    const line = lineOf(gameKey.peek());
    if (line.moves.length === 0) return;
    noteUndone(line, 0);
    await replaceLine({ now: { moves: [] }, beforeRestart: line });
  });
}

/** Takes the last move back. At the start, it takes back the last Restart. */
export function undo(): Promise<void> {
  return enqueue(async () => {
    const { beforeRestart } = keptGame.peek();
    if (turn.peek()?.moves.length || !beforeRestart?.moves.length) return perform({ type: "undo" });
    undone.value = [];
    await replaceLine({ now: beforeRestart, beforeRestart: { moves: [] } });
  });
}

export function redo(): Promise<void> {
  return enqueue(async () => {
    const [next] = undone.peek();
    if (next) await perform({ type: "make", text: next.text }, next.isShown);
  });
}

/** Takes up the current level's game. One that is finished starts anew, unless the page just has. */
function enter(): void {
  const entered = { key: gameKey.peek(), link: link.peek() };
  const shared = sharedMoves.peek();
  void enqueue(async () => {
    const isFirst = turn.peek() === undefined;
    inPlay = entered;
    undone.value = [];
    if (shared && !gameOf(entered.key).now) {
      updateGame(entered.key, { now: { moves: shared.split(" "), shownFrom: 0 } });
    }
    if (!shared) lastLevel.set(entered.link);

    const first = await load();
    if (first?.isSolved && first.moves.length > 0 && !isFirst && !shared) {
      await replaceLine({ now: { moves: [] }, beforeRestart: lineOf(entered.key) });
    }
  });
}

/** The moves of the current level's game, also while that is not on the board. */
export function movesSoFar(): string {
  return keptGame.value.now?.moves.join(" ") ?? sharedMoves.value;
}

// A level is entered only once it is in view, so that editing does not start a game at each edit.
let enteredKey = "";
effect(() => {
  const key = gameKey.value;
  if (key === enteredKey) return;
  enteredKey = key && view.value === "play" ? key : "";
  if (enteredKey) enter();
  else turn.value = undefined;
});

// Another tab may go on with the same game.
computed(movesSoFar).subscribe(() => {
  const isBehind = (): boolean => {
    const now = turn.peek();
    return now !== undefined && !isSameLine(now.moves, lineOf(inPlay?.key ?? "").moves);
  };
  if (queueLength === 0 && isBehind())
    void enqueue(async () => void (isBehind() && (await load())));
});

look.subscribe(() => void enqueue(async () => void (turn.peek() && (await load()))));

// A level is solved in par only once its shortest solution is proved, which may come later.
effect(() => {
  const { best, par } = gameOf(link.value);
  const { length, isShortest } = verdict.value ?? {};
  if (best !== undefined && isShortest && par !== length) updateGame(link.value, { par: length });
});
