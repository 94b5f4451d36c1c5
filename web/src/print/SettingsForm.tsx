import type { VNode } from "preact";

import type { Settings } from "../../generated/press";
import { change, ownAddress, settings } from "../state/settings";
import { Button } from "../ui/Button";
import { Check, FilePicker, Select, TextField } from "../ui/fields";
import { fonts, proofs } from "./printing";

type KeyOf<T> = { [Key in keyof Settings]: Settings[Key] extends T ? Key : never }[keyof Settings];

const PAPERS = [
  "a4",
  "letter",
  "a5",
  "a3",
  "legal",
  "a4-landscape",
  "letter-landscape",
  "6x9in",
  "8.5x11in",
];
const THEMES = {
  colour: "The toy's colours",
  plain: "Plain",
  mono: "Black and white",
  dark: "Dark",
};
const LANGUAGES = {
  en: "English",
  "en-US": "American English",
  de: "Deutsch",
  es: "Español",
  fr: "Français",
  pl: "Polski",
  zh: "中文",
};
const NOTATIONS = { "": "bd1", card: "BD1, as on the toy's cards", arrows: "b↓1" };
const BINDINGS = {
  "": "Single pages",
  booklet: "Folded booklet",
  kdp: "Print on demand: KDP",
  lulu: "Print on demand: Lulu",
};
const STOCKS = {
  "": "Black on white",
  cream: "Black on cream",
  "standard-colour": "Standard colour",
  colour: "Premium colour",
};
const PER_PAGE = {
  "": "As fit",
  ...Object.fromEntries([1, 2, 3, 4, 6, 8, 9, 12].map((n) => [n, `${n}`])),
};
const SOLUTIONS = {
  "": "By stages",
  diagrams: "Every move drawn",
  strings: "Moves only",
  none: "None",
};
const FIGURES = {
  start: "The start",
  stages: "The stages",
  strip: "Every step",
  animation: "An animation",
};

const text = (key: KeyOf<string>, label: string, more = {}): VNode => (
  <TextField
    key={key}
    label={label}
    isLive
    value={settings.value[key]}
    onChange={(value) => change({ [key]: value })}
    {...more}
  />
);
const select = (key: KeyOf<string>, label: string, options: Record<string, string>): VNode => (
  <Select
    key={key}
    label={label}
    options={options}
    value={settings.value[key]}
    onChange={(value) => change({ [key]: value })}
  />
);
const check = (key: KeyOf<boolean>, label: string): VNode => (
  <Check
    key={key}
    label={label}
    value={settings.value[key]}
    onChange={(value) => change({ [key]: value })}
  />
);

function ownFields({ product, binding, figure }: Settings): (VNode | false)[] {
  const [title, perPage] = [
    text("title", "Title"),
    select("perPage", "Puzzles to a page", PER_PAGE),
  ];
  const [reasons, hasCover] = [
    check("explain", "Give the reasons"),
    binding !== "" && binding !== "booklet",
  ];
  switch (product) {
    case "sheet":
      return [reasons];
    case "worksheet":
      return [title, perPage];
    case "book":
      return [
        title,
        text("subtitle", "Subtitle"),
        text("author", "Author"),
        select("binding", "Binding", BINDINGS),
        hasCover && select("stock", "Stock", STOCKS),
        hasCover && select("design", "Cover", { "": "Bold", mosaic: "Mosaic", classic: "Classic" }),
        hasCover && text("blurb", "Text on the back", { isLong: true }),
        select("hints", "Hints", {
          "": "None",
          ladder: "Three rungs",
          "3": "The first three moves",
        }),
        select("solutions", "Solutions", SOLUTIONS),
        select("playset", "Pieces to cut out", {
          "": "None",
          bound: "In the book",
          separate: "Apart",
        }),
        perPage,
        reasons,
      ];
    case "cards":
      return [
        title,
        select("card", "Card", { "": "Poker", bridge: "Bridge", tarot: "Tarot" }),
        check("foldsCards", "Fold, for a one-sided printer"),
      ];
    case "picture":
      return [
        select("figure", "Shows", FIGURES),
        text("width", "Width in pixels", { placeholder: "As fits" }),
        check("transparent", "Transparent"),
        figure !== "start" && reasons,
      ];
  }
}

async function addFonts(files: File[]): Promise<void> {
  fonts.value = await Promise.all(
    files.map(async (file) => new Uint8Array(await file.arrayBuffer())),
  );
}

export function SettingsForm(): VNode {
  const now = settings.value;
  const isPrinted = now.product !== "picture";
  return (
    <section class="card stack" aria-labelledby="settings">
      <h2 id="settings">Settings</h2>
      <div class="fields">{ownFields(now)}</div>
      <div class="fields">
        {isPrinted &&
          text("paper", "Paper", { suggestions: PAPERS, isLive: false, placeholder: "a4" })}
        {select("theme", "Theme", THEMES)}
        {select("language", "Language", LANGUAGES)}
        {select("notation", "Moves", NOTATIONS)}
        {isPrinted && check("largePrint", "Large print")}
        {isPrinted && ownAddress && (
          <Check
            label="QR codes to play"
            value={now.playUrl !== ""}
            onChange={(isOn) => change({ playUrl: isOn ? ownAddress : "" })}
          />
        )}
        {isPrinted &&
          (now.playUrl || !ownAddress) &&
          text("playUrl", "Address for QR codes", { isLive: false, placeholder: "https://" })}
      </div>
      {proofs.result.value?.lacksGlyphs && <FilePicker label="Add a font…" onPick={addFonts} />}
      {fonts.value.length > 0 && (
        <Button onClick={() => (fonts.value = [])}>Remove my fonts</Button>
      )}
    </section>
  );
}
