// The library in a worker. WebAssembly cannot be interrupted without headers that a static host
// may not send, so work is stopped by ending its worker, and the next call starts another.

import { signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";

import type { Progress } from "../../generated/board";
import { boardModule, pressModule, stencils } from "./assets";
import type { BoardApi } from "./board.worker";
import BoardWorker from "./board.worker?worker&inline";
import type { PressApi } from "./press.worker";
import PressWorker from "./press.worker?worker&inline";
import { listen } from "./progress";

export class Stopped extends Error {}

interface Running<Api> {
  worker: Worker;
  api: Remote<Api>;
  ready: Promise<void>;
  /** One for each call that is waiting. */
  rejects: Set<(error: Error) => void>;
}

export class Engine<Api> {
  readonly progress = signal<Progress>();
  private running?: Running<Api>;

  constructor(
    private readonly Spawn: new () => Worker,
    private readonly prepare: (api: Remote<Api>) => Promise<void>,
  ) {}

  run<T>(call: (api: Remote<Api>) => Promise<T>): Promise<T> {
    const { api, ready, rejects } = (this.running ??= this.spawn());
    return new Promise<T>((resolve, reject) => {
      rejects.add(reject);
      const fail = (error: Error): void => {
        // After a trap, as when memory runs out, the instance is of no more use.
        if (error.name !== "RuntimeError") reject(error);
        else this.stop(new Error("The work failed, perhaps for lack of memory."));
      };
      void ready
        .then(() => call(api))
        .then(resolve, fail)
        .finally(() => rejects.delete(reject));
    });
  }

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
    ready.catch((error: Error) => this.running?.worker === worker && this.stop(error));
    return { worker, api, ready, rejects: new Set() };
  }
}

export function boardEngine(): Engine<BoardApi> {
  return new Engine<BoardApi>(BoardWorker, async (api) =>
    api.start(...(await Promise.all([boardModule(), stencils()]))),
  );
}

export function pressEngine(): Engine<PressApi> {
  return new Engine<PressApi>(PressWorker, async (api) => api.start(await pressModule()));
}

/** For pictures and gestures. It never searches, so it always answers at once. */
export const board = boardEngine();
