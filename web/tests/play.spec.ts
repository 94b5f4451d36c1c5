import { textOf } from "./support/command";
import { LEVEL_32 } from "./support/level32";
import { expect, test } from "./support/test";

/** It takes 80 moves, which no browser proves. */
const HARDEST_FIFTEEN = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

test.beforeEach(({ app }) => app.visit());

test("the first screen is a whole board that can be played", async ({ app }) => {
  for (const part of [app.board, app.button("Hint")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await app.press("Watch");
  await expect(app.status("Score")).toContainText("2 moves");
});

test("hints come one rung at a time, from the present position", async ({ app }) => {
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  for (const rung of [
    "It gets worse first",
    "Hint 2 of 3",
    "Halfway through",
    "slide car b down by 1 cell. Makes room",
  ]) {
    await expect(app.status("Hints")).not.toContainText(rung);
    await app.press("Hint");
    await expect(app.status("Hints")).toContainText(rung);
  }
  await app.changing(() => app.drag([0, 3], [1, 3]));
  await app.press("Hint");
  await app.press("Tell me the move");
  await expect(app.status("Hints")).toContainText(/cl1|pu|fr|ku/);
  await app.press("Make this move");
  await expect(app.status("Score")).toContainText("2 moves");
});

test("two taps make a move, and a refused one says why", async ({ app }) => {
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  await app.drag([2, 1], [2, 3]);
  await expect(app.status("Remark")).toHaveText("Car x runs into lorry o at row 3, column 3.");
  await app.tap([3, 5]);
  await app.tap(app.button(/^pu2/));
  await expect(app.button("car p, rows 2 to 4, column 6")).toBeVisible();
});

test("an unproved answer says so, and a long search shows progress and stops", async ({ app }) => {
  await app.paste(HARDEST_FIFTEEN);
  await expect(app.status("Verdict")).toContainText(
    /A solution in \d+ moves.*It is not proved shortest/,
  );
  await expect(app.status("Score")).toContainText("best found");
  await app.press("Search on");
  await expect(app.status("Verdict")).toContainText(
    /Searching… [\d,]+ positions; at least \d+ moves/,
  );
  await app.changing(() => app.tap([0, 1]));
  await expect(app.status("Score")).toContainText("1 move");
  await app.press("Stop");
  await expect(app.status("Verdict")).toContainText(/A solution in.*Stopped/);
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toHaveText("Shortest solution: 37 moves.");
});

test("generating can be stopped", async ({ app, page }) => {
  await app.press("Levels");
  await app.choose("Generate");
  await app.field("Kind").selectOption("blocks");
  await app.field("Difficulty").selectOption("Grand Master");
  await app.field("How many").selectOption("60");
  await app.press("Generate");
  await app.press("Stop");
  await expect(page.getByRole("dialog")).toContainText("Stopped");
});

test("a hint is marked on the board, and both are in view", async ({ app }) => {
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  await app.press("Hint");
  await expect(app.board.locator(".pointer .marked")).not.toHaveCount(0);

  await app.press("Levels");
  await app.choose("Packs");
  await app.field("Pack").selectOption("planks");
  await app.press(/^Level 8 /);
  await expect(app.board).toHaveAttribute("aria-label", /hiker/);
  await app.press("Hint");
  await app.press("Tell me the move");
  await expect(app.board.locator(".pointer .marked")).toHaveCount(1);
  await expect(app.board.locator(".pointer .way")).toBeAttached();
  for (const part of [app.board, app.button("Make this move")])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});

test("a reload keeps the moves, and Back returns to the last view", async ({ app, page }) => {
  await app.changing(() => app.drag([0, 2], [0, 1]));
  await page.reload();
  await expect(app.status("Score")).toContainText("1 move");
  await app.press("Share");
  await app.press("Levels");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.status("Score")).toContainText("1 move");
});

test("the art that is chosen is on the board, keeps the game, and is printed", async ({ app }) => {
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  await app.changing(() => app.drag([0, 3], [1, 3]));
  await app.changing(() => app.field("Art").selectOption("boats"));
  await expect(app.status("Score")).toContainText("1 move");
  await app.drag([2, 1], [2, 3]);
  await expect(app.status("Remark")).toContainText("Tug x runs into barge o");

  await app.press("Print");
  await expect(app.field("Art")).toHaveValue("boats");
  expect(textOf(await app.download("Download PDF"))).toContain("tug");
});
