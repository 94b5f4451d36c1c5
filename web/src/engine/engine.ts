// An engine is the Rust library as WebAssembly in a worker, which is called through Comlink.
//
// WebAssembly cannot be interrupted without headers that a static host may not send. So work is
// stopped by ending its worker, and the next call starts another.

import { type Remote, wrap } from "comlink";

import type { Progress } from "../../generated/board";
import { t } from "../language/language";
import { boardModule, stencils } from "./assets";
import type { BoardApi } from "./board.worker";
import BoardWorker from "./board.worker?worker&inline";
import { listen } from "./progress";

/** In bytes. An engine whose memory is larger than this has grown by some search. */
const SMALL_MEMORY = 128 << 20;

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
  /** The bytes that its WebAssembly held after the last long call. */
  memory: number;
}

/** What every worker offers. */
export interface Measured {
  /** The bytes that its WebAssembly holds. */
  memory: () => number;
}

export class Engine<Api extends Measured> {
  /** Hears what the worker reports during a long call. */
  private hear?: (progress: Progress) => void;
  private running?: Running<Api>;

  /** `prepare` is called with each new worker, before any other call reaches it. */
  constructor(
    private readonly Spawn: new () => Worker,
    private readonly prepare: (api: Remote<Api>) => Promise<void>,
    readonly holdsResults = false,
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
          this.stop(new Error(t("The work failed, perhaps for lack of memory.")));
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

  /** Makes a call that reports its progress, and that may make the worker grow. */
  runAtLength<T>(
    call: (api: Remote<Api>) => Promise<T>,
    hear: (progress: Progress) => void,
  ): Promise<T> {
    this.hear = hear;
    return this.run(async (api) => {
      const { running } = this;
      try {
        return await call(api);
      } finally {
        if (running) running.memory = await (api as Remote<Measured>).memory();
      }
    });
  }

  giveBack(): void {
    if (this.running && this.running.memory > SMALL_MEMORY) this.stop();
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
    listen(worker, (progress) => this.hear?.(progress));
    const ready = this.prepare(api);
    ready.catch((error: Error) => {
      // By now, this worker may have been stopped and another started.
      if (this.running?.worker === worker) this.stop(error);
    });
    return { worker, api, ready, rejects: new Set(), memory: 0 };
  }
}

/** Makes an instance of the small engine, which draws, plays, edits and solves. */
export function boardEngine(): Engine<BoardApi> {
  return new Engine<BoardApi>(BoardWorker, async (api) => {
    const [module, outlines] = await Promise.all([boardModule(), stencils()]);
    await api.start(module, outlines);
  });
}

/** The engine for pictures and gestures. It does no long search, so it always answers at once. */
export const board = boardEngine();
