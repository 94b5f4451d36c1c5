// The system's own browsers, from `PATH` or from the variables `CHROMIUM` and `FIREFOX`.

import { existsSync } from "node:fs";
import path from "node:path";

function find(variable: string, names: string[]): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env[variable] ?? places.find((place) => existsSync(place));
}

/** The headless shell comes first, since it opens a page in less time than the whole browser. */
const CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

export const CHROMIUM = {
  executablePath: find("CHROMIUM", CHROMIUMS),
  args: ["--disable-quic"],
};
export const FIREFOX = {
  executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
  downloadsPath: path.join(import.meta.dirname, `../../test-results/downloads-${process.pid}`),
  firefoxUserPrefs: { "pdfjs.disabled": true },
};
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const PORT = 4179;
export const ADDRESS = `http://localhost:${PORT}/`;
