// The page of any project: its preview beside its puzzles, its settings and its files. A narrow
// screen shows one of these at a time.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { t } from "../language/language";
import { jobValues } from "../projects/jobValues";
import { hasKey } from "../projects/keys";
import { levelsDialog } from "../state/dialogs";
import { scrollToTop } from "../state/level";
import "../styles/projects.css";
import { Segments } from "../ui/fields";
import { Contents } from "./Contents";
import { type Editing, EditingContext } from "./editing";
import { Faults } from "./Faults";
import { Files } from "./Files";
import { Preview } from "./Preview";
import { lacksLevels, layOut, proofs, putPagesAway } from "./printing";
import { Settings } from "./Settings";

interface Props extends Pick<Editing, "id" | "project" | "edit"> {
  /** Whether the project prints the current level, and so has no list and no files to show. */
  isOfOneLevel?: boolean;
  /** What stands above all else. */
  children: ComponentChildren;
}

export function Workshop({ id, project, edit, isOfOneLevel, children }: Props): VNode {
  const { product, values } = jobValues(project);
  const editing: Editing = { id, project, product, values: values ?? {}, edit };
  const isEmpty = values !== undefined && lacksLevels(product, values);

  const panes: Record<string, string> = {
    ...(values && !isOfOneLevel && hasKey(product, "levels") && { puzzles: t("Puzzles") }),
    ...(values && { settings: t("Settings") }),
    ...(!isOfOneLevel && { files: t("Files") }),
  };
  const chosen = useSignal(isOfOneLevel ? "pages" : Object.keys(panes)[0]!);
  const pane = chosen.value in panes ? chosen.value : Object.keys(panes)[0]!;
  const choose = (next: string): void => {
    chosen.value = next;
    scrollToTop();
  };
  const tabs = (options: Record<string, string>): VNode => (
    <Segments
      label={t("Part of the project")}
      options={options}
      value={chosen.value in options ? chosen.value : pane}
      onChange={choose}
    />
  );

  // The pages wait while the dialog of levels hides them, since its own work must not.
  const isHidden = levelsDialog.value !== undefined;
  const renew = (): Promise<void> => layOut(editing);
  useLayoutEffect(() => putPagesAway, [id]);
  useLayoutEffect(() => {
    if (isEmpty) proofs.clear();
    else if (!isHidden) void renew();
  }, [JSON.stringify(project.files), isEmpty, isHidden]);

  return (
    <EditingContext.Provider value={editing}>
      <div class={chosen.value === "pages" ? "workshop at-pages" : "workshop"}>
        <div class="title">{children}</div>
        <div class="narrow-tabs">{tabs({ ...panes, pages: t("Pages") })}</div>
        <div class="results">
          <Faults />
          {isEmpty && (
            <p class="paper muted">{t("The pages appear here once there are puzzles.")}</p>
          )}
          <Preview retry={renew} />
        </div>
        <div class="forms stack">
          {!isOfOneLevel && <div class="wide-tabs">{tabs(panes)}</div>}
          {pane === "puzzles" && <Contents />}
          {pane === "settings" && <Settings />}
          {pane === "files" && <Files />}
        </div>
      </div>
    </EditingContext.Provider>
  );
}
