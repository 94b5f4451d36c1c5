// Links an engine's static library into a WebAssembly module.
//
// Cargo could do that, but it would export every function that any crate offers to JavaScript.
// printpdf offers an API of its own, which the app never calls. It would keep 500 kB of parsers in
// the first download, so it is left out here, and the linker then drops all that only it needs.

import { readFileSync, writeFileSync } from "node:fs";

import { linkerOf, run } from "./toolchain";

/** The functions of printpdf's API all have this in their names. */
const UNWANTED = "Pdf_";

/** What rustc itself tells the linker for this target. */
const FLAGS = [
  ...["-flavor", "wasm", "-O2", "--no-entry", "--allow-undefined"],
  ...["--stack-first", "-z", `stack-size=${1 << 20}`],
  ...["--export=__heap_base", "--export=__data_end"],
];

export async function link(library: string, module: string, env: NodeJS.ProcessEnv): Promise<void> {
  const linker = linkerOf(env);
  const flags = [...FLAGS, "--whole-archive", library, "-o", module];

  // The first pass exports everything, which is how its names become known.
  await run(linker, [...flags, "--export-dynamic"]);
  const wanted = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(module)))
    .filter(({ kind, name }) => kind === "function" && !name.includes(UNWANTED))
    .map(({ name }) => `--export=${name}`);

  // There are too many names for a command line on Windows, so they go through a file.
  const list = `${module}.exports`;
  writeFileSync(list, wanted.join("\n"));
  await run(linker, [...flags, `@${list}`]);
}
