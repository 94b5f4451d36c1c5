// Fills `generated/` with all that the page takes from the library.
//
// Large files are packed with xz and unpacked by the page: not every static host compresses them,
// and gzip leaves them two fifths larger.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import subsetFont from "subset-font";

import { WASM, cargoForWasm, root, run, wasmBindgen, xz } from "./toolchain";

const generated = (name: string): string => path.join(root, "web/generated", name);
const installed = (name: string): Buffer => readFileSync(path.join(root, "web/node_modules", name));

function pack(name: string, bytes: Buffer): void {
  writeFileSync(generated(`${name}.bin`), xz(bytes));
}

function buildEngines(): void {
  const { env, folder } = cargoForWasm();
  const bindgen = wasmBindgen();
  for (const name of ["board", "press"]) {
    // One at a time, or the small one would get the library's features of the large one.
    run(
      "cargo",
      ["build", "--locked", "--profile", "web", "--target", WASM, "-p", `stepbook-web-${name}`],
      env,
    );
    const built = path.join(folder, WASM, "web", `stepbook_web_${name}.wasm`);
    const flags = ["--target", "web", "--omit-default-module-path", "--remove-name-section"];
    run(bindgen, [built, ...flags, "--out-dir", generated(""), "--out-name", name]);
    pack(name, readFileSync(generated(`${name}_bg.wasm`)));
  }
}

function characters(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, nth) => first + nth));
}

async function buildChineseFont(): Promise<void> {
  // All common characters, since a title may have any of them.
  const noto = "@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff2";
  const chinese = characters(0x2000, 0x9fff) + characters(0xff00, 0xffef);
  // The names 13 and 14 are its licence.
  const options = { targetFormat: "sfnt" as const, preserveNameIds: [13, 14] };
  pack("chinese", await subsetFont(installed(noto), chinese, options));
}

async function buildSupplies(): Promise<void> {
  const glue = pathToFileURL(generated("press.js")).href;
  const press = (await import(glue)) as typeof import("../generated/press");
  press.initSync({ module: readFileSync(generated("press_bg.wasm")) });
  writeFileSync(generated("packs.json"), JSON.stringify(press.packs()));
  pack("stencils", Buffer.from(press.stencils()));
}

rmSync(generated(""), { recursive: true, force: true });
buildEngines();
await buildChineseFont();
await buildSupplies();
