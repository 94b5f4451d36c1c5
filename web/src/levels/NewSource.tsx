// The tab of the dialog of levels that generates new ones.

import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Entry } from "../../generated/board";
import { t } from "../language/language";
import { GRADES } from "../language/names";
import { entriesOf } from "../projects/shelf";
import { levelsDialog } from "../state/dialogs";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Select, TextField } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { KINDS, kindTitles } from "../ui/kinds";
import { generate, latest, making } from "./generating";
import { LevelGrid } from "./LevelGrid";
import { choose } from "./opening";

const MOST_AT_A_TIME = 500;

const kind = signal(KINDS[0]!.name);
const grade = signal(GRADES[1]!);
const amount = signal("6");
/** How many levels the last run was asked for. */
const wanted = signal(0);

async function start(count: number): Promise<void> {
  wanted.value = count;
  const [only] =
    (await generate({ kind: kind.value, difficulty: grade.value || undefined, count })) ?? [];
  if (count === 1 && only && !levelsDialog.peek()?.target) choose(only.link);
}

export function NewSource(): VNode {
  const levels = useSignal<Entry[]>([]);
  useEffect(
    () => void entriesOf(latest.value).then((found) => (levels.value = found), complain),
    [latest.value],
  );

  const count = Number(amount.value);
  const isCountValid = Number.isInteger(count) && count >= 1 && count <= MOST_AT_A_TIME;
  const found = making.result.value?.length;
  return (
    <>
      <div class="fields">
        <Select
          label={t("Kind")}
          options={kindTitles()}
          value={kind.value}
          onChange={(next) => (kind.value = next)}
        />
        <Select
          label={t("Difficulty")}
          options={{ ...Object.fromEntries(GRADES.map((own) => [own, t(own)])), "": t("Mixed") }}
          value={grade.value}
          onChange={(next) => (grade.value = next)}
        />
        <TextField
          label={t("How many")}
          isLive
          isNumber
          value={amount.value}
          onChange={(next) => (amount.value = next)}
        />
        <Button isMain isOff={!isCountValid} onClick={() => start(count)}>
          {t("Generate")}
        </Button>
      </div>
      {!isCountValid && (
        <p class="error">{t("Give a number from 1 to {most}.", { most: MOST_AT_A_TIME })}</p>
      )}
      <JobStatus job={making} doing={t("Generating…")} />
      {found !== undefined && found < wanted.value && (
        <p class="warning">
          {t("Only {found} of {wanted} were found. Try an easier grade.", {
            found,
            wanted: wanted.value,
          })}
        </p>
      )}
      {levels.value.length > 0 && <LevelGrid levels={levels.value} />}
    </>
  );
}
