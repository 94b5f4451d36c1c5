// Saves a project as a zip file that `stepbook build` takes, and makes projects of such files.

import { zipSync } from "fflate";

import type { JobFile } from "../../generated/press";
import { clerk } from "../engine/press";
import type { Folder } from "../engine/press.worker";
import { edited } from "../projects/edits";
import { jobValues, linksIn, listPaths, valueAt } from "../projects/jobValues";
import { inWords } from "../projects/messages";
import {
  type Blobs,
  type Project,
  contentOf,
  folderOf,
  freeName,
  pathOf,
  projectWith,
  textOf,
} from "../projects/project";
import { titleOf } from "../projects/shelf";
import { download, stemOf } from "../ui/download";

/** The project with each list of links as level files, which a person can read and edit. */
async function withLevelFiles(project: Project): Promise<Project> {
  const job = jobValues(project);
  let result = project;
  for (const list of listPaths(job)) {
    const links = linksIn(valueAt(job.values, list));
    if (!links?.length) continue;
    const texts = await clerk.run((api) => api.levelFiles(links));
    if (!texts) continue;

    const [, chapter] = list;
    const wanted = typeof chapter === "number" ? `chapter-${chapter + 1}.yaml` : "levels.yaml";
    const names = texts.map((text) => {
      const name = freeName(result, wanted);
      result = edited(result, [{ type: "file", path: pathOf(project, name), content: { text } }]);
      return name;
    });
    result = edited(result, [
      { type: "set", path: list, value: names.length > 1 ? names : names[0] },
    ]);
  }
  return result;
}

export async function saveProject(project: Project): Promise<void> {
  download(`${stemOf(project.name)}.zip`, zipSync(await folderOf(await withLevelFiles(project))));
}

/** How a project holds some files. The bytes of those that are not text are added to `blobs`. */
export function filesOf(folder: Folder, blobs: Blobs): Project["files"] {
  const held = Object.entries(folder).map(
    ([path, bytes]) => [path, contentOf(path, bytes, blobs)] as const,
  );
  return Object.fromEntries(held);
}

/** The project with a job that the forms can read. The library reads more spellings of YAML. */
function readable(project: Project, { path, yaml, errors }: JobFile): Project {
  if (jobValues(project).values) return project;
  if (yaml === undefined) {
    // The user can mend it as text.
    if (textOf(project, path) !== undefined) return project;
    throw new Error(errors.map((error) => inWords(error)).join(" "));
  }
  return edited(project, [
    { type: "file", path: `${path}.original`, content: project.files[path] },
    { type: "file", path, content: { text: yaml } },
  ]);
}

/**
 * A project for each job among some files. Each has all the files, except what the command has made
 * of them. `name` is that of the zip file or the folder, if they were in one.
 */
export async function projectsAmong(
  folder: Folder,
  blobs: Blobs,
  name?: string,
): Promise<Project[]> {
  const found = await clerk.run((api) => api.findJobs(folder));
  const outputs = found.map(({ path }) => path.replace(/[^/]*$/, "output/"));
  const isSource = (path: string): boolean => !outputs.some((start) => path.startsWith(start));
  const jobs = found.filter(({ path }) => isSource(path));
  if (jobs.length === 0) return [];

  const files = filesOf(
    Object.fromEntries(Object.entries(folder).filter(([path]) => isSource(path))),
    blobs,
  );
  return jobs.map((job) => {
    const project = readable(projectWith("", job.path, files), job);
    const own = name ?? titleOf(project);
    return { ...project, name: jobs.length > 1 ? `${own} (${job.path})` : own };
  });
}
