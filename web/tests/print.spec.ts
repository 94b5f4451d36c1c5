// What the app prints, saves and stores.

import { copyFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";

import { own, pagesOf, stepbook, textOf, write } from "./support/command";
import { expect, test } from "./support/test";

/** A file that the app wrote when its settings had their first format. */
const released = (name: string): string => path.join(import.meta.dirname, "released", name);

test.beforeEach(({ app }) => app.visit());

test("a worksheet, its key and a deck have the command's bytes", async ({ app }) => {
  await app.collect("sampler");
  await app.press("Print");
  await app.field("Language").selectOption("de");
  await app.type("Paper", "letter");
  const flags = ["@sampler", "--language", "de", "--paper", "letter", "-o", "own.pdf"];
  for (const [choice, command] of [
    ["Worksheet", "worksheet"],
    ["Answers", "worksheet --key"],
    ["Cards", "cards"],
  ] as const) {
    await app.choose(choice);
    stepbook(...command.split(" "), ...flags);
    const download = await app.download("Download PDF");
    expect(pagesOf(download)).toEqual(pagesOf(own("own.pdf")));
    expect(readFileSync(download).equals(readFileSync(own("own.pdf")))).toBe(true);
  }
});

for (const [binding, documents] of [
  ["booklet", ["book"]],
  ["kdp", ["book", "book-cover"]],
] as const) {
  test(
    `the saved files give the command the same book, bound as ${binding}`,
    { tag: "@main" },
    async ({ app }) => {
      await app.collect("deck");
      await app.press("Print");
      await app.choose("Book");
      await app.type("Title", "Jams #2: “more”");
      await app.field("Binding").selectOption(binding);
      if (binding === "kdp") await app.field("Stock").selectOption("colour");
      await app.field("Hints").selectOption("ladder");
      await app.field("QR codes to play").check();
      for (const [name, bytes] of Object.entries(
        unzipSync(readFileSync(await app.download("Save the book"))),
      ))
        write(name, bytes);
      stepbook("build", "book.yaml", "-o", "built");
      for (const name of documents) {
        if (name === "book-cover") await app.choose("Cover");
        expect(pagesOf(await app.download("Download PDF"))).toEqual(
          pagesOf(own(`built/${name}.pdf`)),
        );
      }
      expect(textOf(own("built/book.pdf"))).toContain("Jams #2");
    },
  );
}

test("the collection and the settings survive a reload, and come back from their files", async ({
  app,
  page,
}) => {
  const items = page.getByRole("list", { name: "Collection" }).getByRole("listitem");
  await app.collect("classics");
  await app.press("Print");
  await app.press("Move Klotski up");
  await app.press("Remove Pennant");
  await app.choose("Book");
  await app.type("Title", "Mine");
  await app.field("Large print").check();
  const names = await items.allTextContents();
  const check = async (): Promise<void> => {
    await expect(items).toHaveText(names);
    await expect(app.field("Title")).toHaveValue("Mine");
    await expect(app.field("Large print")).toBeChecked();
  };
  await page.reload();
  await check();
  expect(names[0]).toContain("Klotski");

  copyFileSync(await app.download("Save the book"), own("mine.zip"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(app.button("Add levels")).toBeVisible();
  await expect(items).toHaveCount(0);
  await app.field("Open files…").setInputFiles(own("mine.zip"));
  await check();
});

test("a book of the command's opens, and what the app cannot keep is named", async ({
  app,
  page,
}) => {
  const book =
    "title: Gridlock\nfront: [hello.md]\nchapters:\n- levels: {from: starter, level: 1..5}\n";
  await app.press("Print");
  await app.field("Open files…").setInputFiles(write("book.yaml", book));
  await expect(page.getByRole("alert")).toContainText("hello.md");
  await page
    .getByRole("dialog")
    .getByLabel("Open files…")
    .setInputFiles([own("book.yaml"), write("hello.md", "Hello")]);
  await expect(page.getByRole("dialog")).toContainText(
    "no settings for these keys, so its book differs from the command's: chapters, front",
  );
  await app.press("Take the book's 5 levels and settings");
  await expect(app.field("Title")).toHaveValue("Gridlock");
});

test("what was stored in the first format opens whole", async ({ app, page }) => {
  const stored = JSON.parse(readFileSync(released("local-storage.json"), "utf8")) as object;
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  await app.press("Print");
  const check = async (): Promise<void> => {
    await expect(page.getByRole("radio", { name: "Book", exact: true })).toBeChecked();
    await expect(app.field("Title")).toHaveValue("Rainy Sunday");
    await expect(app.field("Language")).toHaveValue("de");
    await expect(app.field("Paper")).toHaveValue("letter");
    await expect(page.getByRole("list", { name: "Collection" }).getByRole("listitem")).toHaveCount(
      25,
    );
    expect(textOf(await app.download("Download PDF"))).toContain("Rainy Sunday");
  };
  await check();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await app.field("Open files…").setInputFiles(released("saved-book.zip"));
  await check();
});

test("what is damaged in the browser's storage is set aside", async ({ app, page }) => {
  const link =
    "1g6o2NsKmHJHCvFNTCxQS8xRSK1MV8vMUcvKLiioV8nUUyjMykzMUcvOBaUshLbMsVaEkMze1WA_JqsTE_KTkZJBT85NAVlZU5IOtTklNTUsrANJ6etl6QDojA0Ir1QIAwv5uOwz";
  await page.evaluate((link) => {
    localStorage.setItem("stepbook.1.collection", JSON.stringify([{ link, name: "Level 32" }]));
    localStorage.setItem("stepbook.1.settings", '{"product":');
  }, link);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("The saved settings could not be read");
  expect(await page.evaluate(() => localStorage.getItem("stepbook.1.settings.unread"))).toBe(
    '{"product":',
  );
  await app.press("Close the message");
  await app.press("Print");
  expect(textOf(await app.download("Download PDF"))).toContain("37 moves");
});

test("a picture for a blog comes as the command draws it", async ({ app }) => {
  await app.paste("...a../...a../xx.a../....../....../......");
  await expect(app.status("Verdict")).toContainText("2 moves");
  await app.press("Print");
  await app.choose("Picture");
  await app.type("Width in pixels", "300");
  expect(readFileSync(await app.download("Download PNG")).readUInt32BE(16)).toBe(300);
  await app.field("Shows").selectOption("animate");
  expect(readFileSync(await app.download("GIF"), "latin1")).toMatch(/^GIF89a/);
  expect(readFileSync(await app.download("HTML"), "utf8")).toContain("Move 2 of 2");
});

test("Chinese gets its font, and a bad setting or level is named", async ({ app, page }) => {
  await app.press("Print");
  await app.field("Language").selectOption("zh");
  expect(textOf(await app.download("Download PDF"))).toContain("最短");
  await expect(app.status("Warnings")).toBeEmpty();
  await app.type("Paper", "napkin");
  await expect(page.getByRole("alert")).toContainText("napkin");
  await app.type("Paper", "a5");
  await app.choose("Cards");
  await app.paste("2 1 3/4 5 0");
  await app.press("Collect");
  await app.press("Close the message");
  await app.collect("tiles");
  await app.press("Print");
  await expect(page.getByRole("alert")).toContainText("Leave out unsolved levels");
  await app.field("Leave out unsolved levels").check();
  await expect(app.status("Warnings")).toContainText("No. 1 in the list (Level 1): No solution");
});

test("a book that its press would refuse is downloaded only as a draft", async ({ app, page }) => {
  await app.press("Print");
  await app.choose("Book");
  await app.field("Binding").selectOption("kdp");
  await expect(app.status("Warnings")).toContainText("needs at least 24");
  await expect(app.button("Download PDF")).toBeDisabled();
  await page.getByLabel(/Download it as a draft/).check();
  expect(textOf(await app.download("Download PDF"))).toContain("Contents");
});
