// The language of the app, and the functions that put its words into that language.
//
// The source has the English words. A *catalogue* maps each of them to a translation, and
// `npm run words` lists what a catalogue lacks. The words about a puzzle, such as its hints, come
// from the library's own translations.

import { computed, effect, signal } from "@preact/signals";
import * as v from "valibot";

import { frame } from "../embed/frame";
import { preference } from "../store/preference";

/** Each language by its tag, as its speakers write its name. */
export const LANGUAGES: Record<string, string> = {
  en: "English",
  "en-US": "American English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pl: "Polski",
  zh: "中文",
};

/** A wording that depends on a count has one for each plural form of its language. */
export type Catalogue = Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>;
type Values = Record<string, string | number>;

const catalogues = import.meta.glob<Catalogue>("./catalogues/*.json", { import: "default" });
const templates = import.meta.glob<string>("../../../templates/languages/*.yaml", {
  import: "default",
  query: "?raw",
});

/** The language that suits a tag such as `de-AT`. Simplified Chinese does not suit all readers. */
function languageFor(tag: string): string | undefined {
  const [primary = "", ...subtags] = tag.toLowerCase().split("-");
  if (primary === "en" && subtags.includes("us")) return "en-US";
  const isTraditional = subtags.some((subtag) => ["hant", "tw", "hk", "mo"].includes(subtag));
  return Object.hasOwn(LANGUAGES, primary) && !(primary === "zh" && isTraditional)
    ? primary
    : undefined;
}

/** The user's own choice, or "" to follow the browser. */
export const chosenLanguage = preference("language", v.string(), "");

const wanted = computed(() => {
  const tags = [frame?.language ?? chosenLanguage.value, ...navigator.languages];
  return tags.map(languageFor).find(Boolean) ?? "en";
});

/** The language in use. `template` is the library's translation, which English does not need. */
export const language = signal<{ tag: string; catalogue: Catalogue; template?: string }>({
  tag: "en",
  catalogue: {},
});

async function load(tag: string): Promise<void> {
  const [catalogue = {}, template] = await Promise.all([
    catalogues[`./catalogues/${tag}.json`]?.(),
    templates[`../../../templates/languages/${tag}.yaml`]?.(),
  ]);
  if (tag !== wanted.peek() || tag === language.peek().tag) return;
  language.value = { tag, catalogue, template };
  document.documentElement.lang = tag;
}

/** Loads the language that is wanted, now and whenever that changes. If it fails, the last stays. */
export function followLanguage(): Promise<void> {
  return new Promise((resolve) => {
    effect(() => void load(wanted.value).catch(console.warn).then(resolve));
  });
}

/** The language in use with the browser's region, as `en-GB`, which decides how a date is written. */
export function regionalTag(): string {
  const { tag } = language.value;
  return navigator.languages.find((own) => languageFor(own) === tag) ?? tag;
}

/** What fills a placeholder is not searched for placeholders itself. */
function filled(wording: string, values: Values): string {
  return wording.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? value.toLocaleString(language.value.tag) : value;
  });
}

/** Translates some words, and fills their placeholders such as `{name}`. */
export function t(english: string, values: Values = {}): string {
  const wording = language.value.catalogue[english];
  return filled(typeof wording === "string" ? wording : english, values);
}

/** Translates words that depend on a count, which fills `{n}`. A catalogue knows them by `other`. */
export function plural(n: number, one: string, other: string, values: Values = {}): string {
  const { tag, catalogue } = language.value;
  const forms = catalogue[other];
  const translated =
    typeof forms === "object" ? (forms[new Intl.PluralRules(tag).select(n)] ?? forms.other) : forms;
  return filled(translated ?? (n === 1 ? one : other), { n, ...values });
}

/** Marks words for the catalogues where they are written down before they are translated. */
export const words = (english: string): string => english;
