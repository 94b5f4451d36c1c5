// What the app tells the user apart from any one control.

import { signal } from "@preact/signals";

import { Stopped } from "../engine/engine";

export interface Notice {
  text: string;
  isError?: boolean;
  undo?: () => void;
}

const SECONDS_SHOWN = 8;

export const notice = signal<Notice>();

/** An error stays until it is closed. */
export function notify(next: Notice): void {
  notice.value = next;
  if (next.isError) return;
  setTimeout(() => notice.value === next && (notice.value = undefined), SECONDS_SHOWN * 1000);
}

/** For when what it says, or what it would take back, is no longer the last thing done. */
export function withdraw(): void {
  if (!notice.peek()?.isError) notice.value = undefined;
}

export function complain(error: unknown): undefined {
  if (!(error instanceof Stopped)) notify({ text: (error as Error).message, isError: true });
  return undefined;
}
