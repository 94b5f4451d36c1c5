// The form of each product, and the job that its values make.
//
// The controls are generated from the declarations of the library's options. A value is the text
// that a file would have, under its path, such as `cover.stock`.

import forms from "../../generated/forms.json";
import type { Job } from "../../generated/job";
import type { Control, Form } from "../../generated/press";

/** The products that the app offers, each with its name on the page. */
export const PRODUCTS = {
  sheet: "Sheet",
  worksheet: "Worksheet",
  book: "Book",
  cards: "Cards",
  diagram: "Picture",
} satisfies Partial<Record<NonNullable<Job["product"]>, string>>;

export type Product = keyof typeof PRODUCTS;
export type Values = Record<string, string>;

/** All products share the values, so that a title or a language is typed only once. */
export interface Settings {
  product: Product;
  values: Values;
}

/** The keys of a job that the app decides by itself, so that no control stands for them. */
const WITHOUT_CONTROL = ["product", "version", "levels", "guess", "encoding", "with-key"];

function controlsOf(product: Product): Control[] {
  return (forms as Form[]).find((form) => form.product === product)?.controls ?? [];
}

/** The words for each built-in set of art, by its name. */
export const ART_CHOICES: Record<string, string> = Object.fromEntries(
  controlsOf("sheet")
    .flatMap(({ choices }) => choices)
    .filter(({ path }) => path === "art")
    .map(({ value, words }) => [value, words]),
);

/** The controls that have a use with these values. */
export function activeControls({ product, values }: Settings): Control[] {
  return controlsOf(product).filter(
    ({ needs }) => needs.length === 0 || needs.some((path) => values[path]),
  );
}

/** The job that some settings describe. `levels` is the name of its level file, if it has one. */
export function jobOf(settings: Settings, levels?: string): Job {
  const job: Record<string, unknown> = { product: settings.product, levels };
  for (const path of activeControls(settings).flatMap((control) => control.paths)) {
    const value = settings.values[path]?.trim();
    if (!value) continue;
    const [key = path, member] = path.split(".");
    job[key] = member ? { ...(job[key] as object), [member]: value } : value;
  }
  if (settings.product === "worksheet") job["with-key"] = true;
  return job;
}

/** The settings of a job from a file, and those of its keys that the app has no control for. */
export function settingsOf(job: Job): { settings: Settings; left: string[] } | undefined {
  const product = job.product ?? "book";
  if (!(product in PRODUCTS)) return undefined;
  const controls = controlsOf(product as Product);
  const values: Values = {};
  const left: string[] = [];

  const take = (path: string, given: unknown): void => {
    const control = controls.find(({ paths }) => paths.includes(path));
    const value = control && valueFor(control, given);
    if (value === undefined) left.push(path);
    else values[path] = value;
  };
  for (const [key, given] of Object.entries(job)) {
    if (WITHOUT_CONTROL.includes(key)) continue;
    if (key !== "cover") {
      take(key, given);
      continue;
    }
    // In the form, a cover is switched on by its press.
    const cover = { press: "kdp", ...(given as object) };
    for (const [member, value] of Object.entries(cover)) take(`cover.${member}`, value);
  }
  return { settings: { product: product as Product, values }, left: left.sort() };
}

/** A job's value as a control holds it, if the control can hold it. */
function valueFor(control: Control, given: unknown): string | undefined {
  const single: unknown = Array.isArray(given) && given.length === 1 ? given[0] : given;
  if (single === false) return "";
  if (typeof single !== "string" && typeof single !== "number" && single !== true) return undefined;
  const value = String(single);
  // A check box has only one value, and the app keeps no files of text.
  if (control.widget === "check" && value !== control.choices[0]?.value) return undefined;
  if (control.widget === "longText" && /\.(md|markdown|txt)$/i.test(value)) return undefined;
  return value;
}
