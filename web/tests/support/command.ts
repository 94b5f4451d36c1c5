// The command, from the variable `STEPBOOK` or else from `cargo test`, and its pages.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "@playwright/test";
import { unzipSync } from "fflate";
import jsQR from "jsqr";
import { PNG } from "pngjs";

const program =
  process.env.STEPBOOK ?? path.join(import.meta.dirname, "../../../target/debug/stepbook");

/** A path in the test's own folder, where the command runs. */
export const own = (name: string): string => test.info().outputPath(name);

export function write(name: string, content: string | Uint8Array): string {
  mkdirSync(path.dirname(own(name)), { recursive: true });
  writeFileSync(own(name), content);
  return own(name);
}

/** Unpacks a zip file into a folder of the test's, and gives the names of its files. */
export function unpack(zip: string, folder: string): string[] {
  const files = Object.entries(unzipSync(readFileSync(zip)));
  for (const [name, bytes] of files) write(path.join(folder, name), bytes);
  return files.map(([name]) => name).sort();
}

export function stepbook(...args: string[]): string {
  const env = { ...process.env, LC_ALL: "C" };
  return execFileSync(program, args, { cwd: own(""), env, encoding: "utf8", stdio: "pipe" });
}

const poppler = (tool: string, args: string[]): Buffer =>
  execFileSync(tool, args, { maxBuffer: 1 << 30 });

export const textOf = (pdf: string): string => poppler("pdftotext", ["-raw", pdf, "-"]).toString();

/** The text of a PDF, and a hash of the pixels of all its pages. */
export function pagesOf(pdf: string): [string, string] {
  return [
    textOf(pdf),
    createHash("sha256")
      .update(poppler("pdftoppm", ["-r", "50", pdf]))
      .digest("hex"),
  ];
}

/** What the only QR code in a PNG says. */
export function scanPicture(png: Buffer): string | undefined {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** What the only QR code on the first page says. */
export function scan(pdf: string): string | undefined {
  return scanPicture(poppler("pdftoppm", ["-r", "240", "-singlefile", "-png", pdf]));
}
