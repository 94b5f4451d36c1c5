// A project that is open on the shelf.

import type { VNode } from "preact";

import { t } from "../language/language";
import type { Project } from "../projects/project";
import { editProject } from "../projects/shelf";
import { saveProject } from "../shelf/archive";
import { show } from "../state/level";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { TextField } from "../ui/fields";
import { Workshop } from "./Workshop";

export function ProjectView({ id, project }: { id: string; project: Project }): VNode {
  const rename = (name: string): void => {
    if (name.trim()) editProject(id, [{ type: "rename", name }]);
  };
  return (
    <Workshop id={id} project={project} edit={(edits, blobs) => editProject(id, edits, blobs)}>
      <Button icon="previous" label={t("Back to the shelf")} onClick={() => show("shelf")} />
      <TextField label={t("Name of the project")} isLive value={project.name} onChange={rename} />
      <Button icon="save" onClick={() => saveProject(project).catch(complain)}>
        {t("Save a file")}
      </Button>
    </Workshop>
  );
}
