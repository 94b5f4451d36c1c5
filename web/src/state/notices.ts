// A notice is a short message that belongs to no one control. Only the latest one is shown.

import { signal } from "@preact/signals";

import { Stopped } from "../engine/engine";
import { sentence } from "../language/names";

export interface Notice {
  text: string;
  isError?: boolean;
  /** A button beside the text, such as one that takes back what the notice reports. */
  action?: { label: string; run: () => unknown };
}

/** A notice with a button stays three times as long. */
const SECONDS_SHOWN = 6;

export const notice = signal<Notice>();

/** Shows a notice for some seconds. An error stays until it is closed or withdrawn. */
export function notify(next: Notice): void {
  notice.value = next;
  if (next.isError) return;
  const hide = (): void => {
    if (notice.value !== next) return;
    // A user who has reached its button by keyboard must not lose it.
    if (document.activeElement?.closest(".notice")) setTimeout(hide, SECONDS_SHOWN * 1000);
    else notice.value = undefined;
  };
  setTimeout(hide, SECONDS_SHOWN * (next.action ? 3000 : 1000));
}

/** Hides the notice, because it is no longer about the last thing done. */
export function withdraw(): void {
  notice.value = undefined;
}

/** Shows an error, unless the work was stopped on purpose. It suits the `catch` of a promise. */
export function complain(error: unknown): undefined {
  if (error instanceof Stopped) return undefined;
  notify({ text: sentence((error as Error).message), isError: true });
  return undefined;
}
