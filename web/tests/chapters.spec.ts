// Putting a book together by finger and by mouse.

import type { App } from "./support/app";
import { textOf } from "./support/command";
import { expect, test } from "./support/test";

const handleOf = (name: string): string => `Move “${name}”, by dragging or with the arrow keys`;

/** Drags an item of a list to just above another. The list looks for the pointer every 50 ms. */
async function dragAbove(app: App, name: string, other: string): Promise<void> {
  await app.button(handleOf(other)).evaluate((own) => own.scrollIntoView({ block: "center" }));
  const to = await app.spot(app.button(handleOf(other)));
  await app.stroke(await app.spot(app.button(handleOf(name))), { ...to, y: to.y - 12 }, 300);
}

test.beforeEach(async ({ app }) => {
  await app.visit();
  await app.start("New book");
  for (const [name, levels] of [
    ["Harbour", [5]],
    ["Airport", [3, 1, 2]],
  ] as const) {
    await app.press("Add a chapter");
    await app.type("Name of the chapter", name);
    await app.fill("starter", [...levels]);
  }
  await app.press("Close the message");
});

test("levels and chapters are reordered by dragging and by keys", async ({ app }) => {
  await dragAbove(app, "Level 2", "Level 3");
  await expect(app.items("Puzzles")).toHaveText([/Level 2/, /Level 3/, /Level 1/]);
  await app.button(handleOf("Level 2")).press("ArrowDown");
  await expect(app.items("Puzzles")).toHaveText([/Level 3/, /Level 2/, /Level 1/]);
  await expect(app.button(handleOf("Level 2"))).toBeFocused();

  await app.press(/^Airport/);
  await dragAbove(app, "Airport", "Harbour");
  await expect(app.items("Chapters")).toHaveText([/Airport 3 puzzles/, /Harbour 1 puzzle/]);
  expect(textOf(await app.download("Download PDF"))).toMatch(
    /Contents[^H]*(How[^H]*)?Airport[^]*Harbour/,
  );
});

test("a removed chapter comes back, an empty one holds up the download, and pages face", async ({
  app,
  page,
}) => {
  await app.press("Remove “Harbour”");
  await app.press("Take back");
  await expect(app.items("Chapters")).toHaveText([/Harbour 1 puzzle/, /Airport 3 puzzles/]);

  await app.press("Add a chapter");
  await expect(app.status("Warnings")).toContainText("“Chapter 3” has no puzzles yet");
  await app.pane("Pages");
  await app.pagesAreSet();
  await expect(app.button("Download PDF")).toBeDisabled();
  await app.press("Next page");
  const left = await app.spot(page.getByAltText("Preview of page 2"));
  const right = await app.spot(page.getByAltText("Preview of page 3"));
  expect(right.y).toBeCloseTo(left.y);
  expect(right.x).toBeGreaterThan(left.x);
});

test("a level goes to another chapter, by its menu or by dragging", async ({ app }) => {
  await app.field("Move “Level 1” to another chapter").selectOption("Harbour");
  await expect(app.items("Chapters")).toHaveText([/Harbour 2 puzzles/, /Airport 2 puzzles/]);

  await app.page.setViewportSize({ ...app.page.viewportSize()!, height: 1600 });
  await app.press(/^Harbour/);
  await dragAbove(app, "Level 3", "Level 1");
  await expect(app.items("Puzzles")).toHaveText([/Level 5/, /Level 3/, /Level 1/, /Level 2/]);
  await expect(app.items("Chapters")).toHaveText([/Harbour 3 puzzles/, /Airport 1 puzzle/]);
});

test("a new chapter takes its name at once, and the project that of its title", async ({ app }) => {
  await app.press("Add a chapter");
  await expect(app.field("Name of the chapter")).toBeFocused();
  await app.page.keyboard.type("Warm up");
  await expect(app.items("Chapters")).toHaveText([/Harbour/, /Airport/, /Warm up/]);

  await app.pane("Settings");
  await app.field("Title").pressSequentially("Jams 2 go");
  await expect(app.field("Name of the project")).toHaveValue("Jams 2 go");
  await app.type("Name of the project", "Mine");
  await app.type("Title", "Rivers");
  await app.choose("For children");
  await expect(app.field("Name of the project")).toHaveValue("Mine");
  await expect(app.field("Paper")).toHaveValue("a4");
});
