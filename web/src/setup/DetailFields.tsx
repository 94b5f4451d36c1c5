// Text fields for the details of parts, such as the four edges of each piece.

import type { VNode } from "preact";

import type { Part } from "../../generated/board";
import { t } from "../language/language";
import { TextField } from "../ui/fields";
import type { DetailField, DetailFieldGroup } from "../ui/kinds";
import { edit } from "./editing";
import { place, remove } from "./gestures";

interface FieldProps<Type> {
  field: DetailField & { type: Type };
  parts: Part[];
}

/** One field for each part that has the role. */
function EachPartFields({ field, parts }: FieldProps<"eachPart">): VNode {
  const own = parts.filter((part) => part.role === field.role);
  return (
    <>
      {own.map(({ role, label, cells, detail }) => (
        <TextField
          key={label}
          label={`${t(field.caption)} ${label}`}
          value={detail}
          onChange={(text) => edit(place(role, cells, label, text))}
        />
      ))}
    </>
  );
}

/**
 * The field of a part that covers no cells. Typing in it adds the part, and emptying removes it.
 */
function OptionalPartField({ field, parts }: FieldProps<"optionalPart">): VNode {
  const { role, label } = field;
  const part = parts.find((other) => other.role === role && other.label === label);

  async function change(text: string): Promise<void> {
    if (text.trim()) await edit(place(role, [], label, text));
    else if (part) await edit(remove(part));
  }

  return (
    <TextField
      label={t(field.caption)}
      placeholder={t(field.placeholder)}
      value={part?.detail ?? ""}
      onChange={change}
    />
  );
}

export function DetailFields({ group, parts }: { group: DetailFieldGroup; parts: Part[] }): VNode {
  return (
    <fieldset>
      <legend>{t(group.legend)}</legend>
      <div class="fields narrow">
        {group.fields.map((field) =>
          field.type === "eachPart" ? (
            <EachPartFields key={field.caption} field={field} parts={parts} />
          ) : (
            <OptionalPartField key={field.caption} field={field} parts={parts} />
          ),
        )}
      </div>
    </fieldset>
  );
}
