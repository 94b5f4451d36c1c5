// The author's own chapters of a book.

import { t } from "../language/language";
import { inEdition, jobValues, listOf, listPaths, valueAt } from "./jobValues";
import type { Project } from "./project";

export function chapterName(project: Project, index: number): string {
  const { values = {} } = jobValues(project);
  const title = valueAt(values, inEdition(values, ["chapters", index, "title"]));
  return typeof title === "string" ? title : t("Chapter {number}", { number: index + 1 });
}

/** The indices of the chapters that have neither levels nor a recipe for them. */
export function emptyChapters(project: Project): number[] {
  return listOf(jobValues(project).values?.chapters).flatMap((chapter, index) =>
    valueAt(chapter, ["levels"]) || valueAt(chapter, ["generate"]) ? [] : [index],
  );
}

/**
 * The indices of the chapters that levels can be added to, which leaves out the generated ones. The
 * last item is `undefined`, and stands for the project's own list of levels.
 */
export function chaptersForLevels(project: Project): (number | undefined)[] {
  return listPaths(jobValues(project)).map(([, index]) => index as number | undefined);
}
