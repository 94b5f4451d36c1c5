// Opens what the user brings: a link, a text or files. Those may hold levels, projects, a backup or
// a picture of a board.

import { signal } from "@preact/signals";

import type { Entry, Opened, Question } from "../../generated/press";
import { Job } from "../engine/job";
import { clerk } from "../engine/press";
import type { Folder, PressApi } from "../engine/press.worker";
import { language, plural, t } from "../language/language";
import type { Blobs } from "../projects/project";
import { shelve } from "../projects/shelf";
import { projectsAmong } from "../shelf/archive";
import { isBackup, restoreBackup } from "../shelf/backup";
import { type Chosen, readChosen } from "../shelf/files";
import { levelsDialog, scanDialog, scanPicture } from "../state/dialogs";
import { open, readLink, series, show, view } from "../state/level";
import { complain, notify, withdraw } from "../state/notices";

/** The name of the job that reads level files. No file that is opened has a name with a dot first. */
const READING_JOB = ".job.yaml";

export const reading = new Job<PressApi, Opened>(clerk);
/** What to assume where a text does not say, under the keys that a file has for it. */
export const assumptions = signal<Record<string, string>>({});

let lastFolder: Folder = {};

/** Opens a level. `among` is the list in which Play then finds the levels before and after it. */
export function choose(link: string, among: Entry[] = []): void {
  levelsDialog.value = undefined;
  series.value = among.map((level) => level.link);
  open(link, view.value === "setUp" ? "setUp" : "play");
}

/** Reads the levels of some files. With `guesses`, the likeliest reading answers every question. */
export async function readLevels(folder = lastFolder, guesses = false): Promise<void> {
  lastFolder = folder;
  levelsDialog.value = { ...levelsDialog.peek(), source: "text" };
  reading.result.value = undefined;

  const typed = Object.entries(assumptions.peek()).filter(([, text]) => text.trim());
  const levels = { ...Object.fromEntries(typed), from: Object.keys(folder) };
  const job = new TextEncoder().encode(
    JSON.stringify({ product: "check", levels, guess: guesses }),
  );
  const opened = await reading.start((api) =>
    api.open({ ...folder, [READING_JOB]: job }, READING_JOB, language.peek().tag),
  );
  if (opened) goOn(opened);
}

export const guessAll = (): Promise<void> => readLevels(lastFolder, true);

/** Opens a single level at once, if there is nothing more to read or to decide. */
function goOn({ levels, errors, questions, warnings }: Opened): void {
  const isClear = errors.length + questions.length + warnings.length === 0;
  if (isClear && levels.length === 1 && !levelsDialog.peek()?.target) choose(levels[0]!.link);
}

/** Puts the chosen reading among the opened levels, in the place of its question. */
export function answer(opened: Opened, question: Question, level: Entry): void {
  const index = opened.questions.indexOf(question);
  const later = opened.questions.slice(index + 1);
  reading.result.value = {
    ...opened,
    levels: opened.levels.toSpliced(question.position, 0, level),
    questions: [
      ...opened.questions.slice(0, index),
      ...later.map((other) => ({ ...other, position: other.position + 1 })),
    ],
  };
  goOn(reading.result.value);
}

/** The name of the one zip file or the one folder that some files came in. */
function containerOf([first, ...others]: Chosen[]): string | undefined {
  if (first instanceof File && first.webkitRelativePath)
    return first.webkitRelativePath.split("/")[0];
  if (others.length > 0) return undefined;
  return first instanceof File ? /^(.+)\.zip$/i.exec(first.name)?.[1] : first?.name;
}

/** Not every system gives a HEIC file a type. */
const isPicture = (one: Chosen): one is File =>
  one instanceof File && (one.type.startsWith("image/") || /\.hei[cf]$/i.test(one.name));

async function openChosen(chosen: Chosen[]): Promise<void> {
  scanDialog.value = undefined;
  if (chosen.length > 0 && chosen.every(isPicture)) {
    if (chosen.length > 1) throw new Error(t("Pictures are read one at a time."));
    return scanPicture(chosen[0]);
  }
  reading.result.value = undefined;
  notify({ text: t("Opening…") });
  const folder = await readChosen(chosen);
  if (isBackup(folder)) {
    levelsDialog.value = undefined;
    show("shelf");
    return restoreBackup(folder);
  }

  const blobs: Blobs = {};
  const found = await projectsAmong(folder, blobs, containerOf(chosen));
  withdraw();
  if (found.length === 0) return readLevels(folder);

  // Each goes on the shelf beside what is there, so nothing is replaced.
  const ids = found.map((project) => shelve(project, blobs));
  levelsDialog.value = undefined;
  show("shelf", ids.length === 1 ? ids[0] : undefined);
  if (ids.length > 1)
    notify({ text: plural(ids.length, "{n} project was opened.", "{n} projects were opened.") });
}

export function openFiles(chosen: Chosen[]): Promise<void> {
  return openChosen(chosen).catch(complain);
}

export async function openText(text: string): Promise<void> {
  const linked = await readLink(text.trim()).catch(complain);
  if (linked?.moves && !levelsDialog.peek()?.target) {
    levelsDialog.value = undefined;
    location.hash = text.trim().split("#").at(-1)!.replace(/\s/g, "");
  } else if (linked) {
    reading.result.value = {
      levels: [linked.level],
      isCutShort: false,
      errors: [],
      questions: [],
      warnings: [],
    };
    goOn(reading.result.value);
  } else if (/^\s*(https?|file):\S*#1\S*\s*$/.test(text)) {
    const cause = t(
      "This link was cut short or mistyped, so its puzzle cannot be opened. Copy the whole of it again.",
    );
    notify({ text: cause, isError: true });
  } else {
    // The byte-order mark keeps the option `encoding`, which is about files, away from this text.
    await readLevels({ [t("Your text")]: new TextEncoder().encode(`\ufeff${text}`) });
  }
}
