// All files of a project. Those of text can be edited here, which reaches every key of the job.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { t } from "../language/language";
import { type Blobs, bytesOf, pathOf, textOf } from "../projects/project";
import { readChosen } from "../shelf/files";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { download } from "../ui/download";
import { FilePicker, TextField } from "../ui/fields";
import { useEditing } from "./editing";
import { removeFile, writeFile } from "./fileEdits";

export function Files(): VNode {
  const editing = useEditing();
  const { project, edit } = editing;
  const opened = useSignal(project.job);
  const text = textOf(project, opened.value);

  async function add(files: File[]): Promise<void> {
    const chosen = Object.entries(await readChosen(files));
    const names = chosen
      .flatMap(([name]) => (pathOf(project, name) in project.files ? name : []))
      .join(", ");
    if (names && !confirm(t("The project has these already: {names}. Replace them?", { names })))
      return;
    const blobs: Blobs = {};
    edit(
      chosen.map(([name, bytes]) => writeFile(project, name, bytes, blobs)),
      blobs,
    );
  }

  async function save(path: string): Promise<void> {
    download(path.split("/").at(-1)!, await bytesOf(project.files[path]!));
  }

  return (
    <section class="card stack" aria-label={t("Files")}>
      <p class="muted">
        {t(
          "The settings are in “{job}”, which the stepbook command builds too. Add the pictures that your texts show here.",
          { job: project.job },
        )}
      </p>
      <ul class="levels">
        {Object.keys(project.files)
          .sort()
          .map((path) => (
            <li key={path}>
              <button
                class="face"
                aria-pressed={path === opened.value}
                onClick={() => (opened.value = path)}
              >
                {path}
              </button>
              <Button
                icon="save"
                label={t("Save “{name}” as a file", { name: path })}
                onClick={() => save(path).catch(complain)}
              />
              <Button
                icon="close"
                label={t("Remove “{name}”", { name: path })}
                isOff={path === project.job}
                onClick={() => removeFile(editing, path, [{ type: "file", path }]).catch(complain)}
              />
            </li>
          ))}
      </ul>
      <div class="row">
        <FilePicker label={t("Add files…")} onPick={(files) => add(files).catch(complain)} />
      </div>
      {text !== undefined && (
        <div class="code source">
          <TextField
            key={opened.value}
            label={opened.value}
            isLong
            isLive
            value={text}
            onChange={(typed) =>
              edit([{ type: "file", path: opened.value, content: { text: typed } }])
            }
          />
        </div>
      )}
    </section>
  );
}
