// A project that is open on the shelf.

import type { VNode } from "preact";

import { t } from "../language/language";
import { type Edit, edited } from "../projects/edits";
import type { Project } from "../projects/project";
import { editProject, titleOf } from "../projects/shelf";
import { saveProject } from "../shelf/archive";
import { show } from "../state/level";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import type { Editing } from "./editing";
import { Workshop } from "./Workshop";

export function ProjectView({ id, project }: { id: string; project: Project }): VNode {
  const rename = (name: string): void => {
    if (name.trim()) editProject(id, [{ type: "rename", name }]);
  };

  const edit: Editing["edit"] = (edits, blobs) => {
    // Until the user gives the project a name, it goes by its title.
    const before = titleOf(project);
    // The shelf adds a number to a name that is taken, as in "Book 2".
    const isUnnamed = [project.name, project.name.replace(/ \d+$/, "")].includes(before);
    const after = isUnnamed ? titleOf(edited(project, edits)) : before;
    const renaming: Edit[] = after !== before ? [{ type: "rename", name: after }] : [];
    editProject(id, [...edits, ...renaming], blobs);
  };

  return (
    <Workshop id={id} project={project} edit={edit}>
      <Button icon="previous" label={t("Back to the shelf")} onClick={() => show("shelf")} />
      <TextField label={t("Name of the project")} isLive value={project.name} onChange={rename} />
      <Button onClick={() => saveProject(project).catch(complain)}>{t("Save the project")}</Button>
    </Workshop>
  );
}
