// Measures the built app in Chromium, at the size of a phone and by touch.

import { type Browser, chromium, expect } from "@playwright/test";
import { preview } from "vite";

import { App } from "../tests/support/app";
import { ADDRESS, CHROMIUM, PHONE, PORT } from "../tests/support/browsers";
import { downloads, total } from "../tests/support/download";
import { enterLevel32 } from "../tests/support/level32";

const RUNS = 5;
/** In milliseconds: a generous time for a person to look at the card and aim. */
const HUMAN_PAUSE = 2500;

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

/** From opening Print to having the file, straight after collecting the levels. */
async function starterBook(app: App, solutions: string): Promise<number[]> {
  const settings = JSON.stringify({ product: "book", solutions });
  await app.page.addInitScript(
    `localStorage.setItem("stepbook.1.settings", ${JSON.stringify(settings)})`,
  );
  await app.visit();
  await app.collect("starter");
  const time = await timed(async () => {
    await app.press("Print");
    // This looks at every frame. An assertion would soon look only twice a second.
    await app.page.waitForFunction(() => !!document.querySelector('.paper[aria-busy="false"]'));
    await app.download("Download PDF");
  });
  return [time];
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
  report(
    "First board, download",
    first.map(([size]) => size!),
    "kB",
  );
  report(
    "First board, time",
    first.map(([, time]) => time!),
    "ms",
  );
  report("From an edit of level 32 to its verdict", (await repeat(judging)).flat(), "ms");
  for (const solutions of ["stages", "diagrams"]) {
    report(
      `The book of @starter, with ${solutions}`,
      (await repeat((app) => starterBook(app, solutions))).flat(),
      "ms",
    );
  }
  report("Level 32 from its picture to its PDF", (await repeat(pictureToPdf, 1)).flat(), "s");
} finally {
  await browser.close();
  await server.close();
}
