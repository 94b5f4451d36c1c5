// The lists of levels in a project: what they hold, and how levels get into and out of them.
//
// The app writes a list as links. A job from a file may name level files and packs instead, and
// choose among their levels. Such a list stays as it is until the user changes it.

import type { Entry } from "../../generated/board";
import { clerk } from "../engine/press";
import { language, plural, t } from "../language/language";
import { levelName } from "../language/names";
import type { Target } from "../state/dialogs";
import type { Edit } from "./edits";
import { jobValues, linksIn, valueAt } from "./jobValues";
import type { Path } from "./keys";
import { type Project, folderOf, pathOf } from "./project";
import { editProject, entriesOf, fitNumbers, offerUndo, projectWithId } from "./shelf";

export interface Listed {
  levels: Entry[];
  /** Whether these are all its levels. If some could not be read, the list must not be rewritten. */
  isWhole: boolean;
}

export const listPathOf = ({ chapter }: Target): Path =>
  chapter === undefined ? ["levels"] : ["chapters", chapter, "levels"];

/** The levels of a list, read as the project's job would read them. */
export async function levelsIn(project: Project, list: Path): Promise<Listed> {
  const { values = {} } = jobValues(project);
  const levels = valueAt(values, list);
  const links = linksIn(levels);
  if (links) return { levels: await entriesOf(links), isWhole: true };

  // No file of a project has a name with a dot first.
  const path = pathOf(project, ".list.yaml");
  const job = JSON.stringify({
    product: "check",
    levels,
    guess: values.guess,
    encoding: values.encoding,
  });
  const folder = { ...(await folderOf(project)), [path]: new TextEncoder().encode(job) };
  const opened = await clerk.run((api) => api.open(folder, path, language.peek().tag));
  const isWhole = opened.errors.length + opened.questions.length === 0 && !opened.isCutShort;
  return { levels: opened.levels, isWhole };
}

/** The edit after which a list's levels can be moved and removed one by one. */
export function spellOut(list: Path, { levels }: Listed): Edit {
  return { type: "spellOut", list, links: levels.map(({ link }) => link) };
}

export async function addLevels(target: Target, entries: Entry[]): Promise<void> {
  const list = listPathOf(target);
  const project = projectWithId(target.project)!;
  const before = linksIn(valueAt(jobValues(project).values, list));
  // A list of links is changed at once, so that not even a reload can come between.
  const listed = before ? undefined : await levelsIn(project, list);
  const known = new Set(before ?? listed?.levels.map(({ link }) => link));
  const links = [...new Set(entries.map(({ link }) => link))].filter((link) => !known.has(link));

  const adding: Edit = { type: "addLevels", list, links };
  editProject(target.project, listed?.isWhole ? [spellOut(list, listed), adding] : [adding]);
  const text = plural(
    links.length,
    "{n} level was added to “{name}”.",
    "{n} levels were added to “{name}”.",
    { name: project.name },
  );
  offerUndo(text, target.project, [{ type: "removeLevels", list, links }]);
  await fitNumbers(target.project);
}

/** Removes one level of a list, or else all. */
export function removeLevels(id: string, list: Path, listed: Listed, level?: Entry): void {
  const links = (level ? [level] : listed.levels).map(({ link }) => link);
  editProject(id, [spellOut(list, listed), { type: "removeLevels", list, links }]);

  const index = level ? listed.levels.indexOf(level) : 0;
  const text = level
    ? t("“{name}” was removed.", { name: levelName(level) })
    : plural(links.length, "{n} level was removed.", "{n} levels were removed.");
  offerUndo(text, id, [{ type: "addLevels", list, links, index }]);
}
