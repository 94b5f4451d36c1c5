// The level that is being set up, and its history.
//
// A level is held as its link, which encodes all of it. The library judges each edit and answers
// with a new link, so undo and redo only need to keep lists of links.

import { batch, signal } from "@preact/signals";

import type { Draft, Edit, Refusal, Verdict } from "../../generated/board";
import type { Look } from "../engine/board.worker";
import { board } from "../engine/engine";
import { collection } from "../state/collection";
import { amend, link } from "../state/level";
import { look } from "../state/look";
import { complain, notify, withdraw } from "../state/notices";
import { count } from "../ui/words";

/** The level's picture and its parts. */
export const draft = signal<Draft>();
/** Why the last edit was refused, if it was. */
export const refusal = signal<Refusal>();
/** The links that undo returns to, with the latest last. */
export const past = signal<string[]>([]);
/** The links that redo returns to, with the next first. */
export const future = signal<string[]>([]);

interface History {
  past: string[];
  future: string[];
}

let queue = Promise.resolve();
/** The link that the last edit, undo or redo has led to. */
let editedLink = "";
/** The link and the look that `draft` shows, as `drawingKey` joins them. */
let drawnKey = "";

// Undo must not lead back to a level that the user has left in some other way.
link.subscribe((now) => {
  if (now !== editedLink) setHistory({ past: [], future: [] });
});

function setHistory(history: History): void {
  batch(() => {
    past.value = history.past;
    future.value = history.future;
    refusal.value = undefined;
  });
}

function drawingKey(link: string, { isDark, art }: Look): string {
  return `${link} ${isDark} ${art?.name ?? ""}`;
}

/**
 * Runs some work after all that was enqueued before, so that it sees the board after those edits.
 */
export function enqueue(work: () => Promise<unknown>): Promise<void> {
  queue = queue.then(work).then(() => undefined, complain);
  return queue;
}

/** Brings `draft` up to date with the link and the look. */
export async function redraw(): Promise<void> {
  const now = link.peek();
  const looks = look.peek();
  if (drawnKey === drawingKey(now, looks)) return;
  draft.value = await board.run((api) => api.draft(now, looks));
  drawnKey = drawingKey(now, looks);
}

/** Shows another version of the level. `verdict` spares a search if it is known already. */
async function goTo(next: string, history: History, verdict?: Verdict): Promise<void> {
  withdraw();
  editedLink = next;
  amend(next, verdict);
  setHistory(history);
  await redraw();
}

/** Goes to a new version of the level, from which undo returns to the version `from`. */
function advance(from: string, next: string, verdict?: Verdict): Promise<void> {
  return goTo(next, { past: [...past.peek(), from], future: [] }, verdict);
}

/**
 * Makes the first of some edits that the library accepts, and tells whether there was one. If it
 * refuses them all, the first refusal is shown. Call it only from work that is enqueued.
 */
export async function applyFirstAccepted(edits: Edit[]): Promise<boolean> {
  let firstRefusal: Refusal | undefined;
  for (const edit of edits) {
    const now = link.peek();
    const looks = look.peek();
    const { edited, ...shown } = await board.run((api) => api.edit(now, edit, looks));
    if (edited.type === "refused") {
      firstRefusal ??= edited.refusal;
      continue;
    }

    draft.value = shown.draft;
    drawnKey = drawingKey(edited.link, looks);
    if (edited.link !== now) await advance(now, edited.link, shown.verdict);
    if (edited.lost) {
      notify({ text: `${count(edited.lost, "part")} did not fit the new size.`, undo });
    }
    return true;
  }
  refusal.value = firstRefusal;
  return false;
}

/** Enqueues one edit. */
export function edit(change: Edit): Promise<void> {
  return enqueue(() => applyFirstAccepted([change]));
}

/** Starts a blank level of a kind. Its number follows those of the collection. */
export function startAnew(kind: string): Promise<void> {
  const id = `${collection.peek().length + 1}`;
  const numbering: Edit = { type: "describe", id, title: "", author: "", comment: "" };
  return enqueue(async () => {
    const blank = await board.run((api) => api.blank(kind));
    const { edited } = await board.run((api) => api.edit(blank, numbering, look.peek()));
    await advance(link.peek(), edited.type === "done" ? edited.link : blank);
  });
}

export function undo(): void {
  void enqueue(async () => {
    const last = past.peek().at(-1);
    if (!last) return;
    await goTo(last, { past: past.peek().slice(0, -1), future: [link.peek(), ...future.peek()] });
  });
}

export function redo(): void {
  void enqueue(async () => {
    const [next, ...rest] = future.peek();
    if (!next) return;
    await goTo(next, { past: [...past.peek(), link.peek()], future: rest });
  });
}
