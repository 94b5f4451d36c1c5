// The view "Set up": the board to draw on, beside the level's fields and other ways to get a level.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About } from "../../generated/board";
import { source } from "../levels/opening";
import { collection, isCollected, printsCollection, replace } from "../state/collection";
import { link, show } from "../state/level";
import { look } from "../state/look";
import { Button } from "../ui/Button";
import { kindOf } from "../ui/kinds";
import { CollectButton, LevelCard } from "../ui/LevelCard";
import { useUndoKeys } from "../ui/useUndoKeys";
import { draft, enqueue, past, redo, redraw, undo } from "./editing";
import { LevelFields } from "./LevelFields";
import { Workbench } from "./Workbench";

/** Offers to put the edited level in the place of an earlier version that is in the collection. */
function ReplaceButton({ level: { entry } }: { level: About }): VNode | null {
  const items = collection.value;
  const index = items.findLastIndex((item) => past.value.includes(item.link));
  if (index < 0 || isCollected(entry.link)) return null;

  const message = `No. ${index + 1} of the collection was replaced.`;
  return (
    <Button onClick={() => replace(items.with(index, entry), message)}>
      Replace no. {index + 1} of the collection
    </Button>
  );
}

function OtherSources(): VNode {
  return (
    <section class="card stack" aria-labelledby="sources">
      <h2 id="sources">Or start from</h2>
      <div class="row">
        <Button onClick={() => (source.value = "packs")}>A pack</Button>
        <Button onClick={() => (source.value = "text")}>Text or a file</Button>
        <Button onClick={() => (source.value = "new")}>A generated level</Button>
      </div>
    </section>
  );
}

function printThisLevel(): void {
  printsCollection.value = false;
  show("Print");
}

export function SetUpView({ level }: { level: About }): VNode {
  const now = draft.value;
  const kind = kindOf(level);
  useEffect(() => void enqueue(redraw), [link.value, look.value]);
  useUndoKeys(undo, redo);

  return (
    <div class="columns">
      {now ? <Workbench key={kind.name} draft={now} kind={kind} /> : <div />}
      <div class="stack">
        <LevelCard level={level}>
          <div class="row">
            <Button icon="play" isMain onClick={() => show("Play")}>
              Play it
            </Button>
            <Button icon="print" onClick={printThisLevel}>
              Print it
            </Button>
            <CollectButton level={level} />
            <ReplaceButton level={level} />
          </div>
          {now && <LevelFields level={level} draft={now} />}
        </LevelCard>
        <OtherSources />
      </div>
    </div>
  );
}
