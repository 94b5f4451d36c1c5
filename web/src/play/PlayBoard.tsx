// The board to play on, by pointer or by keyboard.
//
// Every input becomes a drag or a tap, and the library says what move that means. A selected piece
// shows a dot, its landing, at the end of each route that it can take.

import { Fragment, type VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Action, Piece, Point, Route, Scene, Turn } from "../../generated/board";
import { Board, type PointerHandler } from "../board/Board";
import { ARROWS, distance, dot, minBy, minus, pieceAt, plus } from "../board/geometry";
import { project } from "../board/polyline";
import { board } from "../engine/engine";
import { t } from "../language/language";
import { pieceName } from "../language/names";
import type { Controls } from "../ui/kinds";
import { stopWatching } from "./advice";
import { ARROW_ACTIONS, dragAlong, nearestTowards } from "./arrows";
import { act, enqueue, offeredRoutes, turn } from "./game";
import { shift } from "./gliding";
import { HintMarks } from "./HintMarks";

/** Makes an action for the piece with this index in a scene. */
type PieceAction = (scene: Scene, piece: number) => Action | Promise<Action>;

/** The piece under the pointer. */
interface HeldPiece {
  /** An index into the scene's pieces. */
  piece: number;
  grip: Point;
  /** The ways that its grip can go. */
  tracks: Point[][];
}

interface Props {
  now: Turn;
  controls: Controls;
}

/** The middle of the cell that the front of a piece comes to. */
function landingOf(piece: Piece, { points }: Route): Point {
  const heading = minus(points.at(-1)!, points.at(-2)!);
  const front = minBy(piece.grips, (grip) => -dot(grip, heading))!;
  return plus(front, minus(points.at(-1)!, points[0]!));
}

/** Draws a held piece where the pointer has pulled it. A piece that slides keeps to its tracks. */
function follow({ piece, grip, tracks }: HeldPiece, pull: Point): void {
  const { isLifted } = turn.peek()!.scene.pieces[piece]!;
  let place = plus(grip, pull);
  if (!isLifted) {
    const wanted = place;
    const reachable = tracks.map((track) => project(track, wanted).at);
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
    // A piece that pushes others goes wherever the foremost of those can.
    const { grip, pushes } = scene.pieces[piece]!;
    const routes = await board.run((api) => api.routes(pushes[0] ?? piece));
    const tracks = routes.map(({ points }) =>
      points.map((at) => plus(grip, minus(at, points[0]!))),
    );
    held = { piece, grip, tracks };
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

export function PlayBoard({ now, controls: { loosePieces, arrows } }: Props): VNode {
  const { scene, selected } = now;
  const svgRef = useRef<SVGSVGElement>(null);
  /** Whether the next move comes from the keyboard or from a screen reader. */
  const mustKeepFocus = useRef(false);

  function focus(piece: number | undefined): void {
    svgRef.current?.querySelector<SVGElement>(`[data-piece="${piece}"]`)?.focus();
  }

  // After its move a piece may have another label and index, so it is found by where it has
  // stopped.
  useEffect(() => {
    const end = now.made?.points.at(-1);
    if (!mustKeepFocus.current || !end) return;
    focus(minBy([...scene.pieces.keys()], (nth) => distance(scene.pieces[nth]!.grip, end)));
    mustKeepFocus.current = false;
  }, [now, scene]);

  /** The piece is looked up only when the action's turn has come, since earlier keys may move it. */
  function actOn(label: string, action: PieceAction): void {
    stopWatching();
    void act(() => {
      const { scene: current } = turn.peek()!;
      const piece = current.pieces.findIndex((other) => other.label === label);
      mustKeepFocus.current = true;
      return piece < 0 ? { type: "look" } : action(current, piece);
    });
  }

  function onArrow({ label, grip }: Piece, direction: Point): void {
    if (arrows !== "choosePiece") {
      return actOn(label, (current, piece) => ARROW_ACTIONS[arrows](current, piece, direction));
    }
    const indices = [...scene.pieces.keys()];
    focus(nearestTowards(indices, (index) => scene.pieces[index]!.grip, grip, direction));
  }

  /** The attributes that make a shape a button for a piece. A letter goes to the piece of that name. */
  function asButton(piece: Piece, action: PieceAction): object {
    return {
      role: "button",
      tabindex: 0,
      onClick(event: MouseEvent) {
        // A screen reader clicks without a pointer. Real clicks have reached `onPress` already.
        if (event.detail === 0) actOn(piece.label, action);
      },
      onKeyDown(event: KeyboardEvent) {
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        const arrow = ARROWS[event.key];
        const letter = event.key.toLowerCase();
        const named = scene.pieces.findIndex(({ label }) => label.toLowerCase() === letter);
        if (arrow) onArrow(piece, arrow);
        else if (event.key === "Enter" || event.key === " ") actOn(piece.label, action);
        else if (named >= 0) focus(named);
        else return;
        event.preventDefault();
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
          aria-label={loosePieces ? t(loosePieces.placeLabel) : route.meaning}
          {...asButton(piece, () => dragAlong(route))}
        />
      );
    });
  }

  return (
    <Board
      scene={scene}
      shift={shift.value}
      fault={now.refusal}
      letsSwipesScroll
      onPress={onPress}
      svgRef={svgRef}
    >
      {!shift.value && <HintMarks scene={scene} />}
      {scene.pieces.map((piece, index) => (
        <Fragment key={piece.label}>
          <path
            class="handle"
            d={piece.outline}
            data-piece={index}
            aria-label={pieceName(piece, loosePieces?.detailName)}
            aria-pressed={index === selected}
            {...asButton(piece, ({ pieces }, nth) => ({ type: "tap", at: pieces[nth]!.grip }))}
          />
          {index === selected && landings(piece)}
        </Fragment>
      ))}
    </Board>
  );
}
