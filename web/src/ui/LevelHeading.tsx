// A level's heading as its printed card has it, with how far the player has got with it.

import type { ComponentChildren, VNode } from "preact";

import type { About } from "../../generated/board";
import { t } from "../language/language";
import { GRADES, difficultyName, levelName } from "../language/names";
import { standingOf } from "../state/games";
import { packOf } from "../state/packs";
import { verdict } from "../state/search";
import { Icon } from "./Button";
import { kindOf } from "./kinds";

/** A tick for a level that is solved, and a star for one that was solved in par. */
export function Standing({ link }: { link: string }): VNode | null {
  const standing = standingOf(link);
  if (standing === "new") return null;
  const [icon, words] = (
    {
      begun: ["pause", t("Begun")],
      solved: ["done", t("Solved")],
      par: ["star", t("Solved in the fewest moves")],
    } as const
  )[standing];
  return (
    <span class={`standing ${standing}`} role="img" aria-label={words} title={words}>
      <Icon name={icon} />
    </span>
  );
}

export function LevelHeading(props: { level: About; children?: ComponentChildren }): VNode {
  const { level, children } = props;
  const { link } = level.entry;
  const difficulty = level.entry.difficulty ?? verdict.value?.grade;
  const pack = packOf(link) && level.pack ? t(level.pack) : level.pack;
  const credits = [difficultyName(difficulty), pack ?? t(kindOf(level).title), level.author];
  return (
    <header class="heading graded" data-grade={GRADES.indexOf(difficulty ?? "")}>
      <div>
        <h2>{levelName(level.entry)}</h2>
        <p>{credits.filter(Boolean).join(" · ")}</p>
      </div>
      {standingOf(link) !== "begun" && <Standing link={link} />}
      {children}
    </header>
  );
}
