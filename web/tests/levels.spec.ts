// Opening levels from text, files, packs and links.

import { readFileSync } from "node:fs";

import { App } from "./support/app";
import { own, stepbook, textOf, unpack, write } from "./support/command";
import { LEVEL_32 } from "./support/levels";
import { expect, test } from "./support/test";

const HOSTILE = `<img src=x onerror="throw 1"> & </script> "q"`;

test.beforeEach(({ app }) => app.visit());

test("a level is pasted, taken from a pack, or generated", async ({ app, page }) => {
  await app.paste("4 1 3\n7 2 5\n8 0 6");
  await expect(app.status("Verdict")).toHaveText("Shortest solution: 7 moves.");
  await expect(page.getByAltText("The goal: 1 2 3/4 5 6/7 8 .")).toBeVisible();
  await app.press("Levels");
  await app.field("Pack").selectOption("classics");
  await app.press(/^Klotski/);
  await expect(app.status("Verdict")).toHaveText("Shortest solution: 81 moves.");
  await app.press("Levels");
  await app.choose("Generate");
  await app.field("Kind").selectOption("planks");
  await app.field("Difficulty").selectOption("Beginner");
  await app.field("How many").fill("1");
  await app.press("Generate");
  await expect(page.locator(".heading")).toContainText(/Beginner.*River crossing/);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Klotski" })).toBeVisible();
});

test("a dropped file opens, in any encoding", async ({ app, page }) => {
  const bytes = [
    ...Buffer.from(`\ufeff32: Größe\r\n${LEVEL_32.replaceAll("/", "\r\n")}\r\n`, "utf16le"),
  ];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(bytes)], "card.txt"));
    return data;
  }, bytes);
  await app.board.dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("heading", { name: "Größe" })).toBeVisible();
  await expect(app.status("Verdict")).toContainText("37 moves");
});

test("a damaged file says where and why, and its good levels are offered", async ({
  app,
  page,
}) => {
  await app.press("Levels");
  await app.choose("Text or file");
  const levels = "levels:\n- {kind: tiles, board: 1 0/3 2}\n- {kind: chess}\n";
  await app.field("Open files…").setInputFiles(write("mine.yaml", levels));
  await expect(page.getByRole("alert")).toContainText(/mine\.yaml, line 3: .*chess/);
  await expect(app.button(/^Level 1/)).toBeVisible();
  await app.field("Open files…").setInputFiles(write("book.zip", "no zip file"));
  await expect(page.getByRole("alert")).toHaveText("“book.zip” is a damaged zip file.");
});

test("a damaged link says so, and is never taken for a level", async ({ app, page }) => {
  await app.press("Share");
  const link = await app.field("Link").inputValue();
  const cut = link.slice(0, -7);
  for (const address of [cut.replace("#", "?embed#"), "?embed", cut]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("cut short or mistyped");
    await expect(app.board).toHaveCount(0);
  }
  await app.press("Share");
  await expect(app.field("Link")).toHaveCount(0);

  // The error goes when a link opens, also one that mail or a sentence has added to.
  for (const whole of [`${link}.`, `${link})`, `${link}%20`, `${cut}%0A${link.slice(-7)}`]) {
    await app.visit(whole);
    await expect(page.getByRole("heading", { name: "Level 1" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goto(cut);
    await expect(page.getByRole("alert")).toBeVisible();
  }
});

test("a board opens from among the words of a post", async ({ app, page }) => {
  const rows = LEVEL_32.replaceAll("/", "\n");
  for (const post of [
    `Here is the one that I am stuck on:\n${rows}\nCan anybody help me with it?`,
    `https://example.org/forum/thread#12\n\n${rows}`,
  ]) {
    await app.paste(post);
    const level = page.getByRole("dialog").getByRole("button", { name: /^Level 1/ });
    await expect(level.or(app.status("Verdict").getByText("37 moves"))).toBeInViewport();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await app.visit();
  }
});

test("any number of levels is generated, and none comes twice", async ({ app, page }) => {
  // This board has few puzzles at this grade, so two runs by themselves would share some.
  await app.start("New set of levels");
  for (const total of [20, 40]) {
    await app.press("Generate");
    const dialog = new App(page, app.isTouch, page.getByRole("dialog"));
    await dialog.field("Kind").selectOption("tiles");
    await dialog.field("Difficulty").selectOption("Beginner");
    await dialog.field("How many").fill("20");
    await dialog.press("Generate");
    await expect(page.getByRole("dialog").locator(".job")).toHaveCount(0);
    await expect(page.getByRole("dialog")).toContainText("20 levels");
    await app.press("Add all");
    await app.press("Done");
    await expect(app.items("Puzzles")).toHaveCount(total);
  }
  write("made.yaml", readFileSync(await app.download("Download YAML")));
  expect(
    stepbook("solve", "made.yaml", "--unique", "--format", "moves").trim().split("\n"),
  ).toHaveLength(40);
});

test("what was generated before a stop is kept, also through a reload", async ({ app, page }) => {
  const dialog = new App(page, app.isTouch, page.getByRole("dialog"));
  const levels = page.locator(".grid > li");
  await app.press("Levels");
  await app.choose("Generate");
  await app.field("Difficulty").selectOption("Advanced");
  await app.field("How many").fill("500");
  await dialog.press("Generate");
  await expect(levels.nth(2)).toBeVisible();
  await app.press("Stop");
  await expect(page.getByRole("dialog")).toContainText("Stopped");
  await page.reload();
  await app.press("Levels");
  await app.choose("Generate");
  await levels
    .nth(2)
    .getByRole("button", { name: /^Level 3/ })
    .click();
  await expect(page.locator(".heading")).toContainText("Advanced");
});

test("a title stays text, on the page, in a link, in the snippet and in print", async ({
  app,
  page,
}) => {
  await app.paste(`kind: traffic\ntitle: ${JSON.stringify(HOSTILE)}\nboard: ${LEVEL_32}`);
  await expect(page.getByRole("heading", { name: HOSTILE })).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle(`${HOSTILE} · stepbook`);
  await app.press("Share");
  expect(await app.field("Snippet").inputValue()).toMatch(/^<iframe [^<>]*><\/iframe>$/);
  await app.press("Print");
  expect(textOf(await app.download("Download PDF"))).toContain("<img src=x");
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await app.press("Worksheet, book or deck…");
  await app.press("New solution sheets");
  await expect(app.items("Puzzles")).toContainText([HOSTILE]);
  unpack(await app.save("Save the project"), "saved");
  stepbook("build", "saved", "-o", "own.pdf");
  expect(textOf(own("own.pdf"))).toContain("</script>");
});

test("a text that could be two puzzles shows both to choose from", async ({ app, page }) => {
  await app.press("Levels");
  await app.choose("Text or file");
  const paste = async (text: string): Promise<void> => {
    await app.field("Paste a board, a level file or a link").fill(text);
    await app.press("Read the text");
  };
  const questions = page.getByRole("region", { name: "Questions" });

  await paste("...a..\n..ba..\nxxbc..\n...c..\n..dd..");
  await expect(questions).toContainText("not square");
  await app.press("Guess");
  await expect(page.getByText(/guess is the board as it stands/)).toBeVisible();

  await paste("...b..\n...b..\nrr.b..\n......\nxx....\n......");
  await expect(questions.getByRole("button", { name: /^Drive car/ })).toHaveCount(2);
  await expect(questions.getByRole("button", { name: /^Drive car r/ })).toBeInViewport();
  await questions.getByRole("button", { name: /^Drive car r/ }).click();
  await expect(app.board).toHaveAttribute("aria-label", /Drive car r/);
});
