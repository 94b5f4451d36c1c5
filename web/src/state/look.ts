// How boards look: their colour scheme and their art. The art is that of the print settings, so a
// board on the screen looks as it will on paper.

import { computed, effect, signal } from "@preact/signals";

import { artSets } from "../engine/assets";
import type { Look } from "../engine/board.worker";
import { ART_CHOICES } from "./form";
import { complain } from "./notices";
import { isDark } from "./scheme";
import { settings } from "./settings";

/** The name of the built-in set that the user has chosen, or "" for none. */
export const artName = computed(() => {
  const name = settings.value.values.art ?? "";
  return name in ART_CHOICES ? name : "";
});

/** The chosen set once it has been fetched. Until then, boards keep the art that they have. */
const art = signal<Look["art"]>();

effect(() => {
  const name = artName.value;
  if (!name) {
    art.value = undefined;
    return;
  }
  artSets().then((sets) => {
    if (name === artName.peek()) art.value = { name, packed: sets[name]! };
  }, complain);
});

export const look = computed<Look>(() => ({ isDark: isDark.value, art: art.value }));
