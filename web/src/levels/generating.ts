// Generates levels that the user has not had before, and keeps each as soon as it is found.

import * as v from "valibot";

import type { Entry } from "../../generated/board";
import type { Job as JobFile } from "../../generated/job";
import { Job } from "../engine/job";
import { clerk } from "../engine/press";
import type { PressApi } from "../engine/press.worker";
import { jobValues, listPaths } from "../projects/jobValues";
import { levelsIn } from "../projects/lists";
import { entriesOf, shelved } from "../projects/shelf";
import { packs } from "../state/packs";
import { preference } from "../store/preference";

export interface Recipe {
  kind: string;
  /** Without one, the levels are shared among all grades. */
  difficulty?: string;
  count: number;
}

const SECONDS_TO_GENERATE = 300;
/** So many of the levels that were generated before are remembered, so that none comes again. */
const MOST_REMEMBERED = 1000;

export const making = new Job<PressApi, Entry[]>(clerk);

const Links = v.array(v.string());
/** The links of the levels that were generated last. */
export const latest = preference("generated last", Links, []);
const earlier = preference("generated earlier", Links, []);

/** The links of all levels of a kind that the user has: generated, on the shelf, or built in. */
async function knownLinks(kind: string): Promise<string[]> {
  const known = [...(await entriesOf(earlier.peek())), ...packs().flatMap(({ levels }) => levels)];
  for (const [, project] of shelved.peek()) {
    for (const list of listPaths(jobValues(project)))
      known.push(...(await levelsIn(project, list)).levels);
  }
  return [...new Set(known.filter((level) => level.kind === kind).map(({ link }) => link))];
}

/** Gives the levels, unless the work fails or is stopped. `latest` has those found until then. */
export async function generate(recipe: Recipe): Promise<Entry[] | undefined> {
  earlier.set([...earlier.peek(), ...latest.peek()].slice(-MOST_REMEMBERED));
  latest.set([]);
  making.result.value = undefined;

  const levels = await making.start(
    async (api) =>
      api.generate({
        ...recipe,
        product: "generate",
        seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
        exclude: await knownLinks(recipe.kind),
        curate: false,
        timeout: SECONDS_TO_GENERATE,
      } as JobFile),
    (progress) => {
      if (progress.type === "found") latest.set([...latest.peek(), progress.level.link]);
    },
  );
  // The finished pack is in the order of difficulty.
  if (levels) latest.set(levels.map(({ link }) => link));
  return levels;
}
