// The board to draw on. It follows a stroke while it is made, and hands it over when it ends.
// The keyboard moves a cursor, which makes the same strokes as a pointer.

import { useSignal } from "@preact/signals";
import type { RefObject, VNode } from "preact";

import type { About, Draft, Point, Refusal, Square } from "../../generated/board";
import { Board, type PointerHandler, type Shift, Squares } from "../board/Board";
import { ARROWS, centreOf, isSame, minus, pieceAt, squareAt } from "../board/geometry";
import { t } from "../language/language";
import { pieceName } from "../language/names";
import { Goal } from "../ui/Goal";
import { type Tool, kindOf } from "../ui/kinds";
import { type Stroke, drawnSquares, partsOn } from "./gestures";
import { finishStroke, selectedLabel } from "./hand";

/** In CSS pixels. On a narrower screen, loose pieces beside their frame are too small to paint. */
const NARROW_SCREEN = 640;
/** The tool that the Delete key applies, whichever tool is chosen. */
const ERASER = { gesture: { type: "erase" }, onPiece: "draw" } as const;

interface Props {
  level: About;
  draft: Draft;
  tool: Tool;
  /** The pieces and cells to mark as wrong. */
  fault?: Refusal;
  svgRef: RefObject<SVGSVGElement | null>;
}

function nearestOnBoard({ rows, columns }: Draft, [row, column]: Square): Square {
  return [Math.max(0, Math.min(rows - 1, row)), Math.max(0, Math.min(columns - 1, column))];
}

/** How far a stroke has taken the piece on which it starts, if the tool takes pieces at all. */
function shiftOf(stroke: Stroke, tool: Tool, { scene }: Draft): Shift | undefined {
  if (tool.onPiece === "draw" && tool.gesture.type !== "outline") return undefined;
  const piece = pieceAt(scene, stroke.from);
  if (piece === undefined) return undefined;
  return { piece, by: minus(stroke.to, stroke.from), isLifted: true };
}

/** What lies on a square, for a screen reader. */
function contentOf(draft: Draft, square: Square): string {
  const names = partsOn(draft, square).map((part) => `${t(part.role)} ${part.label}`.trim());
  return names.join(", ") || t("empty");
}

export function EditBoard({ level, draft, tool, fault, svgRef }: Props): VNode {
  const { scene } = draft;
  const pending = useSignal<Stroke>();
  const cursor = useSignal<Square>([0, 0]);
  // The board may have shrunk since the cursor was moved.
  const here = nearestOnBoard(draft, cursor.value);

  function startStroke(from: Point): void {
    pending.value = { from, to: from, squares: [nearestOnBoard(draft, squareAt(scene, from))] };
  }

  function extendStroke(to: Point): void {
    if (!pending.value) return;
    const { from, squares } = pending.value;
    const square = nearestOnBoard(draft, squareAt(scene, to));
    const isNewSquare = !isSame(squares.at(-1)!, square);
    pending.value = { from, to, squares: isNewSquare ? [...squares, square] : squares };
  }

  /** The stroke stays in view until the board shows its result. */
  function endStroke(isTap: boolean): void {
    const stroke = pending.value;
    if (!stroke) return;
    void finishStroke(tool, stroke, isTap).then(() => {
      if (pending.value === stroke) pending.value = undefined;
    });
  }

  function cancelStroke(): void {
    pending.value = undefined;
  }

  function onPress(from: Point): PointerHandler {
    startStroke(from);
    return {
      move: extendStroke,
      end(at, isTap) {
        if (!isTap) extendStroke(at);
        endStroke(isTap);
      },
      cancel: cancelStroke,
    };
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const centre = centreOf(scene, here);
    if (arrow) {
      const [right, down] = arrow;
      cursor.value = nearestOnBoard(draft, [here[0] + down, here[1] + right]);
      extendStroke(centreOf(scene, cursor.value));
    } else if (event.key === "Enter" || event.key === " ") {
      if (pending.value) endStroke(pending.value.squares.length === 1);
      else startStroke(centre);
    } else if (event.key === "Delete" || event.key === "Backspace") {
      void finishStroke(ERASER, { from: centre, to: centre, squares: [here] }, true);
    } else if (event.key === "Escape") {
      cancelStroke();
    } else {
      return;
    }
    event.preventDefault();
  }

  const stroke = pending.value;
  const shift = stroke && shiftOf(stroke, tool, draft);
  const movesOnlyOutline = tool.gesture.type === "outline";
  const selected = scene.pieces.find((piece) => piece.label === selectedLabel.value);
  // Loose pieces lie on no cell, so the keyboard edits them through their fields instead.
  const hasCursor = !draft.hasLoosePieces;
  return (
    <div
      class="felt"
      {...(hasCursor && {
        role: "application",
        tabindex: 0,
        "aria-label": t(
          "Board. Arrows move the cursor. Enter starts a stroke and ends it. Delete erases.",
        ),
        onKeyDown,
      })}
    >
      <Board
        scene={scene}
        shift={movesOnlyOutline ? undefined : shift}
        fault={fault}
        isCropped={draft.hasLoosePieces && innerWidth < NARROW_SCREEN}
        onPress={onPress}
        svgRef={svgRef}
      >
        {scene.pieces.map((piece) => (
          <path
            key={piece.label}
            class="handle"
            d={piece.outline}
            data-name={pieceName(piece, kindOf(level).controls.loosePieces?.detailName)}
          />
        ))}
        {selected && <path class="marked" d={selected.outline} />}
        {shift && movesOnlyOutline && (
          <path
            class="marked"
            d={scene.pieces[shift.piece]?.outline}
            transform={`translate(${shift.by.join(" ")})`}
          />
        )}
        {stroke && !shift && (
          <Squares scene={scene} squares={drawnSquares(tool.gesture, stroke)} class="stroke" />
        )}
        <Squares scene={scene} squares={[here]} class="cursor" />
      </Board>
      <Goal level={level} />
      {hasCursor && (
        <p class="unseen" aria-live="polite">
          {t("Row {row}, column {column}: {content}", {
            row: here[0] + 1,
            column: here[1] + 1,
            content: contentOf(draft, here),
          })}
          {stroke ? `, ${t("drawing")}` : ""}
        </p>
      )}
    </div>
  );
}
