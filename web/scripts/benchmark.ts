// Measures the built app in Chromium, at the size of a phone and by touch.

import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Browser, chromium, expect } from "@playwright/test";
import { preview } from "vite";
import { stringify } from "yaml";

import packs from "../generated/packs.json" with { type: "json" };
import { App } from "../tests/support/app";
import { ADDRESS, CHROMIUM, PHONE, PORT } from "../tests/support/browsers";
import { downloads, total } from "../tests/support/download";
import { HARD_TRAY, enterLevel32 } from "../tests/support/levels";
import { root } from "./toolchain";

const RUNS = 5;
/** The photo of 12 megapixels that `cargo bench --bench scan` has written. */
const PHOTO = path.resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "tmp/photo.jpg");
/** In milliseconds: a generous time for a person to look at the card and aim. */
const HUMAN_PAUSE = 2500;

/** Writes a book of 200 puzzles of all five kinds. It has them as links, as a book of the app does. */
function writeLongBook(): string {
  const names = ["starter", "deck", "blocks", "tiles", "planks", "edges", "junior"];
  const linksOf = (name: string): string[] =>
    packs.find((pack) => pack.name === name)!.levels.map(({ link }) => link);
  const links = names.flatMap(linksOf).slice(0, 200);
  const file = path.join(mkdtempSync(path.join(tmpdir(), "stepbook-")), "book.yaml");
  writeFileSync(file, stringify({ levels: links, renumber: true }));
  return file;
}

/** Each is made on top of those before it. */
const CHANGES: Record<string, (app: App) => Promise<unknown>> = {
  title: (app) => app.type("Title", "Jams"),
  paper: (app) => app.type("Paper", "6x9in"),
  notation: (app) => app.field("Moves").selectOption({ index: 2 }),
  "QR codes": (app) => app.field("QR codes to play").check(),
  "removal of the QR codes": (app) => app.field("QR codes to play").uncheck(),
  look: (app) => app.choose("Paperback"),
  art: (app) => app.choose("Boats"),
  "binding with a cover": (app) => app.field("Binding").selectOption("kdp"),
  hints: (app) => app.field("Hints").selectOption("ladder"),
  "QR codes on top of all those": (app) => app.field("QR codes to play").check(),
};

async function newcomer(browser: Browser): Promise<App> {
  const context = await browser.newContext({
    baseURL: ADDRESS,
    locale: "en-GB",
    serviceWorkers: "block",
    ...PHONE,
  });
  return new App(await context.newPage(), true);
}

function report(what: string, samples: number[], unit: string): void {
  const sorted = samples.toSorted((a, b) => a - b).map(Math.round);
  console.log(
    `${what}: median ${sorted[sorted.length >> 1]} ${unit}, most ${sorted.at(-1)}, of ${sorted.length}`,
  );
}

const column = (runs: number[][], index: number): number[] => runs.map((run) => run[index]!);

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The bytes until a piece can be taken, and the time. */
async function firstBoard(app: App): Promise<number[]> {
  const sizes = downloads(app.page);
  const time = await timed(() => app.visit());
  return [total(sizes) / 1000, time];
}

/** For each edit of level 32, the time in the page from lifting the finger to the verdict. */
async function judging(app: App): Promise<number[]> {
  await app.visit();
  await app.page.evaluate(`{
    let lifted;
    window.times = [];
    addEventListener("pointerup", (event) => (lifted = event.target.closest(".board") && event.timeStamp), true);
    // Each edit adds a piece, and until its verdict is there, none is shown.
    let judged;
    new MutationObserver(() => {
      const pieces = document.querySelectorAll(".board .handle").length;
      if (judged === pieces || !document.querySelector(".judgement > p")) return;
      if (lifted) times.push(performance.now() - lifted);
      judged = pieces;
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
  }`);
  // Asking the page whether it has changed would take the time that is being measured.
  const rest = (): Promise<void> => app.page.waitForTimeout(300);
  await enterLevel32(app, rest, rest);
  await expect(app.status("Verdict")).toContainText("37 moves");
  return app.page.evaluate<number[]>("times");
}

/** From adding the levels to a new book to having its file. */
async function starterBook(app: App, solutions: string): Promise<number[]> {
  await app.visit();
  await app.start("New book");
  await app.allSettings();
  await app.field("Solutions").selectOption(solutions);
  await app.pane("Puzzles");
  const time = await timed(async () => {
    await app.fill("starter");
    await app.download("Download PDF");
  });
  return [time];
}

/** For each of `CHANGES`, the time in the page until the preview has the new pages. */
async function changingSettings(app: App): Promise<number[]> {
  // On a phone, the settings and the pages are not on show together.
  await app.page.setViewportSize({ width: 1280, height: 800 });
  await app.visit();
  await app.open(writeLongBook());
  await app.pagesAreSet();
  await app.allSettings();
  await app.page.evaluate(`{
    let changed;
    window.times = [];
    for (const type of ["input", "change"]) addEventListener(type, (event) => (changed ??= event.timeStamp), true);
    const paper = document.querySelector(".paper");
    new MutationObserver(async () => {
      if (!changed || paper.ariaBusy === "true") return;
      const began = changed;
      changed = undefined;
      await Promise.all([...paper.querySelectorAll("img")].map((page) => page.decode()));
      times.push(performance.now() - began);
    }).observe(paper, { attributeFilter: ["aria-busy"] });
  }`);
  for (const [index, change] of Object.values(CHANGES).entries()) {
    await change(app);
    while ((await app.page.evaluate<number>("times.length")) <= index)
      await app.page.waitForTimeout(500);
  }
  return app.page.evaluate<number[]>("times");
}

/** In MiB, what the process of the page and its workers holds in RAM. It reads Linux's `/proc`. */
async function memoryOfPage(): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  const sizes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]);
  return Math.max(...sizes.map((size) => Number(size ?? 0))) / 1024;
}

/** The most memory while a hard tray is searched and hinted at, and what is held afterwards. */
async function hardTray(app: App): Promise<number[]> {
  const samples: Promise<number>[] = [];
  const sampler = setInterval(() => samples.push(memoryOfPage()), 100);
  await app.visit();
  await app.paste(HARD_TRAY);
  await app.status("Verdict").getByText("A solution in").waitFor({ timeout: 0 });
  // A move off the known solution makes the hint search again.
  await app.changing(() => app.drag([6, 0], [6, 2]));
  await app.press("Hint");
  await app.status("Hints").getByText("Hint 1").waitFor({ timeout: 0 });
  clearInterval(sampler);
  await app.page.waitForTimeout(HUMAN_PAUSE);
  return [Math.max(...(await Promise.all(samples))), await memoryOfPage()];
}

async function pictureToPdf(app: App): Promise<number[]> {
  const rest = (): Promise<void> => app.page.waitForTimeout(HUMAN_PAUSE);
  const time = await timed(async () => {
    await app.visit();
    await enterLevel32(app, rest);
    await rest().then(() => app.press("Print it"));
    await rest().then(() => app.download("Download PDF"));
  });
  return [time / 1000];
}

/** From choosing a photo to its board: the first time, which fetches the engine, and once more. */
async function scanning(app: App): Promise<number[]> {
  await app.visit();
  await app.press("Levels");
  await app.choose("Text or file");
  // Each picture has an address of its own, which tells its board from that of the one before.
  let before: string | null = null;
  async function read(picker: string): Promise<number> {
    const time = await timed(async () => {
      await app.field(picker).setInputFiles(PHOTO);
      const selector = `.comparison[aria-busy=false]:has(.board) image:not([href="${before}"])`;
      await app.page.waitForFunction((own) => document.querySelector(own), selector);
    });
    before = await app.page.locator(".comparison image").getAttribute("href");
    return time;
  }
  return [await read("Open files…"), await read("Another picture…")];
}

const server = await preview({ preview: { port: PORT, strictPort: true } });
const browser = await chromium.launch(CHROMIUM);

async function repeat(measure: (app: App) => Promise<number[]>, runs = RUNS): Promise<number[][]> {
  const results = [];
  for (let run = 0; run < runs; run++) {
    const app = await newcomer(browser);
    results.push(await measure(app));
    await app.page.context().close();
  }
  return results;
}

try {
  const first = await repeat(firstBoard);
  report("First board, download", column(first, 0), "kB");
  report("First board, time", column(first, 1), "ms");
  const scans = await repeat(scanning);
  report("A photo of 12 megapixels, with fetching the engine", column(scans, 0), "ms");
  report("A photo of 12 megapixels, the next time", column(scans, 1), "ms");
  report("From an edit of level 32 to its verdict", (await repeat(judging)).flat(), "ms");
  for (const solutions of ["stages", "diagrams"]) {
    report(
      `The book of @starter, with ${solutions}`,
      (await repeat((app) => starterBook(app, solutions))).flat(),
      "ms",
    );
  }
  const changes = await repeat(changingSettings);
  for (const [index, name] of Object.keys(CHANGES).entries()) {
    report(`A book of 200 puzzles, to the preview after the ${name}`, column(changes, index), "ms");
  }
  const memory = await repeat(hardTray, 1);
  report("A hard tray with a hint, at its peak", column(memory, 0), "MiB");
  report("A hard tray with a hint, afterwards", column(memory, 1), "MiB");
  report("Level 32 from its picture to its PDF", (await repeat(pictureToPdf, 1)).flat(), "s");
} finally {
  await browser.close();
  await server.close();
}
