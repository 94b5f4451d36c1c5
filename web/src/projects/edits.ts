// The edits that can be made to a project.
//
// An edit is plain data, and says what the user meant: "remove this level", and not "the list is now
// so". It is applied to the project as it is stored at that moment, which another tab may have
// changed. So is the edit that takes another back.

import * as v from "valibot";
import type { Document, YAMLSeq } from "yaml";

import { collectionAt, emptyDocument, nodeOf, setValue, written } from "./jobText";
import {
  type Group,
  type Value,
  documentOf,
  isGroup,
  linksIn,
  listOf,
  valueAt,
  valuesIn,
} from "./jobValues";
import type { Path } from "./keys";
import { setAndPark } from "./parking";
import { type Content, Project, projectWith } from "./project";

/** An edit of a list of levels. `list` is the path of its key `levels`. */
type ListEdit = { list: Path } & (
  | {
      /** Puts links in the place of the files or packs that a list names, unless it has links. */
      type: "spellOut";
      links: string[];
    }
  /** Adds those that the list lacks, at an index or else at its end. */
  | { type: "addLevels"; links: string[]; index?: number }
  | { type: "removeLevels"; links: string[] }
  /** Puts a level in the place of another. If the list lacks that, it adds the level. */
  | { type: "replaceLevel"; old: string; link: string }
);

/** An edit of the job's own text. */
type JobEdit =
  | ListEdit
  | { type: "set"; path: Path; value?: Value }
  | { type: "insertChapter"; index: number; chapter: Group }
  | { type: "moveChapter"; from: number; to: number };

export type Edit =
  | JobEdit
  /** It does nothing if the project exists. */
  | { type: "create"; project: Project }
  | { type: "rename"; name: string }
  | { type: "delete"; isDeleted: boolean }
  | { type: "removeForGood" }
  /** Writes a file, or without any content removes it. */
  | { type: "file"; path: string; content?: Content };

/** The edits that one action of the user's makes together, and when. */
export interface Edits {
  edits: Edit[];
  time: number;
}

export function newProject(name: string, product: string, values: Group): Project {
  const document = emptyDocument();
  for (const [key, value] of Object.entries({ product, ...values })) {
    if (listOf(value).length > 0) setValue(document, [key], value);
  }
  return projectWith(name, "book.yaml", { "book.yaml": { text: written(document) } });
}

/** The links that a list has after an edit, given those that it has before. */
function linksAfter(before: string[], edit: ListEdit): string[] {
  const known = new Set(before);
  switch (edit.type) {
    case "spellOut":
      return before;
    case "addLevels": {
      const added = [...new Set(edit.links)].filter((link) => !known.has(link));
      const index = edit.index ?? before.length;
      return [...before.slice(0, index), ...added, ...before.slice(index)];
    }
    case "removeLevels": {
      const removed = new Set(edit.links);
      return before.filter((link) => !removed.has(link));
    }
    case "replaceLevel":
      if (known.has(edit.link)) return before;
      return known.has(edit.old)
        ? before.map((link) => (link === edit.old ? edit.link : link))
        : [...before, edit.link];
  }
}

function editList(document: Document, values: Group, edit: ListEdit): void {
  // If the list's chapter has gone, its levels go to the book's own list.
  const list = isGroup(valueAt(values, edit.list.slice(0, -1))) ? edit.list : ["levels"];
  const before = linksIn(valueAt(values, list));
  if (before) {
    const after = linksAfter(before, edit);
    setValue(document, list, after.length > 0 ? after : undefined);
  } else if (edit.type === "spellOut") {
    setValue(document, list, edit.links);
  } else if (edit.type !== "removeLevels") {
    // The list names files. A link can stand beside those.
    const { collection } = collectionAt(document, [...list, "from"], true);
    for (const link of linksAfter([], edit)) (collection as YAMLSeq).add(nodeOf(document, link));
  }
}

function editJob(project: Project, edit: JobEdit): Project {
  const document = documentOf(project);
  const { values } = valuesIn(document);
  if (!document || !values) return project;

  const parked = { ...project.parked };
  const chapters = (): unknown[] => collectionAt(document, ["chapters"], true).collection.items;
  if (edit.type === "set") {
    const isInLostChapter = edit.path[0] === "chapters" && !valueAt(values, edit.path.slice(0, 2));
    if (isInLostChapter) return project;
    setAndPark(document, parked, edit.path, edit.value);
  } else if (edit.type === "insertChapter") {
    chapters().splice(edit.index, 0, nodeOf(document, edit.chapter));
  } else if (edit.type === "moveChapter") {
    const items = chapters();
    items.splice(edit.to, 0, ...items.splice(edit.from, 1));
  } else {
    editList(document, values, edit);
  }
  const files = { ...project.files, [project.job]: { text: written(document) } };
  return { ...project, parked, files };
}

function applyOne(project: Project | undefined, edit: Edit): Project | undefined {
  if (edit.type === "create") return project ?? edit.project;
  if (!project || edit.type === "removeForGood") return undefined;
  if (edit.type === "rename") return { ...project, name: edit.name };
  if (edit.type === "delete") return { ...project, isDeleted: edit.isDeleted };
  if (edit.type === "file") {
    const others = Object.entries(project.files).filter(([path]) => path !== edit.path);
    const files = edit.content
      ? { ...project.files, [edit.path]: edit.content }
      : Object.fromEntries(others);
    return { ...project, files };
  }
  try {
    return editJob(project, edit);
  } catch {
    // The edit may have taken an anchor away that an alias needs. Such YAML cannot be written.
    return project;
  }
}

/** A project after some edits, none of which removes it. */
export function edited(project: Project, edits: Edit[]): Project {
  return edits.reduce<Project>((before, edit) => applyOne(before, edit) ?? before, project);
}

/** What is stored after some edits. A value that is no project is left alone. */
export function applyEdits(stored: unknown, { edits, time }: Edits): unknown {
  if (stored !== undefined && !v.is(Project, stored)) return stored;
  const after = edits.reduce(applyOne, stored);
  return after && after !== stored ? { ...after, changed: time } : after;
}
