// Marks on the board what a hint says in words: the pieces that it names, or the route of a move.

import type { VNode } from "preact";

import type { Point, Scene } from "../../generated/board";
import { distance, minus, plus, times } from "../board/geometry";
import { hintSubject } from "./advice";

/** SVG path data for an arrow along some points, with an open head at the last. */
function arrowPath(points: Point[], headLength: number): string {
  const before = points.at(-2)!;
  const tip = points.at(-1)!;
  // The vector from the tip back along the shaft. The barbs lie at 45° on either side of it.
  const [x, y] = times(minus(before, tip), headLength / (distance(before, tip) || 1));
  const head = [plus(tip, [x + y, y - x]), tip, plus(tip, [x - y, y + x])];
  return `M${points.join(" ")}M${head.join(" ")}`;
}

export function HintMarks({ scene }: { scene: Scene }): VNode {
  const { pieces, route } = hintSubject.value;
  const marked = scene.pieces.filter(
    (piece, index) => index === route?.piece || pieces.includes(piece.label),
  );
  const arrow = route && arrowPath(route.points, scene.pitch * 0.16);
  return (
    <g class="pointer">
      {marked.map((piece) => (
        <path key={piece.label} class="marked" d={piece.outline} />
      ))}
      {/* A wider white arrow underneath sets the arrow off from pieces of any colour. */}
      {arrow && <path d={arrow} stroke="#fff" stroke-width={scene.pitch * 0.16} />}
      {arrow && <path class="way" d={arrow} stroke-width={scene.pitch * 0.08} />}
    </g>
  );
}
