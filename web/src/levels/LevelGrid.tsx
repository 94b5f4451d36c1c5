// A grid of levels as thumbnails, from which the user can open one or add some to a project.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import type { Entry } from "../../generated/board";
import { plural, t } from "../language/language";
import { GRADES, difficultyName, levelName } from "../language/names";
import { jobValues, linksIn, valueAt } from "../projects/jobValues";
import { addLevels, listPathOf } from "../projects/lists";
import { projectWithId } from "../projects/shelf";
import { levelsDialog, levelsToAdd } from "../state/dialogs";
import { standingOf } from "../state/games";
import { view } from "../state/level";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Standing } from "../ui/LevelHeading";
import { Thumbnail } from "../ui/Thumbnail";
import { choose } from "./opening";

/** How many levels a list shows at first, and how many "Show more" adds. */
export const AT_A_TIME = 60;

/** Says how many of some levels are solved, and how many of them in the fewest moves. */
function progressIn(levels: Entry[]): string {
  const standings = levels.map(({ link }) => standingOf(link));
  const par = standings.filter((standing) => standing === "par").length;
  const solved = par + standings.filter((standing) => standing === "solved").length;
  const count = plural(levels.length, "{n} level", "{n} levels");
  return solved > 0
    ? t("{count}: {solved} solved, {par} in the fewest moves", { count, solved, par })
    : count;
}

export function LevelGrid({ levels }: { levels: Entry[] }): VNode {
  const shownCount = useSignal(AT_A_TIME);
  const target = levelsDialog.value?.target;
  const project = target && projectWithId(target.project);
  const added = new Set(project && linksIn(valueAt(jobValues(project).values, listPathOf(target))));
  // Over a project, a tap on a level must not lead away from that project.
  const isFilling = project && view.value === "shelf";

  function add(some: Entry[]): void {
    if (project) addLevels(target, some).catch(complain);
    else levelsToAdd.value = some;
  }

  return (
    <>
      <div class="row spread">
        <p role="status">{progressIn(levels)}</p>
        <Button
          icon="add"
          isMain={Boolean(isFilling)}
          isOff={levels.every(({ link }) => added.has(link))}
          onClick={() => add(levels)}
        >
          {project ? t("Add all") : t("Add all to a project")}
        </Button>
      </div>
      <ul class="grid">
        {levels.slice(0, shownCount.value).map((level) => {
          const isAdded = added.has(level.link);
          const onTap = (): void =>
            isFilling ? void (isAdded || add([level])) : choose(level.link, levels);
          return (
            <li key={level.link} data-grade={GRADES.indexOf(level.difficulty ?? "")}>
              <button class="face" onClick={onTap}>
                <b>{levelName(level)}</b> <Thumbnail link={level.link} />{" "}
                <small>{difficultyName(level.difficulty)}</small> <Standing link={level.link} />
              </button>
              <Button
                icon={isAdded ? "done" : "add"}
                label={t("Add “{name}”", { name: levelName(level) })}
                isOff={isAdded}
                onClick={() => add([level])}
              />
            </li>
          );
        })}
      </ul>
      {levels.length > shownCount.value && (
        <Button onClick={() => (shownCount.value += AT_A_TIME)}>{t("Show more")}</Button>
      )}
    </>
  );
}
