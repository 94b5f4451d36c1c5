// The browser's IndexedDB, which holds all that the user keeps.
//
// A *record* is a value under a key such as `project/k3x9`. Records are never written directly. A
// *change* describes an edit as data, and is applied to whatever the record holds at that moment,
// within one transaction. So a tab cannot overwrite what another tab has just done.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

export interface Change {
  /** It starts with the time, so that changes sort in the order in which they were made. */
  id: string;
  key: string;
  edit: unknown;
  /** The bytes of the binary files that the edit adds, by their ids. */
  blobs?: Record<string, Uint8Array>;
}

/** How the records of one sort are edited. The sort is the part of a key before its slash. */
export interface Sort {
  /** The value after an edit. `undefined` stands for no record. */
  apply: (value: unknown, edit: unknown) => unknown;
  /** The ids of the binary files that a value refers to. */
  blobsOf?: (value: unknown) => string[];
}

interface Schema extends DBSchema {
  records: { key: string; value: unknown };
  blobs: { key: string; value: Uint8Array };
  /** The ids of the changes that have been applied, so that none is applied twice. */
  applied: { key: string; value: true };
}

const STORES = ["records", "blobs", "applied"] as const;
type Transaction = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** In milliseconds. By then no tab can still be about to apply a change that is done. */
const APPLIED_IS_KEPT_FOR = 24 * 60 * 60 * 1000;

export const sorts = new Map<string, Sort>();
export const sortOf = (key: string): Sort | undefined => sorts.get(key.split("/")[0]!);

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let lastTime = 0;

const sortable = (time: number): string => time.toString(36).padStart(10, "0");

/** A new id, which sorts after all that this tab has made before. */
export function newId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${sortable(lastTime)}-${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
}

/** Does some work with the database. After a failure, the next work connects anew. */
async function connected<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    connection ??= openDB<Schema>("stepbook", 1, {
      upgrade: (database) => STORES.forEach((name) => database.createObjectStore(name)),
      // A later version of the app, in another tab, must not be kept from upgrading.
      blocking: disconnect,
    });
    return await work(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

function disconnect(): void {
  void connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = undefined;
}

/** Some records, or else all, and those of some changes that they do not yet have. */
export function read(
  keys: string[] | undefined,
  changes: Change[],
): Promise<{ records: Map<string, unknown>; unapplied: Change[] }> {
  return connected(async (database) => {
    const transaction = database.transaction(["records", "applied"]);
    const store = transaction.objectStore("records");
    const wanted = keys ?? (await store.getAllKeys());
    const [values, applied] = await Promise.all([
      keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
      Promise.all(changes.map(({ id }) => transaction.objectStore("applied").get(id))),
    ]);
    return {
      records: new Map(wanted.map((key, index) => [key, values[index]])),
      unapplied: changes.filter((_, index) => !applied[index]),
    };
  });
}

export function readBlob(id: string): Promise<Uint8Array | undefined> {
  return connected((database) => database.get("blobs", id));
}

/** Applies some changes: all of them, or none if this fails. */
export function commit(changes: Change[]): Promise<void> {
  return connected(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const applying = applyAll(changes, transaction).catch((error: unknown) => {
      // A transaction that is only left alone would commit what it has so far.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    await Promise.all([applying, transaction.done]);
  });
}

async function applyAll(changes: Change[], transaction: Transaction): Promise<void> {
  const records = transaction.objectStore("records");
  const applied = transaction.objectStore("applied");
  const values = new Map<string, unknown>();
  const concernedBlobs = new Set<string>();

  for (const { id, key, edit, blobs } of changes) {
    if (await applied.get(id)) continue;
    const sort = sortOf(key)!;
    const before = values.has(key) ? values.get(key) : await records.get(key);
    const after = sort.apply(before, edit);
    values.set(key, after);
    await applied.put(true, id);

    const stillUsed = sort.blobsOf?.(after) ?? [];
    const dropped = sort.blobsOf?.(before).filter((blob) => !stillUsed.includes(blob)) ?? [];
    for (const blob of [...dropped, ...Object.keys(blobs ?? {})]) concernedBlobs.add(blob);
  }

  for (const [key, value] of values) {
    await (value === undefined ? records.delete(key) : records.put(value, key));
  }
  if (concernedBlobs.size > 0) await settleBlobs(concernedBlobs, changes, transaction);
}

/** Stores those of some blobs that a record refers to, and deletes the others. */
async function settleBlobs(
  ids: Set<string>,
  changes: Change[],
  transaction: Transaction,
): Promise<void> {
  const records = transaction.objectStore("records");
  const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
  const used = new Set(keys.flatMap((key, index) => sortOf(key)?.blobsOf?.(values[index]) ?? []));
  const added = new Map(changes.flatMap((change) => Object.entries(change.blobs ?? {})));

  const blobs = transaction.objectStore("blobs");
  for (const id of ids) {
    const bytes = added.get(id);
    if (!used.has(id)) await blobs.delete(id);
    else if (bytes) await blobs.put(bytes, id);
  }
}

/** Forgets which changes were applied long ago. No journal may hold any of them by now. */
export function forgetOldChanges(): Promise<void> {
  const old = IDBKeyRange.upperBound(sortable(Date.now() - APPLIED_IS_KEPT_FOR));
  return connected((database) => database.delete("applied", old));
}
