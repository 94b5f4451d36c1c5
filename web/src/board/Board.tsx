// The library's picture of a board, in layers, with what the pointer does on it.

import type { ComponentChildren, Ref, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Point, Refusal, Scene, Square } from "../../generated/board";
import { aroundPieces, centreOf, distance } from "./geometry";

/** In CSS pixels. A pointer that moves less has tapped. */
const SLOP = 7;

/** A piece that is away from its place. */
export interface Shift {
  piece: number;
  by: Point;
  isLifted: boolean;
}

/** What follows once the pointer is down. */
export interface Gesture {
  move: (at: Point) => void;
  end: (at: Point, isTap: boolean) => void;
  cancel: () => void;
}

interface Props {
  scene: Scene;
  shift?: Shift;
  fault?: Refusal;
  /** Whether to show the pieces alone, as large as they can be. */
  isCropped?: boolean;
  begin: (at: Point, target: Element) => Gesture;
  svgRef: Ref<SVGSVGElement>;
  children: ComponentChildren;
}

export function inScene(svg: SVGSVGElement, event: PointerEvent): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    svg.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

export function Squares({
  scene,
  squares,
  kind,
}: {
  scene: Scene;
  squares: Square[];
  kind: string;
}): VNode {
  const side = scene.pitch * 0.92;
  const corners = squares.map((square) => centreOf(scene, square).map((at) => at - side / 2));
  return (
    <g class={kind}>
      {corners.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x} y={y} width={side} height={side} rx={side / 6} />
      ))}
    </g>
  );
}

export function Board({ scene, shift, fault, isCropped, begin, svgRef, children }: Props): VNode {
  const held = useRef<{ gesture: Gesture; start: Point; isTap: boolean }>(undefined);
  type Pointed = PointerEvent & { currentTarget: SVGSVGElement };

  function down(event: Pointed): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const gesture = begin(inScene(event.currentTarget, event), event.target as Element);
    held.current = { gesture, start: [event.clientX, event.clientY], isTap: true };
  }
  function move(event: Pointed): void {
    if (!held.current || !event.isPrimary) return;
    held.current.isTap &&= distance(held.current.start, [event.clientX, event.clientY]) < SLOP;
    if (!held.current.isTap) held.current.gesture.move(inScene(event.currentTarget, event));
  }
  function up(event: Pointed): void {
    if (!event.isPrimary) return;
    if (event.type === "pointercancel") held.current?.gesture.cancel();
    else held.current?.gesture.end(inScene(event.currentTarget, event), held.current.isTap);
    held.current = undefined;
  }

  const isRaised = (piece?: number): number =>
    Number(shift?.isLifted === true && piece === shift.piece);
  const layers = scene.layers
    .map((layer, key) => ({ ...layer, key }))
    .filter((layer) => !isCropped || layer.piece !== undefined)
    .sort((a, b) => isRaised(a.piece) - isRaised(b.piece));
  const blamed = scene.pieces.filter((piece) => fault?.pieces.includes(piece.label));
  return (
    <svg
      ref={svgRef}
      class="board"
      viewBox={(isCropped ? aroundPieces(scene) : [0, 0, ...scene.size]).join(" ")}
      data-grid={[...scene.origin, scene.pitch].join(" ")}
      role="group"
      aria-label={scene.description}
      // Or the browser takes a flick for a fling, and spends the next tap on ending it.
      onTouchMove={(event) => event.preventDefault()}
      onPointerDown={down}
      onPointerMove={move}
      onPointerUp={up}
      onPointerCancel={up}
    >
      <g class="layers" aria-hidden="true">
        {layers.map(({ key, piece, svg }) => (
          <g
            key={key}
            transform={
              shift && piece === shift.piece ? `translate(${shift.by.join(" ")})` : undefined
            }
            dangerouslySetInnerHTML={{ __html: svg }}
          />
        ))}
      </g>
      <g class="blame">
        {blamed.map((piece) => (
          <path key={piece.label} d={piece.outline} />
        ))}
        <Squares scene={scene} squares={fault?.cells ?? []} kind="cells" />
      </g>
      {children}
    </svg>
  );
}
