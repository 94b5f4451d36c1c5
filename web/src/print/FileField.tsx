// The field for a key that names files, such as a cover's picture or the fonts.

import type { VNode } from "preact";

import { t } from "../language/language";
import { type Edit, edited } from "../projects/edits";
import { inEdition, listOf, valueAt } from "../projects/jobValues";
import { type Blobs, freeName, pathOf } from "../projects/project";
import { readChosen } from "../shelf/files";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { FilePicker, Select } from "../ui/fields";
import type { FieldProps } from "./controls";
import { useEditing } from "./editing";
import { removeFile, withFileDropped, writeFile } from "./fileEdits";

export function FileField({ control: { key, label, path: keyPath } }: FieldProps): VNode {
  const editing = useEditing();
  const { project, values, edit } = editing;
  const path = inEdition(values, keyPath);
  const value = valueAt(values, path);
  const items = listOf(value);
  const isChoice = (name: unknown): boolean => key.choices.some((choice) => choice.value === name);
  const names = items.filter((item): item is string => typeof item === "string" && !isChoice(item));

  async function add(files: File[]): Promise<void> {
    const blobs: Blobs = {};
    const edits: Edit[] = [];
    const added: string[] = [];
    for (const [wanted, bytes] of Object.entries(
      await readChosen(key.isList ? files : files.slice(0, 1)),
    )) {
      const name = freeName(edited(project, edits), wanted);
      edits.push(writeFile(project, name, bytes, blobs));
      added.push(name);
    }
    edit(
      [...edits, { type: "set", path, value: key.isList ? [...items, ...added] : added[0] }],
      blobs,
    );
  }

  function remove(name: string): Promise<void> {
    const others = items.filter((item) => item !== name);
    const unset: Edit = { type: "set", path, value: others.length > 0 ? others : undefined };
    const edits = withFileDropped(project, name, [unset]);
    return removeFile(editing, pathOf(project, name), edits, [{ type: "set", path, value }]);
  }

  const options = Object.fromEntries(key.choices.map((choice) => [choice.value, t(choice.words)]));
  return (
    <div class="long stack tight" role="group" aria-label={t(label)}>
      {key.choices.length > 0 ? (
        <Select
          label={t(label)}
          options={{ "": t(key.unset ?? "Usual"), ...options }}
          value={typeof value === "string" ? value : ""}
          onChange={(chosen) => edit([{ type: "set", path, value: chosen || undefined }])}
        />
      ) : (
        <span class="muted small">{t(label)}</span>
      )}
      <div class="row">
        {names.map((name) => (
          <span key={name} class="chip">
            {name}
            <Button
              icon="close"
              label={t("Remove “{name}”", { name })}
              onClick={() => remove(name).catch(complain)}
            />
          </span>
        ))}
        <FilePicker label={t("Choose a file…")} onPick={(files) => add(files).catch(complain)} />
      </div>
    </div>
  );
}
