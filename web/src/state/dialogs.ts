// Which dialogs are open. Their own code is fetched only when one is.

import { signal } from "@preact/signals";

import type { Entry } from "../../generated/board";

/** A list of levels in a project: its own, or that of the chapter with this index. */
export interface Target {
  project: string;
  chapter?: number;
}

/** The page of the dialog of levels, and the list that it was opened to fill, if any. */
export const levelsDialog = signal<{ source: "packs" | "text" | "new"; target?: Target }>();
/** The levels for which the user is being asked where to add them. */
export const levelsToAdd = signal<Entry[]>();

addEventListener("popstate", () => {
  levelsDialog.value = undefined;
  levelsToAdd.value = undefined;
});
