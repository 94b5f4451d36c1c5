// Reads the settings in their first format, which had a field for each control of the form.
//
// They are left in the browser as they are, and count until a setting is changed.

import * as v from "valibot";

import type { Settings } from "./form";
import { load } from "./storage";

const text = v.optional(v.string(), "");
const flag = v.optional(v.boolean(), false);

const Schema = v.object({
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

const when = (isSet: boolean, value: string): string => (isSet ? value : "");

export function firstSettings(): Settings | undefined {
  const old = load("settings", Schema);
  if (!old) return undefined;
  return {
    product: old.product === "picture" ? "diagram" : old.product,
    values: {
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
      "cover.press": when(old.binding !== "booklet", old.binding),
      "cover.stock": old.stock,
      "cover.design": old.design,
      "cover.blurb": old.blurb,
      card: old.card,
      width: old.width,
      explain: when(old.explain, "true"),
      template: when(old.largePrint, "large-print"),
      layout: when(old.foldsCards, "fold"),
      transparent: when(old.transparent, "true"),
      stages: when(old.figure === "stages", "true"),
      strip: when(old.figure === "strip", ".."),
      animate: when(old.figure === "animation", "true"),
    },
  };
}
