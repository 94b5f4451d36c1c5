// A project is a job with its files, just as `stepbook build` finds them in a folder.

import * as v from "valibot";

import type { Folder } from "../engine/press.worker";
import { t } from "../language/language";
import { newId } from "../store/database";
import { blob } from "../store/store";

/** A file of text is held in the project itself, and any other file is held under an id. */
const Content = v.union([
  v.object({ text: v.string() }),
  v.object({ blob: v.string(), size: v.number() }),
]);
export type Content = v.InferOutput<typeof Content>;

export const Project = v.object({
  name: v.string(),
  /** The path of the file that describes the job. The paths that it names start in its folder. */
  job: v.string(),
  files: v.record(v.string(), Content),
  /** The YAML of each key that is switched off for now, such as the `cover` of a folded booklet. */
  parked: v.record(v.string(), v.string()),
  /** When it was last changed, in milliseconds. */
  changed: v.number(),
  /** A deleted project can be restored until the user removes it for good. */
  isDeleted: v.boolean(),
});
export type Project = v.InferOutput<typeof Project>;

export type Blobs = Record<string, Uint8Array>;

/** The endings of the files that the app can edit as text. */
const TEXT_FILE = /\.(ya?ml|md|markdown|txt|csv|tsv)$/i;
/** In bytes. A project is written whole at each change, so a longer text is held apart. */
const LONGEST_TEXT = 1 << 20;

export function projectWith(name: string, job: string, files: Project["files"]): Project {
  return { name, job, files, parked: {}, changed: Date.now(), isDeleted: false };
}

/** How a project holds a file. The bytes of a file that is not text are added to `blobs`. */
export function contentOf(path: string, bytes: Uint8Array, blobs: Blobs): Content {
  if (TEXT_FILE.test(path) && bytes.length <= LONGEST_TEXT) {
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    // Bytes in another encoding would not come back from the text as they were.
    if (!text.includes("\ufffd")) return { text };
  }
  const id = newId();
  blobs[id] = bytes;
  return { blob: id, size: bytes.length };
}

export async function bytesOf(content: Content): Promise<Uint8Array> {
  if ("text" in content) return new TextEncoder().encode(content.text);
  const bytes = await blob(content.blob);
  if (!bytes) throw new Error(t("A file of this project is no longer in the browser."));
  return bytes;
}

export async function folderOf({ files }: Project): Promise<Folder> {
  const read = async ([path, content]: [string, Content]): Promise<[string, Uint8Array]> => [
    path,
    await bytesOf(content),
  ];
  return Object.fromEntries(await Promise.all(Object.entries(files).map(read)));
}

export function textOf({ files }: Project, path: string): string | undefined {
  const content = Object.hasOwn(files, path) ? files[path]! : undefined;
  return content && "text" in content ? content.text : undefined;
}

/** The path in the project of a file that its job names. */
export function pathOf({ job }: Project, name: string): string {
  const parts = job.split("/").slice(0, -1);
  for (const part of name.trim().split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** A name like this one that no file or folder beside the job has, as `levels-2.yaml` may be. */
export function freeName(project: Project, name: string): string {
  const taken = Object.keys(project.files).map((path) => `${path.toLowerCase()}/`);
  const isTaken = (candidate: string): boolean =>
    taken.some((path) => path.startsWith(`${pathOf(project, candidate).toLowerCase()}/`));
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  return free;
}
