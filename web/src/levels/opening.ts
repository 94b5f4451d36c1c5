// Levels from text and from files.

import { signal } from "@preact/signals";
import { unzipSync } from "fflate";

import type { Assumptions, Entry, Opened, Question } from "../../generated/press";
import { pressEngine } from "../engine/engine";
import { Job } from "../engine/job";
import type { PressApi } from "../engine/press.worker";
import { replace } from "../state/collection";
import { checked, open, show, view } from "../state/level";
import { notice } from "../state/notices";
import { settings } from "../state/settings";
import { count } from "../ui/words";

/** In bytes, for a file and for what a zip file unpacks to. */
const LARGEST = 64 << 20;

/** The page of the dialog of levels, if that is open. */
export const source = signal<"packs" | "text" | "new">();
export const reading = new Job<PressApi, Opened>(pressEngine());
export const assumptions = signal<Assumptions>({
  format: "",
  kind: "",
  target: "",
  goal: "",
  size: "",
  empty: "",
  encoding: "",
});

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
  [lastFiles, source.value, reading.result.value] = [files, "text", undefined];
  const opened = await reading.start(async (api) => {
    const all = (await Promise.all(files.map(contents))).flat();
    return api.open(Object.fromEntries(all), assumptions.peek(), guesses, settings.peek());
  });
  if (opened) goOn(opened);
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
