// The levels that the user has gathered to print.

import * as v from "valibot";

import type { Entry } from "../../generated/board";
import { pressModule } from "../engine/assets";
import { count } from "../ui/words";
import { notify } from "./notices";
import { stored } from "./storage";

const Item = v.object({ link: v.string(), name: v.string() });
export type Item = v.InferOutput<typeof Item>;

export const collection = stored("collection", v.array(Item), []);
/** Whether to print it, or else the level on the table. */
export const printsCollection = stored("choice of levels", v.boolean(), true);

export const isCollected = (link: string): boolean =>
  collection.value.some((item) => item.link === link);

export function replace(items: Item[], text: string): void {
  const before = collection.value;
  collection.value = items.map(({ link, name }) => ({ link, name }));
  printsCollection.value = true;
  // Who collects will print. A failure is told then.
  pressModule().catch(() => undefined);
  notify({ text, undo: () => (collection.value = before) });
}

export function collect(entries: Entry[]): void {
  const known = new Set(collection.value.map((item) => item.link));
  const added = entries.filter((entry) => !known.has(entry.link));
  const all = [...collection.value, ...added];
  replace(all, `${count(added.length, "level")} added. The collection has ${all.length}.`);
}
