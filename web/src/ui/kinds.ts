// The kinds of puzzle, as each describes itself. The page knows none of them by name.
//
// The data comes from `src/kinds/*/editor.rs`, and the build writes it to `generated/kinds.ts`. The
// types here mirror those of `src/puzzle/controls.rs`, which explains each field. The type checker
// holds the data to them, so it fails if a kind asks for a gesture or a widget that the page lacks.

import described from "../../generated/kinds";
import { t } from "../language/language";

export interface Kind {
  /** The name that level files use. */
  name: string;
  /** The name that users see. */
  title: string;
  /**
   * Whether a solution's length counts the pieces placed, so that all solutions are equally good.
   */
  countsPieces: boolean;
  /** What its parts are called. */
  roles: readonly string[];
  controls: Controls;
}

export interface Controls {
  /** The fewest and the most columns or rows to offer. */
  sides: { start: number; end: number };
  tools: readonly Tool[];
  settings: readonly SettingField[];
  detailFields?: DetailFieldGroup;
  palette?: PartPalette | PaintPalette;
  loosePieces?: LoosePieces;
  switches: readonly Switch[];
  playHelp: string;
  /** What the arrow keys do in play. `play/arrows.ts` implements each. */
  arrows: "slidePiece" | "fillGap" | "choosePlace" | "choosePiece";
}

export interface Tool {
  name: string;
  help: string;
  gesture: Gesture;
  /** What a stroke does that starts on a piece. */
  onPiece: "draw" | "move" | "moveOrSelect";
}

/** How a stroke becomes an edit. `setup/gestures.ts` implements each. */
export type Gesture =
  | { type: "line"; role: string; tapRole: string; tapLength: number }
  | { type: "rectangle" | "freehand" | "cell"; role: string }
  | { type: "outline"; role: string; detail: string }
  | { type: "extend" | "paintSide" | "erase" | "none" };

export interface SettingField {
  key: string;
  label: string;
  choices: readonly (readonly [value: string, words: string])[];
}

export interface DetailFieldGroup {
  legend: string;
  fields: readonly DetailField[];
}

export type DetailField =
  | { type: "eachPart"; role: string; caption: string }
  | { type: "optionalPart"; role: string; label: string; caption: string; placeholder: string };

export interface PartPalette {
  type: "parts";
  label: string;
  role: string;
  stock: readonly { name: string; length: number }[];
}

export interface PaintPalette {
  type: "paints";
  label: string;
  initial: string;
  setting: string;
  paints: readonly (readonly [value: string, paints: readonly string[]])[];
}

export interface LoosePieces {
  detailName: string;
  placeLabel: string;
}

export interface Switch {
  role: string;
  word: string;
  label: string;
}

/** In the order in which they are offered. The first is the usual one. */
export const KINDS: readonly Kind[] = described;

/** The title for each name, as a `Select` takes its options. */
export const kindTitles = (): Record<string, string> =>
  Object.fromEntries(KINDS.map((kind) => [kind.name, t(kind.title)]));

export function kindOf(level: { entry: { kind: string } }): Kind {
  return KINDS.find((kind) => kind.name === level.entry.kind)!;
}
