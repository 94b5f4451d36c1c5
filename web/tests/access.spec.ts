// Offline, from a disk, in both colour schemes, and for a screen reader.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type axe from "axe-core";

import POLISH from "../src/language/catalogues/pl.json" with { type: "json" };
import { own, stepbook, textOf } from "./support/command";
import { downloads, total } from "./support/download";
import { LEVEL_32 } from "./support/levels";
import { expect, test } from "./support/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds, and whether the page is wider than its window. */
async function faults(page: Page): Promise<string[]> {
  await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      iframes: false,
    });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth > clientWidth ? [...found, "it scrolls sideways"] : found;
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`an accessibility checker finds nothing in ${colorScheme} colours`, async ({
    app,
    page,
  }) => {
    const check = async (): Promise<void> => expect.soft(await faults(page)).toEqual([]);
    await page.emulateMedia({ colorScheme });
    await app.visit();
    await app.press("Hint");
    await expect(app.status("Hints")).not.toBeEmpty();
    await check();
    await app.paste("kind: chess");
    await expect(page.getByRole("alert")).toBeVisible();
    for (const source of ["Text or file", "Generate", "Packs"])
      await app.choose(source).then(check);
    await app.press("Close");

    await app.press("Set up");
    await app.button("New").waitFor();
    for (const kind of ["blocks", "tiles", "planks", "edges", "traffic"]) {
      await app.changing(() => app.field("Kind of puzzle").selectOption(kind));
      await check();
    }
    await app.press("Print");
    await app.choose("Picture");
    await app.pagesAreSet().then(check);
    await app.start("New book", "sampler");
    await app.press("Make a chapter of these");
    await app.pagesAreSet().then(check);
    await app.allSettings().then(check);
    for (const pane of ["Files", "Pages"] as const) await app.pane(pane).then(check);
    await app.press("Shelf").then(check);

    await app.press("Share");
    await app.field("Link").waitFor().then(check);
    await app.visit((await app.field("Link").inputValue()).replace("#", "?embed#")).then(check);

    stepbook("diagram", "--board", LEVEL_32, "-o", "player.html");
    await page.goto(pathToFileURL(own("player.html")).href).then(check);
    await app.press("Show the solution").then(check);
  });
}

test("the board follows the colour scheme, and the user's own choice", async ({ app, page }) => {
  const floor = (colour: string): Promise<void> =>
    expect(app.board.locator(`[fill="${colour}" i]`).first()).toBeAttached();
  await app.visit();
  await floor("#f6f5f1");
  await page.emulateMedia({ colorScheme: "dark" });
  await floor("#242a33");
  await app.press("Dark colours");
  await page.reload();
  await floor("#f6f5f1");
});

test("after one visit it plays and prints offline", async ({ app, page, context }) => {
  await app.visit();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.goto("about:blank");
  await app.visit("?from=newsletter");
  await app.press("Print");
  expect(textOf(await app.download("Download PDF"))).toContain("Shortest solution");
});

test("the single file works from a disk", { tag: "@main" }, async ({ app }) => {
  await app.visit(pathToFileURL(path.join(import.meta.dirname, "../dist/stepbook.html")).href);
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  await app.changing(() => app.drag([0, 3], [1, 3]));
  await app.press("Print");
  expect(textOf(await app.download("Download PDF"))).toContain("bd1 cl1 pu3");
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  // Polish has the most words to fetch.
  for (const [locale, hint] of [
    ["en-GB", "Hint"],
    ["pl", POLISH.Hint],
  ] as const) {
    test.describe(() => {
      test.use({ locale });
      test(
        `the first board takes at most 1 MB of compressed download in ${locale}`,
        { tag: "@desktop" },
        async ({ app, page }) => {
          const sizes = downloads(page);
          await app.visit();
          await app.press(hint);
          await expect(page.locator(".hint")).toBeVisible();
          expect([...sizes.keys()].join()).toContain("/board-");
          expect(total(sizes)).toBeLessThanOrEqual(1_000_000);
        },
      );
    });
  }
});
