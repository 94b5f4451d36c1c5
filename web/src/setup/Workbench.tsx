// The board that is being set up, with the tools and the palette that its kind asks for.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";

import type { About, Draft } from "../../generated/board";
import { t } from "../language/language";
import { sentence } from "../language/names";
import { searchJob, verdict } from "../state/search";
import { Button } from "../ui/Button";
import { Check, Segments, Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { Judgement } from "../ui/Judgement";
import { type Switch, kindOf, kindTitles } from "../ui/kinds";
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
import { remove, switchEdit, turnEdits } from "./gestures";
import { heldPart, selectedLabel } from "./hand";
import { PaintPalette } from "./PaintPalette";
import { PartPalette } from "./PartPalette";

/** The line under the board: a refusal, what to do next, or the buttons for the selected piece. */
function Remark({
  draft,
  help,
  switches,
}: {
  draft: Draft;
  help: string;
  switches: readonly Switch[];
}): VNode {
  if (refusal.value) return <p class="error">{sentence(refusal.value.text)}</p>;
  if (heldPart.value)
    return (
      <p class="muted">{t("Now draw {label} on the board.", { label: heldPart.value.label })}</p>
    );

  // A later part with the same label, such as a block's goal, belongs to the first.
  const [part, attached] = draft.parts.filter((other) => other.label === selectedLabel.value);
  if (!part) return <p class="muted">{t(help)}</p>;
  return (
    <div class="row">
      <Button icon="turn" onClick={() => enqueue(() => applyFirstAccepted(turnEdits(part)))}>
        {t("Turn {label}", { label: part.label })}
      </Button>
      <Button icon="close" onClick={() => edit(remove(attached ?? part))}>
        {attached ? t("Remove its {role}", { role: t(attached.role) }) : t("Remove")}
      </Button>
      {switches
        .filter(({ role }) => attached && role === part.role)
        .map(({ word, label }) => (
          <Check
            key={word}
            label={t(label)}
            value={part.detail.split(" ").includes(word)}
            onChange={(isOn) => edit(switchEdit(part, word, isOn))}
          />
        ))}
    </div>
  );
}

export function Workbench({ level, draft }: { level: About; draft: Draft }): VNode {
  const kind = kindOf(level);
  const { tools, palette, switches } = kind.controls;
  const toolName = useSignal("");
  const boardRef = useRef<SVGSVGElement>(null);
  const tool = tools.find(({ name }) => name === toolName.value) ?? tools[0]!;

  function chooseTool(name: string): void {
    toolName.value = name;
    selectedLabel.value = undefined;
    refusal.value = undefined;
  }

  return (
    <div class="workbench">
      <div class="row bar">
        <Select
          label={t("Kind of puzzle")}
          options={kindTitles()}
          value={kind.name}
          onChange={startAnew}
        />
        <Button onClick={() => startAnew(kind.name)}>{t("New")}</Button>
        <Button icon="undo" label={t("Undo")} isOff={past.value.length === 0} onClick={undo} />
        <Button icon="redo" label={t("Redo")} isOff={future.value.length === 0} onClick={redo} />
      </div>
      <EditBoard
        level={level}
        draft={draft}
        tool={tool}
        fault={refusal.value ?? verdict.value?.fault}
        svgRef={boardRef}
      />
      <div class="tools">
        <Judgement />
        <JobStatus job={searchJob} doing={t("Searching…")} isQuiet />
        <div class="remark" role="status" aria-label={t("Remark")}>
          <Remark draft={draft} help={tool.help} switches={switches} />
        </div>
        {tools.length > 1 && (
          <Segments
            label={t("Tool")}
            options={Object.fromEntries(tools.map(({ name }) => [name, t(name)]))}
            value={tool.name}
            onChange={chooseTool}
          />
        )}
        {palette?.type === "parts" && (
          <PartPalette kind={kind.name} palette={palette} draft={draft} boardRef={boardRef} />
        )}
        {palette?.type === "paints" && <PaintPalette palette={palette} draft={draft} />}
      </div>
    </div>
  );
}
