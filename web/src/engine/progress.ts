// Carries the progress of a search from a worker to the page.
//
// A busy worker cannot answer a call, but it can still post messages. Comlink ignores these ones.

import type { Progress } from "../../generated/board";

/** Reports progress. This is called in the worker. */
export function tell(progress: Progress): void {
  postMessage({ progress });
}

/** Passes a worker's reports to `hear`. This is called in the page. */
export function listen(worker: Worker, hear: (progress: Progress) => void): void {
  worker.addEventListener("message", ({ data }: MessageEvent<{ progress?: Progress }>) => {
    if (data.progress) hear(data.progress);
  });
}
