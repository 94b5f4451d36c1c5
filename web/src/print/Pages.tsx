// The pages of one output. Those of a book face each other, as they will when it is bound.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import { press } from "../engine/press";
import { t } from "../language/language";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { type Made, encoding, proofs } from "./printing";

interface Props {
  made: Made;
  /** The index of the output. */
  index: number;
  hasFacingPages: boolean;
  /** Whether `made` is for the project as it is now. */
  isCurrent: boolean;
  /** Sets the pages again. */
  retry: () => unknown;
}

/** The indices of the pages that are seen together with one. The first page has no left neighbour. */
function spreadOf(page: number, count: number): number[] {
  const left = page % 2 === 1 ? page : page - 1;
  return [left, left + 1].filter((own) => own >= 0 && own < count);
}

export function Pages({ made, index, hasFacingPages, isCurrent, retry }: Props): VNode {
  const { pages: count, excerpt } = made.outputs[index]!;
  // New pages may no longer have the one that the user has turned to.
  const wanted = useSignal(0);
  const drawn = useSignal<{ made: Made; pages: [number, string][] }>();
  const page = Math.max(0, Math.min(wanted.value, count - 1));
  const shown = hasFacingPages ? spreadOf(page, count) : [page];
  const [first, last] = [shown[0]!, shown.at(-1)!];

  useEffect(() => {
    if (!isCurrent || count === 0) return;
    // Stopping an export, or a search elsewhere, ends the worker and with it the documents.
    press
      .run((api) => Promise.all(shown.map((own) => api.page(index, own))))
      .then((all) => {
        if (!all.includes(undefined))
          drawn.value = { made, pages: shown.map((own, nth) => [own, all[nth]!]) };
        else if (proofs.result.peek() === made && proofs.status.peek() === "done") retry();
      }, complain);
  }, [made, index, first, last, isCurrent, encoding.status.value === "stopped"]);

  const isBusy = !isCurrent || (count > 0 && drawn.value?.made !== made);
  const number = first === last ? `${first + 1}` : `${first + 1}–${last + 1}`;
  return (
    <>
      <div class={hasFacingPages ? "paper facing" : "paper"} aria-busy={isBusy}>
        {excerpt !== undefined && <pre tabindex={0}>{excerpt}</pre>}
        {drawn.value?.pages.map(([own, svg]) => (
          <div key={own % 2} class={own % 2 === 1 ? "verso" : "recto"}>
            <Picture svg={svg} alt={t("Preview of page {number}", { number: own + 1 })} />
          </div>
        ))}
      </div>
      {count > 1 && (
        <div class="row pager">
          <Button
            icon="previous"
            label={t("Previous page")}
            isOff={first === 0}
            onClick={() => (wanted.value = first - 1)}
          />
          <input
            type="range"
            aria-label={t("Page")}
            min={1}
            max={count}
            value={page + 1}
            onInput={(event) => (wanted.value = event.currentTarget.valueAsNumber - 1)}
          />
          <span role="status">{t("{number} of {of}", { number, of: count })}</span>
          <Button
            icon="next"
            label={t("Next page")}
            isOff={last + 1 === count}
            onClick={() => (wanted.value = last + 1)}
          />
        </div>
      )}
    </>
  );
}
