// A notice is a short message that belongs to no one control. Only the latest one is shown.

import { signal } from "@preact/signals";

import { Stopped } from "../engine/engine";

export interface Notice {
  text: string;
  isError?: boolean;
  /** Takes back what the notice reports. With it, the notice offers to undo that. */
  undo?: () => void;
}

const SECONDS_SHOWN = 8;

export const notice = signal<Notice>();

/** Shows a notice for a few seconds. An error stays until it is closed. */
export function notify(next: Notice): void {
  notice.value = next;
  if (next.isError) return;
  setTimeout(() => {
    if (notice.value === next) notice.value = undefined;
  }, SECONDS_SHOWN * 1000);
}

/** Hides the notice, because it is no longer about the last thing done. An error stays. */
export function withdraw(): void {
  if (!notice.peek()?.isError) notice.value = undefined;
}

/** Shows an error, unless the work was stopped on purpose. It suits the `catch` of a promise. */
export function complain(error: unknown): undefined {
  if (!(error instanceof Stopped)) notify({ text: (error as Error).message, isError: true });
  return undefined;
}
