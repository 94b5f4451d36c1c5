import type { App } from "./support/app";
import { HARD_TRAY, LEVEL_32 } from "./support/levels";
import { expect, test } from "./support/test";

/** It takes 80 moves, which no browser proves. */
const HARDEST_FIFTEEN = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

test.beforeEach(({ app }) => app.visit());

/** Solves the first level in par. Its last drag only brings the target to the exit. */
async function solveFirstLevel(app: App): Promise<void> {
  await app.changing(() => app.drag([4, 3], [4, 1]));
  await app.changing(() => app.drag([2, 3], [4, 3]));
  await app.changing(() => app.drag([1, 2], [0, 2]));
  await app.changing(() => app.drag([2, 0], [2, 4]));
}

test(
  "a newcomer solves the first level, and returns to the second",
  { tag: "@main" },
  async ({ app, page }) => {
    await solveFirstLevel(app);
    await expect(app.status("Remark")).toHaveText("Solved in 4 moves, which is the shortest!");
    // A second tap at the same spot must not spoil the next level.
    const spot = await app.spot(app.button("Play the next level"));
    await app.changing(() => app.stroke(spot, spot));
    await app.stroke(spot, spot);
    await expect(app.status("Hints")).toBeEmpty();

    await page.goto("about:blank");
    await app.visit();
    await expect(page.getByRole("heading", { name: "Level 2" })).toBeVisible();
    await expect(app.status("Score")).toContainText("0 moves");
    await app.press("Previous level");
    await expect(app.status("Score")).toContainText(/^0 moves.*your best 4/);
    await app.press("Levels");
    await expect(page.getByRole("dialog")).toContainText(
      "60 levels: 1 solved, 1 in the fewest moves",
    );
    await expect(app.button(/^Level 1 .*Solved in the fewest moves/)).toBeVisible();
  },
);

test("watching is not solving, not even through undo and redo", async ({ app, page }) => {
  await app.press("Watch");
  await expect(app.status("Remark")).toContainText("solve it by yourself");
  await app.changing(() => app.press("Restart"));
  for (let move = 0; move < 4; move++) await app.changing(() => app.press("Redo"));
  await page.reload();
  await expect(app.status("Remark")).toContainText("solve it by yourself");
  await expect(app.status("Score")).not.toContainText("your best");

  await app.changing(() => app.press("Restart"));
  await app.changing(() => app.drag([4, 3], [4, 4]));
  await app.changing(() => app.drag([1, 2], [0, 2]));
  await app.changing(() => app.drag([4, 4], [4, 1]));
  await app.changing(() => app.drag([2, 3], [4, 3]));
  await app.changing(() => app.drag([2, 0], [2, 4]));
  await expect(app.status("Remark")).toHaveText("Solved in 5 moves, 1 more than the shortest.");
  await expect(page.getByRole("img", { name: "Solved", exact: true })).toBeVisible();
});

test("Restart can be undone, also after a reload", async ({ app, page }) => {
  await app.changing(() => app.drag([4, 3], [4, 1]));
  await app.changing(() => app.drag([2, 3], [4, 3]));
  await app.changing(() => app.press("Restart"));
  await page.reload();
  await expect(app.status("Score")).toContainText("0 moves");
  await app.press("Undo");
  await expect(app.status("Score")).toContainText(/^2 moves/);
});

test("tiles are pushed by the row, and the arrows fill the gap", async ({ app, page }) => {
  await app.paste("1 2 3/4 5 6/0 7 8");
  await expect(app.status("Verdict")).toContainText("2 moves");
  await app.changing(() => app.drag([2, 2], [2, 1]));
  await expect(app.status("Remark")).toContainText("Solved in 2 moves");
  await app.changing(() => app.press("Restart"));
  await app.button(/^tile 1,/).focus();
  for (const key of ["Down", "Up", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await expect(app.status("Remark")).toContainText("Solved in");
});

test("a gesture that does nothing says how to play, and a piece comes back out", async ({
  app,
  page,
}) => {
  await app.play("planks", /^Level 1 /);
  await app.tap([0, 0]);
  await expect(app.status("Remark")).toContainText("plank");

  await app.paste(
    "{kind: edges, size: 2x1, match: same, turns: none, pieces: {A: 0 1 0 0, B: 0 0 0 1}}",
  );
  await expect(app.status("Score")).toContainText("0 pieces");
  const home = await app.spot(app.button(/^piece A/));
  await app.changing(() => app.drag(app.button(/^piece A/), [0, 0]));
  await app.changing(async () => app.stroke(await app.spot([0, 0]), home));
  await expect(app.status("Score")).toContainText("0 pieces");
  await app.button(/^piece A/).press("ArrowRight");
  await expect(app.button(/^piece B/)).toBeFocused();
  await page.keyboard.press("a");
  await expect(app.button(/^piece A/)).toBeFocused();
});

test("an arrow takes a plank to the place that lies that way", async ({ app }) => {
  await app.paste(
    "{kind: planks, size: 3x5, stumps: a1 a3 a5 c3, planks: a3a5, start: a5, goal: a1}",
  );
  await expect(app.status("Verdict")).toContainText("1 move");
  const plank = app.board.locator(".handle");
  const [from, to] = [await app.spot(plank), await app.spot([2, 0])];
  await plank.press(to.y < from.y ? "ArrowUp" : "ArrowDown");
  await expect(app.status("Remark")).toContainText("Solved in 1 move");
});

for (const [held, viewport] of [
  ["upright", { width: 390, height: 720 }],
  ["sideways", { width: 720, height: 360 }],
] as const) {
  test(`all that is played with is in view on a phone held ${held}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    const panel = page.locator(".panel");
    const expectInView = async (...more: string[]): Promise<void> => {
      const parts = [app.board, app.status("Score"), app.button("Undo"), app.button("Hint")];
      for (const part of [...parts, ...more.map((own) => page.locator(own))]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await panel.evaluate((own) => own.scrollHeight - own.clientHeight)).toBeLessThan(2);
    };
    for (const pack of ["blocks", "planks", "edges", "starter"]) {
      await app.play(pack, /^Level 19 /);
      await expectInView(".task");
    }
    const place = await app.button("Hint").boundingBox();
    for (const number of [1, 2, 3]) {
      await app.press("Hint");
      await expect(app.status("Hints")).toContainText(`Hint ${number}`);
    }
    await expectInView(".hint", ".vision img");
    expect(await app.button("Hint").boundingBox()).toEqual(place);
  });
}

test(
  "Stop keeps the best solution, and hints follow it without a search",
  { tag: "@desktop" },
  async ({ app, page }) => {
    await app.paste(HARD_TRAY);
    await expect(page.locator(".job")).toContainText("best so far");
    await expect(app.button("Stop")).toBeInViewport();
    await app.press("Stop");
    await expect(app.status("Verdict")).toContainText(
      /A solution in \d+ moves.*not proved shortest/,
    );

    // Stop has ended the worker that searches, so another search would start a new one.
    let newWorkers = 0;
    page.on("worker", () => newWorkers++);
    for (const made of [1, 2, 3]) {
      await app.press("Hint");
      await app.press("Tell me the move");
      await app.press("Make this move");
      await expect(app.status("Score")).toContainText(`${made} move`);
      expect(newWorkers).toBe(0);
    }
  },
);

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

test("an unproved answer says so, and a long search shows progress and stops", async ({
  app,
  page,
}) => {
  await app.paste(HARDEST_FIFTEEN);
  await expect(app.status("Verdict")).toContainText(
    /A solution in \d+ moves.*It is not proved shortest/,
  );
  await expect(app.status("Score")).toContainText("best found");
  await app.press("Search on");
  await expect(page.locator(".job")).toContainText(
    /Searching… [\d,]+ positions; at least \d+ moves/,
  );
  await app.changing(() => app.tap([0, 1]));
  await expect(app.status("Score")).toContainText("1 move");
  await app.press("Stop");
  await expect(app.status("Verdict")).toContainText(/A solution in.*Search on/);
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toHaveText("Shortest solution: 37 moves.");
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
  await app.changing(() => app.drag([4, 3], [4, 1]));
  await page.reload();
  await expect(app.status("Score")).toContainText("1 move");
  await app.press("Share");
  await app.press("Levels");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.status("Score")).toContainText("1 move");
});

test("the art that is chosen is on the board, and keeps the game", async ({ app }) => {
  await app.paste(LEVEL_32);
  await expect(app.status("Verdict")).toContainText("37 moves");
  await app.changing(() => app.drag([0, 3], [1, 3]));
  await app.changing(() => app.field("Art").selectOption("boats"));
  await expect(app.status("Score")).toContainText("1 move");
  await app.drag([2, 1], [2, 3]);
  await expect(app.status("Remark")).toContainText("Tug x runs into barge o");
});
