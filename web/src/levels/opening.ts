// Levels from text and from files.

import { signal } from "@preact/signals";
import { unzipSync } from "fflate";

import type { Job as JobFile } from "../../generated/job";
import type { Entry, Opened as OpenedByEngine, Question } from "../../generated/press";
import { pressEngine } from "../engine/engine";
import { Job } from "../engine/job";
import type { PressApi } from "../engine/press.worker";
import { replace } from "../state/collection";
import { type Settings, settingsOf } from "../state/form";
import { checked, open, show, view } from "../state/level";
import { notice } from "../state/notices";
import { settings } from "../state/settings";
import { count } from "../ui/words";

/** In bytes, for a file and for what a zip file unpacks to. */
const LARGEST = 64 << 20;

/** The page of the dialog of levels, if that is open. */
export const source = signal<"packs" | "text" | "new">();
/** What the engine has opened, with the settings of any job that the files describe. */
export type Opened = OpenedByEngine & { settings?: Settings };
export const reading = new Job<PressApi, Opened>(pressEngine());
/** What to assume where a text does not say, under the keys that a file has for it. */
export const assumptions = signal<Record<string, string>>({});

addEventListener("popstate", () => (source.value = undefined));

let lastFiles: File[] = [];

export function choose(link: string): void {
  source.value = undefined;
  open(link, view.value === "Set up" ? "Set up" : "Play");
}

async function contents(file: File): Promise<[string, Uint8Array][]> {
  let total = file.size;
  const check = (): true => {
    if (total > LARGEST) throw new Error(`${file.name} holds more than 64 MiB`);
    return true;
  };
  check();
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.zip$/i.test(file.name)) return [[file.name, bytes]];
  try {
    const isHidden = /(^|\/)(\.|__MACOSX)|\/$/;
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      total += originalSize;
      return check() && !isHidden.test(name);
    };
    return Object.entries(unzipSync(bytes, { filter }));
  } catch (cause) {
    check();
    throw new Error(`${file.name} is a damaged zip file`, { cause });
  }
}

/** With `guesses`, the likeliest reading answers every question. */
export async function openFiles(files = lastFiles, guesses = false): Promise<void> {
  lastFiles = files;
  source.value = "text";
  reading.result.value = undefined;
  const typed = Object.entries(assumptions.peek()).map(
    ([key, text]) => [key, text.trim()] as const,
  );
  const given = Object.fromEntries(typed.filter(([, text]) => text));
  const opened = await reading.start(async (api) => {
    const all = (await Promise.all(files.map(contents))).flat();
    return withSettings(await api.open(Object.fromEntries(all), given, guesses));
  });
  if (opened) goOn(opened);
}

/** Adds the settings of the job that was opened, and a warning for those that the app lacks. */
function withSettings(opened: OpenedByEngine): Opened {
  const taken = opened.job ? settingsOf(JSON.parse(opened.job) as JobFile) : undefined;
  if (!taken) return opened;
  const warnings = [...opened.warnings];
  if (taken.left.length > 0) {
    warnings.push(
      `The app has no settings for these keys, so its book differs from the command's: ${taken.left.join(", ")}.`,
    );
  }
  return { ...opened, warnings, settings: taken.settings };
}

export function guessAll(): Promise<void> {
  return openFiles(lastFiles, true);
}

/** Takes a book or a single level at once, if there is nothing more to read or to decide. */
function goOn(opened: Opened): void {
  const { levels, errors, questions, warnings } = opened;
  if (errors.length + questions.length + warnings.length > 0) return;
  if (opened.settings) takeBook(opened);
  else if (levels.length === 1) choose(levels[0]!.link);
}

/** Puts the chosen reading among the opened levels, in the place of its question. */
export function answer(opened: Opened, question: Question, level: Entry): void {
  const index = opened.questions.indexOf(question);
  const later = opened.questions.slice(index + 1);
  const levels = [...opened.levels];
  levels.splice(question.position, 0, level);
  reading.result.value = {
    ...opened,
    levels,
    questions: [
      ...opened.questions.slice(0, index),
      ...later.map((other) => ({ ...other, position: other.position + 1 })),
    ],
  };
  goOn(reading.result.value);
}

export function takeBook(opened: Opened): void {
  const before = settings.value;
  settings.value = opened.settings ?? before;
  replace(
    opened.levels,
    `The book's ${count(opened.levels.length, "level")} and its settings replace yours.`,
  );
  const told = notice.value!;
  notice.value = { ...told, undo: () => [told.undo?.(), (settings.value = before)] };
  source.value = undefined;
  show("Print");
}

export async function openText(text: string): Promise<void> {
  if (!/^\s*(https?|file):\S*#/.test(text)) {
    // The byte-order mark keeps the option `encoding`, which is about files, away from this text.
    return openFiles([new File(["\ufeff", text], "the text")]);
  }
  const link = await checked(text);
  if (link) choose(link);
}
