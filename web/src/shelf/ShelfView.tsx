// The view "Shelf": all of the user's projects, or the one that is open.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { regionalTag, t } from "../language/language";
import { openFiles } from "../levels/opening";
import { ProjectView } from "../print/ProjectView";
import { allLinks, jobValues } from "../projects/jobValues";
import { productName } from "../projects/keys";
import type { Project } from "../projects/project";
import {
  deleteProject,
  editProject,
  projectWithId,
  projects,
  shelve,
  shelved,
  startingProject,
} from "../projects/shelf";
import { openProject, show } from "../state/level";
import { complain } from "../state/notices";
import "../styles/projects.css";
import { askToPersist, isPersistent } from "../store/persistence";
import { Button, Icon } from "../ui/Button";
import { FilePicker } from "../ui/fields";
import { Thumbnail } from "../ui/Thumbnail";
import { NewProjectButtons } from "./AddDialog";
import { saveProject } from "./archive";
import { saveBackup } from "./backup";

function ProjectCard({ id, project }: { id: string; project: Project }): VNode {
  const { name } = project;
  const job = jobValues(project);
  const [first] = allLinks(job);
  const changed = new Date(project.changed).toLocaleDateString(regionalTag(), {
    dateStyle: "medium",
  });
  const copy = (): string => shelve({ ...project, name: t("{name}, copy", { name }) });
  return (
    <li class="card">
      <button class="face" onClick={() => show("shelf", id)}>
        {first ? (
          <Thumbnail link={first} />
        ) : (
          <span class="thumbnail">
            <Icon name="shelf" />
          </span>
        )}
        <span>
          <b>{name}</b> <small>{`${productName(job.product)} · ${changed}`}</small>
        </span>
      </button>
      <Button icon="copy" label={t("Copy “{name}”", { name })} onClick={copy} />
      <Button
        icon="save"
        label={t("Save “{name}” as a file", { name })}
        onClick={() => saveProject(project).catch(complain)}
      />
      <Button
        icon="bin"
        label={t("Delete “{name}”", { name })}
        onClick={() => deleteProject(id, project)}
      />
    </li>
  );
}

function Deleted(): VNode | null {
  const all = projects.value.filter(([, project]) => project.isDeleted);
  if (all.length === 0) return null;

  function removeForGood(id: string, { name }: Project): void {
    if (confirm(t("Remove “{name}” for good? That cannot be taken back.", { name }))) {
      editProject(id, [{ type: "removeForGood" }]);
    }
  }
  return (
    <details>
      <summary>{t("Deleted projects")}</summary>
      <ul class="stack" aria-label={t("Deleted projects")}>
        {all.map(([id, project]) => (
          <li key={id} class="row">
            <span class="grow">{project.name}</span>
            <Button onClick={() => editProject(id, [{ type: "delete", isDeleted: false }])}>
              {t("Restore")}
            </Button>
            <Button onClick={() => removeForGood(id, project)}>{t("Remove for good")}</Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Keeping(): VNode {
  return (
    <section class="card stack" aria-labelledby="keeping">
      <h2 id="keeping">{t("Where your work is kept")}</h2>
      <p>{t("Your projects and your progress are in this browser, and on no server.")}</p>
      {isPersistent.value === false && (
        <p class="warning">
          {t(
            "This browser has not promised to keep them. It may delete them when it needs room, or after a week without a visit. A backup has them all in one file.",
          )}
        </p>
      )}
      <div class="row">
        <Button icon="save" onClick={() => saveBackup().catch(complain)}>
          {t("Save a backup")}
        </Button>
        <FilePicker label={t("Open a backup…")} accept=".zip" onPick={openFiles} />
      </div>
    </section>
  );
}

function Shelf(): VNode {
  useEffect(askToPersist, []);
  return (
    <div class="columns">
      <div class="stack">
        <NewProjectButtons
          onChoose={(product) => show("shelf", shelve(startingProject(product)))}
        />
        {shelved.value.length > 0 ? (
          <ul class="shelf stack" aria-label={t("Projects")}>
            {shelved.value.map(([id, project]) => (
              <ProjectCard key={id} id={id} project={project} />
            ))}
          </ul>
        ) : (
          <p class="muted">
            {t(
              "The shelf is empty. Your books, worksheets and decks will stand here, and so will the levels that you draw.",
            )}
          </p>
        )}
        <Deleted />
      </div>
      <div class="stack">
        <Keeping />
        <section class="card stack" aria-labelledby="opening">
          <h2 id="opening">{t("Open a project")}</h2>
          <p class="muted">
            {t(
              "Open a project that you have saved, or the folder of one that was written for the stepbook command.",
            )}
          </p>
          <div class="row">
            <FilePicker label={t("Open files…")} onPick={openFiles} />
            <FilePicker label={t("Open a folder…")} isFolder onPick={openFiles} />
          </div>
        </section>
      </div>
    </div>
  );
}

export function ShelfView(): VNode {
  const id = openProject.value;
  const project = id === undefined ? undefined : projectWithId(id);
  return id && project && !project.isDeleted ? (
    <ProjectView key={id} id={id} project={project} />
  ) : (
    <Shelf />
  );
}
