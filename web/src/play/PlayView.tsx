// The view "Play": the table, the way to the levels before and after, and all about this one.

import type { VNode } from "preact";

import type { About } from "../../generated/board";
import artNames from "../../generated/art-names.json";
import { t } from "../language/language";
import { levelsDialog } from "../state/dialogs";
import { link, open, series } from "../state/level";
import { artName } from "../state/look";
import { packOf } from "../state/packs";
import { AddButton } from "../ui/AddButton";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { kindOf } from "../ui/kinds";
import { LevelHeading } from "../ui/LevelHeading";
import { Table } from "./Table";

/** The link so many places on from the current level, in the list or the pack that has it. */
function neighbour(by: number): string | undefined {
  const links = series.value.includes(link.value)
    ? series.value
    : (packOf(link.value)?.levels.map((level) => level.link) ?? []);
  const index = links.indexOf(link.value);
  return index < 0 ? undefined : links[index + by];
}

function Notes({ level }: { level: About }): VNode {
  const sets = Object.entries(artNames).map(([name, title]) => [name, t(title)] as const);
  return (
    <section class="card stack" aria-label={t("About this level")}>
      {level.comment && <p class="muted lines">{level.comment}</p>}
      <div class="row bottom">
        <Select
          label={t("Art")}
          value={artName.value}
          options={{ "": t("Usual"), ...Object.fromEntries(sets) }}
          onChange={artName.set}
        />
        <AddButton levels={[level.entry]} />
      </div>
      <details>
        <summary>{t("How to play")}</summary>
        <p class="lines">{level.rules}</p>
        <p>{t(kindOf(level).controls.playHelp)}</p>
        <p>
          {t(
            "On a keyboard, Tab or its letter goes to a piece, the arrows move, and Enter offers a piece's places. Ctrl+Z takes a move back.",
          )}
        </p>
      </details>
    </section>
  );
}

export function PlayView({ level }: { level: About }): VNode {
  const previous = neighbour(-1);
  const next = neighbour(1);
  const heading = (
    <LevelHeading level={level}>
      <Button
        icon="previous"
        label={t("Previous level")}
        isOff={!previous}
        onClick={() => open(previous!, "play")}
      />
      <Button
        icon="next"
        label={t("Next level")}
        isOff={!next}
        onClick={() => open(next!, "play")}
      />
    </LevelHeading>
  );
  const goOn = (): void => {
    if (next) open(next, "play");
    else levelsDialog.value = { source: "packs" };
  };
  return (
    <div class="playing">
      <Table level={level} heading={heading}>
        <Button icon="next" isMain onClick={goOn}>
          {next ? t("Play the next level") : t("Choose another level")}
        </Button>
      </Table>
      <Notes level={level} />
    </div>
  );
}
