// The edits that add and remove the files which a job names.

import { t } from "../language/language";
import { type Edit, edited } from "../projects/edits";
import { type Blobs, type Project, bytesOf, contentOf, pathOf, textOf } from "../projects/project";
import { offerUndo } from "../projects/shelf";
import type { Editing } from "./editing";

/** The edit that writes the file which the job calls `name`. */
export function writeFile(project: Project, name: string, bytes: Uint8Array, blobs: Blobs): Edit {
  return { type: "file", path: pathOf(project, name), content: contentOf(name, bytes, blobs) };
}

/** Some edits, and one that removes the file of a name if no text of the project mentions it then. */
export function withFileDropped(project: Project, name: string, edits: Edit[]): Edit[] {
  const after = edited(project, edits);
  const isMentioned = Object.keys(after.files).some((path) => textOf(after, path)?.includes(name));
  return isMentioned ? edits : [...edits, { type: "file", path: pathOf(project, name) }];
}

/** Makes some edits that remove the file at a path, and offers to bring it back with `undo`. */
export async function removeFile(
  { id, project, edit }: Editing,
  path: string,
  edits: Edit[],
  undo: Edit[] = [],
): Promise<void> {
  const content = project.files[path];
  // The browser deletes the bytes at once, so they are held for as long as the offer stands.
  const blobs = content && "blob" in content ? { [content.blob]: await bytesOf(content) } : {};
  edit(edits);
  offerUndo(
    t("“{name}” was removed.", { name: path }),
    id,
    [{ type: "file", path, content }, ...undo],
    blobs,
  );
}
