// The large engine in a worker. Jobs reach it as JSON.

import { expose } from "comlink";

import type { Job } from "../../generated/job";
import init, * as wasm from "../../generated/press";
import { tell } from "./progress";

let press: wasm.Press;

const api = {
  async start(module: WebAssembly.Module): Promise<void> {
    await init({ module_or_path: module });
    press = new wasm.Press();
  },
  open: (
    files: Record<string, Uint8Array>,
    assumptions: Record<string, string>,
    guesses: boolean,
  ): wasm.Opened =>
    wasm.open(Object.keys(files), Object.values(files), JSON.stringify(assumptions), guesses, tell),
  generate: (job: Job): wasm.Entry[] => wasm.generate(JSON.stringify(job), tell),
  levelFile: wasm.levelFile,
  jobFile: (job: Job): string => wasm.jobFile(JSON.stringify(job)),
  layOut: (job: Job, links: string[], fonts: Uint8Array[]): wasm.Proofs =>
    press.layOut(JSON.stringify(job), links, fonts, tell),
  page: (document: number, page: number): string | undefined => press.page(document, page),
  file: (document: number, type: string): Uint8Array => press.file(document, type),
};

export type PressApi = typeof api;
expose(api);
