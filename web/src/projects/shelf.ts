// The user's projects, and what can be done to them as a whole.

import { computed } from "@preact/signals";
import * as v from "valibot";

import type { Entry } from "../../generated/board";
import { board } from "../engine/engine";
import { language, t } from "../language/language";
import { notify } from "../state/notices";
import { newId, sorts } from "../store/database";
import { askToPersist } from "../store/persistence";
import { change, record, recordsOf, wouldLose } from "../store/store";
import { type Edit, type Edits, applyEdits, newProject } from "./edits";
import { type Group, allLinks, inEdition, jobValues, valueAt } from "./jobValues";
import { hasKey, keyNamed, keysOf, productName } from "./keys";
import { type Blobs, Project } from "./project";

/** The ids of the projects that only hold the settings of the view "Print" start with this. */
export const UNSHELVED = "print-";
/** The id of the project that keeps every board that the user draws. */
export const DRAWINGS = "drawings";

/** The paper of the user's region. */
const USUAL_PAPER = /-(US|CA|MX|PH|CL|CO|VE)\b/.test(navigator.language) ? "letter" : "a4";

sorts.set("project", {
  apply: (stored, edits) => applyEdits(stored, edits as Edits),
  blobsOf: (stored) =>
    Object.values(v.is(Project, stored) ? stored.files : {}).flatMap((content) =>
      "blob" in content ? [content.blob] : [],
    ),
});

addEventListener("beforeunload", (event) => {
  if (wouldLose("project")) event.preventDefault();
});

/** All projects with their ids, the deleted ones too. The one that was changed last comes first. */
export const projects = computed(() =>
  recordsOf("project")
    .filter((entry): entry is [string, Project] => v.is(Project, entry[1]))
    .filter(([id]) => !id.startsWith(UNSHELVED))
    .sort(([, a], [, b]) => b.changed - a.changed),
);
/** The projects that are not deleted. */
export const shelved = computed(() => projects.value.filter(([, project]) => !project.isDeleted));

export function projectWithId(id: string): Project | undefined {
  const stored = record(`project/${id}`);
  return v.is(Project, stored) ? stored : undefined;
}

/** Makes some edits together. `blobs` has the bytes of the binary files that they add. */
export function editProject(id: string, edits: Edit[], blobs: Blobs = {}): void {
  const together: Edits = { edits, time: Date.now() };
  change(`project/${id}`, together, Object.keys(blobs).length > 0 ? blobs : undefined);
  if (!id.startsWith(UNSHELVED)) askToPersist();
}

/** Says what was done, and offers to take that back with some edits. */
export function offerUndo(text: string, id: string, edits: Edit[], blobs?: Blobs): void {
  notify({ text, action: { label: t("Take back"), run: () => editProject(id, edits, blobs) } });
}

/** Puts a project on the shelf under a name that no other has there, and returns its id. */
export function shelve(project: Project, blobs?: Blobs): string {
  const taken = new Set(shelved.peek().map(([, other]) => other.name));
  let { name } = project;
  for (let number = 2; taken.has(name); number++) name = `${project.name} ${number}`;

  const id = newId();
  editProject(id, [{ type: "create", project: { ...project, name } }], blobs);
  return id;
}

/** A project with the settings that suit a start in the app. They are all in its job. */
export function startingProject(product: string, name = productName(product)): Project {
  const wanted: Group = {
    language: language.peek().tag,
    paper: USUAL_PAPER,
    "with-key": "true",
    ...((product === "worksheet" || product === "cards") && { renumber: "true" }),
    // The command would wait five minutes for a proof.
    ...(product !== "convert" && { timeout: "10", "then-any": "20" }),
  };
  const values = Object.entries(wanted).filter(([key]) => hasKey(product, key));
  return newProject(name, product, Object.fromEntries(values));
}

/** The title on a project's pages, or else the name of its product. */
export function titleOf(project: Project): string {
  const { product, values = {} } = jobValues(project);
  const title = valueAt(values, inEdition(values, ["title"]));
  return typeof title === "string" ? title : productName(product);
}

export function deleteProject(id: string, { name }: Project): void {
  editProject(id, [{ type: "delete", isDeleted: true }]);
  offerUndo(t("“{name}” was deleted.", { name }), id, [{ type: "delete", isDeleted: false }]);
}

/** The levels of some links. A damaged link gets an entry too, so that it can be removed. */
export async function entriesOf(links: string[]): Promise<Entry[]> {
  const found = await board.run((api) => api.readLinks(links));
  const unknown = { id: "?", title: undefined, kind: "", difficulty: undefined };
  return links.map((link, index) => ({ ...(found[index]?.level ?? unknown), link }));
}

/** Has a project number its levels from 1, if two of them have the same number. */
export async function fitNumbers(id: string): Promise<void> {
  const job = jobValues(projectWithId(id)!);
  const key = keyNamed(keysOf(job.product), "renumber");
  if (!key || (job.values?.renumber ?? key.usual) === "true") return;
  const numbers = (await entriesOf(allLinks(job))).map((level) => level.id);
  if (new Set(numbers).size < numbers.length) {
    editProject(id, [{ type: "set", path: ["renumber"], value: "true" }]);
  }
}

/** The links of the boards that the user has drawn. */
export function drawings(): string[] {
  const project = projectWithId(DRAWINGS);
  return project && !project.isDeleted ? allLinks(jobValues(project)) : [];
}

/** Keeps a board that is being drawn, in the place of its version `old` if that is kept. */
export function keepDrawing(old: string, link: string): void {
  editProject(DRAWINGS, [
    { type: "create", project: startingProject("convert", t("My levels")) },
    { type: "delete", isDeleted: false },
    { type: "replaceLevel", list: ["levels"], old, link },
  ]);
  void fitNumbers(DRAWINGS);
}
