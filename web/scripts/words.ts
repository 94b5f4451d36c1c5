// Finds all English words that the app shows, and checks a catalogue against them.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import ts from "typescript";

import kinds from "../generated/kinds";
import type { Form, Key, Pack } from "../generated/press";
import type { Catalogue } from "../src/language/language";

const web = path.join(import.meta.dirname, "..");
const CATALOGUES = path.join(web, "src/language/catalogues");

/** The fields of a kind's description that hold words. */
const WORDED_FIELDS =
  /^(title|help|playHelp|label|legend|caption|placeholder|detailName|placeLabel)$/;

const readJson = <T>(file: string): T =>
  JSON.parse(readFileSync(path.resolve(web, file), "utf8")) as T;

/** The English words, each with whether it depends on a count. */
type Wanted = Map<string, boolean>;

/** Adds the texts that the source passes to `t`, `words` and `plural`. */
function addFromSource(wanted: Wanted): void {
  const visit = (node: ts.Node): void => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const name = node.expression.text;
      const text = node.arguments[name === "plural" ? 2 : 0];
      if (["t", "words", "plural"].includes(name) && text && ts.isStringLiteralLike(text)) {
        wanted.set(text.text, name === "plural");
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const name of readdirSync(path.join(web, "src"), {
    recursive: true,
    encoding: "utf8",
  }).sort()) {
    if (!/\.tsx?$/.test(name)) continue;
    const text = readFileSync(path.join(web, "src", name), "utf8");
    visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest));
  }
}

function wordsOfKey({ label, unset, choices, members, name }: Key): string[] {
  // A language is offered as its speakers write it.
  const offered = name === "language" ? [] : choices.map(({ words }) => words);
  return [label ?? "", unset ?? "", ...offered, ...members.flatMap(wordsOfKey)];
}

function wordsOfKind(value: unknown, field = "", parent = ""): string[] {
  if (typeof value === "string") {
    const isName = field === "name" && /^(tools|stock)$/.test(parent);
    return WORDED_FIELDS.test(field) || isName || field === "roles" ? [value] : [];
  }
  if (field === "choices") return (value as string[][]).map(([, words]) => words!);
  if (Array.isArray(value)) return value.flatMap((item) => wordsOfKind(item, field, parent));
  // The label of an optional part is its name in a level, and is never shown.
  const entries = Object.entries(value ?? {}).filter(
    ([key]) => !(field === "fields" && key === "label"),
  );
  return entries.flatMap(([key, inner]) => wordsOfKind(inner, key, field));
}

export function wantedWords(): Wanted {
  const wanted: Wanted = new Map();
  addFromSource(wanted);
  const fromLibrary = [
    ...readJson<Form[]>("generated/forms.json").flatMap(({ keys }) => keys.flatMap(wordsOfKey)),
    ...wordsOfKind(kinds),
    ...readJson<Pack[]>("generated/packs.json").map(({ title }) => title),
  ];
  for (const text of fromLibrary.filter((own) => /\p{L}/u.test(own))) wanted.set(text, false);
  return wanted;
}

export const catalogueOf = (tag: string): Catalogue =>
  readJson(path.join(CATALOGUES, `${tag}.json`));

const placeholdersIn = (text: string): string => [...new Set(text.match(/\{\w+\}/g))].sort().join();

/** What is missing, wrong or left over in a catalogue. That of a kind of English may have gaps. */
export function faultsOf(tag: string, catalogue: Catalogue, wanted: Wanted): string[] {
  const faults = Object.keys(catalogue).flatMap((text) =>
    wanted.has(text) ? [] : `unused: ${text}`,
  );
  // The forms that whole numbers of everyday size have.
  const forms = new Set(Array.from({ length: 200 }, (_, n) => new Intl.PluralRules(tag).select(n)));

  for (const [text, hasCount] of wanted) {
    const wording = catalogue[text];
    if (wording === undefined) {
      if (!tag.startsWith("en")) faults.push(`missing${hasCount ? " (plural)" : ""}: ${text}`);
      continue;
    }
    const byForm = [...forms].map((form) =>
      typeof wording === "object" ? wording[form] : undefined,
    );
    const all = hasCount && (forms.size > 1 || typeof wording === "object") ? byForm : [wording];
    if (all.some((own) => typeof own !== "string")) faults.push(`wrong plural forms: ${text}`);
    else if (all.some((own) => placeholdersIn(own as string) !== placeholdersIn(text))) {
      faults.push(`other placeholders: ${text}`);
    }
  }
  return faults;
}

export const catalogueTags = (): string[] =>
  readdirSync(CATALOGUES).map((name) => path.parse(name).name);
