// The engine that reads pictures, in a worker.

import { expose } from "comlink";

import init, * as wasm from "../../generated/scan";

/** A picture as the page shows it. */
export interface Shown {
  jpeg: Blob;
  /** The width and the height of the original, in which corners are counted. */
  size: [number, number];
  /** The names of the kinds that it could be read as. */
  kinds: string[];
}

let memory: WebAssembly.Memory;
let picture: wasm.Picture | undefined;

const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    ({ memory } = await init({ module_or_path: module }));
  },
  memory: (): number => memory.buffer.byteLength,
  async open(file: Blob): Promise<Shown> {
    picture = new wasm.Picture(new Uint8Array(await file.arrayBuffer()));
    const jpeg = new Blob([picture.preview().slice()], { type: "image/jpeg" });
    return { jpeg, size: [picture.width, picture.height], kinds: wasm.kinds() };
  },
  read: (told: wasm.Told, title: string): wasm.Reading | undefined => picture?.read(told, title),
};

export type ScanApi = typeof api;
expose(api);
