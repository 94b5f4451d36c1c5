import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { About, Draft } from "../../generated/board";
import { source } from "../levels/opening";
import { collection, isCollected, printsCollection, replace } from "../state/collection";
import { link, show, verdict } from "../state/level";
import { isDark } from "../state/scheme";
import { Button } from "../ui/Button";
import { Segments, Select } from "../ui/fields";
import { CollectButton, Judgement, LevelCard } from "../ui/LevelCard";
import { useUndoKeys } from "../ui/useUndoKeys";
import { KINDS, type Kind, sentence } from "../ui/words";
import { Paints } from "./EdgeFields";
import { EditBoard } from "./EditBoard";
import {
  attempt,
  draft,
  edit,
  future,
  inOrder,
  past,
  redo,
  redraw,
  refusal,
  startAnew,
  undo,
} from "./editing";
import { Garage } from "./Garage";
import { selected, vehicle } from "./hand";
import { LevelFields } from "./LevelFields";
import { TOOLS, remove, turnings } from "./tools";

function Selection({ now, advice }: { now: Draft; advice: string }): VNode {
  const [part, goal] = now.parts.filter((other) => other.label === selected.value);
  if (refusal.value) return <p class="error">{sentence(refusal.value.text)}</p>;
  if (vehicle.value) return <p class="muted">Now draw {vehicle.value.label} on the board.</p>;
  if (!part) return <p class="muted">{advice}</p>;
  return (
    <div class="row">
      <Button icon="turn" onClick={() => inOrder(() => attempt(turnings(part)))}>
        Turn {part.label}
      </Button>
      <Button icon="close" onClick={() => edit(remove(goal ?? part))}>
        {goal ? "Remove its goal" : "Remove"}
      </Button>
    </div>
  );
}

/** For a level that was collected before it was edited. */
function ReplaceButton({ level: { entry } }: { level: About }): VNode | null {
  const items = collection.value;
  const index = items.findLastIndex((item) => past.value.includes(item.link));
  if (index < 0 || isCollected(entry.link)) return null;
  return (
    <Button
      onClick={() =>
        replace(items.with(index, entry), `No. ${index + 1} of the collection was replaced.`)
      }
    >
      Replace no. {index + 1} of the collection
    </Button>
  );
}

function Bench({ now, kind }: { now: Draft; kind: Kind }): VNode {
  const [names, chosen, svg] = [
    Object.keys(TOOLS[kind]),
    useSignal(""),
    useRef<SVGSVGElement>(null),
  ];
  const name = names.includes(chosen.value) ? chosen.value : names[0]!;
  const tool = TOOLS[kind][name]!;
  return (
    <div class="table editing">
      <div class="row bar">
        <Select label="Kind of puzzle" options={KINDS} value={kind} onChange={startAnew} />
        <Button onClick={() => startAnew(kind)}>Clear</Button>
        <Button icon="undo" label="Undo" isOff={past.value.length === 0} onClick={undo} />
        <Button icon="redo" label="Redo" isOff={future.value.length === 0} onClick={redo} />
      </div>
      <EditBoard
        draft={now}
        tool={tool}
        fault={refusal.value ?? verdict.result.value?.fault}
        svgRef={svg}
      />
      <Judgement />
      <div class="remark" role="status" aria-label="Remark">
        <Selection now={now} advice={tool.advice} />
      </div>
      {names.length > 1 && (
        <Segments
          label="Tool"
          options={Object.fromEntries(names.map((own) => [own, own]))}
          value={name}
          onChange={(next) =>
            ([chosen.value, selected.value, refusal.value] = [next, undefined, undefined])
          }
        />
      )}
      {kind === "traffic" && <Garage draft={now} boardRef={svg} />}
      {kind === "edges" && <Paints draft={now} />}
    </div>
  );
}

export function SetUpView({ level }: { level: About }): VNode {
  const [now, shown, dark] = [draft.value, link.value, isDark.value];
  useEffect(() => void inOrder(redraw), [shown, dark]);
  useUndoKeys(undo, redo);
  return (
    <div class="columns">
      {now ? <Bench key={level.entry.kind} now={now} kind={level.entry.kind as Kind} /> : <div />}
      <div class="stack">
        <LevelCard level={level}>
          <div class="row">
            <Button icon="play" isMain onClick={() => show("Play")}>
              Play it
            </Button>
            <Button icon="print" onClick={() => [(printsCollection.value = false), show("Print")]}>
              Print it
            </Button>
            <CollectButton level={level} />
            <ReplaceButton level={level} />
          </div>
          {now && <LevelFields level={level} draft={now} />}
        </LevelCard>
        <section class="card stack" aria-labelledby="sources">
          <h2 id="sources">Or start from</h2>
          <div class="row">
            <Button onClick={() => (source.value = "packs")}>A pack</Button>
            <Button onClick={() => (source.value = "text")}>Text or a file</Button>
            <Button onClick={() => (source.value = "new")}>A generated level</Button>
          </div>
        </section>
      </div>
    </div>
  );
}
