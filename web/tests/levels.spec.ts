// Opening levels from text, files, packs and links.

import { own, stepbook, textOf, write } from "./support/command";
import { LEVEL_32 } from "./support/level32";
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
  await app.press("Generate");
  await expect(page.locator(".level header")).toContainText(/River crossing.*Beginner/);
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
  await expect(page.getByRole("alert")).toContainText(/chess[^]*mine\.yaml:3:10/);
  await expect(app.button(/^Level 1/)).toBeVisible();
  await app.field("Open files…").setInputFiles(write("book.zip", "no zip file"));
  await expect(page.getByRole("alert")).toContainText("ook.zip is a damaged zip file");
});

test("a damaged link says so, and is never taken for a level", async ({ app, page }) => {
  await app.press("Share");
  const link = await app.field("Link").inputValue();
  await page.goto(link.slice(0, -7));
  await expect(page.getByRole("alert")).toContainText("cut short or mistyped");
  await page.goto(link.slice(0, -7).replace("#", "?embed#"));
  await expect(page.getByRole("alert")).toContainText("cut short or mistyped");
  await expect(app.board).toHaveCount(0);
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
  stepbook("sheet", await app.download("Save the levels"), "-o", "own.pdf");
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
  await expect(page.getByText(/the guess is the board as it stands/)).toBeVisible();

  await paste("...b..\n...b..\nrr.b..\n......\nxx....\n......");
  await expect(questions.getByRole("button", { name: /^Drive car/ })).toHaveCount(2);
  await expect(questions.getByRole("button", { name: /^Drive car r/ })).toBeInViewport();
  await questions.getByRole("button", { name: /^Drive car r/ }).click();
  await expect(app.board).toHaveAttribute("aria-label", /Drive car r/);
});
