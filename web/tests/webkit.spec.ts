// The main path in WebKit, which is the engine of Safari and of every browser on an iPhone.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { By } from "selenium-webdriver";

import { ADDRESS } from "./support/browsers";
import { own, stepbook, textOf, unpack, write } from "./support/command";
import { WebKit } from "./support/webkit";

test("play, set up, share, and a book that is kept and printed", () =>
  WebKit.run(async (app) => {
    await test.step("play, with a reload halfway", async () => {
      await app.driver.get(ADDRESS);
      await app.expectStatus("Score", "shortest 4");
      await app.drag([4, 3], [4, 1]);
      await app.drag([2, 3], [4, 3]);
      await app.driver.navigate().refresh();
      await app.expectStatus("Score", "2 moves");
      await app.press("Hint");
      await app.expectStatus("Hints", "Hint 1");
      await app.drag([1, 2], [0, 2]);
      await app.drag([2, 0], [2, 4]);
      await app.expectStatus("Remark", "Solved in 4 moves");
    });

    await test.step("set up a level, and open its link", async () => {
      await app.press("Set up");
      await app.press("New");
      await app.expectStatus("Verdict", "1 move");
      await app.drag([1, 4], [2, 4]);
      await app.expectStatus("Verdict", "Shortest solution: 2 moves");
      await app.press("Share");
      const link = await (await app.field("Link")).getProperty("value");
      await app.driver.get("about:blank");
      await app.driver.get(link);
      await app.expectStatus("Score", "shortest 2");
    });

    await test.step("make a book with a picture among its files", async () => {
      await app.press("Shelf");
      await app.press("New book");
      await app.press("Add levels");
      await (await app.field("Pack")).findElement(By.css("[value=junior]")).click();
      await app.press("Add all");
      await app.press("Done");
      await app.choose("Settings");
      await (await app.field("Title")).sendKeys("Jams in WebKit");
      await app.choose("Files");
      write("empty", "");
      stepbook("diagram", "junior", "--level", "1", "-o", "front.png");
      await (await app.field("Add files…")).sendKeys(own("front.png"));
      await expect.poll(() => app.text(".workshop")).toContain("front.png");
      // Until a binary file is stored, the page asks before it is left. WebDriver would just leave.
      const mayLeave = 'return dispatchEvent(new Event("beforeunload", { cancelable: true }))';
      await expect.poll(() => app.driver.executeScript(mayLeave)).toBe(true);
    });

    await test.step("find it after a reload, with the pages of the command", async () => {
      await app.driver.navigate().refresh();
      const preview = await app.find(".paper[aria-busy=false] img");
      await expect.poll(() => preview.getProperty("naturalWidth")).toBeGreaterThan(0);
      const pdf = write("book.pdf", await app.save("Download PDF"));
      unpack(write("book.zip", await app.save("Save the project")), "saved");
      stepbook("build", "saved/book.yaml");
      expect(textOf(pdf)).toContain("Jams in WebKit");
      expect(readFileSync(pdf).equals(readFileSync(own("saved/output/book.pdf")))).toBe(true);
      expect(readFileSync(own("saved/front.png"))).toEqual(readFileSync(own("front.png")));
    });
  }));
