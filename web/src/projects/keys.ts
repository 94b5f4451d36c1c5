// The keys that each product's job can have. They come from the declarations of the library's
// options, so the page lists none.

import forms from "../../generated/forms.json";
import type { Form, Key } from "../../generated/press";
import { t, words } from "../language/language";

/** The way to a value in a job, as `["cover", "stock"]` or `["chapters", 0, "title"]`. */
export type Path = (string | number)[];

/** What the app calls each product. */
const PRODUCT_NAMES: Record<string, string> = {
  book: words("Book"),
  worksheet: words("Worksheet"),
  cards: words("Deck of cards"),
  convert: words("Set of levels"),
  sheet: words("Solution sheet"),
  diagram: words("Picture"),
  graph: words("Map of positions"),
  markdown: words("Post"),
  solve: words("List of solutions"),
  check: words("Check of levels"),
  compare: words("Comparison of searches"),
  generate: words("Recipe for levels"),
};

/** The words for the keys that the page has a part for, and not a field. */
const PART_NAMES = new Map([
  ["levels", words("Puzzles")],
  ["chapters", words("Chapters")],
  ["cover", words("Binding")],
  ["draft", words("Download it as a draft")],
]);

export const productName = (product: string): string => t(PRODUCT_NAMES[product] ?? product);

export function keysOf(product: string): Key[] {
  return (forms as Form[]).find((form) => form.product === product)?.keys ?? [];
}

export function keyNamed(keys: Key[], name: string): Key | undefined {
  return keys.find((key) => key.name === name || key.aliases.includes(name));
}

export const hasKey = (product: string, name: string): boolean =>
  keysOf(product).some((key) => key.name === name);

/** The keys that may stand at the end of a path. */
export function keysAt(product: string, path: Path): Key[] {
  const names = path.filter((step) => typeof step === "string");
  return names.reduce((keys, name) => keyNamed(keys, name)?.members ?? [], keysOf(product));
}

/** The key that has a control, among those of a product, or else of any product, at any depth. */
function labelledKey(name: string, product: string): Key | undefined {
  const within = (keys: Key[]): Key[] => [...keys, ...keys.flatMap((key) => within(key.members))];
  const all = [product, ...Object.keys(PRODUCT_NAMES)].flatMap((own) => within(keysOf(own)));
  return all.find((key) => key.name === name && key.label);
}

/** What the page calls a key. */
export function labelOf(name: string, product = "book"): string | undefined {
  const label = PART_NAMES.get(name) ?? labelledKey(name, product)?.label;
  return label && t(label);
}

/** What the page calls a value of a key. */
export function choiceName(name: string, value: string, product = "book"): string {
  const choice = labelledKey(name, product)?.choices.find((own) => own.value === value);
  return choice ? t(choice.words) : value;
}
