// A busy worker cannot answer, but it can still post. Comlink passes over these messages.

import type { Progress } from "../../generated/board";

export function tell(progress: Progress): void {
  postMessage({ progress });
}

export function listen(worker: Worker, hear: (progress: Progress) => void): void {
  worker.addEventListener("message", ({ data }: MessageEvent<{ progress?: Progress }>) => {
    if (data.progress) hear(data.progress);
  });
}
