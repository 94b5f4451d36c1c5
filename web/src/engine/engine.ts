// An engine is the Rust library as WebAssembly in a worker, which is called through Comlink.
//
// WebAssembly cannot be interrupted without headers that a static host may not send. So work is
// stopped by ending its worker, and the next call starts another.

import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";

import type { Progress } from "../../generated/board";
import { boardModule, pressModule, stencils } from "./assets";
import type { BoardApi } from "./board.worker";
import BoardWorker from "./board.worker?worker&inline";
import type { PressApi } from "./press.worker";
import PressWorker from "./press.worker?worker&inline";
import { listen } from "./progress";

/** The error of a call whose engine was stopped on purpose. The user is not told of it. */
export class Stopped extends Error {}

/** A worker that has been started. */
interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  /** Resolves once the worker has its WebAssembly module. */
  ready: Promise<void>;
  /** A function to fail each waiting call with, since a terminated worker never answers. */
  rejects: Set<(error: Error) => void>;
}

export class Engine<Api> {
  /** The progress that the worker has last reported. */
  readonly progress = signal<Progress>();
  private running?: Running<Api>;

  /** `prepare` is called with each new worker, before any other call reaches it. */
  constructor(
    private readonly Spawn: new () => Worker,
    private readonly prepare: (api: Remote<Api>) => Promise<void>,
  ) {}

  /** Makes a call to the worker, and starts one if none is running. */
  run<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    this.running ??= this.spawn();
    const { api, ready, rejects } = this.running;
    return new Promise<T>((resolve, reject) => {
      rejects.add(reject);
      const fail = (error: Error): void => {
        if (error.name === "RuntimeError") {
          // After a trap, as when memory runs out, the WebAssembly instance is of no more use.
          this.stop(new Error("The work failed, perhaps for lack of memory."));
        } else {
          reject(error);
        }
      };
      void ready
        .then(() => call(api))
        .then(resolve, fail)
        .finally(() => rejects.delete(reject));
    });
  }

  /** Ends the worker, and fails all waiting calls with `cause`. */
  stop(cause: Error = new Stopped()): void {
    this.running?.worker.terminate();
    this.running?.rejects.forEach((reject) => reject(cause));
    this.running = undefined;
  }

  private spawn(): Running<Api> {
    const worker = new this.Spawn();
    const api = wrap<Api>(worker);
    listen(worker, (progress) => (this.progress.value = progress));
    const ready = this.prepare(api);
    ready.catch((error: Error) => {
      // By now, this worker may have been stopped and another started.
      if (this.running?.worker === worker) this.stop(error);
    });
    return { worker, api, ready, rejects: new Set() };
  }
}

/** Makes an instance of the small engine, which draws, plays, edits and solves. */
export function boardEngine(): Engine<BoardApi> {
  return new Engine<BoardApi>(BoardWorker, async (api) => {
    const [module, outlines] = await Promise.all([boardModule(), stencils()]);
    await api.start(module, outlines);
  });
}

/** Makes an instance of the large engine, which reads files, generates levels and prints. */
export function pressEngine(): Engine<PressApi> {
  return new Engine<PressApi>(PressWorker, async (api) => api.start(await pressModule()));
}

/** The engine for pictures and gestures. It does no long search, so it always answers at once. */
export const board = boardEngine();
