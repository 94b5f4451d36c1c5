// The user's picture, with the outline of the board over it. Its four corners can be dragged, or
// moved with the arrow keys.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { Point } from "../../generated/board";
import type { Corners } from "../../generated/scan";
import { scenePointOf } from "../board/Board";
import { ARROWS, minus, plus, times } from "../board/geometry";
import { t } from "../language/language";
import { boxAround } from "./original";

/** In CSS pixels: the radius within which a finger takes a corner, and that of its ring. */
const REACH = 24;
const RING = 11;
/** How far an arrow key moves a corner, in CSS pixels. */
const KEY_STEP = 4;

interface Props {
  url: string;
  size: Point;
  corners: Corners;
  /** Whether to show only the board and its surroundings. */
  isZoomed: boolean;
  onChange: (corners: Corners) => void;
}

export function CornerPicker({ url, size, corners, isZoomed, onChange }: Props): VNode {
  const svg = useRef<SVGSVGElement>(null);
  /** The corners while one is being moved. */
  const pending = useSignal<Corners>();
  /** From the pointer to the corner that it holds, so that a finger need not cover the corner. */
  const grip = useRef<Point>([0, 0]);
  /** The picture's pixels in one CSS pixel. */
  const unit = useSignal(1);

  const [width, height] = size;
  const whole: Corners = [[0, 0], [width, 0], size, [0, height]];
  const viewBox = boxAround(isZoomed ? corners : whole).join(" ");
  useLayoutEffect(() => {
    const measure = (): void => void (unit.value = 1 / (svg.current?.getScreenCTM()?.a ?? 1));
    const observer = new ResizeObserver(measure);
    observer.observe(svg.current!);
    return () => observer.disconnect();
  }, [unit, viewBox]);

  const shown = pending.value ?? corners;
  function move(index: number, [x, y]: Point): void {
    const within: Point = [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
    pending.value = (pending.peek() ?? corners).with(index, within) as Corners;
  }
  function release(): void {
    const moved = pending.peek();
    pending.value = undefined;
    if (moved) onChange(moved);
  }

  const handle = (corner: Point, index: number): VNode => (
    <g
      key={index}
      class="corner"
      transform={`translate(${corner.join(" ")}) scale(${unit.value})`}
      role="button"
      tabindex={0}
      aria-label={t("Corner {number}", { number: index + 1 })}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = minus(corner, scenePointOf(svg.current!, event));
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId))
          move(index, plus(scenePointOf(svg.current!, event), grip.current));
      }}
      onPointerUp={release}
      onPointerCancel={() => (pending.value = undefined)}
      // Safari knows no `touch-action` for the shapes of an SVG.
      onTouchStart={(event) => event.preventDefault()}
      onKeyDown={(event) => {
        const direction = ARROWS[event.key];
        if (!direction) return;
        event.preventDefault();
        move(index, plus(corner, times(direction, KEY_STEP * unit.value)));
      }}
      onKeyUp={release}
    >
      <circle class="reach" r={REACH} />
      <circle class="ring" r={RING} />
    </g>
  );

  return (
    <svg ref={svg} class="picture" viewBox={viewBox} role="group" aria-label={t("Your picture")}>
      <image href={url} width={width} height={height} preserveAspectRatio="none" />
      {/* A light line on a dark one shows on any picture. */}
      <polygon points={shown.join(" ")} />
      <polygon points={shown.join(" ")} />
      {shown.map(handle)}
    </svg>
  );
}
