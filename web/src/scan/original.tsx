// The picture that a level was read from, which the editor shows while that level is mended.

import { signal } from "@preact/signals";
import type { VNode } from "preact";

import type { Point } from "../../generated/board";
import type { Corners } from "../../generated/scan";
import { t } from "../language/language";

/** How far the view of a board reaches beyond its corners, as a share of its size. */
const MARGIN = 0.14;

export const original = signal<{ link: string; url: string; size: Point; corners: Corners }>();

/** The left, the top, the width and the height of a box around a board. */
export function boxAround(corners: Corners): [number, number, number, number] {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  const margin = MARGIN * Math.max(width, height);
  return [left - margin, top - margin, width + 2 * margin, height + 2 * margin];
}

/** Shows the picture, if one of these versions of a level was read from it. */
export function Original({ versions }: { versions: string[] }): VNode | null {
  const now = original.value;
  if (!now || !versions.includes(now.link)) return null;
  const viewBox = boxAround(now.corners).join(" ");
  return (
    <svg
      class="card"
      style={{ maxHeight: "45dvh" }}
      viewBox={viewBox}
      role="img"
      aria-label={t("Your picture")}
    >
      <image href={now.url} width={now.size[0]} height={now.size[1]} preserveAspectRatio="none" />
    </svg>
  );
}
