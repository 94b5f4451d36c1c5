// The board to draw on. The keyboard moves a cursor, which makes the same strokes as a pointer.

import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";

import type { Draft, Point, Refusal, Square } from "../../generated/board";
import { Board, type Gesture, type Shift, Squares } from "../board/Board";
import { ARROWS, centreOf, isSame, minus, pieceAt, squareAt } from "../board/geometry";
import { finish, selected } from "./hand";
import { ERASER, type Tool } from "./tools";

/** In CSS pixels. On a narrower screen, loose pieces beside their frame are too small to paint. */
const NARROW = 640;

interface Props {
  draft: Draft;
  tool: Tool;
  fault?: Refusal;
  svgRef: RefObject<SVGSVGElement | null>;
}

interface Pending {
  from: Point;
  to: Point;
  squares: Square[];
}

export function EditBoard({ draft, tool, fault, svgRef }: Props): VNode {
  const { scene, rows, columns, parts } = draft;
  const pending = useSignal<Pending>();
  const cursor = useSignal<Square>([0, 0]);
  const within = ([row, column]: Square): Square => [
    Math.max(0, Math.min(rows - 1, row)),
    Math.max(0, Math.min(columns - 1, column)),
  ];

  function start(from: Point): void {
    pending.value = { from, to: from, squares: [within(squareAt(scene, from))] };
  }
  function extend(to: Point): void {
    if (!pending.value) return;
    const [{ from, squares }, square] = [pending.value, within(squareAt(scene, to))];
    pending.value = {
      from,
      to,
      squares: isSame(squares.at(-1)!, square) ? squares : [...squares, square],
    };
  }
  function end(isTap: boolean): void {
    const stroke = pending.value;
    if (!stroke) return;
    const done = finish(tool, stroke.from, stroke.to, stroke.squares, isTap);
    void done.then(() => pending.value === stroke && (pending.value = undefined));
  }
  function begin(from: Point): Gesture {
    start(from);
    return {
      move: extend,
      end: (at, isTap) => [isTap || extend(at), end(isTap)],
      cancel: () => (pending.value = undefined),
    };
  }

  const here = within(cursor.value);
  function onKeyDown(event: KeyboardEvent): void {
    const [arrow, centre] = [ARROWS[event.key], centreOf(scene, here)];
    if (arrow) {
      cursor.value = within([here[0] + arrow[1], here[1] + arrow[0]]);
      extend(centreOf(scene, cursor.value));
    } else if (event.key === "Enter" || event.key === " ") {
      if (pending.value) end(pending.value.squares.length === 1);
      else start(centre);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      void finish(ERASER, centre, centre, [here], true);
    } else if (event.key === "Escape") {
      pending.value = undefined;
    } else return;
    event.preventDefault();
  }

  const stroke = pending.value;
  const taken = stroke && tool.takes ? pieceAt(scene, stroke.from) : undefined;
  const shift: Shift | undefined =
    stroke && taken !== undefined
      ? { piece: taken, by: minus(stroke.to, stroke.from), isLifted: true }
      : undefined;
  const marked = scene.pieces.find((piece) => piece.label === selected.value);
  const under = parts.filter((part) => part.cells.some((cell) => isSame(cell, here)));
  const content = under.map((part) => `${part.role} ${part.label}`.trim()).join(", ") || "empty";
  // Loose pieces lie on no cell, and have fields of their own.
  const hasCursor = !parts.some((part) => part.role === "piece");
  const keys = "Arrows move the cursor. Enter starts a stroke and ends it. Delete erases.";
  return (
    <div
      class="felt"
      {...(hasCursor && {
        role: "application",
        tabindex: 0,
        "aria-label": `Board. ${keys}`,
        onKeyDown,
      })}
    >
      <Board
        scene={scene}
        shift={tool.takes === "piece" ? shift : undefined}
        fault={fault}
        isCropped={!hasCursor && innerWidth < NARROW}
        begin={begin}
        svgRef={svgRef}
      >
        {scene.pieces.map((piece) => (
          <path key={piece.label} class="handle" d={piece.outline} data-name={piece.name} />
        ))}
        {marked && <path class="marked" d={marked.outline} />}
        {shift && tool.takes === "outline" && (
          <path
            class="marked"
            d={scene.pieces[shift.piece]?.outline}
            transform={`translate(${shift.by.join(" ")})`}
          />
        )}
        {stroke && !shift && (
          <Squares scene={scene} squares={tool.marks(stroke.squares)} kind="stroke" />
        )}
        <Squares scene={scene} squares={[here]} kind="cursor" />
      </Board>
      {hasCursor && (
        <p class="unseen" aria-live="polite">
          Row {here[0] + 1}, column {here[1] + 1}: {content}
          {stroke ? ", drawing" : ""}
        </p>
      )}
    </div>
  );
}
