// A job runs calls to an engine that may take long, and holds their state in signals for a view.
// Only the latest call counts: starting another makes the one before it outdated.

import { batch, signal } from "@preact/signals";
import type { Remote } from "comlink";

import type { Progress } from "../../generated/board";
import { withBudget } from "./budget";
import { type Engine, type Measured, Stopped } from "./engine";

/** The part of an engine's reports that says how far it has got. */
export type Figures = Progress & { type: "search" | "levels" };

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Job<Api extends Measured, T> {
  readonly status = signal<"idle" | "running" | "done" | "stopped" | "failed">("idle");
  /** The last result. It stays while the next one is made, unless the job is cleared. */
  readonly result = signal<T>();
  readonly progress = signal<Figures>();
  /** The message of the last failure. */
  readonly error = signal("");
  /** The number of the latest call. A call with any other number is outdated. */
  private latest = 0;
  /** Resolves when the call in the engine has ended. It is undefined while there is none. */
  private work?: Promise<unknown>;

  /** `grace` is how long, in milliseconds, outdated work may go on, so that its caches are kept. */
  constructor(
    readonly engine: Engine<Api>,
    private readonly grace = 300,
  ) {}

  /**
   * Makes a call. It gives no result if the call failed, was stopped, or is outdated. `hear` gets
   * all that the engine reports meanwhile.
   */
  async start(
    call: (api: Remote<Api>) => Promise<T>,
    hear?: (progress: Progress) => void,
  ): Promise<T | undefined> {
    const own = ++this.latest;
    this.status.value = "running";

    if (this.work) await Promise.race([this.work, pause(this.grace)]);
    if (own !== this.latest) return undefined;
    if (this.work) this.engine.stop();
    this.progress.value = undefined;

    const hearAll = (progress: Progress): void => {
      if (progress.type === "search" || progress.type === "levels") this.progress.value = progress;
      hear?.(progress);
    };
    try {
      const result = await withBudget(this.engine, () => {
        if (own !== this.latest) throw new Stopped();
        return this.track(this.engine.runAtLength(call, hearAll));
      });
      if (own !== this.latest) return undefined;
      batch(() => {
        this.result.value = result;
        this.status.value = "done";
      });
      return result;
    } catch (error) {
      if (own !== this.latest) return undefined;
      // Another job of the same engine may have ended the worker.
      if (error instanceof Stopped) return void (this.status.value = "stopped");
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

  /** Ends the current call, and forgets the last result. */
  clear(): void {
    this.stop();
    batch(() => {
      this.result.value = undefined;
      this.status.value = "idle";
    });
  }

  /** Sets `work` until a call has ended, whether it succeeds or fails. */
  private track(running: Promise<T>): Promise<T> {
    const ended = running.catch(() => undefined);
    const work: Promise<unknown> = ended.then(() => {
      if (this.work === work) this.work = undefined;
    });
    this.work = work;
    return running;
  }
}
