// The built-in packs of levels, which the build has written out as JSON.

import all from "../../generated/packs.json";
import type { Entry, Pack } from "../../generated/press";

export const packs = all as Pack[];

const starter = packs.find((pack) => pack.name === "starter")!;

/** The level that the app starts with. It shows what the puzzle is about, and is easy to solve. */
export const firstLink = starter.levels[11]!.link;

/** The next level of the first pack that has this one. There is none after a pack's last level. */
export function levelAfter(link: string): Entry | undefined {
  for (const { levels } of packs) {
    const index = levels.findIndex((level) => level.link === link);
    if (index >= 0) return levels[index + 1];
  }
  return undefined;
}
