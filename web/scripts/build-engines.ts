// Fills `generated/` with all that the page takes from the library.
//
// Large files are packed with xz and unpacked by the page: not every static host compresses them,
// and gzip leaves them two fifths larger.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "json-schema-to-typescript";
import subsetFont from "subset-font";

import type { Choice } from "../generated/press";
import { link } from "./link";
import { WASM, buildPacker, cargoBuild, cargoForWasm, root, run } from "./toolchain";

/**
 * The engines of a group share one build of the library, and the linker leaves out what each does
 * not use. The scanner is built apart, since its networks would otherwise be in the large engine
 * too. It also needs vector instructions, which the others can do without.
 */
const GROUPS = [
  { engines: ["board", "press"], profile: "web", flags: [] },
  { engines: ["scan"], profile: "web-scan", flags: ["-Ctarget-feature=+simd128"] },
];

const generated = (name: string): string => path.join(root, "web/generated", name);
const installed = (name: string): Buffer => readFileSync(path.join(root, "web/node_modules", name));

/** Packs a file of `generated/` as `NAME.bin`. */
function pack(packer: string, file: string, name: string): Promise<void> {
  return run(packer, ["xz", generated(file), generated(`${name}.bin`)]);
}

/** Compiles the engines to WebAssembly, and returns the path of each. */
async function compileEngines(): Promise<string[]> {
  const { env, folder } = await cargoForWasm();
  const modules = [];
  for (const { engines, profile, flags } of GROUPS) {
    const packages = engines.map((name) => `stepbook-web-${name}`);
    const target = [
      "--target",
      WASM,
      "--config",
      `target.${WASM}.rustflags=${JSON.stringify(flags)}`,
    ];
    await run("cargo", [...cargoBuild(profile, packages), ...target], { env });

    const built = path.join(folder, WASM, profile);
    for (const name of engines) {
      const module = path.join(built, `${name}.wasm`);
      await link(path.join(built, `libstepbook_web_${name}.a`), module, env);
      modules.push(module);
    }
  }
  return modules;
}

async function bindEngine(packer: string, module: string): Promise<void> {
  const { name } = path.parse(module);
  await run(packer, ["bind", module, generated(""), name]);
  await pack(packer, `${name}_bg.wasm`, name);
}

function characters(first: number, last: number): string {
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, nth) => first + nth));
}

async function buildChineseFont(packer: string): Promise<void> {
  // All common characters, since a title may have any of them.
  const noto = "@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff2";
  const chinese = characters(0x2000, 0x9fff) + characters(0xff00, 0xffef);
  // The names 13 and 14 are its licence.
  const options = { targetFormat: "sfnt" as const, preserveNameIds: [13, 14] };
  writeFileSync(generated("chinese.ttf"), await subsetFont(installed(noto), chinese, options));
  await pack(packer, "chinese.ttf", "chinese");
}

/** Writes what the large engine knows, and the page needs before it has fetched that engine. */
async function buildSupplies(packer: string): Promise<void> {
  const glue = pathToFileURL(generated("press.js")).href;
  const press = (await import(glue)) as typeof import("../generated/press");
  press.initSync({ module: readFileSync(generated("press_bg.wasm")) });
  const packs = press.packs();
  writeFileSync(generated("packs.json"), JSON.stringify(packs));
  await pack(packer, "packs.json", "packs");
  writeFileSync(generated("forms.json"), JSON.stringify(press.forms()));
  const schema = JSON.parse(press.schema()) as Parameters<typeof compile>[0];
  writeFileSync(generated("job.d.ts"), await compile(schema, "Job", { format: false }));
  writeFileSync(generated("stencils.txt"), press.stencils());
  await pack(packer, "stencils.txt", "stencils");
  writeFileSync(generated("art.json"), press.art());
  await pack(packer, "art.json", "art");

  const { keys } = press.forms().find(({ product }) => product === "worksheet")!;
  const choicesOf = (key: string): Choice[] => keys.find(({ name }) => name === key)!.choices;
  const artNames = choicesOf("art").map(({ value, words }) => [value, words]);
  writeFileSync(generated("art-names.json"), JSON.stringify(Object.fromEntries(artNames)));
  buildLookSamples(press, choicesOf("template"));
}

/** Writes a small picture of a page of puzzles in each look, from which the user picks one. */
function buildLookSamples(press: typeof import("../generated/press"), looks: Choice[]): void {
  mkdirSync(generated("looks"));
  for (const template of ["default", ...looks.map(({ value }) => value)]) {
    const levels = { from: "junior", level: "1..4" };
    const shown = { product: "worksheet", "per-page": 4, format: "png", dpi: 36 };
    const job = { ...shown, levels, template, theme: template === "trade" ? "mono" : "colour" };
    const { files, errors } = press.runJob(JSON.stringify(job), () => undefined);
    const page = files[0];
    if (!page) throw new Error(errors.join("\n"));
    writeFileSync(generated(`looks/${template}.png`), page.bytes);
  }
}

/** It is TypeScript, so that the type checker holds the data to the types in `src/ui/kinds.ts`. */
async function buildKinds(): Promise<void> {
  const glue = pathToFileURL(generated("board.js")).href;
  const board = (await import(glue)) as typeof import("../generated/board");
  board.initSync({ module: readFileSync(generated("board_bg.wasm")) });
  const kinds = JSON.stringify(board.kinds(), null, 2);
  writeFileSync(generated("kinds.ts"), `export default ${kinds} as const;\n`);
}

rmSync(generated(""), { recursive: true, force: true });
mkdirSync(generated(""));
// Compiling the engines often leaves a core idle, so the packer is built meanwhile.
const [modules, packer] = await Promise.all([compileEngines(), buildPacker()]);
await Promise.all([
  ...modules.map((module) => bindEngine(packer, module)),
  buildChineseFont(packer),
]);
await buildSupplies(packer);
await buildKinds();
