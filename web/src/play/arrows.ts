// What an arrow key does on the board. Each kind says which of these ways suits it.

import type { Action, Point, Route, Scene } from "../../generated/board";
import { distance, dot, minBy, minus, plus, times } from "../board/geometry";
import { board } from "../engine/engine";

export function dragAlong({ points }: Route): Action {
  return { type: "drag", from: points[0]!, to: points.at(-1)! };
}

/** Of some items, the nearest that lies from a point in a direction. Straight ahead counts most. */
export function nearestTowards<T>(
  items: T[],
  placeOf: (item: T) => Point,
  from: Point,
  direction: Point,
): T | undefined {
  const ahead = (item: T): number => dot(minus(placeOf(item), from), direction);
  const aside = (item: T): number =>
    distance(placeOf(item), plus(from, times(direction, ahead(item))));
  const candidates = items.filter((item) => ahead(item) > 1);
  return minBy(candidates, (item) => ahead(item) + 3 * aside(item));
}

const routesOf = (piece: number): Promise<Route[]> => board.run((api) => api.routes(piece));

function slide({ pieces, pitch }: Scene, piece: number, direction: Point): Action {
  const from = pieces[piece]!.grip;
  return { type: "drag", from, to: plus(from, times(direction, pitch)) };
}

/** The action for each way, given the index of the piece that has the focus. */
export const ARROW_ACTIONS = {
  slidePiece: slide,

  /** Whichever piece can go that way does so. */
  async fillGap(scene: Scene, piece: number, direction: Point): Promise<Action> {
    const all = (await Promise.all(scene.pieces.map((_, index) => routesOf(index)))).flat();
    const route = all.find(({ points }) => dot(minus(points.at(-1)!, points[0]!), direction) > 1);
    return route ? dragAlong(route) : slide(scene, piece, direction);
  },

  /** The piece goes to the nearest of its places that way. If it has none, it shows them all. */
  async choosePlace(scene: Scene, piece: number, direction: Point): Promise<Action> {
    const { grip } = scene.pieces[piece]!;
    const route = nearestTowards(
      await routesOf(piece),
      (own) => own.points.at(-1)!,
      grip,
      direction,
    );
    return route ? dragAlong(route) : { type: "tap", at: grip };
  },
};
