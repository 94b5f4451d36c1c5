// The parts in the box of a toy, such as its cars. The user drags one onto the board, or taps it to
// make it the next one that is drawn.
//
// The library draws them all on one board, the display, from which each picture is cut.

import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Draft, Part, Point } from "../../generated/board";
import { scenePointOf } from "../board/Board";
import { cornerOf, squareAt } from "../board/geometry";
import { board } from "../engine/engine";
import { t } from "../language/language";
import { look } from "../state/look";
import { complain } from "../state/notices";
import type { PartPalette as Palette } from "../ui/kinds";
import { applyFirstAccepted, enqueue } from "./editing";
import { place } from "./gestures";
import { heldPart, selectedLabel } from "./hand";
import { linesThrough } from "./shapes";

type ButtonPointerEvent = PointerEvent & { currentTarget: HTMLElement };

interface Props {
  /** The name of the kind. */
  kind: string;
  palette: Palette;
  draft: Draft;
  boardRef: RefObject<SVGSVGElement | null>;
}

/** A part on its way to the board. */
interface Dragged {
  part: Part;
  /** The pointer's place in the window, in CSS pixels. */
  at: Point;
}

/** The picture of one of the display's parts, which all lie horizontally. */
function PartPicture({ display, part }: { display: Draft; part: Part }): VNode {
  const { scene, parts } = display;
  const piece = scene.pieces.findIndex((other) => other.part === parts.indexOf(part));
  const svg = scene.layers.find((layer) => layer.piece === piece)?.svg ?? "";
  const corner = cornerOf(scene, part.cells[0]!, scene.pitch);
  return (
    <svg
      viewBox={[...corner, scene.pitch * part.cells.length, scene.pitch].join(" ")}
      style={{ aspectRatio: part.cells.length }}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

export function PartPalette({ kind, palette, draft, boardRef }: Props): VNode | null {
  const loaded = useSignal<Draft>();
  const dragged = useSignal<Dragged>();
  const looks = look.value;
  useEffect(() => {
    board.run((api) => api.palette(kind, looks)).then((drawn) => (loaded.value = drawn), complain);
  }, [loaded, kind, looks]);

  const display = loaded.value;
  if (!display) return null;

  /** A drag begins when the pointer, held down, leaves the part's button. */
  function move(event: ButtonPointerEvent, part: Part): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const hasLeftButton = under?.closest("button") !== event.currentTarget;
    if (hasLeftButton || dragged.value) {
      dragged.value = { part, at: [event.clientX, event.clientY] };
    }
  }

  function drop(event: ButtonPointerEvent, { role, label, cells }: Part): void {
    if (!dragged.value || !boardRef.current) return;
    const square = squareAt(draft.scene, scenePointOf(boardRef.current, event));
    const edits = linesThrough(square, cells.length).map((line) => place(role, line, label));
    void enqueue(async () => {
      if (await applyFirstAccepted(edits)) selectedLabel.value = label;
      dragged.value = undefined;
      heldPart.value = undefined;
    });
  }

  /** The click that follows a drag must not pick the part up again. */
  function toggle(part: Part): void {
    const isHeld = heldPart.value?.label === part.label;
    heldPart.value = dragged.value || isHeld ? undefined : part;
  }

  function nameOf({ cells, label }: Part): string {
    const stock = palette.stock.find(({ length }) => length === cells.length);
    return `${t(stock?.name ?? "")} ${label}`;
  }

  /**
   * The dragged part is as large as it will be on the board, with its first cell at the pointer.
   */
  function boxAt([x, y]: Point): { left: string; top: string; height: string } {
    const cell = draft.scene.pitch * (boardRef.current?.getScreenCTM()?.a ?? 1);
    return { left: `${x - cell / 2}px`, top: `${y - cell / 2}px`, height: `${cell}px` };
  }

  const offered = display.parts.filter((part) => part.role === palette.role);
  return (
    <div class="palette" role="group" aria-label={t(palette.label)}>
      {offered.map((part) => (
        <button
          key={part.label}
          class={draft.parts.some((other) => other.label === part.label) ? "used" : ""}
          aria-label={nameOf(part)}
          aria-pressed={heldPart.value?.label === part.label}
          onClick={() => toggle(part)}
          onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
          onTouchMove={(event) => dragged.value && event.preventDefault()}
          onPointerMove={(event) => move(event, part)}
          onPointerUp={(event) => drop(event, part)}
          onPointerCancel={() => (dragged.value = undefined)}
        >
          <PartPicture display={display} part={part} />
        </button>
      ))}
      {dragged.value && (
        <div class="carried" style={boxAt(dragged.value.at)}>
          <PartPicture display={display} part={dragged.value.part} />
        </div>
      )}
    </div>
  );
}
