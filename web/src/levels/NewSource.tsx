import { signal } from "@preact/signals";
import type { VNode } from "preact";

import type { Entry } from "../../generated/board";
import type { Job as JobFile } from "../../generated/job";
import { pressEngine } from "../engine/engine";
import { Job } from "../engine/job";
import type { PressApi } from "../engine/press.worker";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { JobStatus } from "../ui/JobStatus";
import { KINDS, KIND_TITLES } from "../ui/kinds";
import { GRADES } from "../ui/words";
import { LevelGrid } from "./LevelGrid";
import { choose } from "./opening";

const DIFFICULTIES = Object.fromEntries([
  ...GRADES.map((grade) => [grade, grade] as const),
  ["", "Mixed"] as const,
]);
const COUNTS = Object.fromEntries([1, 6, 12, 24, 60].map((number) => [`${number}`, `${number}`]));

const SECONDS_TO_GENERATE = 300;

const making = new Job<PressApi, { levels: Entry[]; wanted: number }>(pressEngine());
const kind = signal(KINDS[0]!.name);
const grade = signal("Intermediate");
const amount = signal("1");

async function generate(): Promise<void> {
  const wanted = Number(amount.value);
  const recipe = {
    product: "generate",
    kind: kind.value,
    difficulty: grade.value || undefined,
    count: wanted,
    seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
    curate: false,
    timeout: SECONDS_TO_GENERATE,
  } as JobFile;
  making.result.value = undefined;
  const made = await making.start(async (api) => ({
    levels: await api.generate(recipe),
    wanted,
  }));
  if (wanted === 1 && made?.levels[0]) choose(made.levels[0].link);
}

export function NewSource(): VNode {
  const made = making.result.value;
  return (
    <>
      <div class="fields">
        <Select
          label="Kind"
          options={KIND_TITLES}
          value={kind.value}
          onChange={(next) => (kind.value = next)}
        />
        <Select
          label="Difficulty"
          options={DIFFICULTIES}
          value={grade.value}
          onChange={(next) => (grade.value = next)}
        />
        <Select
          label="How many"
          options={COUNTS}
          value={amount.value}
          onChange={(next) => (amount.value = next)}
        />
      </div>
      <div class="row">
        <Button isMain onClick={generate}>
          Generate
        </Button>
      </div>
      <JobStatus job={making} doing="Generating" />
      {made && made.levels.length < made.wanted && (
        <p class="warning">
          Only {made.levels.length} of {made.wanted} were found. Try an easier grade.
        </p>
      )}
      {made && <LevelGrid levels={made.levels} />}
    </>
  );
}
