// The collection: the levels that the user has gathered to print. It survives a reload.

import * as v from "valibot";

import type { Entry } from "../../generated/board";
import { pressModule } from "../engine/assets";
import { count } from "../ui/words";
import { notify } from "./notices";
import { stored } from "./storage";

const Item = v.object({ link: v.string(), name: v.string() });
export type Item = v.InferOutput<typeof Item>;

export const collection = stored("collection", v.array(Item), []);
/** Whether to print the collection, or else only the current level. */
export const printsCollection = stored("choice of levels", v.boolean(), true);

export const isCollected = (link: string): boolean =>
  collection.value.some((item) => item.link === link);

/** Replaces the collection, and shows `text` in a notice that can undo that. */
export function replace(items: Item[], text: string): void {
  const before = collection.value;
  collection.value = items.map(({ link, name }) => ({ link, name }));
  printsCollection.value = true;

  // A user who collects will soon print, so the large engine is fetched now. If that fails, it is
  // tried again and reported when they print.
  pressModule().catch(() => undefined);
  notify({ text, undo: () => (collection.value = before) });
}

/** Adds those of some levels that are not yet in the collection. */
export function collect(entries: Entry[]): void {
  const known = new Set(collection.value.map((item) => item.link));
  const added = entries.filter((entry) => !known.has(entry.link));
  const all = [...collection.value, ...added];
  replace(all, `${count(added.length, "level")} added. The collection has ${all.length}.`);
}
