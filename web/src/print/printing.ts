// The documents for the present settings, and the files that are saved.

import { signal } from "@preact/signals";
import { strToU8, zipSync } from "fflate";

import type { Proofs } from "../../generated/press";
import { chineseFont } from "../engine/assets";
import { pressEngine } from "../engine/engine";
import { Job } from "../engine/job";
import type { PressApi } from "../engine/press.worker";
import { reading } from "../levels/opening";
import { type Settings, jobOf } from "../state/form";
import { complain } from "../state/notices";

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  png: "image/png",
  gif: "image/gif",
  html: "text/html",
  zip: "application/zip",
};

export const proofs = new Job<PressApi, Proofs>(pressEngine());
export const encoding = new Job<PressApi, Uint8Array>(proofs.engine);
/** The user's own, for characters that the others lack. They last until a reload. */
export const fonts = signal<Uint8Array[]>([]);

export async function layOut(links: string[], settings: Settings): Promise<void> {
  const own = fonts.peek();
  const job = jobOf(settings);
  await proofs.start(async (api) => {
    const first = await api.layOut(job, links, own);
    return first.lacksGlyphs ? api.layOut(job, links, [...own, await chineseFont()]) : first;
  });
}

function download(name: string, extension: string, content: Uint8Array | string): void {
  const blob = new Blob([content as BlobPart], {
    type: TYPES[extension] ?? "application/octet-stream",
  });
  const anchor = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: `${name}.${extension}`,
  });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

const fileName = (words: string): string =>
  [...new Set(words.toLowerCase().match(/[\p{L}\p{N}]+/gu))].join("-").slice(0, 60) || "stepbook";

export async function saveDocument(index: number, extension: string): Promise<void> {
  const proof = proofs.result.peek()?.documents[index];
  const bytes = await encoding.start((api) => api.file(index, extension));
  if (proof && bytes) download(fileName(`${proof.title} ${proof.name}`), extension, bytes);
}

export async function saveLevels(links: string[]): Promise<void> {
  await reading.engine
    .run(async (api) => download("levels", "yaml", await api.levelFile(links)))
    .catch(complain);
}

/** Saves the job and its levels in one zip file, since a browser may rename the second of two. */
export async function saveJob(links: string[], settings: Settings): Promise<void> {
  const save = reading.engine.run(async (api) => {
    const job = await api.jobFile(jobOf(settings, "levels.yaml"));
    const files = { "book.yaml": strToU8(job), "levels.yaml": await api.levelFile(links) };
    download(fileName(settings.values.title || settings.product), "zip", zipSync(files));
  });
  await save.catch(complain);
}
