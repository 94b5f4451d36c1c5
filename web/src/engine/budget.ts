// Holds all engines together to the memory of one search.
//
// Each engine keeps its searches within the whole budget, so only one may work at length at a time.
// WebAssembly never gives memory back. So an engine that has grown is ended, and starts small again
// with its next call.

interface Spender {
  /** Ends the engine's worker if that has grown. */
  giveBack: () => void;
  /** Whether it holds results, and so keeps its memory until another engine needs the budget. */
  readonly holdsResults: boolean;
}

let queue: Promise<unknown> = Promise.resolve();
let lastSpender: Spender | undefined;

/** Does some long work of an engine, after all that was asked for before it. */
export function withBudget<T>(spender: Spender, work: () => Promise<T>): Promise<T> {
  const done = queue.then(async () => {
    if (lastSpender !== spender) lastSpender?.giveBack();
    lastSpender = spender;
    try {
      return await work();
    } finally {
      if (!spender.holdsResults) spender.giveBack();
    }
  });
  queue = done.catch(() => undefined);
  return done;
}
