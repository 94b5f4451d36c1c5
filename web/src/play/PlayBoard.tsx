// The board to play on, by pointer or by keyboard.
//
// Every input becomes a drag or a tap, and the library says what move that means. A selected piece
// shows a dot, its landing, at the end of each route that it can take.

import { Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Action, Piece, Point, Route, Turn } from "../../generated/board";
import { Board, type PointerHandler } from "../board/Board";
import { ARROWS, distance, dot, minBy, minus, pieceAt, plus, times } from "../board/geometry";
import { project } from "../board/polyline";
import { board } from "../engine/engine";
import type { LoosePieces } from "../ui/kinds";
import { stopWatching } from "./advice";
import { act, enqueue, offeredRoutes, shift, turn } from "./game";
import { HintMarks } from "./HintMarks";

/** Makes an action for a piece, given where its grip is. */
type PieceAction = (grip: Point) => Action;

/** The piece under the pointer. */
interface HeldPiece {
  /** An index into the scene's pieces. */
  piece: number;
  grip: Point;
  /** Its legal moves. */
  routes: Route[];
}

interface Props {
  now: Turn;
  loosePieces?: LoosePieces;
}

function dragAlong({ points }: Route): Action {
  return { type: "drag", from: points[0]!, to: points.at(-1)! };
}

/** The middle of the cell that the front of a piece comes to. */
function landingOf(piece: Piece, { points }: Route): Point {
  const heading = minus(points.at(-1)!, points.at(-2)!);
  const front = minBy(piece.grips, (grip) => -dot(grip, heading))!;
  return plus(front, minus(points.at(-1)!, points[0]!));
}

/** Draws a held piece where the pointer has pulled it. A piece that slides keeps to its routes. */
function follow({ piece, grip, routes }: HeldPiece, pull: Point): void {
  const { isLifted } = turn.peek()!.scene.pieces[piece]!;
  let place = plus(grip, pull);
  if (!isLifted) {
    const wanted = place;
    const reachable = routes.map((route) => project(route.points, wanted).at);
    place = minBy(reachable, (point) => distance(point, wanted)) ?? grip;
  }
  shift.value = { piece, by: minus(place, grip), isLifted };
}

function onPress(from: Point, target: Element): PointerHandler {
  stopWatching();
  const landing = target.getAttribute("data-route");
  const pressedRoute = landing === null ? undefined : offeredRoutes.peek()[Number(landing)];

  // The piece is looked up in the queue, since an earlier move may still be under way.
  let held: HeldPiece | undefined;
  void enqueue(async () => {
    const { scene } = turn.peek()!;
    const piece = pieceAt(scene, from);
    if (piece === undefined) return;
    const routes = await board.run((api) => api.routes(piece));
    held = { piece, grip: scene.pieces[piece]!.grip, routes };
  });

  return {
    move(at) {
      if (held) follow(held, minus(at, from));
    },
    end(at, isTap) {
      if (!isTap) void act({ type: "drag", from, to: at });
      else if (pressedRoute) void act(dragAlong(pressedRoute));
      else void act({ type: "tap", at });
    },
    cancel() {
      shift.value = undefined;
    },
  };
}

export function PlayBoard({ now, loosePieces }: Props): VNode {
  const { scene, selected } = now;
  const svgRef = useRef<SVGSVGElement>(null);
  /** Whether the next move comes from the keyboard or from a screen reader. */
  const mustKeepFocus = useRef(false);

  // After its move a piece may have another label and index, so it is found by where it has
  // stopped.
  useEffect(() => {
    const end = now.made?.points.at(-1);
    if (!mustKeepFocus.current || !end) return;
    const index = minBy([...scene.pieces.keys()], (nth) => distance(scene.pieces[nth]!.grip, end));
    svgRef.current?.querySelector<SVGElement>(`[data-piece="${index}"]`)?.focus();
    mustKeepFocus.current = false;
  }, [now, scene]);

  /**
   * The piece is looked up only when the action's turn has come, since earlier keys may move it.
   */
  function actOn(label: string, action: PieceAction): void {
    stopWatching();
    void act(() => {
      const piece = turn.peek()?.scene.pieces.find((other) => other.label === label);
      mustKeepFocus.current = true;
      return piece ? action(piece.grip) : { type: "look" };
    });
  }

  /**
   * The attributes that make a shape a button for a piece. The arrow keys move the piece by a cell.
   */
  function asButton(label: string, action: PieceAction): object {
    return {
      role: "button",
      tabindex: 0,
      onClick(event: MouseEvent) {
        // A screen reader clicks without a pointer. Real clicks have reached `onPress` already.
        if (event.detail === 0) actOn(label, action);
      },
      onKeyDown(event: KeyboardEvent) {
        if (event.altKey) return;
        const arrow = ARROWS[event.key];
        if (arrow) {
          event.preventDefault();
          const step = times(arrow, scene.pitch);
          actOn(label, (from) => ({ type: "drag", from, to: plus(from, step) }));
        } else if (event.key === "Enter" || event.key === " ") {
          event.preventDefault();
          actOn(label, action);
        }
      },
    };
  }

  // A loose piece has only one cell to go to, however it is turned.
  const routes = loosePieces ? offeredRoutes.value.slice(0, 1) : offeredRoutes.value;

  function landings(piece: Piece): VNode[] {
    return routes.map((route, nth) => {
      const [cx, cy] = landingOf(piece, route);
      return (
        <circle
          key={nth}
          class="landing"
          cx={cx}
          cy={cy}
          r={scene.pitch * 0.14}
          stroke-width={scene.pitch * 0.5}
          data-route={nth}
          aria-label={loosePieces?.placeLabel ?? route.meaning}
          {...asButton(piece.label, () => dragAlong(route))}
        />
      );
    });
  }

  return (
    <Board scene={scene} shift={shift.value} fault={now.refusal} onPress={onPress} svgRef={svgRef}>
      {!shift.value && <HintMarks scene={scene} />}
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
          {index === selected && landings(piece)}
        </Fragment>
      ))}
    </Board>
  );
}
