// What the project makes, with the buttons that download it.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { t, words } from "../language/language";
import { sentence } from "../language/names";
import { emptyChapters } from "../projects/chapters";
import { withLabels } from "../projects/messages";
import { Button } from "../ui/Button";
import { Check, Segments, Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { useEditing } from "./editing";
import { Pages } from "./Pages";
import { type Made, encoding, proofs, saveOutputs } from "./printing";

/** The names that the library gives to outputs. Any other is that of a level or a file. */
const OUTPUT_NAMES = [
  words("Book"),
  words("Cover"),
  words("Proof"),
  words("Playset"),
  words("For the screen"),
  words("Listing"),
  words("Worksheet"),
  words("Answers"),
];

function Outputs({ made, retry }: { made: Made; retry: () => unknown }): VNode {
  const { project, values } = useEditing();
  // New outputs may no longer have the one that the user has chosen.
  const chosen = useSignal(0);
  // Each new set of pages must be accepted anew.
  const accepted = useSignal<Made>();
  const { outputs } = made;
  const index = chosen.value < outputs.length ? chosen.value : 0;
  const { name, types } = outputs[index]!;
  const hasSeveral = outputs.length > 1;

  const isCurrent = proofs.status.value === "done";
  const isOff =
    !isCurrent || emptyChapters(project).length > 0 || (made.isDraft && accepted.value !== made);
  const names = outputs.map(
    (own, nth) => [nth, OUTPUT_NAMES.includes(own.name) ? t(own.name) : own.name] as const,
  );
  const Chooser = outputs.length > 3 ? Select : Segments;
  const save = (wanted: [number, string][]): Promise<void> =>
    saveOutputs({ ...made, project }, wanted);
  return (
    <>
      {made.isDraft && (
        <Check
          label={t("Download it as a draft")}
          value={accepted.value === made}
          onChange={(isOn) => (accepted.value = isOn ? made : undefined)}
        />
      )}
      <div class="row bottom">
        {hasSeveral && (
          <Chooser
            label={t("Document")}
            options={Object.fromEntries(names)}
            value={`${index}`}
            onChange={(nth) => (chosen.value = Number(nth))}
          />
        )}
        <span class="grow" />
        {hasSeveral && (
          <Button
            icon="save"
            isMain
            isOff={isOff}
            onClick={() => save(outputs.map((own, nth) => [nth, own.types[0]!]))}
          >
            {t("Download all")}
          </Button>
        )}
        {types.map((type, nth) => {
          const isMain = nth === 0 && !hasSeveral;
          return (
            <Button
              key={type}
              icon="save"
              isMain={isMain}
              isOff={isOff}
              onClick={() => save([[index, type]])}
            >
              {isMain ? t("Download {type}", { type: type.toUpperCase() }) : type.toUpperCase()}
            </Button>
          );
        })}
      </div>
      <Pages
        key={index}
        made={made}
        index={index}
        hasFacingPages={name === "Book" && !values.impose}
        isCurrent={isCurrent}
        retry={retry}
      />
    </>
  );
}

export function Preview({ retry }: { retry: () => unknown }): VNode {
  const made = proofs.result.value;
  return (
    <section class="preview stack" aria-label={t("Preview")}>
      {made && made.outputs.length > 0 && <Outputs made={made} retry={retry} />}
      <JobStatus job={proofs} doing={t("Setting the pages…")} retry={retry} />
      <JobStatus job={encoding} doing={t("Making the file…")} />
      {made?.advice.map((advice) => (
        <p key={advice} class="muted" lang="en">
          {sentence(withLabels(advice))}
        </p>
      ))}
    </section>
  );
}
