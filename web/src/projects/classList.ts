// A class list as a teacher pastes it often lacks the row of headings that its file needs. The app
// puts that row in front, and hides it again. Its quotes tell it from a row that a person has typed.

import { GRADES } from "../language/names";

const NAMES_ONLY = '"name"\n';
const WITH_GRADES = '"name"\t"difficulty"\n';

const HEADING = /(^|\P{L})(names?|vorname|nom|prénom|nombre|imię|姓名)($|\P{L})/iu;

function hasGrade(row: string): boolean {
  const [, grade = "", ...more] = row.trim().split("\t");
  return more.length === 0 && GRADES.some((own) => own.toLowerCase() === grade.toLowerCase());
}

/** The text of the file for a pasted list. A list of any other shape is left to the library. */
export function withHeadings(pasted: string): string {
  const rows = pasted.split("\n").filter((row) => row.trim());
  if (HEADING.test(rows[0] ?? "")) return pasted;
  if (!/[\t;]/.test(pasted)) return NAMES_ONLY + pasted;
  return rows.some(hasGrade) ? WITH_GRADES + pasted : pasted;
}

/** A file's text as the user has entered it. */
export function asPasted(text: string): string {
  return text.slice([NAMES_ONLY, WITH_GRADES].find((row) => text.startsWith(row))?.length);
}
