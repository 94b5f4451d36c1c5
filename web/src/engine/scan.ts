// The engine that reads pictures. It holds the networks, and is fetched when it is first needed.

import scanUrl from "../../generated/scan.bin?url";
import { once, unpack } from "./assets";
import { Engine } from "./engine";
import type { ScanApi } from "./scan.worker";
import ScanWorker from "./scan.worker?worker&inline";

export const scanModule = once(async () => WebAssembly.compile(await unpack(scanUrl)));

export const scanner = new Engine<ScanApi>(ScanWorker, async (api) =>
  api.start(await scanModule()),
);
