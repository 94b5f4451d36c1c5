// What earlier releases have stored opens whole.

import { readFileSync } from "node:fs";
import path from "node:path";

import type { App } from "./support/app";
import { textOf } from "./support/command";
import { expect, test } from "./support/test";

const released = (name: string): string => path.join(import.meta.dirname, "released", name);
const STORED = JSON.parse(readFileSync(released("local-storage.json"), "utf8")) as Record<
  string,
  string
>;

/** Gives the browser what an earlier release has stored, before this one has ever started. */
async function visitWith(app: App, stored: Record<string, string>): Promise<void> {
  await app.page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "" }),
  );
  await app.page.goto("blank.html");
  await app.page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  await app.visit();
}

async function expectRainySunday(app: App): Promise<void> {
  await expect(app.items("Puzzles")).toHaveCount(25);
  await app.pane("Settings");
  await expect(app.field("Title")).toHaveValue("Rainy Sunday");
  await expect(app.field("Language of the pages")).toHaveValue("de");
  await expect(app.field("Paper")).toHaveValue("letter");
  expect(textOf(await app.download("Download PDF"))).toContain("Rainy Sunday");
}

test("local storage becomes a project and a game, once", async ({ app, page }) => {
  await visitWith(app, STORED);
  await expect(app.status("Score")).toContainText("1 move");
  await app.press("Shelf");
  await app.press(/^Rainy Sunday/);
  await expectRainySunday(app);

  await app.pane("Puzzles");
  await app.press("Remove “Level 1”");
  await page.reload();
  await expect(app.items("Puzzles")).toHaveCount(24);
  await app.press("Shelf");
  await expect(app.items("Projects")).toHaveCount(1);
});

test("the settings that other products had are kept too", async ({ app }) => {
  const settings = { product: "cards", title: "Jams", card: "tarot", blurb: "Fun", design: "bold" };
  await visitWith(app, { ...STORED, "stepbook.1.settings": JSON.stringify(settings) });
  await app.press("Shelf");
  await app.press(/^Jams Deck/);
  await app.pane("Settings");
  await expect(app.field("Card")).toHaveValue("tarot");
  await app.press("Shelf");
  await app.press(/^Jams Book/);
  await app.pane("Settings");
  await app.field("Binding").selectOption("kdp");
  await expect(app.field("Text on the back")).toHaveValue("Fun");
  await expect(app.field("Cover")).toHaveValue("bold");
});

test("what cannot be read is left where it is, and the rest opens", async ({ app, page }) => {
  await visitWith(app, { ...STORED, "stepbook.1.settings": '{"product":' });
  await expect(page.getByRole("alert")).toContainText("could not be read");
  expect(await page.evaluate(() => localStorage.getItem("stepbook.1.settings"))).toBe(
    '{"product":',
  );
  await app.press("Shelf");
  await app.press(/^My collection/);
  await expect(app.items("Puzzles")).toHaveCount(25);
});

test("a saved book opens", async ({ app }) => {
  await app.visit();
  await app.open(released("saved-book.zip"));
  await expectRainySunday(app);
});
