// Light or dark: the system's choice, unless the user has made another.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";

import { stored } from "./storage";

const query = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(query.matches);
query.addEventListener("change", () => (isSystemDark.value = query.matches));

const chosen = stored("colour scheme", v.picklist(["system", "light", "dark"]), "system");

export const isDark = computed(() =>
  chosen.value === "system" ? isSystemDark.value : chosen.value === "dark",
);

export function toggleScheme(): void {
  const other = isDark.value ? "light" : "dark";
  chosen.value = isDark.value === isSystemDark.value ? other : "system";
}

effect(() => {
  document.documentElement.dataset.scheme = isDark.value ? "dark" : "light";
});
