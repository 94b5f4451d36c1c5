// A row of paints to choose from. A paint is a word that a tool puts on one side of a piece.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

import type { Draft } from "../../generated/board";
import { t } from "../language/language";
import { Button } from "../ui/Button";
import type { PaintPalette as Palette } from "../ui/kinds";
import { heldPaint } from "./hand";

/** The palette that was shown last. The user keeps its paint until another kind shows its own. */
let lastPalette: Palette | undefined;

/** Offers the usual paints for the level's setting, and then any others that its parts have. */
export function PaintPalette({ palette, draft }: { palette: Palette; draft: Draft }): VNode {
  useLayoutEffect(() => {
    if (palette !== lastPalette) heldPaint.value = palette.initial;
    lastPalette = palette;
  }, [palette]);

  const setting = draft.settings[palette.setting];
  const usual = palette.paints.find(([value]) => value === setting)?.[1] ?? [];
  const used = draft.parts.flatMap((part) => part.detail.split(" "));
  const paints = [...new Set([...usual, ...used])];
  return (
    <div class="row" role="group" aria-label={t(palette.label)}>
      {paints.map((paint) => (
        <Button
          key={paint}
          isPressed={paint === heldPaint.value}
          onClick={() => (heldPaint.value = paint)}
        >
          {paint}
        </Button>
      ))}
    </div>
  );
}
