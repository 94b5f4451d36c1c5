// The built-in packs of levels, which the build has written out as JSON. They are fetched when they
// are first needed, since the first board needs only one level.

import { signal } from "@preact/signals";

import first from "../../generated/first-link.json";
import type { Entry, Pack } from "../../generated/press";
import { packList } from "../engine/assets";
import { complain } from "./notices";

/** The level that the app starts with. */
export const firstLink = first;

const fetched = signal<Pack[]>();

/** The packs, or none while they are being fetched. A view that asks is drawn again with them. */
export function packs(): Pack[] {
  if (!fetched.value) packList().then((all) => (fetched.value = all), complain);
  return fetched.value ?? [];
}

/** The next level of the first pack that has this one. There is none after a pack's last level. */
export function levelAfter(link: string): Entry | undefined {
  for (const { levels } of packs()) {
    const index = levels.findIndex((level) => level.link === link);
    if (index >= 0) return levels[index + 1];
  }
  return undefined;
}
