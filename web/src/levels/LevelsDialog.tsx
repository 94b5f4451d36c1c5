// The dialog in which the user finds levels: in a built-in pack, in a text or file, or new ones.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { t } from "../language/language";
import { targetName } from "../shelf/AddDialog";
import { levelsDialog } from "../state/dialogs";
import { link } from "../state/level";
import { packOf, packs } from "../state/packs";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Segments, Select } from "../ui/fields";
import { Notices } from "../ui/Notices";
import { making } from "./generating";
import { LevelGrid } from "./LevelGrid";
import { NewSource } from "./NewSource";
import { reading } from "./opening";
import { TextSource } from "./TextSource";

function PackSource(): VNode {
  const chosenName = useSignal<string>();
  const all = packs();
  const pack = all.find(({ name }) => name === chosenName.value) ?? packOf(link.value) ?? all[0];
  if (!pack) return <p class="loading">{t("Loading…")}</p>;
  return (
    <>
      <Select
        label={t("Pack")}
        options={Object.fromEntries(all.map(({ name, title }) => [name, t(title)]))}
        value={pack.name}
        onChange={(name) => (chosenName.value = name)}
      />
      <LevelGrid levels={pack.levels} />
    </>
  );
}

/** The content of each tab. */
const SOURCES = { packs: PackSource, text: TextSource, new: NewSource };

/** The dialog's work would keep all other searches waiting. What was generated so far is kept. */
function stopWork(): void {
  for (const job of [making, reading]) if (job.status.peek() === "running") job.stop();
}

export function LevelsDialog(): VNode {
  const { source = "packs", target } = levelsDialog.value ?? {};
  const Source = SOURCES[source];
  const close = (): void => void (levelsDialog.value = undefined);
  useEffect(() => stopWork, []);

  const tabs = (
    <Segments
      label={t("Source")}
      options={{ packs: t("Packs"), text: t("Text or file"), new: t("Generate") }}
      value={source}
      onChange={(next) => (levelsDialog.value = { source: next, target })}
    />
  );
  const footer = (
    <footer>
      <Notices />
      {target && (
        <div class="row bar">
          <p>{t("Adding to “{name}”", { name: targetName(target) })}</p>
          <Button icon="done" onClick={close}>
            {t("Done")}
          </Button>
        </div>
      )}
    </footer>
  );
  return (
    <Dialog label={t("Levels")} bar={tabs} footer={footer} onClose={close}>
      <Source />
    </Dialog>
  );
}
