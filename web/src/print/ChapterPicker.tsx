// The menu that sends a level of a book to another chapter, however far away that is on the screen.

import type { VNode } from "preact";

import { t } from "../language/language";
import { chapterName, chaptersForLevels } from "../projects/chapters";
import { Icon } from "../ui/Button";
import { useEditing } from "./editing";

interface Props {
  /** The name of the level. */
  name: string;
  /** The index of the chapter that has the level. The book's own list has no index. */
  chapter?: number;
  onChoose: (chapter?: number) => unknown;
}

export function ChapterPicker({ name, chapter, onChoose }: Props): VNode | null {
  const { project } = useEditing();
  const lists = chaptersForLevels(project);
  if (lists.length < 2) return null;

  const label = t("Move “{name}” to another chapter", { name });
  return (
    <label class="button picker" title={label}>
      <Icon name="send" />
      <select
        aria-label={label}
        value={lists.indexOf(chapter)}
        onChange={(event) => onChoose(lists[event.currentTarget.selectedIndex])}
      >
        {lists.map((own, nth) => (
          <option key={nth} value={nth}>
            {own === undefined ? t("Puzzles by difficulty") : chapterName(project, own)}
          </option>
        ))}
      </select>
    </label>
  );
}
