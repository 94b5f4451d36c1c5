// Levels from text and from files.

import { signal } from "@preact/signals";
import { unzipSync } from "fflate";

import type { Assumptions, Opened } from "../../generated/press";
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

export async function openFiles(files = lastFiles): Promise<void> {
  [lastFiles, source.value, reading.result.value] = [files, "text", undefined];
  const opened = await reading.start(async (api) => {
    const all = (await Promise.all(files.map(contents))).flat();
    return api.open(Object.fromEntries(all), assumptions.peek(), settings.peek());
  });
  if (!opened) return;
  const { levels, errors, warnings } = opened;
  if (errors.length + warnings.length > 0) return;
  if (opened.settings) takeBook(opened);
  else if (levels.length === 1) choose(levels[0]!.link);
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
  if (!/^\s*(https?|file):\S*#/.test(text)) return openFiles([new File([text], "the text")]);
  const link = await checked(text);
  if (link) choose(link);
}
