// A board on the page, for playing and for setting up.
//
// The library draws a position as a scene: SVG layers, of which each piece has its own. This
// component stacks them, moves the layers of a piece that is being dragged, and tells its owner
// what the pointer does, in the scene's coordinates.

import type { ComponentChildren, Ref, VNode } from "preact";
import { useRef } from "preact/hooks";

import type { Point, Refusal, Scene, Square } from "../../generated/board";
import { boxAroundPieces, cornerOf, distance } from "./geometry";

/** In CSS pixels. A pointer that stays within this distance of where it was pressed has tapped. */
const TAP_SLOP = 7;
/** The share of a cell's side that a mark on the cell covers. */
const MARK_SHARE = 0.92;

/** A piece that is drawn away from its place, since it is dragged or glides, with any that it pushes. */
export interface Shift {
  /** An index into the scene's pieces. */
  piece: number;
  by: Point;
  /** Whether the piece is drawn over all others. */
  isLifted: boolean;
  opacity?: number;
}

/** Follows the pointer from a press to its release. */
export interface PointerHandler {
  /** Not called while the press may still be a tap. */
  move: (at: Point) => void;
  end: (at: Point, isTap: boolean) => void;
  cancel: () => void;
}

interface Props {
  scene: Scene;
  shift?: Shift;
  /** The pieces and cells to mark as wrong. */
  fault?: Refusal;
  /** Whether to show the pieces alone, as large as they can be. */
  isCropped?: boolean;
  /** Whether a swipe that starts beside the pieces is left to the browser, which scrolls the page. */
  letsSwipesScroll?: boolean;
  onPress: (at: Point, target: Element) => PointerHandler;
  svgRef: Ref<SVGSVGElement>;
  /** SVG elements to draw over the scene. */
  children: ComponentChildren;
}

/** The pointer while it is down. */
interface Press {
  handler: PointerHandler;
  /** Where it was pressed in the window, in CSS pixels. */
  start: Point;
  isTap: boolean;
}

type BoardPointerEvent = PointerEvent & { currentTarget: SVGSVGElement };

/** Where a pointer is, in the coordinates of a board's scene. */
export function scenePointOf(svg: SVGSVGElement, event: PointerEvent): Point {
  const toScene = svg.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScene);
  return [x, y];
}

/** A mark on each of some squares. The CSS class decides how they look. */
export function Squares(props: { scene: Scene; squares: Square[]; class: string }): VNode {
  const side = props.scene.pitch * MARK_SHARE;
  const corners = props.squares.map((square) => cornerOf(props.scene, square, side));
  return (
    <g class={props.class}>
      {corners.map(([x, y]) => (
        <rect key={`${x} ${y}`} x={x} y={y} width={side} height={side} rx={side / 6} />
      ))}
    </g>
  );
}

function Layers({ scene, shift, isCropped }: Pick<Props, "scene" | "shift" | "isCropped">): VNode {
  const shifted = shift ? [shift.piece, ...(scene.pieces[shift.piece]?.pushes ?? [])] : [];
  const isShifted = (piece?: number): boolean => piece !== undefined && shifted.includes(piece);
  const height = (piece?: number): number => (isShifted(piece) && shift?.isLifted ? 1 : 0);
  const layers = scene.layers
    .map((layer, key) => ({ ...layer, key }))
    .filter((layer) => !isCropped || layer.piece !== undefined)
    .sort((a, b) => height(a.piece) - height(b.piece));

  const translation = shift && `translate(${shift.by.join(" ")})`;
  return (
    <g class="layers" aria-hidden="true">
      {layers.map(({ key, piece, svg }) => (
        <g
          key={key}
          transform={isShifted(piece) ? translation : undefined}
          opacity={isShifted(piece) ? shift?.opacity : undefined}
          dangerouslySetInnerHTML={{ __html: svg }}
        />
      ))}
    </g>
  );
}

function FaultMarks({ scene, fault }: Pick<Props, "scene" | "fault">): VNode {
  const blamed = scene.pieces.filter((piece) => fault?.pieces.includes(piece.label));
  return (
    <g class="blame">
      {blamed.map((piece) => (
        <path key={piece.label} d={piece.outline} />
      ))}
      <Squares scene={scene} squares={fault?.cells ?? []} class="cells" />
    </g>
  );
}

export function Board(props: Props): VNode {
  const { scene, shift, fault, isCropped, letsSwipesScroll, onPress, svgRef, children } = props;
  const pressRef = useRef<Press>(undefined);

  /** Keeps the browser from scrolling. Safari knows no `touch-action` for the shapes of an SVG. */
  function claimTouch(event: TouchEvent): void {
    const isOnPiece = (event.target as Element).matches(".handle, .landing");
    if (event.cancelable && (isOnPiece || !letsSwipesScroll)) event.preventDefault();
  }

  function onPointerDown(event: BoardPointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const handler = onPress(scenePointOf(event.currentTarget, event), event.target as Element);
    pressRef.current = { handler, start: [event.clientX, event.clientY], isTap: true };
  }

  function onPointerMove(event: BoardPointerEvent): void {
    const press = pressRef.current;
    if (!press || !event.isPrimary) return;
    if (distance(press.start, [event.clientX, event.clientY]) >= TAP_SLOP) press.isTap = false;
    if (!press.isTap) press.handler.move(scenePointOf(event.currentTarget, event));
  }

  function onPointerEnd(event: BoardPointerEvent): void {
    const press = pressRef.current;
    if (!press || !event.isPrimary) return;
    if (event.type === "pointercancel") press.handler.cancel();
    else press.handler.end(scenePointOf(event.currentTarget, event), press.isTap);
    pressRef.current = undefined;
  }

  const viewBox = isCropped ? boxAroundPieces(scene) : [0, 0, ...scene.size];
  return (
    <svg
      ref={svgRef}
      class="board"
      viewBox={viewBox.join(" ")}
      data-grid={[...scene.origin, scene.pitch].join(" ")}
      role="group"
      aria-label={scene.description}
      onTouchStart={claimTouch}
      onTouchMove={claimTouch}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
    >
      <Layers scene={scene} shift={shift} isCropped={isCropped} />
      <FaultMarks scene={scene} fault={fault} />
      {children}
    </svg>
  );
}
