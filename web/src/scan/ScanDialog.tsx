// The dialog in which a board is read from a picture, checked against it, and confirmed.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Point, Square } from "../../generated/board";
import type { Corners, Reading } from "../../generated/scan";
import { Board, Squares } from "../board/Board";
import { isSame } from "../board/geometry";
import { scanModule } from "../engine/scan";
import { t, words } from "../language/language";
import { pieceName, sentence } from "../language/names";
import { scanDialog, scanPicture } from "../state/dialogs";
import "../styles/scan.css";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FilePicker, Select } from "../ui/fields";
import { Goal } from "../ui/Goal";
import { kindTitles } from "../ui/kinds";
import { CornerPicker } from "./CornerPicker";
import { type Found, failure, found, isBusy, picture, told } from "./scanning";
import { forget, goToHint, mend, readAgain, readPicture } from "./scanning";

const DOUBTS: Record<Reading["doubts"][number], string> = {
  board: words("The picture shows several boards. To take another, drag the corners to it."),
  grid: words("The edges of the board are unclear. Check the corners."),
  cells: words("The marked places are unclear. Compare them with your puzzle."),
  target: words("It is unclear which piece must get out. Check the red one."),
  goal: words("The picture does not show the exit or the goal clearly. Check it."),
};

/** The sizes to offer, as columns and rows. */
const SIZES = ["3×3", "4×4", "4×5", "5×4", "4×6", "5×5", "5×6", "6×6", "7×7", "8×8", "9×9"];

const IGNORED = { move(): void {}, end(): void {}, cancel(): void {} };

function Pickers({ hasPicture }: { hasPicture: boolean }): VNode {
  const pick = ([file]: File[]): void => scanPicture(file);
  return (
    <div class="row">
      {matchMedia("(pointer: coarse)").matches && (
        <FilePicker label={t("Take a photo")} accept="image/*" isSingle isCamera onPick={pick} />
      )}
      <FilePicker
        label={hasPicture ? t("Another picture…") : t("Choose a picture…")}
        accept="image/*"
        isSingle
        onPick={pick}
      />
    </div>
  );
}

/** The board that was read. Each piece on a doubtful cell is marked, and so is such an empty cell. */
function ReadBoard({ draft: { scene }, doubtful, about }: Found): VNode {
  const isDoubtful = (cell: Square): boolean => doubtful.some((other) => isSame(cell, other));
  const pieces = scene.pieces.filter(({ cells }) => cells.some(isDoubtful));
  const covered = pieces.flatMap(({ cells }) => cells);
  const empty = doubtful.filter((cell) => !covered.some((other) => isSame(cell, other)));
  return (
    <div class="read">
      <Board scene={scene} letsSwipesScroll svgRef={null} onPress={() => IGNORED}>
        <g class="doubtful">
          {pieces.map((piece) => (
            <path
              key={piece.label}
              d={piece.outline}
              role="img"
              aria-label={t("Unclear: {piece}", { piece: pieceName(piece) })}
            />
          ))}
          <Squares scene={scene} squares={empty} class="cells" />
        </g>
      </Board>
      <Goal level={about} />
    </div>
  );
}

function Remarks({ now }: { now?: Found }): VNode {
  if (isBusy.value) return <progress aria-label={t("Reading…")} />;
  if (!now) {
    const text = t(
      "No board was found. Drag the four corners to the corners of its cells, or try another picture.",
    );
    return <p class="warning">{text}</p>;
  }
  if (now.doubts.length === 0) return <p>{t("Is this your puzzle?")}</p>;
  return (
    <p class="warning">{[...new Set(now.doubts)].map((doubt) => t(DOUBTS[doubt])).join(" ")}</p>
  );
}

/** The corners to start from if no board was found. */
function middleOf([width, height]: Point): Corners {
  const half = 0.35 * Math.min(width, height);
  const corner = (x: number, y: number): Point => [width / 2 + x * half, height / 2 + y * half];
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

function Comparison({ url, size, kinds }: NonNullable<typeof picture.value>): VNode {
  const wantsWhole = useSignal(false);
  const now = found.value;
  const said = told.value;
  const corners =
    (isBusy.value ? said.corners : now?.corners) ?? said.corners ?? now?.corners ?? middleOf(size);
  const isZoomed = now !== undefined && !wantsWhole.value && !now.doubts.includes("board");
  const titles = Object.entries(kindTitles()).filter(([name]) => kinds.includes(name));
  const automatic = { "": t("Automatic") };

  function dragged(moved: Corners): void {
    // The view stays as it is, so that the other corners do not jump away.
    wantsWhole.value = !isZoomed;
    void readAgain({ corners: moved });
  }

  return (
    <>
      <div class="comparison" aria-busy={isBusy.value}>
        <CornerPicker
          url={url}
          size={size}
          corners={corners}
          isZoomed={isZoomed}
          onChange={dragged}
        />
        {now && <ReadBoard {...now} />}
      </div>
      <div role="status" aria-label={t("What was read")}>
        <Remarks now={now} />
      </div>
      <div class="row bottom">
        <Select
          label={t("Kind")}
          options={{ ...automatic, ...Object.fromEntries(titles) }}
          value={said.kind ?? ""}
          onChange={(kind) => void readAgain({ kind: kind || undefined })}
        />
        <Select
          label={t("Size of the board")}
          options={{ ...automatic, ...Object.fromEntries(SIZES.map((own) => [own, own])) }}
          value={said.size?.join("×") ?? ""}
          onChange={(own) =>
            void readAgain({ size: own ? (own.split("×").map(Number) as Point) : undefined })
          }
        />
        {now && !now.doubts.includes("board") && (
          <Button isPressed={!isZoomed} onClick={() => (wantsWhole.value = isZoomed)}>
            {t("Whole picture")}
          </Button>
        )}
      </div>
    </>
  );
}

export function ScanDialog(): VNode {
  const { file } = scanDialog.value ?? {};
  const shown = picture.value;
  const now = found.value;

  useEffect(() => {
    if (file) void readPicture(file);
    // The engine is fetched while the user aims the camera. If that fails, the reading says so.
    else scanModule().catch(() => undefined);
    return forget;
  }, [file]);

  const footer = now && (
    <footer>
      <div class="row bar">
        <Button icon="pencil" isOff={isBusy.value} onClick={() => mend(now)}>
          {t("Mend it")}
        </Button>
        <Button icon="hint" isMain isOff={isBusy.value} onClick={() => goToHint(now)}>
          {t("Yes, give me a hint")}
        </Button>
      </div>
    </footer>
  );
  return (
    <Dialog
      label={t("Read a picture")}
      footer={footer}
      onClose={() => (scanDialog.value = undefined)}
    >
      {failure.value && (
        <p class="warning error" role="alert">
          {sentence(failure.value)}
        </p>
      )}
      {shown && !failure.value && <Comparison key={shown.url} {...shown} />}
      {!shown && isBusy.value && <progress aria-label={t("Reading…")} />}
      {!file && (
        <p>
          {t(
            "Take a photo or a screenshot of a traffic board, sliding blocks or numbered tiles. Show the whole board, as straight from above as you can.",
          )}
        </p>
      )}
      <Pickers hasPicture={file !== undefined} />
      <p class="muted">{t("You can also paste or drop a picture. It stays on this device.")}</p>
    </Dialog>
  );
}
