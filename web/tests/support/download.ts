import { readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

import { ADDRESS } from "./browsers";

/** From now on, the size of each file that the page asks for, with text gzipped as hosts do. */
export function downloads(page: Page): Map<string, number> {
  const sizes = new Map<string, number>();
  page.on("request", (request) => {
    if (!request.url().startsWith(ADDRESS)) return;
    const name = new URL(request.url()).pathname.replace(/\/$/, "/index.html");
    const bytes = readFileSync(path.join(import.meta.dirname, "../../dist", name));
    sizes.set(name, name.endsWith(".bin") ? bytes.length : gzipSync(bytes).length);
  });
  return sizes;
}

export const total = (sizes: Map<string, number>): number =>
  [...sizes.values()].reduce((sum, size) => sum + size);
