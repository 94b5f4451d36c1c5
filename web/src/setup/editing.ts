// The level that is being set up. The library judges every edit, and undoing keeps links.

import { batch, signal } from "@preact/signals";

import type { Draft, Edit, Refusal, Verdict } from "../../generated/board";
import { board } from "../engine/engine";
import { collection } from "../state/collection";
import { amend, link } from "../state/level";
import { complain, notify, withdraw } from "../state/notices";
import { isDark } from "../state/scheme";
import { count } from "../ui/words";

export const draft = signal<Draft>();
export const refusal = signal<Refusal>();
export const past = signal<string[]>([]);
export const future = signal<string[]>([]);

let queue = Promise.resolve();
let expected = "";
let drawn = "";

// Undo must not lead back to a level that was left some other way.
link.subscribe((now) => {
  if (now !== expected)
    batch(() => ([past.value, future.value, refusal.value] = [[], [], undefined]));
});

/** Runs after all edits that were asked for before, so it sees their board. */
export function inOrder(work: () => Promise<unknown>): Promise<void> {
  return (queue = queue.then(work).then(() => undefined, complain));
}

export async function redraw(): Promise<void> {
  const [now, dark] = [link.peek(), isDark.peek()];
  if (drawn !== `${now} ${dark}`) draft.value = await board.run((api) => api.draft(now, dark));
  drawn = `${now} ${dark}`;
}

async function goTo(
  next: string,
  before: string[],
  after: string[],
  verdict?: Verdict,
): Promise<void> {
  withdraw();
  amend((expected = next), verdict);
  batch(() => ([past.value, future.value, refusal.value] = [before, after, undefined]));
  await redraw();
}

/** Makes the first of some edits that the library accepts, and tells whether there was one. */
export async function attempt(edits: Edit[]): Promise<boolean> {
  let first: Refusal | undefined;
  for (const edit of edits) {
    const now = link.peek();
    const dark = isDark.peek();
    const { edited, ...shown } = await board.run((api) => api.edit(now, edit, dark));
    if (edited.type === "refused") {
      first ??= edited.refusal;
      continue;
    }
    [draft.value, drawn] = [shown.draft, `${edited.link} ${dark}`];
    if (edited.link !== now) await goTo(edited.link, [...past.peek(), now], [], shown.verdict);
    if (edited.lost)
      notify({ text: `${count(edited.lost, "part")} did not fit the new size.`, undo });
    return true;
  }
  refusal.value = first;
  return false;
}

export const edit = (change: Edit): Promise<void> => inOrder(() => attempt([change]));

/** Its number follows those of the collection. */
export function startAnew(kind: string): Promise<void> {
  const notes = { id: `${collection.peek().length + 1}`, title: "", author: "", comment: "" };
  return inOrder(async () => {
    const blank = await board.run((api) => api.blank(kind));
    const { edited } = await board.run((api) =>
      api.edit(blank, { type: "describe", ...notes }, false),
    );
    await goTo(edited.type === "done" ? edited.link : blank, [...past.peek(), link.peek()], []);
  });
}

export function undo(): void {
  void inOrder(async () => {
    const last = past.peek().at(-1);
    if (last) await goTo(last, past.peek().slice(0, -1), [link.peek(), ...future.peek()]);
  });
}

export function redo(): void {
  void inOrder(async () => {
    const [next, ...rest] = future.peek();
    if (next) await goTo(next, [...past.peek(), link.peek()], rest);
  });
}
