// The current level, and the view that shows it. Both are kept in the browser's history.
//
// A level is passed around as its link, which is also the fragment of the page's address. The view
// is the state of the history's entry, so Back and Forward restore both.

import { batch, effect, signal } from "@preact/signals";

import type { About, Verdict } from "../../generated/board";
import type { BoardApi } from "../engine/board.worker";
import { board, boardEngine } from "../engine/engine";
import { Job } from "../engine/job";
import { look } from "./look";
import { complain } from "./notices";
import { firstLink } from "./packs";

export const VIEWS = ["Play", "Set up", "Print", "Share"] as const;
export type View = (typeof VIEWS)[number];

/** In a frame of another page, the app is only the board and its hints. */
export const isEmbedded = new URLSearchParams(location.search).has("embed");

function viewInHistory(): View {
  if (isEmbedded) return "Play";
  return VIEWS.find((name) => name === history.state) ?? "Play";
}

export const view = signal(viewInHistory());
/** The link of the current level. It is empty until the first level is open. */
export const link = signal("");
/** What the engine says about the current level. It lags a moment behind `link`. */
export const about = signal<About>();
/** The search for whether the current level can be solved, in an engine of its own. */
export const verdict = new Job<BoardApi, Verdict>(boardEngine());

/** Whether the address still lacks the last edit. */
let isAddressStale = false;

/** Brings the address up to date, without adding an entry to the history. */
function writeAddress(): void {
  if (isAddressStale) history.replaceState(view.peek(), "", `#${link.peek()}`);
  isAddressStale = false;
}

/** Switches to a view. */
export function show(next: View): void {
  writeAddress();
  if (next !== view.peek()) history.pushState(next, "");
  view.value = next;
  scrollTo(0, 0);
}

/** Starts the search for the verdict. A patient search has no time limit. */
export function judge(isPatient: boolean): void {
  void verdict.start((api) => api.judge(link.peek(), isPatient));
}

/** Makes a level the current one, and searches for its verdict unless that is `known`. */
function setLevel(next: string, known?: Verdict): void {
  if (next === link.peek()) return;
  batch(() => {
    link.value = next;
    verdict.result.value = known;
  });
  if (known) verdict.settle(known);
  else judge(false);
}

/** Opens another level in a view. The browser's Back returns from it. */
export function open(next: string, into: View): void {
  writeAddress();
  if (next !== link.peek() || into !== view.peek()) history.pushState(into, "", `#${next}`);
  batch(() => {
    view.value = into;
    setLevel(next);
  });
  scrollTo(0, 0);
}

/** Replaces the current level after an edit, without adding an entry to the history. */
export function amend(next: string, known?: Verdict): void {
  setLevel(next, known);
  // A new address costs the browser more than the edit does, so it waits until that is painted.
  isAddressStale = true;
  requestAnimationFrame(() => setTimeout(writeAddress));
}

/** Returns a link in its usual spelling. If it is damaged, the user is told and there is none. */
export async function checked(text: string): Promise<string | undefined> {
  const found = await board.run((api) => api.about(text, look.peek())).catch(complain);
  return found?.entry.link;
}

/** Opens the level that the address names. If that link is damaged, the current level stays. */
async function followAddress(): Promise<void> {
  const wanted = location.hash.length > 1 ? await checked(location.hash) : firstLink;
  // A blog's readers must not take some other puzzle for the one that it meant.
  if (!wanted && isEmbedded) return;
  setLevel(wanted ?? (link.peek() || firstLink));
}

/** Fetches `about` for the current level and colours, and puts the level's name in the title. */
function refreshAbout(): void {
  const current = link.value;
  const looks = look.value;
  if (!current) return;
  board
    .run((api) => api.about(current, looks))
    .then((found) => {
      about.value = found;
      document.title = `${found.entry.name} · stepbook`;
    }, complain);
}

/** Opens the first level, and from then on follows the browser's history. */
export async function start(): Promise<void> {
  effect(refreshAbout);
  addEventListener("popstate", () => {
    isAddressStale = false;
    view.value = viewInHistory();
    void followAddress();
  });
  await followAddress();
}
