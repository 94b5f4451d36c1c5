import type { VNode } from "preact";

import type { Point, Scene } from "../../generated/board";
import { distance, minus, plus, times } from "../board/geometry";
import { pointer } from "./advice";

/** A shaft along some points, and a head at the last. */
function arrow(points: Point[], size: number): string {
  const [before, tip] = [points.at(-2)!, points.at(-1)!];
  const [x, y] = times(minus(before, tip), size / (distance(before, tip) || 1));
  return `M${points.join(" ")}M${[plus(tip, [x + y, y - x]), tip, plus(tip, [x - y, y + x])].join(" ")}`;
}

/** Marks on the board what the hint says in words. */
export function Pointer({ scene }: { scene: Scene }): VNode {
  const { pieces, route } = pointer.value;
  const named = scene.pieces.filter(
    (piece, index) => index === route?.piece || pieces.includes(piece.label),
  );
  const way = route && arrow(route.points, scene.pitch * 0.16);
  return (
    <g class="pointer">
      {named.map((piece) => (
        <path key={piece.label} class="marked" d={piece.outline} />
      ))}
      {way && <path d={way} stroke="#fff" stroke-width={scene.pitch * 0.16} />}
      {way && <path class="way" d={way} stroke-width={scene.pitch * 0.08} />}
    </g>
  );
}
