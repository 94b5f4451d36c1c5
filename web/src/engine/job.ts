// A job runs calls to an engine that may take long, and holds their state in signals for a view.
// Only the latest call counts: starting another makes the one before it outdated.

import { batch, signal } from "@preact/signals";
import type { Remote } from "comlink";

import { type Engine, Stopped } from "./engine";

/** How long, in milliseconds, outdated work may go on, so that its worker keeps its caches. */
const GRACE = 300;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Job<Api, T> {
  readonly status = signal<"idle" | "running" | "done" | "stopped" | "failed">("idle");
  /** The last result. It stays while the next one is made, unless the job is cleared. */
  readonly result = signal<T>();
  /** The message of the last failure. */
  readonly error = signal("");
  /** The number of the latest call. A call with any other number is outdated. */
  private latest = 0;
  /** Resolves when the call in the engine has ended. It is undefined while there is none. */
  private work?: Promise<unknown>;

  constructor(readonly engine: Engine<Api>) {}

  /** Makes a call. It gives no result if the call failed, was stopped, or is outdated. */
  async start(call: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
    const own = ++this.latest;
    this.status.value = "running";

    if (this.work) await Promise.race([this.work, pause(GRACE)]);
    if (own !== this.latest) return undefined;
    if (this.work) this.engine.stop();
    this.engine.progress.value = undefined;

    const running = this.engine.run(call);
    this.track(running);
    try {
      const result = await running;
      if (own !== this.latest) return undefined;
      this.succeed(result);
      return result;
    } catch (error) {
      if (own !== this.latest || error instanceof Stopped) return undefined;
      batch(() => {
        this.result.value = undefined;
        this.status.value = "failed";
        this.error.value = (error as Error).message;
      });
      return undefined;
    }
  }

  /** Ends the current call, and keeps the last result. */
  stop(): void {
    this.latest++;
    if (this.work) this.engine.stop();
    this.status.value = "stopped";
  }

  /** Ends the current call with a result that has come some other way. */
  settle(result: T): void {
    this.stop();
    this.succeed(result);
  }

  /** Ends the current call, and forgets the last result. */
  clear(): void {
    this.stop();
    batch(() => {
      this.result.value = undefined;
      this.status.value = "idle";
    });
  }

  /** Sets `work` until a call has ended, whether it succeeds or fails. */
  private track(running: Promise<T>): void {
    const ended = running.catch(() => undefined);
    const work: Promise<unknown> = ended.then(() => {
      if (this.work === work) this.work = undefined;
    });
    this.work = work;
  }

  private succeed(result: T): void {
    batch(() => {
      this.result.value = result;
      this.status.value = "done";
    });
  }
}
