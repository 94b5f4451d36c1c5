// One page of what was made, with the buttons that turn the pages and download the files.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Proofs } from "../../generated/press";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Check, Segments, Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { Picture } from "../ui/Picture";
import { sentence } from "../ui/words";
import { encoding, proofs, saveDocument } from "./printing";

function Pages({ made, retry }: { made: Proofs; retry: () => unknown }): VNode | null {
  // The document and the page that the user has turned to. New pages may no longer have them.
  const chosen = useSignal(0);
  const wanted = useSignal(0);
  const svg = useSignal("");
  // Each new set of pages must be accepted anew.
  const accepted = useSignal<Proofs>();
  const index = chosen.value < made.documents.length ? chosen.value : 0;
  const proof = made.documents[index];
  const page = Math.min(wanted.value, (proof?.pages ?? 1) - 1);
  const isCurrent = proofs.status.value === "done";
  useEffect(() => {
    if (!isCurrent) return;
    // Stopping an export ends the worker, and with it the documents.
    proofs.engine
      .run((api) => api.page(index, page))
      .then((drawn) => (drawn ? (svg.value = drawn) : retry()), complain);
  }, [made, index, page, isCurrent, encoding.status.value === "stopped"]);
  if (!proof) return null;

  const names = Object.fromEntries(made.documents.map(({ name }, nth) => [`${nth}`, name]));
  const Chooser = made.documents.length > 3 ? Select : Segments;
  return (
    <>
      {made.documents.length > 1 && (
        <Chooser
          label="Document"
          options={names}
          value={`${index}`}
          onChange={(nth) => {
            chosen.value = Number(nth);
            wanted.value = 0;
          }}
        />
      )}
      {made.isDraft && (
        <Check
          label="This book is not fit for the press. Download it as a draft"
          value={accepted.value === made}
          onChange={(isOn) => (accepted.value = isOn ? made : undefined)}
        />
      )}
      <div class="row spread">
        <div class="row pager" hidden={proof.pages === 1}>
          <Button
            icon="previous"
            label="Previous page"
            isOff={page === 0}
            onClick={() => (wanted.value = page - 1)}
          />
          <span role="status">
            {page + 1} of {proof.pages}
          </span>
          <Button
            icon="next"
            label="Next page"
            isOff={page + 1 === proof.pages}
            onClick={() => (wanted.value = page + 1)}
          />
        </div>
        <div class="row">
          {proof.types.map((type, nth) => (
            <Button
              key={type}
              icon="save"
              isMain={nth === 0}
              isOff={!isCurrent || (made.isDraft && accepted.value !== made)}
              onClick={() => saveDocument(index, type)}
            >
              {nth === 0 && "Download "}
              {type.toUpperCase()}
            </Button>
          ))}
        </div>
      </div>
      <div class="paper" aria-busy={!isCurrent}>
        {svg.value && (
          <Picture svg={svg.value} alt={`Preview of ${proof.title}, page ${page + 1}`} />
        )}
      </div>
      {proof.pages > 8 && (
        <input
          type="range"
          aria-label="Page"
          min={1}
          max={proof.pages}
          value={page + 1}
          onInput={(event) => (wanted.value = event.currentTarget.valueAsNumber - 1)}
        />
      )}
    </>
  );
}

export function Preview({ retry }: { retry: () => unknown }): VNode {
  const made = proofs.result.value;
  return (
    <section class="preview stack" aria-label="Preview">
      <div
        class="stack warnings"
        role="status"
        aria-label="Warnings"
        tabindex={made?.warnings.length ? 0 : undefined}
      >
        {made?.warnings.map((warning) => (
          <p key={warning} class="warning">
            {sentence(warning)}
          </p>
        ))}
      </div>
      {made && <Pages made={made} retry={retry} />}
      <JobStatus job={proofs} doing="Setting the pages" retry={retry} />
      <JobStatus job={encoding} doing="Making the file" />
      {made?.advice.map((advice) => (
        <p key={advice} class="muted">
          {advice}
        </p>
      ))}
    </section>
  );
}
