// The view that prints: a preview beside the levels, the settings and the files.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About } from "../../generated/board";
import { openFiles } from "../levels/opening";
import { collection, printsCollection } from "../state/collection";
import { PRODUCTS } from "../state/form";
import { settings } from "../state/settings";
import { Button } from "../ui/Button";
import { FilePicker, Segments } from "../ui/fields";
import { CollectionList } from "./CollectionList";
import { Preview } from "./Preview";
import { fonts, layOut, saveJob, saveLevels } from "./printing";
import { SettingsForm } from "./SettingsForm";

export function PrintView({ level }: { level: About }): VNode {
  const now = settings.value;
  const items = collection.value;
  const isAll = printsCollection.value && items.length > 0;
  const links = (isAll ? items : [level.entry]).map((item) => item.link);
  const renew = (): Promise<void> => layOut(links, now);
  useEffect(() => void renew(), [links.join(), now, fonts.value]);
  return (
    <div class="columns printing">
      <div class="stack sticky">
        <Segments
          label="What to make"
          options={PRODUCTS}
          value={now.product}
          onChange={(product) => (settings.value = { ...now, product })}
        />
        <Preview retry={renew} />
      </div>
      <div class="stack">
        <section class="card stack" aria-labelledby="levels">
          <h2 id="levels">Levels</h2>
          {items.length > 0 && (
            <Segments
              label="Which levels"
              options={{ all: `Collection (${items.length})`, one: "This level" }}
              value={isAll ? "all" : "one"}
              onChange={(which) => (printsCollection.value = which === "all")}
            />
          )}
          <CollectionList />
        </section>
        <SettingsForm />
        <section class="card stack" aria-labelledby="files">
          <h2 id="files">Files</h2>
          <p class="muted">
            This browser keeps your collection and settings. As files, they also work with the
            stepbook command.
          </p>
          <div class="row">
            <Button icon="save" onClick={() => saveLevels(links)}>
              Save the levels
            </Button>
            <Button icon="save" onClick={() => saveJob(links, now)}>
              Save the {PRODUCTS[now.product].toLowerCase()}
            </Button>
            <FilePicker label="Open files…" onPick={openFiles} />
          </div>
        </section>
      </div>
    </div>
  );
}
