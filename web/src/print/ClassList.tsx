// The field in which a teacher pastes the names of a class, or the rows of a spreadsheet.

import type { VNode } from "preact";

import { t } from "../language/language";
import { freeName, pathOf, textOf } from "../projects/project";
import { TextField } from "../ui/fields";
import type { FieldProps } from "./controls";
import { useEditing } from "./editing";
import { withFileDropped } from "./fileEdits";
import { FileField } from "./FileField";

/** The row that the file gets above a plain list of names. The field does not show it. */
const HEADER = '"name"\n';

/** Whether a text is only names, one to a line, without a row of headings. */
function isPlainList(text: string): boolean {
  const [first = ""] = text.trimStart().split("\n");
  const isHeading = /(^|\P{L})(names?|vorname|nom|prénom|nombre|imię|姓名)($|\P{L})/iu.test(first);
  return !isHeading && !/[\t;]/.test(text);
}

export function ClassList({ control }: FieldProps): VNode {
  const { project, values, edit } = useEditing();
  const { path } = control;
  const given = typeof values.class === "string" ? values.class : undefined;
  const text = given ? textOf(project, pathOf(project, given)) : "";
  // A workbook cannot be shown as text.
  if (text === undefined) return <FileField control={control} />;

  function write(typed: string): void {
    const name = given ?? freeName(project, "class.csv");
    if (typed === "") return edit(withFileDropped(project, name, [{ type: "set", path }]));
    const content = { text: isPlainList(typed) ? HEADER + typed : typed };
    edit([
      { type: "file", path: pathOf(project, name), content },
      { type: "set", path, value: name },
    ]);
  }

  return (
    <div class="long stack tight">
      <TextField
        label={t(control.label)}
        isLong
        isLive
        placeholder={t("One name to a line")}
        value={text.startsWith(HEADER) ? text.slice(HEADER.length) : text}
        onChange={write}
      />
      <p class="muted small">
        {t(
          "Each pupil gets a sheet with their name, and neighbours get different puzzles. Rows from a spreadsheet work too, under the headings “name” and “difficulty”.",
        )}
      </p>
    </div>
  );
}
