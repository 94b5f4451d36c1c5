// How boards look and speak: their colour scheme, their art and their language.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";

import { frame } from "../embed/frame";
import { artSets } from "../engine/assets";
import type { Look } from "../engine/board.worker";
import { language } from "../language/language";
import { preference } from "../store/preference";
import { complain } from "./notices";
import { isDark } from "./scheme";

/** The name of the built-in set that the user has chosen to play with, or "" for none. */
export const artName = preference("art", v.string(), frame?.art ?? "");

/** A built-in set of art, fetched for the engine. There is none for any other name. */
export async function artNamed(name: string): Promise<Look["art"]> {
  const packed = name && new Map(Object.entries(await artSets())).get(name);
  return packed ? { name, packed } : undefined;
}

/** The chosen set once it has been fetched. Until then, boards keep the art that they have. */
const art = signal<Look["art"]>();

effect(() => {
  const name = artName.value;
  artNamed(name).then((fetched) => {
    if (name === artName.peek()) art.value = fetched;
  }, complain);
});

export const look = computed<Look>(() => {
  const { tag, template } = language.value;
  return { isDark: isDark.value, art: art.value, language: tag, translation: template };
});
