// Building a board in the editor.

import { parse } from "yaml";

import { stepbook, textOf, write } from "./support/command";
import { LEVEL_32, enterLevel32 } from "./support/levels";
import { expect, test } from "./support/test";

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
  await app.press("New");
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
  await app.changing(() => app.press("New"));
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
    await app.changing(() => app.button("New").press("Enter"));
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

test("a resize tells what it loses, and offers to take that back until the next edit", async ({
  app,
}) => {
  await app.play("starter", /^Level 12 /);
  await app.press("Set up");
  await app.field("Columns").selectOption("5");
  await app.press("Take back");
  await expect(app.field("Columns")).toHaveValue("6");
  await app.field("Columns").selectOption("5");
  await expect(app.button("Take back")).toBeVisible();
  await app.changing(() => app.drag([0, 0], [0, 1]));
  expect(await app.button("Take back").count()).toBe(0);
});

test("a level of a project is corrected in its place", async ({ app }) => {
  await app.press("Add to a project");
  await app.press("New worksheet");
  await app.press("Set up");
  await app.type("Title", "Better");
  await app.press("Replace it in “Worksheet”");
  await app.press("Shelf");
  await app.press(/^Worksheet/);
  await expect(app.items("Puzzles")).toHaveText([/Better/]);
});

test("a drawing outlasts a new start and a reload, and Back returns to it", async ({
  app,
  page,
}) => {
  await app.press("Set up");
  await app.changing(() => app.press("New"));
  for (const row of [0, 4]) await app.changing(() => app.drag([row, 0], [row, 1]));
  const drawing = (await app.board.getAttribute("aria-label"))!;
  await app.changing(() => app.field("Kind of puzzle").selectOption("planks"));
  // Neither of these may put the blank river in the place of the drawing.
  await app.changing(() => app.press("Undo"));
  await app.changing(() => app.press("Redo"));
  await page.reload();
  await app.changing(() => page.goBack());
  await expect(app.board).toHaveAttribute("aria-label", drawing);

  await app.visit();
  await app.press("Shelf");
  await app.press(/^My levels/);
  await expect(app.items("Puzzles")).toHaveCount(1);
  await app.press(/^Level 1/);
  await expect(app.board).toHaveAttribute("aria-label", drawing);
});

test("the hiker and the flag leave no stumps behind", async ({ app, page }) => {
  await app.press("Set up");
  await app.button("New").waitFor();
  await app.changing(() => app.field("Kind of puzzle").selectOption("planks"));
  await app.choose("Hiker");
  for (const column of [1, 2]) await app.changing(() => app.tap([6, column]));
  await app.choose("Flag");
  await app.changing(() => app.tap([0, 2]));
  await app.press("Play it");
  write("empty", "");
  expect(stepbook("convert", page.url(), "-o", "-")).toMatch(/stumps: (\S+) (\S+)\n/);
});

test("a refused edit speaks of the board, and its field goes back", async ({ app }) => {
  await app.press("Set up");
  await app.field("Exit").selectOption("top");
  await expect(app.status("Remark")).toContainText("exit");
  await expect(app.field("Exit")).toHaveValue("");
  await app.choose("Erase");
  await app.tap([2, 0]);
  await expect(app.status("Remark").locator(".error")).not.toContainText("exit is");
  await expect(app.status("Remark")).not.toContainText("“target”");

  await app.changing(() => app.field("Kind of puzzle").selectOption("edges"));
  await app.changing(() => app.type("Piece A", "1 2 3 4"));
  await app.type("Piece A", "1 2");
  await expect(app.field("Piece A")).toHaveValue("1 2 3 4");
  await app.field("Edges fit if").selectOption("tabs");
  await expect(app.status("Remark").locator(".error")).toBeVisible();
  await expect(app.field("Edges fit if")).toHaveValue("same");
});

test("tiles get a goal of their own, and blocks all of their keys", async ({ app, page }) => {
  await app.paste("1 2 3/4 5 6/7 0 8");
  await expect(app.status("Verdict")).toContainText("1 move");
  await app.press("Set up");
  await app.field("Goal").selectOption("as-board");
  await expect(page.getByAltText("The goal: 1 2 3/4 5 6/7 . 8")).toBeVisible();

  await app.changing(() => app.field("Kind of puzzle").selectOption("blocks"));
  await app.changing(() => app.drag([2, 2], [3, 3]));
  await app.changing(() => app.tap([0, 0]));
  await app.tap([0, 1]);
  await app.field("Any block of this shape will do").click();
  await expect(app.field("Any block of this shape will do")).toBeChecked();
  await app.choose("Second goal");
  await app.changing(() => app.drag([0, 1], [3, 0]));
  await app.choose("Join");
  await app.changing(() => app.drag([0, 0], [2, 0]));
  await app.press("Play it");
  write("empty", "");
  expect(parse(stepbook("convert", page.url(), "-o", "-"))).toMatchObject({
    levels: [{ "by-shape": ["x"], linked: ["b"], goal: { length: 2 } }],
  });
});
