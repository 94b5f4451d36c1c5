import { expose } from "comlink";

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
    assumptions: wasm.Assumptions,
    guesses: boolean,
    settings: wasm.Settings,
  ): wasm.Opened =>
    wasm.open(Object.keys(files), Object.values(files), assumptions, guesses, settings, tell),
  generate: (kind: string, grade: string, count: number, seed: number): wasm.Entry[] =>
    wasm.generate(kind, grade, count, seed, tell),
  levelFile: wasm.levelFile,
  bookFile: wasm.bookFile,
  layOut: (links: string[], settings: wasm.Settings, fonts: Uint8Array[]): wasm.Proofs =>
    press.layOut(links, settings, fonts, tell),
  page: (document: number, page: number): string | undefined => press.page(document, page),
  file: (document: number, type: string): Uint8Array => press.file(document, type),
};

export type PressApi = typeof api;
expose(api);
