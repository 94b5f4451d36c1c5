// The status of a job, which is long work that runs in a worker and can be stopped.

import type { VNode } from "preact";

import type { Measured } from "../engine/engine";
import type { Figures, Job } from "../engine/job";
import { plural, t } from "../language/language";
import { sentence } from "../language/names";
import { Button } from "./Button";

function describe(progress: Figures | undefined): string {
  if (!progress) return "";
  if (progress.type === "levels") {
    return t("{number} of {of}", { number: progress.done, of: progress.total });
  }

  const { positions, lowerBound, best } = progress;
  const parts = [plural(positions, "{n} position", "{n} positions")];
  if (lowerBound > 1) parts.push(plural(lowerBound, "at least {n} move", "at least {n} moves"));
  if (best) parts.push(t("best so far {n}", { n: best }));
  return parts.join("; ");
}

interface Props<Api extends Measured, T> {
  job: Job<Api, T>;
  /** What the job does, such as "Searching…". */
  doing: string;
  /** Starts the job again after it has failed or was stopped. */
  retry?: () => unknown;
  /** Whether to say nothing of a job that was stopped, since its view does. */
  isQuiet?: boolean;
}

/** Shows the progress of a job with a button that stops it, or why it has ended without a result. */
export function JobStatus<Api extends Measured, T>(props: Props<Api, T>): VNode | null {
  const { job, doing, retry, isQuiet } = props;
  const status = job.status.value;
  if (status === "idle" || status === "done" || (status === "stopped" && isQuiet)) return null;

  if (status === "running") {
    const progress = job.progress.value;
    // Nobody knows how long a search takes, so its bar has no value.
    const share = progress?.type === "levels" ? { value: progress.done, max: progress.total } : {};
    return (
      <div class="job running" key="running">
        <div>
          <progress aria-label={doing} {...share} />
          <span aria-live="off">
            {doing} {describe(progress)}
          </span>
        </div>
        <Button onClick={() => job.stop()}>{t("Stop")}</Button>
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
        <p>{t("Stopped.")}</p>
      )}
      {retry && <Button onClick={retry}>{t("Try again")}</Button>}
    </div>
  );
}
