// A backup is one zip file with a folder for each project, and a list that has all else.

import { strFromU8, strToU8, zipSync } from "fflate";
import * as v from "valibot";

import type { Folder } from "../engine/press.worker";
import { plural, t } from "../language/language";
import { type Blobs, Project, folderOf } from "../projects/project";
import { projects, shelve } from "../projects/shelf";
import { Game, gameOf, updateGame } from "../state/games";
import { notify } from "../state/notices";
import { recordsOf } from "../store/store";
import { download, stemOf } from "../ui/download";
import { filesOf } from "./archive";

const LIST = "stepbook-backup.json";

const List = v.object({
  version: v.literal(1),
  projects: v.array(v.object({ ...v.omit(Project, ["files"]).entries, folder: v.string() })),
  games: v.record(v.string(), Game),
});

export const isBackup = (folder: Folder): boolean => LIST in folder;

export async function saveBackup(): Promise<void> {
  const files: Folder = {};
  const listed = [];
  for (const [index, [, project]] of projects.peek().entries()) {
    const folder = `${index + 1} ${stemOf(project.name)}/`;
    for (const [path, bytes] of Object.entries(await folderOf(project)))
      files[folder + path] = bytes;
    listed.push({ ...project, files: undefined, folder });
  }
  const list = { version: 1, projects: listed, games: Object.fromEntries(recordsOf("game")) };
  files[LIST] = strToU8(JSON.stringify(list));
  download(`stepbook ${new Date().toISOString().slice(0, 10)}.zip`, zipSync(files));
}

/** What tells a project from others. The ids of binary files differ from browser to browser. */
function fingerprint({ name, job, files, isDeleted }: Project): string {
  const contents = Object.entries(files).map(([path, own]) => [
    path,
    "text" in own ? own.text : own.size,
  ]);
  return JSON.stringify([name, job, isDeleted, contents.sort()]);
}

function listIn(backup: Folder): v.InferOutput<typeof List> {
  try {
    return v.parse(List, JSON.parse(strFromU8(backup[LIST]!)));
  } catch (cause) {
    throw new Error(t("This backup is damaged, or is from a later version of stepbook."), {
      cause,
    });
  }
}

/** Adds what a backup has to what the browser has. It replaces nothing. */
export function restoreBackup(backup: Folder): void {
  const list = listIn(backup);
  const known = new Set(projects.peek().map(([, project]) => fingerprint(project)));

  let restored = 0;
  for (const { folder, ...listed } of list.projects.toReversed()) {
    const own = Object.entries(backup).filter(([path]) => path.startsWith(folder));
    const inner = Object.fromEntries(
      own.map(([path, bytes]) => [path.slice(folder.length), bytes]),
    );
    const blobs: Blobs = {};
    const project = { ...listed, files: filesOf(inner, blobs) };
    if (known.has(fingerprint(project))) continue;
    shelve(project, blobs);
    restored++;
  }

  for (const [link, game] of Object.entries(list.games)) {
    updateGame(link, gameOf(link).now?.moves.length ? { best: game.best } : game);
  }
  notify({
    text: plural(
      restored,
      "The backup has added {n} project, and your progress.",
      "The backup has added {n} projects, and your progress.",
    ),
  });
}
