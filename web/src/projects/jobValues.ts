// Reads the values of a project's job for its forms.
//
// A file may write one thing in several ways: with an alias of a key, with `true` for the usual
// value, or with only the main value of a group, as in `cover: lulu`. The values here are canonical,
// as the library makes them. Every single value is text.

import { type Document, parseDocument } from "yaml";

import type { Key } from "../../generated/press";
import { type Path, keyNamed, keysOf } from "./keys";
import { type Project, textOf } from "./project";

export type Value = string | Value[] | Group;
export interface Group {
  [key: string]: Value | undefined;
}

export interface JobValues {
  product: string;
  /** There are none if the job's text is not YAML. */
  values?: Group;
}

export const isGroup = (value: unknown): value is Group =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const listOf = (value: Value | undefined): Value[] => [value ?? []].flat();
export const isYes = (value: unknown): boolean => /^(true|yes|on)$/i.test(String(value));
const isNo = (value: string): boolean => /^(false|no|off)$/i.test(value);

/** The job's text with its comments, unless it has a mistake. */
export function documentOf(project: Project): Document | undefined {
  const document = parseDocument(textOf(project, project.job) ?? "", { schema: "failsafe" });
  return document.errors.length === 0 ? document : undefined;
}

function canonicalValue(given: Value, key: Key): Value | undefined {
  let value = given;
  if (typeof value === "string") {
    if (value.toLowerCase() === key.off) return undefined;
    if ((key.bare || key.widget === "check") && isNo(value) && !key.usual) return undefined;
    if (key.bare && isYes(value)) value = key.bare;
  }
  if (key.members.length === 0) return value;

  const main = key.members.find((member) => member.isMain);
  const group = (item: Value): Group => {
    const keys = isGroup(item) || !main ? item : { [main.name]: item };
    // A cover that names no press has the usual one.
    const usual = main && key.bare ? { [main.name]: key.bare } : {};
    return { ...usual, ...(isGroup(keys) && canonical(keys, key.members)) };
  };
  return key.isList ? listOf(value).map(group) : group(value);
}

function canonical(group: Group, keys: Key[]): Group {
  const entries = Object.entries(group).flatMap(([name, given]): [string, Value][] => {
    const key = keyNamed(keys, name);
    const value = key && given ? canonicalValue(given, key) : given;
    return value ? [[key?.name ?? name, value]] : [];
  });
  return Object.fromEntries(entries);
}

export function valuesIn(document: Document | undefined): JobValues {
  let given: unknown;
  try {
    given = document?.toJS();
  } catch {
    // An alias may lack its anchor. The engine says where.
  }
  if (!isGroup(given)) return { product: "book" };
  const product = typeof given.product === "string" ? given.product.toLowerCase() : "book";
  return { product, values: canonical(given, keysOf(product)) };
}

const known = new WeakMap<Project, JobValues>();

export function jobValues(project: Project): JobValues {
  if (!known.has(project)) known.set(project, valuesIn(documentOf(project)));
  return known.get(project)!;
}

export function valueAt(values: Value | undefined, path: Path): Value | undefined {
  const step = (value: Value | undefined, name: string | number): Value | undefined =>
    typeof value === "object" ? (value as Record<string | number, Value>)[name] : undefined;
  return path.reduce(step, values);
}

/** The path itself, or if its value has one for each language, the path of that for the pages. */
export function inEdition(values: Group, path: Path): Path {
  const value = valueAt(values, path);
  if (!isGroup(value)) return path;
  const language = typeof values.language === "string" ? values.language : "en";
  const primary = (tag: string): string => tag.toLowerCase().split("-")[0]!;
  const near = Object.keys(value).find((tag) => primary(tag) === primary(language));
  return [...path, language in value ? language : (near ?? language)];
}

const LINK = /^((https?|file):\S*#)?1[\w-]{14,}z$/;

/** The links of a value of `levels`, if it has nothing else. An absent value has none. */
export function linksIn(levels: Value | undefined): string[] | undefined {
  if (levels === undefined) return [];
  if (!isGroup(levels) || Object.keys(levels).some((key) => key !== "from")) return undefined;
  const names = listOf(levels.from);
  return names.every((name): name is string => typeof name === "string" && LINK.test(name))
    ? names
    : undefined;
}

/** The path of every list of levels that a job has or could have: each chapter's, and its own. */
export function listPaths({ values }: JobValues): Path[] {
  const ofChapters = listOf(values?.chapters).flatMap((chapter, index) =>
    valueAt(chapter, ["generate"]) ? [] : [["chapters", index, "levels"]],
  );
  return [...ofChapters, ["levels"]];
}

/** The links in all of a job's lists. Levels in files are not among them. */
export function allLinks(job: JobValues): string[] {
  return listPaths(job).flatMap((path) => linksIn(valueAt(job.values, path)) ?? []);
}
