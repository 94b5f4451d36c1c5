// The view "Set up": the board to draw on, beside the level's fields and other ways to get a level.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About } from "../../generated/board";
import { t } from "../language/language";
import { jobValues, linksIn, listPaths, valueAt } from "../projects/jobValues";
import {
  DRAWINGS,
  drawings,
  editProject,
  offerUndo,
  projectWithId,
  shelved,
} from "../projects/shelf";
import { Original } from "../scan/original";
import { levelsDialog, scanPicture } from "../state/dialogs";
import { link, show } from "../state/level";
import { look } from "../state/look";
import { AddButton } from "../ui/AddButton";
import { Button } from "../ui/Button";
import { LevelHeading } from "../ui/LevelHeading";
import { useUndoKeys } from "../ui/useUndoKeys";
import { draft, earlierLinks, enqueue, redo, redraw, undo } from "./editing";
import { LevelFields } from "./LevelFields";
import { Workbench } from "./Workbench";

/** Offers to put the edited level in the place of an earlier version, in each project that has one. */
function ReplaceButtons({ level: { entry } }: { level: About }): VNode {
  const earlier = new Set(earlierLinks());
  const others = shelved.value.filter(([id]) => id !== DRAWINGS);
  const buttons = others.flatMap(([id, project]) => {
    const job = jobValues(project);
    const { name } = project;
    return listPaths(job).flatMap((list) => {
      const links = linksIn(valueAt(job.values, list)) ?? [];
      const old = links.findLast((own) => earlier.has(own));
      if (!old || links.includes(entry.link)) return [];
      const replace = (): void => {
        editProject(id, [{ type: "replaceLevel", list, old, link: entry.link }]);
        const text = t("The level was replaced in “{name}”.", { name });
        offerUndo(text, id, [{ type: "replaceLevel", list, old: entry.link, link: old }]);
      };
      return (
        <Button key={`${id} ${list.join()}`} onClick={replace}>
          {t("Replace it in “{name}”", { name })}
        </Button>
      );
    });
  });
  return <>{buttons}</>;
}

function OtherSources(): VNode {
  return (
    <section class="card stack" aria-labelledby="sources">
      <h2 id="sources">{t("Or start from")}</h2>
      <div class="row">
        <Button onClick={() => (levelsDialog.value = { source: "packs" })}>{t("A pack")}</Button>
        <Button onClick={() => (levelsDialog.value = { source: "text" })}>
          {t("Text or file")}
        </Button>
        <Button onClick={() => scanPicture()}>{t("A picture")}</Button>
        <Button onClick={() => (levelsDialog.value = { source: "new" })}>
          {t("A generated level")}
        </Button>
      </div>
    </section>
  );
}

export function SetUpView({ level }: { level: About }): VNode {
  const now = draft.value;
  useEffect(() => void enqueue(redraw), [link.value, look.value]);
  useUndoKeys(undo, redo);
  const name = projectWithId(DRAWINGS)?.name ?? t("My levels");

  return (
    <div class="columns setting-up">
      {now ? <Workbench key={level.entry.kind} level={level} draft={now} /> : <div />}
      <div class="stack">
        <Original versions={[link.value, ...earlierLinks()]} />
        <section class="card stack" aria-label={t("About this level")}>
          <LevelHeading level={level} />
          <div class="row">
            <Button icon="play" isMain onClick={() => show("play")}>
              {t("Play it")}
            </Button>
            <Button icon="print" onClick={() => show("print")}>
              {t("Print it")}
            </Button>
            <AddButton levels={[level.entry]} />
            <ReplaceButtons level={level} />
          </div>
          <p class="muted">
            {drawings().includes(link.value)
              ? t("This level is kept on your shelf, in “{name}”.", { name })
              : t("What you draw is kept on your shelf, in “{name}”.", { name })}
          </p>
          {now && <LevelFields level={level} draft={now} />}
        </section>
        <OtherSources />
      </div>
    </div>
  );
}
