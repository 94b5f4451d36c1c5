// Takes over what the app kept in local storage before it had a database: one collection with its
// settings, one game, and the colour scheme.
//
// Local storage is only read. So whatever fails here, the old values are still there to try again.

import * as v from "valibot";

import { t } from "../language/language";
import { hasKey } from "../projects/keys";
import { type Edit, newProject } from "../projects/edits";
import { editProject, fitNumbers } from "../projects/shelf";
import { updateGame } from "../state/games";
import { lastLevel } from "../state/level";
import { notify } from "../state/notices";
import { chosenScheme } from "../state/scheme";

const text = v.optional(v.string(), "");
const flag = v.optional(v.boolean(), false);

const Settings = v.object({
  product: v.optional(v.picklist(["sheet", "worksheet", "book", "cards", "picture"]), "sheet"),
  figure: v.optional(v.picklist(["start", "stages", "strip", "animation"]), "start"),
  title: text,
  subtitle: text,
  author: text,
  language: text,
  paper: text,
  theme: text,
  notation: text,
  playUrl: text,
  perPage: text,
  hints: text,
  solutions: text,
  playset: text,
  /** `booklet`, or the name of a press. */
  binding: text,
  stock: text,
  design: text,
  blurb: text,
  card: text,
  width: text,
  explain: flag,
  largePrint: flag,
  foldsCards: flag,
  transparent: flag,
});
type Settings = v.InferOutput<typeof Settings>;

/** The products that shared those settings. */
const PRODUCTS = ["book", "worksheet", "cards", "diagram", "sheet"];

function load<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  const stored = localStorage.getItem(`stepbook.1.${name}`);
  try {
    return stored === null ? undefined : v.parse(schema, JSON.parse(stored));
  } catch {
    const text = t(
      "Something that an earlier version saved could not be read. It is left as it is.",
    );
    notify({ text, isError: true });
    return undefined;
  }
}

/** The keys of a job that the settings have values for. */
function valuesOf(old: Settings): [string, string][] {
  const when = (isSet: boolean, value: string): string => (isSet ? value : "");
  const values = {
    title: old.title,
    subtitle: old.subtitle,
    author: old.author,
    language: old.language,
    paper: old.paper,
    theme: old.theme,
    notation: old.notation,
    "play-url": old.playUrl,
    "per-page": old.perPage,
    hints: old.hints,
    solutions: old.solutions,
    playset: old.playset,
    impose: when(old.binding === "booklet", "booklet"),
    card: old.card,
    width: old.width,
    explain: when(old.explain, "true"),
    template: when(old.largePrint, "large-print"),
    layout: when(old.foldsCards, "fold"),
    transparent: when(old.transparent, "true"),
    stages: when(old.figure === "stages", "true"),
    strip: when(old.figure === "strip", ".."),
    animate: when(old.figure === "animation", "true"),
  };
  return Object.entries(values).filter(([, value]) => value.trim());
}

/** Whether a product had a control for a key. Some have a key of that name with another meaning. */
function hadControl(product: string, name: string): boolean {
  if (name === "title") return product !== "sheet" && product !== "diagram";
  if (name === "playset" || name === "hints") return product === "book";
  return hasKey(product, name);
}

/** The edits that give a book its cover. Without a press it is kept, but switched off. */
function coverEdits(old: Settings): Edit[] {
  const press = old.binding === "booklet" ? "" : old.binding;
  const cover = { press, stock: old.stock, design: old.design, blurb: old.blurb && "blurb.md" };
  const given = Object.entries(cover).filter(([, value]) => value);
  const edits = given.map(([name, value]): Edit => ({ type: "set", path: ["cover", name], value }));
  if (old.blurb) edits.push({ type: "file", path: "blurb.md", content: { text: old.blurb } });
  if (!press) edits.push({ type: "set", path: ["cover", "press"] });
  return edits;
}

/** Makes a project for the product that was chosen, and for any other whose settings that lacks. */
async function takeProjects(links: string[], old: Settings): Promise<void> {
  const chosen = old.product === "picture" ? "diagram" : old.product;
  const all = valuesOf(old);
  let left = all;
  for (const product of new Set([chosen, ...PRODUCTS])) {
    const has = ([name]: [string, string]): boolean => hadControl(product, name);
    const cover = product === "book" ? coverEdits(old) : [];
    if (product !== chosen && !left.some(has) && cover.length <= 1) continue;
    left = left.filter((entry) => !has(entry));

    const values = Object.fromEntries(all.filter(has));
    if (product === "worksheet") values["with-key"] = "true";
    const project = newProject(old.title || t("My collection"), product, {
      ...values,
      levels: links,
    });

    // The id is the same in every tab, so two tabs that start together make one project.
    const id = `first-${product}`;
    editProject(id, [{ type: "create", project }, ...cover]);
    await fitNumbers(id);
  }
}

export async function takeOverLocalStorage(): Promise<void> {
  const scheme = load("colour scheme", v.picklist(["system", "light", "dark"]));
  if (scheme) chosenScheme.set(scheme);

  const game = load("game", v.object({ link: v.string(), moves: v.array(v.string()) }));
  if (game?.link) {
    updateGame(game.link, { now: { moves: game.moves } });
    lastLevel.set(game.link);
  }

  const collection = load("collection", v.array(v.object({ link: v.string() }))) ?? [];
  const settings = load("settings", Settings);
  if (collection.length > 0 || settings) {
    const links = collection.map(({ link }) => link);
    await takeProjects(links, settings ?? v.parse(Settings, {}));
  }
}
