// The level that is being set up, and its history.
//
// A level is held as its link, which encodes all of it. The library judges each edit and answers
// with a new link, so undo and redo only need to keep lists of links.
//
// A *drawing* is all the versions of one level. It is kept on the shelf at each edit. Starting
// anew begins another drawing, and leaves the one before it there.

import { batch, signal } from "@preact/signals";

import type { Draft, Edit, Refusal, Verdict } from "../../generated/board";
import type { Look } from "../engine/board.worker";
import { board } from "../engine/engine";
import { plural, t } from "../language/language";
import { drawings, keepDrawing } from "../projects/shelf";
import { amend, link, open } from "../state/level";
import { look } from "../state/look";
import { complain, notify, withdraw } from "../state/notices";
import { remember } from "../state/search";

/** The level's picture and its parts. */
export const draft = signal<Draft>();
/** Why the last edit was refused, if it was. */
export const refusal = signal<Refusal>();
/** The versions that undo returns to, with the latest last. */
export const past = signal<Version[]>([]);
/** The versions that redo returns to, with the next first. */
export const future = signal<Version[]>([]);

interface Version {
  link: string;
  /** The number of the drawing that it belongs to. */
  drawing: number;
}

interface History {
  past: Version[];
  future: Version[];
}

let queue = Promise.resolve();
/** The version that the last edit, undo or redo has led to. */
let current: Version = { link: "", drawing: 0 };
let drawingCount = 0;
/** If the last edit has placed a marker, such as a flag: its role, and the level before it. */
let lastMarker: { role: string; before: string } | undefined;
/** The link and the look that `draft` shows, as `pictureKey` joins them. */
let drawnKey = "";

// Undo must not lead back to a level that the user has left in some other way.
link.subscribe((now) => {
  if (now === current.link) return;
  current = { link: now, drawing: ++drawingCount };
  setHistory({ past: [], future: [] });
});

function setHistory(history: History): void {
  lastMarker = undefined;
  batch(() => {
    past.value = history.past;
    future.value = history.future;
    refusal.value = undefined;
  });
}

function pictureKey(link: string, { isDark, art, language }: Look): string {
  return `${link} ${isDark} ${language} ${art?.name ?? ""}`;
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
  if (drawnKey === pictureKey(now, looks)) return;
  draft.value = await board.run((api) => api.draft(now, looks));
  drawnKey = pictureKey(now, looks);
}

/** Shows another version of the level. `verdict` spares a search if it is known already. */
async function goTo(next: Version, history: History, verdict?: Verdict): Promise<void> {
  withdraw();
  const before = current;
  current = next;
  if (verdict) remember(next.link, "", verdict);
  if (next.drawing === before.drawing) {
    amend(next.link);
    keepDrawing(before.link, next.link);
  } else {
    open(next.link, "setUp");
  }
  setHistory(history);
  await redraw();
}

/** Goes to a new version, from which undo returns to the present one. */
function advance(next: Version, verdict?: Verdict): Promise<void> {
  return goTo(next, { past: [...past.peek(), current], future: [] }, verdict);
}

/**
 * Makes the first of some edits that the library accepts, and tells whether there was one. If it
 * refuses them all, the first refusal is shown. Call it only from work that is enqueued.
 *
 * `marker` is the role of a marker that the edits place. Placing it twice in a row corrects the
 * first try, so that nothing stays behind where that was.
 */
export async function applyFirstAccepted(edits: Edit[], marker?: string): Promise<boolean> {
  const base = lastMarker && lastMarker.role === marker ? lastMarker.before : current.link;
  let firstRefusal: Refusal | undefined;
  for (const edit of edits) {
    const looks = look.peek();
    const { edited, ...shown } = await board.run((api) => api.edit(base, edit, looks));
    if (edited.type === "refused") {
      firstRefusal ??= edited.refusal;
      continue;
    }

    draft.value = shown.draft;
    drawnKey = pictureKey(edited.link, looks);
    if (edited.link !== current.link)
      await advance({ ...current, link: edited.link }, shown.verdict);
    if (marker) lastMarker = { role: marker, before: base };
    if (edited.lost) {
      const text = plural(
        edited.lost,
        "{n} part did not fit the new size.",
        "{n} parts did not fit the new size.",
      );
      notify({ text, action: { label: t("Take back"), run: undo } });
    }
    return true;
  }
  refusal.value = firstRefusal;
  return false;
}

/** The links of the present drawing's earlier versions. */
export function earlierLinks(): string[] {
  return past.value.filter(({ drawing }) => drawing === current.drawing).map((own) => own.link);
}

/** Enqueues one edit. */
export function edit(change: Edit): Promise<void> {
  return enqueue(() => applyFirstAccepted([change]));
}

/** Starts a blank level of a kind. Its number follows those of the drawings so far. */
export function startAnew(kind: string): Promise<void> {
  const id = `${drawings().length + 1}`;
  const numbering: Edit = { type: "describe", note: "id", text: id };
  return enqueue(async () => {
    const blank = await board.run((api) => api.blank(kind));
    const { edited } = await board.run((api) => api.edit(blank, numbering, look.peek()));
    await advance({ link: edited.type === "done" ? edited.link : blank, drawing: ++drawingCount });
  });
}

export function undo(): void {
  void enqueue(async () => {
    const last = past.peek().at(-1);
    if (!last) return;
    await goTo(last, { past: past.peek().slice(0, -1), future: [current, ...future.peek()] });
  });
}

export function redo(): void {
  void enqueue(async () => {
    const [next, ...rest] = future.peek();
    if (!next) return;
    await goTo(next, { past: [...past.peek(), current], future: rest });
  });
}
