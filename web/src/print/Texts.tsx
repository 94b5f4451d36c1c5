// The fields for a key whose values are texts in Markdown. Each text is kept in a file of its own,
// since a job would take a text of one word for the name of a file.

import type { VNode } from "preact";

import { t } from "../language/language";
import type { Edit } from "../projects/edits";
import { inEdition, valueAt } from "../projects/jobValues";
import type { Path } from "../projects/keys";
import { freeName, pathOf, textOf } from "../projects/project";
import { TextField } from "../ui/fields";
import type { FieldProps } from "./controls";
import { useEditing } from "./editing";
import { withFileDropped } from "./fileEdits";

function Text({ label, path, fileName }: { label: string; path: Path; fileName: string }): VNode {
  const { project, values, edit } = useEditing();
  const given = valueAt(values, path);
  const value = typeof given === "string" ? given : "";
  const ofFile = value ? textOf(project, pathOf(project, value)) : undefined;

  function write(text: string): void {
    const name = ofFile === undefined ? freeName(project, fileName) : value;
    const writing: Edit = { type: "file", path: pathOf(project, name), content: { text } };
    if (text === "") edit(withFileDropped(project, name, [{ type: "set", path }]));
    else if (ofFile === undefined) edit([writing, { type: "set", path, value: name }]);
    else edit([writing]);
  }

  return (
    <TextField
      label={label}
      isLong
      isLive
      placeholder={t("Markdown, such as **bold** or # Heading")}
      value={ofFile ?? value}
      onChange={write}
    />
  );
}

export function Texts({ control: { key, label, path: keyPath } }: FieldProps): VNode {
  const { values } = useEditing();
  const path = inEdition(values, keyPath);
  const value = valueAt(values, path);
  const paths =
    Array.isArray(value) && value.length > 0
      ? value.map((_, index) => inEdition(values, [...path, index]))
      : [path];
  return (
    <>
      {paths.map((own, index) => (
        <Text
          key={index}
          label={paths.length > 1 ? `${t(label)} ${index + 1}` : t(label)}
          path={own}
          fileName={`${key.name}.md`}
        />
      ))}
    </>
  );
}
