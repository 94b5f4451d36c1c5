// The toy's cars and lorries. One is dragged onto the board, or tapped to be the next one drawn.

import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Draft, Part, Point } from "../../generated/board";
import { inScene } from "../board/Board";
import { centreOf, squareAt } from "../board/geometry";
import { board } from "../engine/engine";
import { complain } from "../state/notices";
import { isDark } from "../state/scheme";
import { attempt, inOrder } from "./editing";
import { selected, vehicle } from "./hand";
import { parkings, place } from "./tools";

function Car({ garage: { scene, parts }, part }: { garage: Draft; part: Part }): VNode {
  const [x, y] = centreOf(scene, part.cells[0]!).map((at) => at - scene.pitch / 2);
  const piece = scene.pieces.findIndex((other) => parts[other.part ?? -1] === part);
  const svg = scene.layers.find((layer) => layer.piece === piece)?.svg ?? "";
  const viewBox = [x, y, scene.pitch * part.cells.length, scene.pitch].join(" ");
  return (
    <svg
      viewBox={viewBox}
      style={{ aspectRatio: part.cells.length }}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}

export function Garage({
  draft,
  boardRef,
}: {
  draft: Draft;
  boardRef: RefObject<SVGSVGElement | null>;
}): VNode | null {
  const [garage, dragged, dark] = [
    useSignal<Draft>(),
    useSignal<{ part: Part; at: Point }>(),
    isDark.value,
  ];
  useEffect(() => {
    board.run((api) => api.garage(dark)).then((drawn) => (garage.value = drawn), complain);
  }, [garage, dark]);
  const all = garage.value;
  if (!all) return null;

  type Pointed = PointerEvent & { currentTarget: HTMLElement };
  function move(event: Pointed, part: Part): void {
    const hasLeft =
      document.elementFromPoint(event.clientX, event.clientY)?.closest("button") !==
      event.currentTarget;
    if (!event.currentTarget.hasPointerCapture(event.pointerId) || !(hasLeft || dragged.value))
      return;
    dragged.value = { part, at: [event.clientX, event.clientY] };
  }
  function drop(event: Pointed, { role, label, cells }: Part): void {
    if (!dragged.value || !boardRef.current) return;
    const ways = parkings(squareAt(draft.scene, inScene(boardRef.current, event)), cells.length);
    void inOrder(async () => {
      if (await attempt(ways.map((way) => place(role, way, label)))) selected.value = label;
      [dragged.value, vehicle.value] = [undefined, undefined];
    });
  }

  const cell = dragged.value ? draft.scene.pitch * (boardRef.current?.getScreenCTM()?.a ?? 1) : 0;
  const [left, top] = dragged.value?.at.map((at) => at - cell / 2) ?? [];
  return (
    <div class="garage" role="group" aria-label="The toy's cars">
      {all.parts
        .filter((part) => part.role === "car")
        .map((part) => (
          <button
            key={part.label}
            class={draft.parts.some((other) => other.label === part.label) ? "used" : ""}
            aria-label={`${part.cells.length > 2 ? "Lorry" : "Car"} ${part.label}`}
            aria-pressed={vehicle.value?.label === part.label}
            onClick={() =>
              (vehicle.value =
                dragged.value || vehicle.value?.label === part.label ? undefined : part)
            }
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onTouchMove={(event) => dragged.value && event.preventDefault()}
            onPointerMove={(event) => move(event, part)}
            onPointerUp={(event) => drop(event, part)}
            onPointerCancel={() => (dragged.value = undefined)}
          >
            <Car garage={all} part={part} />
          </button>
        ))}
      {dragged.value && (
        <div class="carried" style={{ left: `${left}px`, top: `${top}px`, height: `${cell}px` }}>
          <Car garage={all} part={dragged.value.part} />
        </div>
      )}
    </div>
  );
}
