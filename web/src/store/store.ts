// What the user keeps, as this tab sees it: the records of the database, with the changes on top
// that are not yet saved.
//
// A change shows at once, and stays pending until the database has taken it. So if the disk is full
// or storage is denied, the work is still here to be tried again or saved as a file.

import { signal } from "@preact/signals";

import * as database from "./database";
import { type Change, sortOf } from "./database";
import * as journal from "./journal";

/** In milliseconds. A database that takes longer to open does not hold up the first board. */
const LONGEST_WAIT = 4000;

const records = signal<ReadonlyMap<string, unknown>>(new Map());
/** Why the pending changes could not be saved, if they could not. */
export const trouble = signal<"full" | "denied">();

let pending: Change[] = [];
/** The pending changes that closing the page would lose, since the journal lacks them. */
const unjournalled = new WeakSet<Change>();
/** The channel to the other tabs. It is undefined while nothing is to be kept, as in an embed. */
let tabs: BroadcastChannel | undefined;
/** Reads and writes take turns, so that a change is never both pending and in what was read. */
let queue: Promise<unknown> = Promise.resolve();

export const record = (key: string): unknown => records.value.get(key);

/** The records of one sort, each with its key without the sort and the slash. */
export function recordsOf(sort: string): [string, unknown][] {
  const own = [...records.value].filter(([key]) => key.startsWith(`${sort}/`));
  return own.map(([key, value]) => [key.slice(sort.length + 1), value]);
}

/** The bytes of a binary file, which may still be waiting to be saved. */
export async function blob(id: string): Promise<Uint8Array | undefined> {
  return pending.find((change) => change.blobs?.[id])?.blobs?.[id] ?? database.readBlob(id);
}

/** Edits a record. `edit` must be plain data, which the record's sort knows how to apply. */
export function change(key: string, edit: unknown, blobs?: Change["blobs"]): void {
  show(new Map([[key, sortOf(key)!.apply(records.peek().get(key), edit)]]));
  if (!tabs) return;

  const next: Change = { id: database.newId(), key, edit, blobs };
  if (!journal.note(next)) unjournalled.add(next);
  pending.push(next);
  void save();
}

/** Puts some values on show. One that has not changed stays the same object. */
function show(values: Map<string, unknown>): void {
  const next = new Map(records.peek());
  let hasChanged = false;
  for (const [key, value] of values) {
    if (JSON.stringify(value) === JSON.stringify(next.get(key))) continue;
    if (value === undefined) next.delete(key);
    else next.set(key, value);
    hasChanged = true;
  }
  if (hasChanged) records.value = next;
}

function inTurn(work: () => Promise<void>): Promise<void> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

function settle(saved: Change[]): void {
  saved.forEach(journal.crossOut);
  pending = pending.filter((change) => !saved.includes(change));
}

/** Shows some values from the database, with the pending changes applied to them. */
function showWithPending(values: Map<string, unknown>): void {
  for (const { key, edit } of pending) {
    if (values.has(key)) values.set(key, sortOf(key)!.apply(values.get(key), edit));
  }
  show(values);
}

/** Reads some records again, or else all. */
async function refresh(keys?: string[]): Promise<void> {
  const asked = [...pending];
  const { records: found, unapplied } = await database.read(keys, asked);
  // Another tab may have applied a change of this one's, which it has found in the journal.
  settle(asked.filter((change) => !unapplied.includes(change)));
  const known = keys ?? [...records.peek().keys(), ...pending.map(({ key }) => key)];
  showWithPending(new Map(known.concat(...found.keys()).map((key) => [key, found.get(key)])));
}

/** Tries to save all pending changes. */
export function save(): Promise<void> {
  return inTurn(async () => {
    const batch = [...pending];
    if (batch.length === 0) return;
    const keys = [...new Set(batch.map(({ key }) => key))];
    await database.commit(batch);
    settle(batch);
    trouble.value = undefined;
    tabs?.postMessage(keys);
    await refresh(keys);
  }).catch((error: Error) => {
    trouble.value = error.name === "QuotaExceededError" ? "full" : "denied";
  });
}

function follow(keys?: string[]): void {
  // If the database cannot be read, saving to it fails too, and that is reported.
  inTurn(() => refresh(keys)).catch(() => undefined);
}

/** Whether closing the page would lose a change to a record of this sort. */
export function wouldLose(sort: string): boolean {
  return pending.some((change) => unjournalled.has(change) && change.key.startsWith(`${sort}/`));
}

/**
 * Reads what is kept, and from now on keeps all changes. `loadSorts` must register every sort of
 * record, and is called only if one is needed that is not registered yet.
 */
export async function openStore(loadSorts: () => Promise<unknown>): Promise<void> {
  tabs = new BroadcastChannel("stepbook");
  tabs.onmessage = ({ data }: MessageEvent<string[]>) => follow(data);
  // A tab that the browser has put to sleep has missed the others' messages.
  document.addEventListener("visibilitychange", () => !document.hidden && follow());

  const left = journal.leftOver();
  if (left.some(({ key }) => !sortOf(key))) await loadSorts();
  pending = left.filter(({ key }) => sortOf(key));

  const reading = inTurn(async () => {
    try {
      await refresh();
      if (left.length === 0) void database.forgetOldChanges().catch(() => undefined);
    } catch {
      showWithPending(new Map(pending.map(({ key }) => [key, undefined])));
    }
  });
  void save();
  await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
}
