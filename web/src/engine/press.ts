// The large engine, which reads files, generates levels and prints. It is not in the first download.

import chineseUrl from "../../generated/chinese.bin?url";
import pressUrl from "../../generated/press.bin?url";
import { once, unpack } from "./assets";
import { Engine } from "./engine";
import type { PressApi } from "./press.worker";
import PressWorker from "./press.worker?worker&inline";

const pressModule = once(async () => WebAssembly.compile(await unpack(pressUrl)));
export const chineseFont = once(() => unpack(chineseUrl));

function pressEngine(holdsResults: boolean): Engine<PressApi> {
  return new Engine<PressApi>(
    PressWorker,
    async (api) => api.start(await pressModule()),
    holdsResults,
  );
}

/** The instance that sets a project's pages, and holds them for its preview and its downloads. */
export const press = pressEngine(true);
/** The instance for all other work, so that stopping that work leaves the pages alone. */
export const clerk = pressEngine(false);
