// Reads the files that the user has chosen or dropped: single ones, folders and zip files.

import { unzipSync } from "fflate";

import type { Folder } from "../engine/press.worker";
import { t } from "../language/language";

/** A file, or a folder that was dropped on the page. */
export type Chosen = File | FileSystemDirectoryEntry;

/** In bytes, for all that is opened at a time. */
const LARGEST = 256 << 20;
/** What operating systems and version control add to a folder. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/)|\/$/;

async function filesWithin(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.name.startsWith(".")) return [];
  if (!entry.isDirectory) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  // A reader gives a folder's entries in batches, and then an empty one.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) =>
      reader.readEntries(...settle),
    );
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesWithin))).flat());
  }
}

/** Takes off the folders that all paths start with. */
function fromCommonFolder(files: [string, Uint8Array][]): [string, Uint8Array][] {
  const [top] = /^[^/]*\//.exec(files[0]?.[0] ?? "") ?? [];
  if (!top || !files.every(([path]) => path.startsWith(top))) return files;
  return fromCommonFolder(files.map(([path, bytes]) => [path.slice(top.length), bytes]));
}

/** The bytes of all files, by their paths. A zip file that is chosen by itself is unpacked. */
export async function readChosen(chosen: Chosen[]): Promise<Folder> {
  let total = 0;
  const count = (bytes: number): true => {
    total += bytes;
    if (total > LARGEST)
      throw new Error(t("That is more than 256 MiB, which is too much to open."));
    return true;
  };

  const withPaths = async (one: Chosen): Promise<[string, File][]> =>
    one instanceof File ? [[one.webkitRelativePath || one.name, one]] : filesWithin(one);
  const all = (await Promise.all(chosen.map(withPaths))).flat();
  const files: [string, Uint8Array][] = [];
  for (const [path, file] of all.filter(([path]) => !CLUTTER.test(path))) {
    count(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (all.length > 1 || !/\.zip$/i.test(path)) {
      files.push([path, bytes]);
      continue;
    }
    try {
      const unpacked = unzipSync(bytes, {
        filter: ({ name, originalSize }) => !CLUTTER.test(name) && count(originalSize),
      });
      files.push(...Object.entries(unpacked));
    } catch (cause) {
      count(0);
      throw new Error(t("“{name}” is a damaged zip file.", { name: path }), { cause });
    }
  }
  return Object.fromEntries(fromCommonFolder(files));
}
