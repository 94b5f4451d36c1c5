// Links, QR codes, frames and the files for a post.

import { readFileSync } from "node:fs";

import { App } from "./support/app";
import { own, scanPicture, stepbook, write } from "./support/command";
import { expect, test } from "./support/test";

/** Shows a snippet in the middle of a long post, and gives the app within it. */
async function inPost({ page, isTouch }: App, snippet: string): Promise<App> {
  const filler = '<p style="height:200vh">More words</p>';
  const body = `<meta name=viewport content="width=device-width">${snippet}${filler}`;
  await page.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("post.html");
  const embedded = new App(page, isTouch, page.frameLocator("iframe"));
  await expect(embedded.board).toBeVisible();
  return embedded;
}

async function snippetOf(app: App): Promise<string> {
  await app.press("Share");
  return app.field("Snippet").inputValue();
}

test.use({ serviceWorkers: "block" });
test.beforeEach(({ app }) => app.visit());

test("the position reached is shared, and leaves the reader's own game alone", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = (shared) => Promise.resolve(void Object.assign(window, { shared }));
  });
  await page.reload();
  await app.changing(() => app.drag([4, 3], [4, 1]));
  await app.press("Share");
  const start = await app.field("Link").inputValue();
  await app.choose("After 1 move");
  await expect(app.field("Link")).not.toHaveValue(start);
  const link = await app.field("Link").inputValue();
  expect(scanPicture(await page.getByAltText("The link as a QR code").screenshot())).toBe(link);
  await app.press("Share…");
  expect(await page.evaluate("shared")).toEqual({ title: "Level 1", url: link });

  await app.press("Show the level block");
  write("post.md", await page.getByRole("textbox", { name: "Level block" }).inputValue());
  stepbook("markdown", "post.md", "-o", "built.md");
  expect(readFileSync(own("built.md"), "utf8")).toContain("after the moves dl2");
  expect(readFileSync(await app.save("Download the player"), "utf8")).toContain("Move 3 of 3");
  expect(stepbook("solve", link, "--format", "moves").split(" ")).toHaveLength(3);

  await app.press("Play");
  await app.changing(() => app.drag([2, 3], [4, 3]));
  await app.visit(link);
  await expect(app.status("Score")).toContainText(/^1 move/);
  await app.visit(start);
  await expect(app.status("Score")).toContainText(/^2 moves/);
});

test("an address that readers cannot open is said, and a typed one is completed", async ({
  app,
  page,
}) => {
  await app.press("Share");
  const warning = page.getByText("Other people cannot open this address");
  await expect(warning).toBeVisible();
  await app.type("Address of stepbook", "example.org/puzzles/");
  await expect(app.field("Link")).toHaveValue(/^https:\/\/example\.org\/puzzles\/#1/);
  await expect(warning).toHaveCount(0);
});

test("a swipe over an embed scrolls the post, and a drag of a piece does not", async ({
  app,
  page,
}) => {
  test.skip(!app.isTouch, "Only a finger scrolls by dragging.");
  const embedded = await inPost(app, await snippetOf(app));
  await embedded.changing(() => embedded.drag([1, 2], [0, 2]));
  expect(await page.evaluate("scrollY")).toBe(0);

  await embedded.stroke(await embedded.spot([5, 5]), await embedded.spot([1, 5]), 20);
  await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(100);
  await expect(embedded.status("Score")).toContainText("1 move");
});

test("three hints fit an embed, and move neither the board nor the buttons", async ({ app }) => {
  await app.play("starter", /^Level 20 /);
  const embedded = await inPost(app, await snippetOf(app));
  await expect(embedded.status("Verdict")).toContainText("14 moves");
  const places = (): Promise<unknown> =>
    Promise.all([embedded.board, embedded.button("Hint")].map((part) => part.boundingBox()));
  const before = await places();
  for (const number of [1, 2, 3]) {
    await embedded.press("Hint");
    await expect(embedded.status("Hints")).toContainText(`Hint ${number}`);
    expect(await places()).toEqual(before);
  }
  const scrolling = await embedded.root
    .locator("html, main, .panel")
    .evaluateAll((all) => all.filter((own) => own.scrollHeight > own.clientHeight + 1).length);
  expect(scrolling).toBe(0);
});

test("an embed has a theme, hides its hints, and works in a sandbox", async ({ app }) => {
  await app.press("Share");
  await app.field("Theme").selectOption("dark");
  await app.field("Hide the hints and the solution").check();
  const snippet = (await snippetOf(app)).replace("<iframe", '<iframe sandbox="allow-scripts"');

  const embedded = await inPost(app, snippet);
  await expect(embedded.board.locator('[fill="#242a33" i]').first()).toBeAttached();
  await embedded.changing(() => embedded.drag([4, 3], [4, 1]));
  await expect(embedded.status("Score")).toContainText("1 move shortest 4");
  await expect(embedded.root.locator(".controls button, a")).toHaveText([
    "Restart",
    "Undo",
    "Redo",
  ]);
});
