// Work that may take long. Only the latest counts.

import { batch, signal } from "@preact/signals";
import type { Remote } from "comlink";

import { type Engine, Stopped } from "./engine";

/** How long, in milliseconds, outdated work may go on, so that its worker keeps its caches. */
const GRACE = 300;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Job<Api, T> {
  readonly status = signal<"idle" | "running" | "done" | "stopped" | "failed">("idle");
  /** It stays while the next is made, unless it is cleared. */
  readonly result = signal<T>();
  readonly error = signal("");
  private latest = 0;
  private work?: Promise<unknown>;

  constructor(readonly engine: Engine<Api>) {}

  /** Gives no result if the work failed, was stopped, or is outdated. */
  async start(call: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
    const own = ++this.latest;
    this.status.value = "running";
    if (this.work) await Promise.race([this.work, pause(GRACE)]);
    if (own !== this.latest) return undefined;
    if (this.work) this.engine.stop();
    this.engine.progress.value = undefined;

    const running = this.engine.run(call);
    const work: Promise<unknown> = running
      .catch(() => undefined)
      .then(() => this.work === work && (this.work = undefined));
    this.work = work;
    try {
      const result = await running;
      if (own !== this.latest) return undefined;
      batch(() => ([this.result.value, this.status.value] = [result, "done"]));
      return result;
    } catch (error) {
      if (own !== this.latest || error instanceof Stopped) return undefined;
      batch(() => {
        [this.result.value, this.status.value] = [undefined, "failed"];
        this.error.value = (error as Error).message;
      });
      return undefined;
    }
  }

  stop(): void {
    this.latest++;
    if (this.work) this.engine.stop();
    this.status.value = "stopped";
  }

  /** Ends it with a result that has come some other way. */
  settle(result: T): void {
    this.stop();
    batch(() => ([this.result.value, this.status.value] = [result, "done"]));
  }

  clear(): void {
    this.stop();
    batch(() => ([this.result.value, this.status.value] = [undefined, "idle"]));
  }
}
