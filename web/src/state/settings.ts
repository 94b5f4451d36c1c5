// How to print.

import * as v from "valibot";

import type { Settings } from "../../generated/press";
import { stored } from "./storage";

/** The regions that use Letter paper. */
const isLetter = /-(US|CA|MX|PH|CL|CO|VE)\b/.test(navigator.language);

// A key that a later version adds is missing from what is stored, so each has its default.
const text = (usual = ""): v.GenericSchema<string | undefined, string> =>
  v.optional(v.string(), usual);
const flag = v.optional(v.boolean(), false);
const Schema = v.object({
  product: v.optional(v.picklist(["sheet", "worksheet", "book", "cards", "picture"]), "sheet"),
  title: text(),
  subtitle: text(),
  author: text(),
  language: text("en"),
  paper: text(isLetter ? "letter" : "a4"),
  theme: text("colour"),
  notation: text(),
  playUrl: text(),
  perPage: text(),
  hints: text(),
  solutions: text(),
  playset: text(),
  explain: flag,
  largePrint: flag,
  binding: text(),
  stock: text(),
  design: text(),
  blurb: text(),
  card: text(),
  foldsCards: flag,
  figure: v.optional(v.picklist(["start", "stages", "strip", "animation"]), "start"),
  width: text(),
  transparent: flag,
});

export const settings = stored<Settings>("settings", Schema, v.parse(Schema, {}));

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** Where other people find the app. A file on a disk has no such address. */
export const ownAddress = location.protocol.startsWith("http")
  ? location.origin + location.pathname
  : "";
