// The app's own words in each language.

import { readdirSync } from "node:fs";
import path from "node:path";

import { catalogueOf, catalogueTags, faultsOf, wantedWords } from "../scripts/words";
import { textOf } from "./support/command";
import { expect, test } from "./support/test";

test("every language of the pages has a whole catalogue", { tag: "@desktop" }, () => {
  const ofPages = readdirSync(path.join(import.meta.dirname, "../../templates/languages"));
  expect(catalogueTags()).toEqual(ofPages.map((name) => path.parse(name).name));

  const wanted = wantedWords();
  for (const tag of catalogueTags())
    expect(faultsOf(tag, catalogueOf(tag), wanted), tag).toEqual([]);
  const damaged = {
    ...catalogueOf("pl"),
    "Level {id}": "Poziom",
    "{n} moves": { one: "{n}" },
    Old: "",
  };
  expect(faultsOf("pl", damaged, wanted)).toHaveLength(3);
});

test.describe(() => {
  test.use({ locale: "de-AT" });

  test("the browser's language is that of the app, its hints and its pages", async ({
    app,
    page,
  }) => {
    const german = catalogueOf("de") as Record<string, string>;
    await app.visit();
    await expect(page.locator("html")).toHaveAttribute("lang", "de");
    await expect(page.locator(".judgement")).toContainText("Kürzeste Lösung");
    await app.press(german.Print!);
    await app.pagesAreSet();
    const pdf = await app.save(german["Download {type}"]!.replace("{type}", "PDF"));
    expect(textOf(pdf)).toContain("Kürzeste Lösung");

    await app.field(german.Language!).selectOption("en");
    await page.reload();
    await app.press("Play");
    await expect(app.status("Verdict")).toContainText("Shortest solution");
  });
});

test("the buttons of a game fit a narrow phone in every language", async ({ app, page }) => {
  await app.visit();
  for (const tag of catalogueTags()) {
    await page.locator(".top select").selectOption(tag);
    await expect(page.locator("html")).toHaveAttribute("lang", tag);
    for (const button of await page.locator(".controls button, nav button").all()) {
      await expect(button, tag).toBeInViewport({ ratio: 1 });
      expect(await button.evaluate((own) => own.scrollWidth <= own.clientWidth), tag).toBe(true);
    }
  }
});
