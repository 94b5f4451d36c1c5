import all from "../../generated/packs.json";
import type { Entry, Pack } from "../../generated/press";

export const packs = all as Pack[];

/** A board that shows what the puzzle is about, and that a newcomer can solve. */
export const firstLink = packs.find((pack) => pack.name === "starter")!.levels[11]!.link;

export function levelAfter(link: string): Entry | undefined {
  const levels = packs.find((pack) => pack.levels.some((level) => level.link === link))?.levels;
  return levels?.[levels.findIndex((level) => level.link === link) + 1];
}
