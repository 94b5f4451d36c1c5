// Completes the licence notices of the built app. Vite lists the packages in the page's own script,
// and this adds those of the workers, the Chinese font, and all that the engines are made of.

import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";

import { root } from "./toolchain";

const installed = (file: string): string =>
  readFileSync(path.join(root, "web/node_modules", file), "utf8");

/** The packages that reach the app by another way than the page's script. */
const OTHERS = {
  "Noto Sans SC": installed("@fontsource/noto-sans-sc/LICENSE"),
  Workbox: installed("workbox-core/LICENSE"),
  // It has no licence file, and names its licences in the comment at its top.
  "xz-decompress": installed("xz-decompress/dist/package/xz-decompress.js").split("*/")[0] ?? "",
};

const list = path.join(root, "web/dist/licences.md");
const engines = readFileSync(path.join(root, "licences/NOTICES.md"), "utf8");
const others = Object.entries(OTHERS).map(([name, text]) => `\n## ${name}\n\n${text}\n`);
appendFileSync(list, `${others.join("")}\n${engines}`);

// The single file travels alone, so it holds the notices itself.
const all = readFileSync(list, "utf8").replaceAll("<", "&lt;");
appendFileSync(
  path.join(root, "web/dist/stepbook.html"),
  `<pre id="licences" hidden>${all}</pre>\n`,
);
