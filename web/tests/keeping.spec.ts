// No work is lost: not to a second tab, not to a reload, and not to storage that is full or denied.

import { randomBytes } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

import { App } from "./support/app";
import { ADDRESS } from "./support/browsers";
import { own, stepbook, unpack, write } from "./support/command";
import { expect, test } from "./support/test";

async function secondTab({ page, isTouch }: App): Promise<App> {
  const other = new App(await page.context().newPage(), isTouch);
  await other.visit();
  return other;
}

/** Keeps every other transaction waiting, as a slow disk would, until the function returned is called. */
async function holdDatabase(page: Page): Promise<() => Promise<unknown>> {
  await page.evaluate(async () => {
    const opening = indexedDB.open("stepbook");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("records", "readwrite").objectStore("records");
    const spin = (): void => {
      if (!("isReleased" in window)) store.count().onsuccess = spin;
    };
    spin();
  });
  return () => page.evaluate(() => Object.assign(window, { isReleased: true }));
}

/** Settles when the database has every change that any tab has made. */
async function allIsSaved(page: Page): Promise<void> {
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
}

test.use({ serviceWorkers: "block" });

test.describe("two tabs", () => {
  test.beforeEach(({ app }) => app.visit());

  test("each level keeps its game, and a tab follows the other's moves", async ({ app, page }) => {
    await app.changing(() => app.drag([4, 3], [4, 1]));
    const other = await secondTab(app);
    await other.changing(() => other.drag([2, 3], [4, 3]));
    await expect(app.status("Score")).toContainText(/^2 moves/);

    await other.changing(() => other.press("Next level"));
    await other.press("Hint");
    await other.press(/^(Tell me the|Make this) move/);
    await other.press("Watch");
    await expect(other.status("Score")).toContainText(/^[1-9] move/);
    await page.reload();
    await expect(app.status("Score")).toContainText(/^2 moves/);
  });

  test("taking a removal back keeps what the other tab has added since", async ({ app }) => {
    await app.start("New deck", "classics");
    const other = await secondTab(app);
    await other.press("Shelf");
    await other.press(/^Deck of cards/);
    await other.button("Add levels").waitFor();

    await app.press("Remove “Pennant”");
    // The offer stays while it has the focus, however slow the machine is.
    await app.button("Take back").focus();
    await other.fill("junior");
    await app.press("Take back");
    for (const tab of [app, other]) await expect(tab.items("Puzzles")).toHaveCount(8 + 24);
  });

  test("edits that are made at the same moment are both kept", async ({ app, page }) => {
    await app.start("New book");
    const other = await secondTab(app);
    await other.press("Shelf");
    await other.press(/^Book/);
    for (const tab of [app, other]) await tab.pane("Settings");

    const release = await holdDatabase(page);
    await app.type("Title", "Jams");
    await other.type("Author", "Ann");
    await expect(app.field("Author")).toHaveValue("");
    await release();
    for (const tab of [app, other]) {
      await expect(tab.field("Title")).toHaveValue("Jams");
      await expect(tab.field("Author")).toHaveValue("Ann");
    }
  });
});

test.describe("a reload", () => {
  test.beforeEach(({ app }) => app.visit());

  test(
    "at any moment after an edit keeps that edit, and only once",
    { tag: "@main" },
    async ({ app, page }) => {
      await app.start("New book");
      for (const [index, delay] of [-1, 0, 1, 2, 4, 8, 16, 64].entries()) {
        const reloaded = page.waitForEvent("load");
        await app.button("Add a chapter").evaluate((button: HTMLElement, delay) => {
          button.click();
          if (delay < 0) location.reload();
          else setTimeout(() => location.reload(), delay);
        }, delay);
        await reloaded;
        await expect(app.items("Chapters")).toHaveCount(index + 1);
      }
    },
  );

  test("while a level's comment is being typed keeps that", async ({ app, page }) => {
    await app.press("Set up");
    await app.field("Title").pressSequentially("Mine");
    await app.field("Comment").pressSequentially("One two ", { delay: 150 });
    await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
    await page.keyboard.type("three");
    write("empty", "");
    await expect.poll(() => stepbook("convert", page.url(), "-o", "-")).toContain("One two three");
    await expect(app.field("Comment")).toBeFocused();
    await page.reload();
    await expect(app.field("Comment")).toHaveValue("One two three");
  });

  test("before the database has answered keeps a move and a text", async ({ app, page }) => {
    await app.start("New book");
    await allIsSaved(page);
    await holdDatabase(page);
    await app.pane("Settings");
    await app.field("Introduction").pressSequentially("Hello there");
    await app.press("Play");
    await app.changing(() => app.drag([4, 3], [4, 1]));

    await page.reload();
    await expect(app.status("Score")).toContainText("1 move");
    await allIsSaved(page);
    await page.goBack();
    await app.pane("Settings");
    await expect(app.field("Introduction")).toHaveValue("Hello there");
  });
});

test("a full disk is said, loses nothing, and is tried again", async ({ app, page, context }) => {
  const browser = await context.newCDPSession(page);
  const setQuota = (quotaSize: number): Promise<unknown> =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(ADDRESS).origin, quotaSize });
  await setQuota(1 << 20);
  await app.visit();
  await app.start("New book", "classics");
  await app.pane("Files");
  const scan = randomBytes(4 << 20);
  await app.field("Add files…").setInputFiles(write("scan.bin", scan));
  await expect(page.getByRole("alert")).toContainText("This device is full");
  await app.type("Name of the project", "Kept all the same");

  unpack(await app.save("Save a backup"), "backup");
  expect(readFileSync(own("backup/1 Kept all the same/scan.bin")).equals(scan)).toBe(true);
  const asked = new Promise((resolve) =>
    page.once("dialog", (dialog) => void dialog.dismiss().then(() => resolve(dialog.type()))),
  );
  await page.evaluate(() => location.reload());
  expect(await asked).toBe("beforeunload");

  await setQuota(1 << 30);
  await app.press("Try again");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(app.field("Name of the project")).toHaveValue("Kept all the same");
  await app.pane("Files");
  expect(readFileSync(await app.save("Save “scan.bin” as a file")).equals(scan)).toBe(true);
});

test("where storage is denied, the app works, and a backup takes all to another browser", async ({
  app,
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await app.visit();
  await expect(page.getByRole("alert")).toContainText("does not let stepbook keep your work");
  await app.changing(() => app.drag([4, 3], [4, 1]));
  await app.start("New worksheet", "junior");
  await app.download("Download all");
  copyFileSync(await app.save("Save a backup"), own("backup.zip"));

  const elsewhere = new App(await browser.newPage({ baseURL: ADDRESS, locale: "en-GB" }), false);
  await elsewhere.visit();
  await elsewhere.start("New book");
  for (const added of ["1 project", "0 projects"]) {
    await elsewhere.open(own("backup.zip"), "Open a backup…");
    await expect(elsewhere.page.getByText(`The backup has added ${added}`)).toBeVisible();
    await expect(elsewhere.items("Projects")).toHaveCount(2);
  }
  await elsewhere.press(/^Worksheet/);
  await expect(elsewhere.items("Puzzles")).toHaveCount(24);
  await elsewhere.press("Play");
  await expect(elsewhere.status("Score")).toContainText("1 move");
  await elsewhere.page.close();
});

for (const isGranted of [true, false]) {
  test(`persistent storage is asked for, and ${isGranted ? "granted" : "its refusal is said"}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = () => Promise.resolve(Object.assign(window, { answer }).answer);
    }, isGranted);
    await app.visit();
    await app.start("New book");
    await page.waitForFunction(() => "answer" in window);
    await app.press("Shelf");
    await app.button("Save a backup").waitFor();
    await expect(page.getByText("has not promised to keep them")).toHaveCount(isGranted ? 0 : 1);
  });
}

test("a project is copied, deleted, restored and opened beside the others", async ({
  app,
  page,
}) => {
  await app.visit();
  await app.start("New book", "classics");
  await app.pane("Files");
  await app.field("Add files…").setInputFiles(write("note.bin", "bytes"));
  await app.button("note.bin").waitFor();
  copyFileSync(await app.save("Save the project"), own("Book.zip"));
  await app.press("Shelf");
  await app.press("Copy “Book”");
  await app.press("Delete “Book”");
  await expect(app.items("Projects")).toHaveText([/^Book, copy/]);
  await app.press("Take back");
  await expect(app.items("Projects")).toHaveCount(2);

  await app.open(own("Book.zip"));
  await expect(app.field("Name of the project")).toHaveValue("Book 2");
  await app.press("Shelf");
  await app.press("Delete “Book”");
  await page.reload();
  await page.getByText("Deleted projects").click();
  page.once("dialog", (dialog) => void dialog.accept());
  await app.press("Remove for good");
  await expect(app.items("Projects")).toHaveCount(2);

  // The copy shared its binary files with the project that is gone.
  await allIsSaved(page);
  await app.press(/^Book, copy/);
  await app.pane("Files");
  expect(readFileSync(await app.save("Save “note.bin” as a file"), "utf8")).toBe("bytes");
});
