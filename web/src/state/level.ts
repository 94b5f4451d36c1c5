// The current level, and the view that shows it. Both are kept in the browser's history.
//
// A level is passed around as its link, which is also the fragment of the page's address. The view
// is in the state of the history's entry, so Back and Forward restore both.

import { batch, effect, signal } from "@preact/signals";
import * as v from "valibot";

import type { About, Linked } from "../../generated/board";
import { frame } from "../embed/frame";
import { board } from "../engine/engine";
import { levelName } from "../language/names";
import { preference } from "../store/preference";
import { look } from "./look";
import { complain, withdraw } from "./notices";
import { firstLink } from "./packs";

const Place = v.object({
  view: v.picklist(["play", "setUp", "print", "share", "shelf"]),
  project: v.optional(v.string()),
  /** The level of an entry whose address has none, as that of a bookmark of the app itself. */
  link: v.string(),
});
export type View = v.InferOutput<typeof Place>["view"];

export const view = signal<View>("play");
/** The id of the project that is open on the shelf, if one is. */
export const openProject = signal<string>();
/** The link of the current level. It is empty while there is none. */
export const link = signal("");
/** The moves that the address gives, if someone has shared a position of the current level. */
export const sharedMoves = signal("");
/** Whether there is no level, since the address has a damaged link. */
export const isLinkBroken = signal(false);
/** What the engine says about the current level. It lags a moment behind `link`. */
export const about = signal<About>();
/** The links of the list that the current level was taken from, if that is no built-in pack. */
export const series = signal<string[]>([]);
/** The level at which a returning player goes on. */
export const lastLevel = preference("last level", v.string(), "");

/** Whether the address still lacks the last edit. */
let isAddressStale = false;

function place(): v.InferOutput<typeof Place> {
  return { view: view.peek(), project: openProject.peek(), link: link.peek() };
}

/** Brings the address up to date, without adding an entry to the history. */
function writeAddress(): void {
  if (isAddressStale) history.replaceState(place(), "", `#${link.peek()}`);
  isAddressStale = false;
}

function setLevel(next: string, moves = ""): void {
  batch(() => {
    link.value = next;
    sharedMoves.value = moves;
    isLinkBroken.value = !next;
    if (!next) about.value = undefined;
  });
}

export function scrollToTop(): void {
  document.querySelector("main")?.scrollTo(0, 0);
}

/** A message about the last place, and how far that was scrolled, do not follow the user. */
function arrive(): void {
  withdraw();
  scrollToTop();
}

/** Switches to a view. On the shelf, it can open a project. */
export function show(next: View, project?: string): void {
  writeAddress();
  const isElsewhere = next !== view.peek() || project !== openProject.peek();
  batch(() => {
    view.value = next;
    openProject.value = project;
  });
  if (isElsewhere) history.pushState(place(), "");
  arrive();
}

/** Opens another level in a view. The browser's Back returns from it. */
export function open(next: string, into: View): void {
  writeAddress();
  const isElsewhere = next !== link.peek() || into !== view.peek() || sharedMoves.peek();
  batch(() => {
    view.value = into;
    openProject.value = undefined;
    setLevel(next);
  });
  if (isElsewhere) history.pushState(place(), "", `#${next}`);
  arrive();
}

/** Opens the level at which the player has left off, or for a newcomer the first. */
export async function openUsualLevel(): Promise<void> {
  open(lastLevel.peek() || (await firstLink()), "play");
}

/** Replaces the current level after an edit, without adding an entry to the history. */
export function amend(next: string): void {
  setLevel(next);
  // A new address costs the browser more than the edit does, so it waits until that is painted.
  isAddressStale = true;
  requestAnimationFrame(() => setTimeout(writeAddress));
}

/** What a link or a whole address stands for. There is nothing if it is damaged. */
export async function readLink(text: string): Promise<Linked | undefined> {
  const [found] = await board.run((api) => api.readLinks([text]));
  return found;
}

/** Shows what the history's entry names. A damaged link must not be taken for some other puzzle. */
async function showEntry(): Promise<void> {
  isAddressStale = false;
  const state: unknown = history.state;
  const entry = v.is(Place, state) ? state : undefined;
  batch(() => {
    view.value = entry?.view ?? "play";
    openProject.value = entry?.project;
  });

  const { hash } = location;
  const isBare = hash.length <= 1 && !frame;
  const found = await readLink(
    isBare ? entry?.link || lastLevel.peek() || (await firstLink()) : hash,
  );
  if (hash !== location.hash) return;
  setLevel(found?.level.link ?? "", found?.moves);
  if (isBare) history.replaceState(place(), "");
}

/** Fetches `about` for the current level and look, and puts the level's name in the title. */
function refreshAbout(): void {
  const current = link.value;
  const looks = look.value;
  if (!current) return;
  board
    .run((api) => api.about(current, looks))
    .then((found) => {
      if (!link.peek()) return;
      about.value = found;
      document.title = `${levelName(found.entry)} · stepbook`;
    }, complain);
}

/** Opens the first level, and from then on follows the browser's history. */
export async function followAddress(): Promise<void> {
  effect(refreshAbout);
  addEventListener("popstate", () => {
    withdraw();
    showEntry().catch(complain);
  });
  await showEntry().catch(complain);
}
