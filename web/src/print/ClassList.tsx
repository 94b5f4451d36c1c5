// The field in which a teacher pastes the names of a class, or the rows of a spreadsheet.

import type { VNode } from "preact";

import { t } from "../language/language";
import { GRADES } from "../language/names";
import { asPasted, withHeadings } from "../projects/classList";
import { freeName, pathOf, textOf } from "../projects/project";
import { TextField } from "../ui/fields";
import type { FieldProps } from "./controls";
import { useEditing } from "./editing";
import { withFileDropped } from "./fileEdits";
import { FileField } from "./FileField";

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
    const content = { text: withHeadings(typed) };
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
        value={asPasted(text)}
        onChange={write}
      />
      <p class="muted small">
        {t(
          "Each pupil gets a sheet with their name, and neighbours get different puzzles. You can also paste a spreadsheet's columns of names and difficulties: {grades}.",
          { grades: GRADES.join(", ") },
        )}
      </p>
    </div>
  );
}
