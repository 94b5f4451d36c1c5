// The built-in packs of levels, which the build has written out as JSON.

import { signal } from "@preact/signals";

import type { Pack } from "../../generated/press";
import { packList } from "../engine/assets";
import { complain } from "./notices";

const fetched = signal<Pack[]>();

/** The packs, or none while they are being fetched. A view that asks is drawn again with them. */
export function packs(): Pack[] {
  if (!fetched.value) packList().then((all) => (fetched.value = all), complain);
  return fetched.value ?? [];
}

/** The level at which a newcomer starts. */
export async function firstLink(): Promise<string> {
  return (await packList())[0]!.levels[0]!.link;
}

export function packOf(link: string): Pack | undefined {
  return packs().find(({ levels }) => levels.some((level) => level.link === link));
}
