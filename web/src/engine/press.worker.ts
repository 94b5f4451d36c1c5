// The large engine in a worker.

import { expose } from "comlink";

import type { Job } from "../../generated/job";
import init, * as wasm from "../../generated/press";
import { tell } from "./progress";

/** The bytes of some files, by their paths. */
export type Folder = Record<string, Uint8Array>;

let press: wasm.Press;
let memory: WebAssembly.Memory;

const columns = (folder: Folder): [string[], Uint8Array[]] => [
  Object.keys(folder),
  Object.values(folder),
];

/** Copies files out of the engine's memory. */
function taken(files: wasm.MadeFile[]): [path: string, bytes: Uint8Array][] {
  return files.map((file) => {
    const copy: [string, Uint8Array] = [file.path, file.bytes];
    file.free();
    return copy;
  });
}

const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    ({ memory } = await init({ module_or_path: module }));
    press = new wasm.Press();
  },
  memory: (): number => memory.buffer.byteLength,
  findJobs: (folder: Folder): wasm.JobFile[] => wasm.findJobs(...columns(folder)),
  open: (folder: Folder, job: string, language: string): wasm.Opened =>
    wasm.open(...columns(folder), job, language, tell),
  generate: (job: Job): wasm.Entry[] => wasm.generate(JSON.stringify(job), tell),
  levelFiles: wasm.levelFiles,
  layOut: (folder: Folder, job: string): wasm.Proofs => press.layOut(...columns(folder), job, tell),
  page: (output: number, page: number): string | undefined => press.page(output, page),
  files: (output: number, type: string): [string, Uint8Array][] => taken(press.files(output, type)),
};

export type PressApi = typeof api;
expose(api);
