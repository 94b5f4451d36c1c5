// The board to play on, by pointer or by keyboard. The library says what each gesture means.

import { Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Action, Piece, Point, Route, Turn } from "../../generated/board";
import { Board, type Gesture } from "../board/Board";
import {
  ARROWS,
  distance,
  dot,
  least,
  minus,
  pieceAt,
  plus,
  project,
  times,
} from "../board/geometry";
import { board } from "../engine/engine";
import { stopWatching } from "./advice";
import { act, inTurn, offered, shift, turn } from "./game";
import { Pointer } from "./Pointer";

const dragAlong = ({ points }: Route): Action => ({
  type: "drag",
  from: points[0]!,
  to: points.at(-1)!,
});

/** The middle of the cell that the front of a piece comes to. */
function landing(piece: Piece, { points }: Route): Point {
  const heading = minus(points.at(-1)!, points.at(-2)!);
  const front = least(piece.grips, (grip) => -dot(grip, heading))!;
  return plus(front, minus(points.at(-1)!, points[0]!));
}

function begin(from: Point, target: Element): Gesture {
  stopWatching();
  const chosen = offered.peek()[Number(target.getAttribute("data-route") ?? NaN)];
  let held: { piece: number; grip: Point; routes: Route[] } | undefined;
  void inTurn(async () => {
    const { scene } = turn.peek()!;
    const piece = pieceAt(scene, from);
    if (piece === undefined) return;
    held = {
      piece,
      grip: scene.pieces[piece]!.grip,
      routes: await board.run((api) => api.routes(piece)),
    };
  });
  return {
    move(at) {
      if (!held) return;
      const { piece, grip, routes } = held;
      const isLifted = turn.peek()!.scene.pieces[piece]!.isLifted;
      const wanted = plus(grip, minus(at, from));
      const reached = routes.map((route) => project(route.points, wanted).at);
      const place = isLifted
        ? wanted
        : (least(reached, (point) => distance(point, wanted)) ?? grip);
      shift.value = { piece, by: minus(place, grip), isLifted };
    },
    end(at, isTap) {
      if (isTap) void act(chosen ? dragAlong(chosen) : { type: "tap", at });
      else void act({ type: "drag", from, to: at });
    },
    cancel: () => (shift.value = undefined),
  };
}

export function PlayBoard({ now, hasMoves }: { now: Turn; hasMoves: boolean }): VNode {
  const { scene, selected } = now;
  const svg = useRef<SVGSVGElement>(null);
  const isKeyed = useRef(false);

  // A piece may have another name and place in the list after its move, and must keep the focus.
  useEffect(() => {
    const end = now.made?.points.at(-1);
    if (!isKeyed.current || !end) return;
    const index = least([...scene.pieces.keys()], (nth) => distance(scene.pieces[nth]!.grip, end));
    svg.current?.querySelector<SVGElement>(`[data-piece="${index}"]`)?.focus();
    isKeyed.current = false;
  }, [now, scene]);

  /** The piece is looked up late, since earlier keys may yet move it. */
  function press(label: string, action: (grip: Point) => Action): void {
    stopWatching();
    void act(() => {
      const piece = turn.peek()?.scene.pieces.find((other) => other.label === label);
      isKeyed.current = true;
      return piece ? action(piece.grip) : { type: "look" };
    });
  }

  /** A screen reader clicks without a pointer. */
  function asButton(label: string, action: (grip: Point) => Action): object {
    return {
      role: "button",
      tabindex: 0,
      onClick: (event: MouseEvent) => event.detail === 0 && press(label, action),
      onKeyDown(event: KeyboardEvent) {
        const arrow = ARROWS[event.key];
        if (event.altKey || (!arrow && event.key !== "Enter" && event.key !== " ")) return;
        event.preventDefault();
        press(
          label,
          arrow
            ? (from) => ({ type: "drag", from, to: plus(from, times(arrow, scene.pitch)) })
            : action,
        );
      },
    };
  }

  // A piece that is placed has one cell to go to, however it is turned.
  const routes = offered.value.slice(0, hasMoves ? undefined : 1);
  return (
    <Board scene={scene} shift={shift.value} fault={now.refusal} begin={begin} svgRef={svg}>
      {!shift.value && <Pointer scene={scene} />}
      {scene.pieces.map((piece, index) => (
        <Fragment key={piece.label}>
          <path
            class="handle"
            d={piece.outline}
            data-piece={index}
            aria-label={piece.name}
            aria-pressed={index === selected}
            {...asButton(piece.label, (at) => ({ type: "tap", at }))}
          />
          {index === selected &&
            routes.map((route, nth) => {
              const [cx, cy] = landing(piece, route);
              return (
                <circle
                  key={nth}
                  class="landing"
                  cx={cx}
                  cy={cy}
                  r={scene.pitch * 0.14}
                  stroke-width={scene.pitch * 0.5}
                  data-route={nth}
                  aria-label={hasMoves ? route.meaning : "Place it in the next cell"}
                  {...asButton(piece.label, () => dragAlong(route))}
                />
              );
            })}
        </Fragment>
      ))}
    </Board>
  );
}
