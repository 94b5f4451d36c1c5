// What the app calls levels, grades and pieces.

import type { Entry, Piece } from "../../generated/board";
import { t, words } from "./language";

/** From the easiest, as the library spells them. */
export const GRADES = [
  words("Beginner"),
  words("Intermediate"),
  words("Advanced"),
  words("Expert"),
  words("Grand Master"),
];

/** A grade is translated, and a file's own word for a difficulty is not. */
export function difficultyName(difficulty = ""): string {
  return GRADES.includes(difficulty) ? t(difficulty) : difficulty;
}

export function levelName({ title, id }: Entry): string {
  return title ?? t("Level {id}", { id });
}

/** A name such as "car a, row 1, columns 1 to 2", or for a loose piece "piece A, edges 1 2 3 4". */
export function pieceName(piece: Piece, looseDetail?: string): string {
  const { role, label, cells, detail, quarters } = piece;
  if (!role) return label;
  const parts = [`${t(role)} ${label}`];
  if (looseDetail) {
    parts.push(`${t(looseDetail)} ${detail}`);
    if (quarters > 0) parts.push(t("turned by {n} degrees", { n: quarters * 90 }));
    return parts.join(", ");
  }

  const span = (axis: 0 | 1): { first: number; last: number } => {
    const numbers = cells.map((cell) => cell[axis] + 1);
    return { first: Math.min(...numbers), last: Math.max(...numbers) };
  };
  const rows = span(0);
  const columns = span(1);
  parts.push(
    rows.first === rows.last ? t("row {first}", rows) : t("rows {first} to {last}", rows),
    columns.first === columns.last
      ? t("column {first}", columns)
      : t("columns {first} to {last}", columns),
  );
  return parts.join(", ");
}

/**
 * Makes a sentence of one of the library's messages. Those may be bare clauses, and they quote with
 * backticks as a terminal does.
 */
export function sentence(text: string): string {
  const quoted = text.replace(/`([^`]*)`/g, (_, label: string) => t("“{label}”", { label }));
  const isChinese = /\p{Script=Han}\P{L}*$/u.test(quoted);
  const fullStop = /[.!?:。！？]$/.test(quoted) ? "" : isChinese ? "。" : ".";
  return quoted.charAt(0).toUpperCase() + quoted.slice(1) + fullStop;
}
