// Building a board in the editor.

import { textOf } from "./support/command";
import { LEVEL_32, enterLevel32 } from "./support/level32";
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
