// Makes the npm package from `node/` and the large engine, and packs it into `packed/`.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

import { root, run } from "./toolchain";

/** The packages that it needs, for its code or for its types. */
const DEPENDENCIES = ["@types/mdast", "unified", "unist-util-visit"];

const web = path.join(root, "web");
const packed = path.join(web, "packed");
const folder = path.join(packed, "package");
const text = (file: string): string => readFileSync(path.join(root, file), "utf8");

rmSync(packed, { recursive: true, force: true });
await run(process.execPath, [
  path.join(web, "node_modules/typescript/bin/tsc"),
  "-p",
  path.join(web, "node"),
]);
for (const name of ["press.js", "press.d.ts", "press_bg.wasm", "job.d.ts"]) {
  cpSync(path.join(web, "generated", name), path.join(folder, "generated", name));
}
for (const file of ["web/node/README.md", "LICENSE-APACHE", "LICENSE-MIT", "licences/NOTICES.md"]) {
  cpSync(path.join(root, file), path.join(folder, path.basename(file)));
}

// The package has the crate's version, and the versions of its dependencies that the tests have.
const { devDependencies } = JSON.parse(text("web/package.json")) as {
  devDependencies: Record<string, string>;
};
const manifest = {
  ...(JSON.parse(text("web/node/package.json")) as object),
  version: /^version = "(.*)"/m.exec(text("Cargo.toml"))![1],
  dependencies: Object.fromEntries(DEPENDENCIES.map((name) => [name, devDependencies[name]])),
};
writeFileSync(path.join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
await run(process.execPath, [
  process.env.npm_execpath!,
  "pack",
  "--silent",
  folder,
  "--pack-destination",
  packed,
]);
