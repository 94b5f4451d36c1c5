// The picture that is being read, and what has been read from it. None of it leaves the page, and
// none of it is stored.

import { batch, signal } from "@preact/signals";

import type { About, Draft } from "../../generated/board";
import type { Reading, Told } from "../../generated/scan";
import { Stopped, board } from "../engine/engine";
import { scanner } from "../engine/scan";
import type { Shown } from "../engine/scan.worker";
import { t } from "../language/language";
import { showLaterHint } from "../play/advice";
import { restart } from "../play/game";
import { scanDialog } from "../state/dialogs";
import { open } from "../state/level";
import { look } from "../state/look";
import { original } from "./original";

/** A reading, with the level's picture and its task. */
export interface Found extends Reading {
  draft: Draft;
  about: About;
}

export const picture = signal<Shown & { url: string }>();
/** What the user has said about the board. */
export const told = signal<Told>({});
/** The board that was read. There is none while the first reading is made, or if none was found. */
export const found = signal<Found>();
export const isBusy = signal(false);
/** Why the picture could not be read at all. */
export const failure = signal("");

/** The number of the latest work. Any other work is outdated. */
let latest = 0;

async function boardOf(said: Told): Promise<Found | undefined> {
  const reading = await scanner.run((api) => api.read(said, t("From a picture")));
  if (!reading) return undefined;
  const { link } = reading;
  const [draft, about] = await board.run((api) =>
    Promise.all([api.draft(link, look.peek()), api.about(link, look.peek())]),
  );
  return { ...reading, draft, about };
}

async function showResult(work: () => Promise<Found | undefined>): Promise<void> {
  const own = ++latest;
  isBusy.value = true;
  try {
    const result = await work();
    if (own === latest) found.value = result;
  } catch (error) {
    if (own === latest && !(error instanceof Stopped)) failure.value = (error as Error).message;
  }
  if (own === latest) isBusy.value = false;
}

/** Forgets the picture. Ending the worker is the only way to give its memory back. */
export function forget(): void {
  latest++;
  scanner.stop();
  const { url } = picture.peek() ?? {};
  if (url && url !== original.peek()?.url) URL.revokeObjectURL(url);
  batch(() => {
    picture.value = found.value = undefined;
    told.value = {};
    isBusy.value = false;
    failure.value = "";
  });
}

export function readPicture(file: Blob): Promise<void> {
  forget();
  return showResult(async () => {
    const shown = await scanner.run((api) => api.open(file));
    picture.value = { ...shown, url: URL.createObjectURL(shown.jpeg) };
    return boardOf({});
  });
}

/** Reads the picture again, with more that the user has said. */
export function readAgain(more: Told): Promise<void> {
  told.value = { ...told.peek(), ...more };
  return showResult(() => boardOf(told.peek()));
}

/** Plays the level from the position in the picture, and shows the first hint. */
export async function goToHint({ link }: Found): Promise<void> {
  scanDialog.value = undefined;
  open(link, "play");
  // The player may have begun this very level before.
  await restart();
  await showLaterHint(1);
}

/** Opens the level in the editor, which shows the picture beside it. */
export function mend({ link, corners }: Found): void {
  const { url, size } = picture.peek()!;
  const earlier = original.peek();
  if (earlier) URL.revokeObjectURL(earlier.url);
  original.value = { link, url, size, corners };
  scanDialog.value = undefined;
  open(link, "setUp");
}
