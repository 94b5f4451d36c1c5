// The level on the table, which the address holds, and the view that shows it.

import { batch, effect, signal } from "@preact/signals";

import type { About, Verdict } from "../../generated/board";
import type { BoardApi } from "../engine/board.worker";
import { board, boardEngine } from "../engine/engine";
import { Job } from "../engine/job";
import { complain } from "./notices";
import { firstLink } from "./packs";
import { isDark } from "./scheme";

export const VIEWS = ["Play", "Set up", "Print", "Share"] as const;
export type View = (typeof VIEWS)[number];

/** In a frame of another page, the app is only the board and its hints. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

const viewInHistory = (): View =>
  VIEWS.find((name) => !isEmbedded && name === history.state) ?? "Play";

export const view = signal(viewInHistory());
export const link = signal("");
export const about = signal<About>();
export const verdict = new Job<BoardApi, Verdict>(boardEngine());

/** Whether the address still lacks the last edit. */
let isAddressStale = false;

function writeAddress(): void {
  if (isAddressStale) history.replaceState(view.peek(), "", `#${link.peek()}`);
  isAddressStale = false;
}

export function show(next: View): void {
  writeAddress();
  if (next !== view.peek()) history.pushState(next, "");
  view.value = next;
  scrollTo(0, 0);
}

export function judge(isPatient: boolean): void {
  void verdict.start((api) => api.judge(link.peek(), isPatient));
}

function take(next: string, known?: Verdict): void {
  if (next === link.peek()) return;
  batch(() => ([link.value, verdict.result.value] = [next, known]));
  if (known) verdict.settle(known);
  else judge(false);
}

/** Another level, from which the browser's Back returns. */
export function open(next: string, into: View): void {
  writeAddress();
  if (next !== link.peek() || into !== view.peek()) history.pushState(into, "", `#${next}`);
  batch(() => [(view.value = into), take(next)]);
  scrollTo(0, 0);
}

/** The same level after an edit, with its verdict if that is known. */
export function amend(next: string, known?: Verdict): void {
  take(next, known);
  // A new address costs the browser more than the edit does, so it waits until that is painted.
  isAddressStale = true;
  requestAnimationFrame(() => setTimeout(writeAddress));
}

/** The link in its usual spelling. If it is damaged the user is told, and there is none. */
export async function checked(text: string): Promise<string | undefined> {
  return (await board.run((api) => api.about(text, false)).catch(complain))?.entry.link;
}

async function follow(): Promise<void> {
  const wanted = location.hash.length > 1 ? await checked(location.hash) : firstLink;
  // A blog's readers must not take some other puzzle for the one that it meant.
  if (wanted || !isEmbedded) take(wanted ?? (link.peek() || firstLink));
}

export async function start(): Promise<void> {
  effect(() => {
    const [now, dark] = [link.value, isDark.value];
    if (!now) return;
    board
      .run((api) => api.about(now, dark))
      .then((found) => {
        about.value = found;
        document.title = `${found.entry.name} · stepbook`;
      }, complain);
  });
  addEventListener("popstate", () => {
    isAddressStale = false;
    view.value = viewInHistory();
    void follow();
  });
  await follow();
}
