// The four jobs, one after another, for each kind.

import type { Locator } from "@playwright/test";

import { App, type Square } from "./support/app";
import { ADDRESS } from "./support/browsers";
import { own, pagesOf, scan, stepbook, write } from "./support/command";
import { expect, test } from "./support/test";

interface Case {
  /** Makes a level of two moves from the blank one. */
  draw: (app: App) => Promise<void>;
  /** A drag from a square, or from the piece with a name. */
  moves: [Square | RegExp, Square][];
}

const stroke = (app: App, from: Square | Locator, to: Square): Promise<void> =>
  app.changing(() => app.drag(from, to));

async function paintSide(app: App, piece: string, across: number): Promise<void> {
  await app.board.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await app.board
    .locator(`[data-name^="piece ${piece}"]`)
    .boundingBox())!;
  const spot = { x: x + width * across, y: y + height / 2 };
  await app.changing(() => app.stroke(spot, spot));
}

const CASES: Record<string, Case> = {
  traffic: {
    draw: (app) => stroke(app, [1, 4], [2, 4]),
    moves: [
      [
        [1, 4],
        [0, 4],
      ],
      [
        [2, 1],
        [2, 5],
      ],
    ],
  },
  blocks: {
    draw: (app) => stroke(app, [2, 1], [3, 1]),
    moves: [
      [
        [2, 1],
        [2, 0],
      ],
      [
        [0, 1],
        [3, 1],
      ],
    ],
  },
  tiles: {
    async draw(app) {
      await stroke(app, [3, 2], [3, 3]);
      await stroke(app, [3, 1], [3, 2]);
    },
    moves: [
      [
        [3, 2],
        [3, 1],
      ],
      [
        [3, 3],
        [3, 2],
      ],
    ],
  },
  planks: {
    async draw(app) {
      await stroke(app, [6, 0], [4, 0]);
      await app.changing(() => app.tap([2, 0]));
      await expect(app.status("Verdict")).toContainText("No solution");
      await app.choose("Flag");
      await app.changing(() => app.tap([0, 0]));
    },
    moves: [
      [
        [5, 0],
        [3, 0],
      ],
      [
        [3, 0],
        [1, 0],
      ],
    ],
  },
  edges: {
    async draw(app) {
      await app.changing(() => app.field("Rows").selectOption("1"));
      await app.changing(() => app.field("Columns").selectOption("2"));
      await paintSide(app, "A", 0.85);
      await paintSide(app, "B", 0.15);
      await expect(app.field("Piece A")).toHaveValue("0 1 0 0");
    },
    moves: [
      [/^piece A/, [0, 0]],
      [/^piece B/, [0, 1]],
    ],
  },
};

async function move(app: App, [from, to]: Case["moves"][number]): Promise<void> {
  await stroke(app, from instanceof RegExp ? app.button(from) : from, to);
}

for (const [kind, { draw, moves }] of Object.entries(CASES)) {
  const [length, solved] =
    kind === "edges"
      ? ["2 pieces", "every piece fits"]
      : ["Shortest solution: 2 moves", "which is the shortest"];

  test(
    `${kind}: set up, play, print and share`,
    { tag: kind === "traffic" ? "@main" : [] },
    async ({ app, page }) => {
      await app.visit();
      let board = "";

      await test.step("set up", async () => {
        await app.press("Set up");
        await app.button("New").waitFor();
        await app.changing(() =>
          kind === "traffic" ? app.press("New") : app.field("Kind of puzzle").selectOption(kind),
        );
        await draw(app);
        await expect(app.status("Verdict")).toContainText(length);
        board = (await app.board.getAttribute("aria-label"))!;
        await app.changing(() => app.press("Undo"));
        await app.changing(() => app.press("Redo"));
        await expect(app.board).toHaveAttribute("aria-label", board);
      });

      await test.step("play", async () => {
        await app.press("Play it");
        await move(app, moves[0]!);
        await expect(app.status("Score")).toContainText(/^1 (move shortest|piece of) 2/);
        await app.press("Hint");
        await expect(app.status("Hints")).toContainText("The next move");
        await app.changing(() => app.press("Undo"));
        await expect(app.status("Hints")).toBeEmpty();
        for (const each of moves) await move(app, each);
        await expect(app.status("Remark")).toContainText(solved);
        await app.press("Restart");
        await app.press("Watch");
        await expect(app.status("Hints")).toContainText("Move 2 of 2");
        await expect(app.status("Remark")).toContainText("solve it by yourself");
        await app.changing(() => app.press("Restart"));
      });

      await test.step("print", async () => {
        await app.press("Print");
        await app.pane("Settings");
        await app.field("QR codes to play").check();
        const pdf = await app.download("Download PDF");
        await expect(page.getByAltText(/^Preview of/)).toBeVisible();
        write("empty", "");
        stepbook("sheet", page.url(), "--play-url", ADDRESS, "-o", "sheet.pdf");
        expect(pagesOf(pdf)).toEqual(pagesOf(own("sheet.pdf")));
        await page.goto("about:blank");
        await app.visit(scan(pdf));
        await expect(app.board).toHaveAttribute("aria-label", board);
      });

      await test.step("share", async () => {
        await app.press("Share");
        const [link, snippet] = [
          await app.field("Link").inputValue(),
          await app.field("Snippet").inputValue(),
        ];
        // Firefox reports it as an error if the page is left while the sample is loading.
        await page.locator("iframe").scrollIntoViewIfNeeded();
        const sample = new App(page, app.isTouch, page.frameLocator("iframe"));
        await expect(sample.board).toHaveAttribute("aria-label", board);
        await page.goto("about:blank");
        await app.visit(link);
        await expect(app.board).toHaveAttribute("aria-label", board);

        await page.route("**/blog.html", (route) =>
          route.fulfill({
            contentType: "text/html",
            body: `<meta name=viewport content="width=device-width">${snippet}`,
          }),
        );
        await page.goto("blog.html");
        const embedded = new App(page, app.isTouch, page.frameLocator("iframe"));
        for (const each of moves) await move(embedded, each);
        await expect(embedded.status("Remark")).toContainText(solved);
      });
    },
  );
}
