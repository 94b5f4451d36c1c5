import { own, stepbook, textOf, write } from "./support/command";
import { LEVEL_32, enterLevel32 } from "./support/level32";
import { expect, test } from "./support/test";

const HOSTILE = `<img src=x onerror="throw 1"> & </script> "q"`;

test.beforeEach(({ app }) => app.visit());

test("level 32 is copied from its picture, and printed", { tag: "@main" }, async ({ app }) => {
  await enterLevel32(app);
  await expect(app.board).toHaveAttribute(
    "aria-label",
    new RegExp(LEVEL_32.replaceAll(".", "\\.")),
  );
  await expect(app.status("Verdict")).toHaveText("Shortest solution: 37 moves.");
  await app.press("Print it");
  expect(textOf(await app.download("Download PDF"))).toContain("bd1 cl1 pu3");
});

test("a car of the toy is dragged in, turned, moved and removed", async ({ app }) => {
  await app.press("Set up");
  await app.press("Clear");
  const lorry = app.board.locator('[data-name^="car q"]');
  await app.drag(app.button("Lorry q"), [0, 2]);
  await expect(lorry).toHaveAttribute("data-name", "car q, row 1, columns 3 to 5");
  await app.press("Turn q");
  await expect(lorry).toHaveAttribute("data-name", "car q, rows 1 to 3, column 3");
  await app.drag([1, 2], [2, 4]);
  await expect(lorry).toHaveAttribute("data-name", "car q, rows 2 to 4, column 5");
  await app.tap([2, 4]);
  await app.press("Remove");
  await expect(lorry).toHaveCount(0);
});

test("the editor points at what is wrong", async ({ app }) => {
  await app.press("Set up");
  await app.changing(() => app.press("Clear"));
  await app.drag([1, 1], [2, 1]);
  await expect(app.status("Remark")).toHaveText("There is something at row 3, column 2 already.");
  expect(await app.spot(app.board.locator(".blame rect"))).toEqual({
    x: expect.closeTo((await app.spot([2, 1])).x, -1),
    y: expect.closeTo((await app.spot([2, 1])).y, -1),
  });
  await app.drag([2, 3], [2, 4]);
  await expect(app.status("Verdict")).toContainText("car a is ahead of car x in the same lane");
  await expect(app.board.locator(".blame path")).toHaveCount(2);
});

test(
  "a board is drawn and played by keyboard alone",
  { tag: ["@desktop", "@main"] },
  async ({ app, page }) => {
    const keys = async (all: string): Promise<void> => {
      for (const key of all.split(" "))
        await page.keyboard.press(
          key.length === 1
            ? { l: "ArrowLeft", r: "ArrowRight", u: "ArrowUp", d: "ArrowDown" }[key]!
            : key,
        );
    };
    await app.button("Set up").press("Enter");
    await app.changing(() => app.button("Clear").press("Enter"));
    await keys("Tab Tab Tab r r r r d Enter d Enter");
    await expect(app.status("Verdict")).toContainText("2 moves");
    await app.button("Play it").press("Enter");
    await app.button(/^car a/).focus();
    await keys("d d d");
    await expect(app.button("car a, rows 5 to 6, column 5")).toBeFocused();
    await expect(app.status("Score")).toContainText("1 move");
    await app.button(/^target x/).press("Enter");
    await app.button(/^xr5 means/).press("Enter");
    await expect(app.status("Remark")).toContainText("Solved in 2 moves");
    await keys("Control+z");
    await expect(app.status("Score")).toContainText("1 move");
  },
);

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

test("a resize tells what it loses, and offers to take that back until the next edit", async ({
  app,
}) => {
  await app.press("Set up");
  await app.field("Columns").selectOption("5");
  await app.press("Take back");
  await expect(app.field("Columns")).toHaveValue("6");
  await app.field("Columns").selectOption("5");
  await expect(app.button("Take back")).toBeVisible();
  await app.changing(() => app.drag([0, 0], [0, 1]));
  expect(await app.button("Take back").count()).toBe(0);
});

test("a collected level is corrected in its place", async ({ app, page }) => {
  await app.press("Collect");
  await app.press("Set up");
  await app.type("Title", "Better");
  await app.press("Replace no. 1 of the collection");
  await app.press("Print");
  await expect(page.getByRole("list", { name: "Collection" }).getByRole("listitem")).toHaveText([
    /Better/,
  ]);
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
