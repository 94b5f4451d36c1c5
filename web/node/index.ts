// stepbook for Node.js. All its rules are in the engine, which is the one that the browser app has.

import { readFileSync } from "node:fs";

import type { Job as JobInFile } from "../generated/job.js";
import { initSync, runJob } from "../generated/press.js";

/** What to make, with the keys of a job's file. The two keys that no file may have are allowed too. */
export type Job = JobInFile & {
  /** The path to give the result. A text that goes to `-` has that as its path. */
  output?: string;
  /** For the product `markdown`, the folder for the pictures. */
  assets?: string;
};

export interface Options {
  /** Files by their paths. Any other file that the job names is read from the disk. */
  files?: Record<string, string | Uint8Array>;
}

export interface Result {
  /** All that the job has made. Nothing has been written. */
  files: { path: string; bytes: Uint8Array }[];
  warnings: string[];
}

/** Why a job has failed. Its message has all the errors, each with its place. */
export class StepbookError extends Error {
  override name = "StepbookError";

  /**
   * @param status The command's exit status: 1 if a level is unsolved, and 2 for bad input.
   * @param result What the job has made all the same, such as the results for the other levels.
   */
  constructor(
    message: string,
    readonly status: number,
    readonly result: Result,
  ) {
    super(message);
  }
}

let isLoaded = false;

/** Does a job, and gives its files. It throws a `StepbookError` unless all of it was done. */
export function run(job: Job, { files = {} }: Options = {}): Result {
  if (!isLoaded) {
    initSync({ module: readFileSync(new URL("../generated/press_bg.wasm", import.meta.url)) });
    isLoaded = true;
  }

  // If this throws, the engine says that there is no such file.
  const read = (path: string): Uint8Array => {
    const given = Object.hasOwn(files, path) ? files[path] : undefined;
    return typeof given === "string" ? Buffer.from(given) : (given ?? readFileSync(path));
  };
  const outcome = runJob(JSON.stringify(job), read);
  const result = {
    files: outcome.files.map(({ path, bytes }) => ({ path, bytes })),
    warnings: outcome.warnings,
  };
  if (outcome.status !== 0) {
    throw new StepbookError(outcome.errors.join("\n"), outcome.status, result);
  }
  return result;
}
