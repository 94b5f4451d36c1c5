// A write-ahead journal in the browser's local storage.
//
// The database takes a moment to apply a change, and a page may be closed within that moment. Local
// storage is written at once. So each change is noted here first, and crossed out when the database
// has it. The next page to start applies whatever is left.

import type { Change } from "./database";

const PREFIX = "stepbook.journal.";

/** Notes a change, and tells whether that has worked. Binary files are too large to be noted. */
export function note(change: Change): boolean {
  if (change.blobs) return false;
  try {
    localStorage.setItem(PREFIX + change.id, JSON.stringify(change));
    return true;
  } catch {
    return false;
  }
}

export function crossOut({ id }: Change): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Where local storage is denied, the change was never noted.
  }
}

/** The changes that any page has noted and not crossed out, in the order in which they were made. */
export function leftOver(): Change[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.sort().flatMap((key) => (JSON.parse(localStorage.getItem(key)!) as Change) ?? []);
  } catch {
    return [];
  }
}
