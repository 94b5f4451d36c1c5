// Reading a board from a picture.

import { readFileSync } from "node:fs";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";
import { PNG } from "pngjs";

import * as engine from "../generated/scan";
import { App } from "./support/app";
import { own, stepbook, write } from "./support/command";
import { downloads } from "./support/download";
import { expect, test } from "./support/test";

const BOARD_32 = "aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p";
const TOY = path.join(import.meta.dirname, "../../tests/photos/toy.jpg");

function drawn(board: string): Buffer {
  write("empty", "");
  stepbook("diagram", "--board", board, "--width", "480", "--dpi", "96", "-o", "drawn.png");
  return readFileSync(own("drawn.png"));
}

/** Brings a file to the page as a drop or a paste does. */
async function bring(
  app: App,
  type: "drop" | "paste",
  file: Buffer,
  name = "a.png",
): Promise<void> {
  await app.page.locator("main").evaluate(
    (main, [type, base64, name]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      data.items.add(new File([bytes], name, { type: name.endsWith(".png") ? "image/png" : "" }));
      const event = new Event(type, { bubbles: true, cancelable: true });
      main.dispatchEvent(Object.assign(event, { dataTransfer: data, clipboardData: data }));
    },
    [type, file.toString("base64"), name] as const,
  );
}

/** The dialog, once it has read a picture. */
async function dialogOf(app: App): Promise<App> {
  const dialog = app.page.getByRole("dialog", { name: "Read a picture" });
  await expect(dialog.locator(".comparison")).toHaveAttribute("aria-busy", "false");
  return new App(app.page, app.isTouch, dialog);
}

const remarks = (dialog: App): Locator =>
  dialog.root.getByRole("status", { name: "What was read" });

test(
  "a dropped picture leads to the first hint with one tap",
  { tag: "@main" },
  async ({ app }) => {
    const requests: string[] = [];
    await app.visit();
    app.page.on("request", (request) => requests.push(request.method()));
    await bring(app, "drop", drawn(BOARD_32));
    await expect(remarks(await dialogOf(app))).toHaveText("Is this your puzzle?");

    await app.press("Yes, give me a hint");
    await expect(app.status("Hints")).toContainText("Hint 1 of");
    await expect(app.status("Verdict")).toContainText("37 moves");
    expect(requests.filter((method) => method !== "GET")).toEqual([]);
  },
);

test("the hint is for the position in the picture, and not for an earlier game", async ({
  app,
}) => {
  await app.visit();
  for (const isAgain of [false, true]) {
    await bring(app, "paste", drawn(BOARD_32));
    await dialogOf(app);
    await app.press("Yes, give me a hint");
    await app.press("Tell me the move");
    await expect(app.status("Hints")).toContainText("bd1");
    if (!isAgain) await app.changing(() => app.press("Make this move"));
  }
});

test("a wrong reading is mended in the editor, beside its picture", async ({ app }) => {
  // A scrap of white paper hides the car at the bottom left.
  const picture = PNG.sync.read(drawn(BOARD_32));
  const scrap = new PNG({ width: 140, height: 68 });
  scrap.data.fill(255);
  PNG.bitblt(scrap, picture, 0, 0, scrap.width, scrap.height, 16, 368);

  await app.visit();
  await app.press("Read a picture");
  await app.field("Choose a picture…").setInputFiles(write("hidden.png", PNG.sync.write(picture)));
  await dialogOf(app);
  await app.press("Mend it");
  await expect(app.page.getByRole("img", { name: "Your picture" })).toBeVisible();
  await expect(app.status("Verdict")).toContainText("moves");
  await expect(app.status("Verdict")).not.toContainText("37 moves");

  await app.changing(() => app.drag([5, 0], [5, 1]));
  await expect(app.status("Verdict")).toContainText("37 moves");
  await expect(app.page.getByRole("img", { name: "Your picture" })).toBeVisible();
});

test("doubtful pieces are marked", async ({ app }) => {
  // Two cars must leave, and a picture is read with one target.
  write(
    "two.yaml",
    "kind: traffic\nboard: ...a../...a../xx.ayy/....../.bbb../......\ntarget: [x, y]",
  );
  stepbook("diagram", "two.yaml", "-o", "two.png");

  await app.visit();
  await bring(app, "drop", readFileSync(own("two.png")));
  const dialog = await dialogOf(app);
  await expect(remarks(dialog)).toContainText("which piece must get out");
  await expect(dialog.root.getByRole("img", { name: /^Unclear: .*row 3/ })).toHaveCount(2);
});

test("dragging the corners chooses another of several boards", async ({ app }) => {
  const both = new PNG({ width: 1000, height: 480 });
  both.data.fill(255);
  for (const [index, board] of ["...a../...a../xx.a../....../.bb.../....cc", BOARD_32].entries()) {
    const one = PNG.sync.read(drawn(board));
    PNG.bitblt(one, both, 0, 0, one.width, one.height, 10 + 500 * index, 10);
  }
  await app.visit();
  await bring(app, "drop", PNG.sync.write(both));
  const dialog = await dialogOf(app);
  await expect(remarks(dialog)).toContainText("several boards");

  const { width } = (await dialog.root.locator("image").boundingBox())!;
  const spots = [];
  for (const number of [1, 2, 3, 4]) spots.push(await app.spot(app.button(`Corner ${number}`)));
  for (const index of [1, 2, 0, 3]) {
    const from = await app.spot(app.button(`Corner ${index + 1}`));
    await app.stroke(from, { x: spots[index]!.x + width / 2, y: spots[index]!.y });
    await dialogOf(app);
  }
  await expect(remarks(dialog)).toHaveText("Is this your puzzle?");
  await app.press("Yes, give me a hint");
  await expect(app.status("Verdict")).toContainText("37 moves");
});

test("a picture without a board, and a HEIC, say what to do", async ({ app }) => {
  await app.visit();
  await bring(app, "drop", PNG.sync.write(new PNG({ width: 300, height: 200 })));
  await expect(remarks(await dialogOf(app))).toContainText("No board was found");
  await expect(app.button("Yes, give me a hint")).toHaveCount(0);

  await bring(app, "drop", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), "IMG_1.HEIC");
  await expect(app.page.getByRole("alert")).toContainText("export it as JPEG");
});

/** How many engines for pictures the service worker has kept. */
const keptEngines = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const lists = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return lists.flat().filter(({ url }) => /scan-.*\.bin/.test(url)).length;
  });

test("the networks are fetched only for a picture, and then work offline", async ({
  app,
  page,
  context,
}) => {
  const fetched = downloads(page);
  await app.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  expect([...fetched.keys()].filter((name) => /scan/i.test(name))).toEqual([]);
  expect(await keptEngines(page)).toBe(0);

  await bring(app, "drop", drawn(BOARD_32));
  await dialogOf(app);
  await expect.poll(() => keptEngines(page)).toBe(1);
  await context.setOffline(true);
  await page.reload();
  await app.board.waitFor();
  await bring(app, "drop", drawn(BOARD_32));
  await expect(remarks(await dialogOf(app))).toHaveText("Is this your puzzle?");
});

test("a picture that is shared to the app is read without the network", async ({
  app,
  page,
  context,
}) => {
  await app.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await app.press("Read a picture");
  await expect.poll(() => keptEngines(page)).toBe(1);
  const manifest = readFileSync(
    path.join(import.meta.dirname, "../dist/manifest.webmanifest"),
    "utf8",
  );
  const { action, method, enctype, params } = (
    JSON.parse(manifest) as { share_target: ShareTarget }
  ).share_target;
  // The app's own page forbids forms, so the share starts from another file of the site.
  await page.goto("manifest.webmanifest");
  await context.setOffline(true);

  // This form sends what the system sends for a share.
  await page.evaluate(
    (html) => (document.body.innerHTML = html),
    `<form action="${action}" method="${method}" enctype="${enctype}"><input type="file" name="${params.files[0]!.name}"><button>Share</button></form>`,
  );
  await page.locator("input").setInputFiles(TOY);
  await app.press("Share");
  await expect((await dialogOf(app)).board).toBeVisible();
  expect(await page.evaluate(() => caches.has("shared"))).toBe(false);
});

interface ShareTarget {
  action: string;
  method: string;
  enctype: string;
  params: { files: { name: string }[] };
}

test("the app's engine reads a photo as the command does", { tag: "@desktop" }, () => {
  engine.initSync({
    module: readFileSync(path.join(import.meta.dirname, "../generated/scan_bg.wasm")),
  });
  const { link, corners, doubts } = new engine.Picture(readFileSync(TOY)).read({}, "Toy")!;
  write("empty", "");
  const scanned = JSON.parse(stepbook("scan", TOY, "--format", "json")) as { corners: number[][] };
  expect(doubts).toEqual([]);
  expect(corners.map((corner) => corner.map(Math.round))).toEqual(scanned.corners);
  const moves = (level: string): string => stepbook("solve", level, "--format", "moves");
  expect(moves(`https://example.org/#${link}`)).toEqual(moves(TOY));
});
