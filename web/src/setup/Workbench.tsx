// The board that is being set up, with the tools and the palette that its kind asks for.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Draft } from "../../generated/board";
import { verdict } from "../state/level";
import { Button } from "../ui/Button";
import { Segments, Select } from "../ui/fields";
import { KIND_TITLES, type Kind } from "../ui/kinds";
import { Judgement } from "../ui/LevelCard";
import { sentence } from "../ui/words";
import { EditBoard } from "./EditBoard";
import {
  applyFirstAccepted,
  edit,
  enqueue,
  future,
  past,
  redo,
  refusal,
  startAnew,
  undo,
} from "./editing";
import { remove, turnEdits } from "./gestures";
import { heldPart, selectedLabel } from "./hand";
import { PaintPalette } from "./PaintPalette";
import { PartPalette } from "./PartPalette";

/** The line under the board: a refusal, what to do next, or the buttons for the selected piece. */
function Remark({ draft, help }: { draft: Draft; help: string }): VNode {
  if (refusal.value) return <p class="error">{sentence(refusal.value.text)}</p>;
  if (heldPart.value) return <p class="muted">Now draw {heldPart.value.label} on the board.</p>;

  // A later part with the same label, such as a block's goal, belongs to the first.
  const [part, attached] = draft.parts.filter((other) => other.label === selectedLabel.value);
  if (!part) return <p class="muted">{help}</p>;
  return (
    <div class="row">
      <Button icon="turn" onClick={() => enqueue(() => applyFirstAccepted(turnEdits(part)))}>
        Turn {part.label}
      </Button>
      <Button icon="close" onClick={() => edit(remove(attached ?? part))}>
        {attached ? `Remove its ${attached.role}` : "Remove"}
      </Button>
    </div>
  );
}

export function Workbench({ draft, kind }: { draft: Draft; kind: Kind }): VNode {
  const { tools, palette } = kind.controls;
  const toolName = useSignal("");
  const boardRef = useRef<SVGSVGElement>(null);
  const tool = tools.find(({ name }) => name === toolName.value) ?? tools[0]!;

  function chooseTool(name: string): void {
    toolName.value = name;
    selectedLabel.value = undefined;
    refusal.value = undefined;
  }

  return (
    <div class="table editing">
      <div class="row bar">
        <Select
          label="Kind of puzzle"
          options={KIND_TITLES}
          value={kind.name}
          onChange={startAnew}
        />
        <Button onClick={() => startAnew(kind.name)}>Clear</Button>
        <Button icon="undo" label="Undo" isOff={past.value.length === 0} onClick={undo} />
        <Button icon="redo" label="Redo" isOff={future.value.length === 0} onClick={redo} />
      </div>
      <EditBoard
        draft={draft}
        tool={tool}
        fault={refusal.value ?? verdict.result.value?.fault}
        svgRef={boardRef}
      />
      <Judgement />
      <div class="remark" role="status" aria-label="Remark">
        <Remark draft={draft} help={tool.help} />
      </div>
      {tools.length > 1 && (
        <Segments
          label="Tool"
          options={Object.fromEntries(tools.map(({ name }) => [name, name]))}
          value={tool.name}
          onChange={chooseTool}
        />
      )}
      {palette?.type === "parts" && (
        <PartPalette kind={kind.name} palette={palette} draft={draft} boardRef={boardRef} />
      )}
      {palette?.type === "paints" && <PaintPalette palette={palette} draft={draft} />}
    </div>
  );
}
