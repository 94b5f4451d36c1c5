// One list of a project's levels, in which the user can add, reorder, remove and play them.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { t } from "../language/language";
import { difficultyName, levelName } from "../language/names";
import { AT_A_TIME } from "../levels/LevelGrid";
import { choose } from "../levels/opening";
import { linksIn, valueAt } from "../projects/jobValues";
import { type Listed, levelsIn, listPathOf, removeLevels, spellOut } from "../projects/lists";
import { levelsDialog } from "../state/dialogs";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Standing } from "../ui/LevelHeading";
import { Thumbnail } from "../ui/Thumbnail";
import { ChapterPicker } from "./ChapterPicker";
import { useEditing } from "./editing";
import { Handle } from "./Handle";
import { useSortable } from "./useSortable";

/** The levels of the project's own list or of a chapter's, once they have been read. */
export function useListed(chapter?: number): Listed | undefined {
  const { id, project, values } = useEditing();
  const list = listPathOf({ project: id, chapter });
  const listed = useSignal<Listed>();
  const value = valueAt(values, list);
  // The levels of a list that names files change with those files.
  const others = linksIn(value) ? {} : { ...project.files, [project.job]: undefined };

  useEffect(() => {
    let isCurrent = true;
    levelsIn(project, list).then((found) => isCurrent && (listed.value = found), complain);
    return () => void (isCurrent = false);
  }, [JSON.stringify([list, value, others])]);
  return listed.value;
}

interface Props {
  chapter?: number;
  listed: Listed | undefined;
  /** Whether the pages have an order of their own, so that the list's order does not count. */
  isSortedLater?: boolean;
}

export function LevelList({ chapter, listed, isSortedLater }: Props): VNode {
  const { id, project, edit } = useEditing();
  const target = { project: id, chapter };
  const list = listPathOf(target);
  const levels = listed?.levels ?? [];
  const shownCount = useSignal(AT_A_TIME);

  async function move(
    from: number,
    index: number | undefined,
    intoChapter?: number,
  ): Promise<void> {
    const into = listPathOf({ project: id, chapter: intoChapter });
    const there = intoChapter === chapter ? listed! : await levelsIn(project, into);
    if ((index ?? 0) < 0 || !there.isWhole) return;
    const links = [levels[from]!.link];
    edit([
      spellOut(list, listed!),
      spellOut(into, there),
      { type: "removeLevels", list, links },
      { type: "addLevels", list: into, links, index },
    ]);
  }
  const element = useSortable<HTMLOListElement>("level-grip", ({ from, to, into }) => {
    const other = into.dataset.chapter;
    move(from, to, other ? Number(other) : undefined).catch(complain);
  });

  // An element loses the focus when it is put elsewhere in its list.
  const movedByKey = useRef("");
  useEffect(() => {
    const index = levels.findIndex(({ link }) => link === movedByKey.current);
    element.current?.children[index]?.querySelector<HTMLElement>(".grip")?.focus();
    movedByKey.current = "";
  }, [listed]);
  function moveByKey(index: number, by: number): void {
    movedByKey.current = levels[index]!.link;
    void move(index, index + by, chapter);
  }

  return (
    <>
      <ol ref={element} class="levels" data-chapter={chapter} aria-label={t("Puzzles")}>
        {levels.slice(0, shownCount.value).map((level, index) => (
          <li key={level.link}>
            {listed?.isWhole && !isSortedLater && (
              <Handle
                class="level-grip"
                name={levelName(level)}
                onMove={(by) => moveByKey(index, by)}
              />
            )}
            <button class="face" onClick={() => choose(level.link, levels)}>
              <Thumbnail link={level.link} />
              <span>
                {levelName(level)} <small>{difficultyName(level.difficulty)}</small>
              </span>
              <Standing link={level.link} />
            </button>
            {listed?.isWhole && (
              <ChapterPicker
                name={levelName(level)}
                chapter={chapter}
                onChoose={(other) => move(index, undefined, other).catch(complain)}
              />
            )}
            {listed?.isWhole && (
              <Button
                icon="close"
                label={t("Remove “{name}”", { name: levelName(level) })}
                onClick={() => removeLevels(id, list, listed, level)}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="row">
        {levels.length > shownCount.value && (
          <Button onClick={() => (shownCount.value += AT_A_TIME)}>{t("Show more")}</Button>
        )}
        <Button
          icon="add"
          isMain={listed?.levels.length === 0}
          onClick={() => (levelsDialog.value = { source: "packs", target })}
        >
          {t("Add levels")}
        </Button>
        <Button onClick={() => (levelsDialog.value = { source: "new", target })}>
          {t("Generate")}
        </Button>
        {listed?.isWhole && levels.length > 1 && (
          <Button onClick={() => removeLevels(id, list, listed)}>
            {t("Remove all {n}", { n: levels.length })}
          </Button>
        )}
      </div>
    </>
  );
}
