// The status of a job, which is long work that runs in a worker and can be stopped.

import type { VNode } from "preact";

import type { Progress } from "../../generated/board";
import type { Job } from "../engine/job";
import { Button } from "./Button";
import { count, sentence } from "./words";

function describe(progress: Progress | undefined): string {
  if (!progress) return "";
  if (progress.type === "levels") return `${progress.done} of ${count(progress.total, "level")}`;

  const bound = progress.lowerBound > 1 ? `; at least ${progress.lowerBound} moves` : "";
  const best = progress.best ? `; best so far ${progress.best}` : "";
  return `${count(progress.positions, "position")}${bound}${best}`;
}

interface Props<Api, T> {
  job: Job<Api, T>;
  /** What the job does, such as "Searching". */
  doing: string;
  /** Starts the job again after it has failed or was stopped. */
  retry?: () => unknown;
}

/**
 * Shows the progress of a job with a button that stops it, or why it has ended without a result.
 */
export function JobStatus<Api, T>({ job, doing, retry }: Props<Api, T>): VNode | null {
  const status = job.status.value;
  const progress = job.engine.progress.value;
  if (status === "idle" || status === "done") return null;

  if (status === "running") {
    // Nobody knows how long a search takes, so its bar has no value.
    const share = progress?.type === "levels" ? { value: progress.done, max: progress.total } : {};
    return (
      <div class="job running" key="running">
        <div>
          <progress aria-label={doing} {...share} />
          <span aria-live="off">
            {doing}… {describe(progress)}
          </span>
        </div>
        <Button onClick={() => job.stop()}>Stop</Button>
      </div>
    );
  }

  return (
    <div class="job" key="ended">
      {status === "failed" ? (
        <p class="error" role="alert">
          {sentence(job.error.value)}
        </p>
      ) : (
        <p>Stopped.</p>
      )}
      {retry && <Button onClick={retry}>Try again</Button>}
    </div>
  );
}
