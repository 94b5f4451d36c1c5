// The colour scheme, light or dark. It follows the system, unless the user has chosen the other.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";

import { frame } from "../embed/frame";
import { preference } from "../store/preference";

const query = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(query.matches);
query.addEventListener("change", () => (isSystemDark.value = query.matches));

const Scheme = v.picklist(["system", "light", "dark"]);
const ofFrame = frame?.theme;
export const chosenScheme = preference(
  "scheme",
  Scheme,
  v.is(Scheme, ofFrame) ? ofFrame : "system",
);

export const isDark = computed(() =>
  chosenScheme.value === "system" ? isSystemDark.value : chosenScheme.value === "dark",
);

/** Switches to the other scheme. If that is the system's, the app follows the system again. */
export function toggleScheme(): void {
  const isLikeSystem = isDark.value === isSystemDark.value;
  const other = isDark.value ? "light" : "dark";
  chosenScheme.set(isLikeSystem ? other : "system");
}

// The style sheets choose their colours by this attribute.
effect(() => {
  document.documentElement.dataset.scheme = isDark.value ? "dark" : "light";
});
