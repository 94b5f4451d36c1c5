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
/** The dialog that reads a picture, with the picture once there is one. */
export const scanDialog = signal<{ file?: Blob }>();

export function scanPicture(file?: Blob): void {
  levelsDialog.value = undefined;
  scanDialog.value = { file };
}

addEventListener("popstate", () => {
  scanDialog.value = undefined;
  levelsDialog.value = undefined;
  levelsToAdd.value = undefined;
});
