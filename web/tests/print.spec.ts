// Projects give the pages of the command, whichever of the two they were made with.

import { cpSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";

import forms from "../generated/forms.json" with { type: "json" };
import type { App } from "./support/app";
import { own, pagesOf, stepbook, textOf, unpack, write } from "./support/command";
import { LEVEL_32 } from "./support/levels";
import { expect, test } from "./support/test";

const examples = path.join(import.meta.dirname, "../../examples");

/** The bytes of all files in a folder of the test's, as text, by their paths. */
function filesIn(folder: string): Record<string, string> {
  const entries = readdirSync(own(folder), { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile() && !entry.name.startsWith("."));
  const read = paths.map(({ parentPath, name }) => path.join(parentPath, name));
  return Object.fromEntries(
    read.map((file) => [path.relative(own(folder), file), readFileSync(file, "latin1")]),
  );
}

/** The contents of all that the open project downloads. */
async function downloadsOf(app: App): Promise<string[]> {
  await app.pane("Pages");
  await app.pagesAreSet();
  const button = (await app.button(/^Download /).textContent())!;
  const file = await app.save(button);
  if (button !== "Download all") return [readFileSync(file, "latin1")];
  unpack(file, "downloaded");
  return Object.values(filesIn("downloaded")).sort();
}

/** Saves the open project, and holds its downloads to what the command builds of that. */
async function expectSameAsCommand(app: App, job = "book.yaml"): Promise<void> {
  const downloads = await downloadsOf(app);
  unpack(await app.save("Save the project"), "saved");
  const printed = stepbook("build", `saved/${job}`);
  const written = Object.entries(filesIn("")).filter(([name]) => /^(saved\/)?output\//.test(name));
  const built =
    written.length > 0
      ? written.map(([, bytes]) => bytes)
      : [Buffer.from(printed).toString("latin1")];
  // A difference between whole files would fill the report.
  expect(built.sort().map((bytes, index) => bytes === downloads[index])).toEqual(
    downloads.map(() => true),
  );
}

test.beforeEach(({ app }) => app.visit());

test.describe("a project from the app gives the command's files", () => {
  for (const button of ["New worksheet", "New deck", "New set of levels", "New solution sheets"]) {
    test(button, async ({ app }) => {
      await app.start(button, "sampler");
      await app.fill("starter", [3, 1]);
      await expectSameAsCommand(app);
    });
  }

  test("New book", { tag: "@main" }, async ({ app, page }) => {
    await app.start("New book", "deck");
    await app.press("Add a chapter");
    await app.type("Name of the chapter", "Warm-up");
    await app.type("Text before its puzzles", "Look **twice**");
    await app.fill("starter", [50, 1, 30, 2]);

    await app.allSettings();
    await app.type("Title", "Jams #2: “more”");
    await app.type("Dedication", "Sam");
    await app.type("Introduction", "Hello");
    await app.field("Hints").selectOption("ladder");
    await app.field("QR codes to play").check();
    await app.type("Paper", "6x9in");
    await app.choose("Paperback");
    await app.choose("Boats");
    await app.field("Binding").selectOption("kdp");
    await app.type("Text on the back", "Fun");
    stepbook("diagram", "--board", LEVEL_32, "--dpi", "1200", "-o", "front.png");
    await page
      .getByRole("group", { name: "Cover picture" })
      .getByLabel("Choose a file…")
      .setInputFiles(own("front.png"));
    await app.button("Remove “front.png”").waitFor();
    // A booklet has no such cover, which comes back whole with the press.
    await app.field("Binding").selectOption("booklet");
    await expect(app.field("Text on the back")).toHaveCount(0);
    await app.field("Binding").selectOption("kdp");
    await expect(app.field("Text on the back")).toHaveValue("Fun");
    await expect(app.button("Remove “front.png”")).toBeVisible();

    await expectSameAsCommand(app);
    expect(textOf(own("saved/output/book.pdf"))).toMatch(/Jams ?#2[^]*Sam[^]*Hello[^]*twice/i);
    expect(readFileSync(own("saved/chapter-1.yaml"), "utf8").match(/(?<=id: '?)\d+/g)).toEqual([
      "50",
      "1",
      "30",
      "2",
    ]);
  });
});

/** A job for each product, with keys that the app has no control for, and the files that it names. */
const JOBS: Record<string, string> = {
  book: "lang: pl\nlevels: {from: mine, unique: true}\nchapters:\n- generate: {length: 4..6, count: 2}",
  worksheet: "paper: a5\nlevels: {from: starter, length: 4..9}\nclass: class.csv\nwith-key: yes",
  cards: "paper: a4\ntemplate: [kids, mine.tpl]\nlevels: mine\ncard-size: tarot",
  sheet: "levels: mine/2.txt\nslides: true",
  diagram: "levels: mine/2.txt\nlabels: {f3: gap}\nhighlight: [a]",
  graph: "levels: mine/2.txt\ndepth: 2",
  markdown: "from: posts",
  solve: "levels: mine\nformat: csv",
  check: "levels: mine/2.txt\nsolution: ad3 xr5",
  compare: "levels: mine/2.txt\nsearch: [bfs, astar]\nformat: csv",
  generate: "kind: planks\ndifficulty: beginner\ncount: 2",
  convert: "levels: mine\nto: classic",
};
const FILES = {
  "mine/2.txt": "...a../...a../xx.a../....../....../......",
  "mine/10.txt": LEVEL_32,
  "class.csv": "name,length\nAnn,4..6\nBo,7..9\n",
  "mine.tpl": "text: {title: 20pt}\n",
  "posts/one.md": `# One\n\n\`\`\`level\n${LEVEL_32}\n\`\`\`\n`,
};

test.describe("a project for the command opens with nothing left out", () => {
  for (const { product } of forms) {
    test(product, async ({ app }) => {
      const paper = product === "book" ? "paper: a4\n" : "";
      const job = `# Written by hand.\nproduct: ${product}\n${paper}${JOBS[product]!}\n`;
      for (const [name, text] of Object.entries({ ...FILES, "job.yaml": job }))
        write(`given/${name}`, text);
      await app.open(own("given"), "Open a folder…");
      await expect(app.field("Name of the project")).toHaveValue("given");

      if (product === "compare") {
        // Its table has times, which differ from run to run.
        expect(await downloadsOf(app)).toEqual([expect.stringMatching(/bfs[^]*astar/)]);
        unpack(await app.save("Save the project"), "saved");
      } else {
        await expectSameAsCommand(app, "job.yaml");
      }
      expect(filesIn("saved")).toMatchObject(filesIn("given"));
      if (product === "book") expect(filesIn("saved")["job.levels.yaml"]).toContain("board");
    });
  }

  test("the example, whose comments and other edition outlast an edit", async ({ app }) => {
    cpSync(path.join(examples, "gridlock"), own("given"), { recursive: true });
    await app.open(own("given"), "Open a folder…");
    await expect(app.items("Chapters")).toHaveCount(5);
    await app.pane("Settings");
    await expect(app.field("Introduction")).toHaveValue(
      readFileSync(own("given/en/introduction.md"), "utf8"),
    );
    await app.type("Title", "Logjam");
    await expectSameAsCommand(app);

    const { "book.yaml": job, ...others } = filesIn("given");
    expect(filesIn("saved")).toMatchObject({
      ...others,
      "book.yaml": job!.replace("en: Gridlock", "en: Logjam"),
    });
  });
});

test("a pasted class gets its sheets and the key in one download", async ({ app }) => {
  await app.start("New worksheet", "junior");
  await app.pane("Settings");
  await app.type("Class list", "Lee, Ann\nZoë\nBo");
  expect(unpack(await app.download("Download all"), "class")).toEqual([
    "Worksheet-key.pdf",
    "Worksheet.pdf",
  ]);
  expect(textOf(own("class/Worksheet.pdf"))).toMatch(/Lee, Ann[^]*Zoë[^]*Bo/);
  expect(textOf(own("class/Worksheet-key.pdf"))).toContain("Zoë");
});

test("a class with difficulties needs no headings, and too few levels have a way on", async ({
  app,
  page,
}) => {
  await app.start("New worksheet");
  await app.fill("starter", [1, 2, 3, 4, 5, 6]);
  await app.pane("Settings");
  await app.type("Class list", "Amy Jones\tBeginner\nBen Smith\tbeginner");
  await expect(page.getByRole("alert")).toContainText("Class list, line 1: Different sheets");
  await app.press("Give all pupils the same sheet");
  unpack(await app.download("Download all"), "class");
  await expect(page.getByText("2 at Beginner")).toBeVisible();
  expect(textOf(own("class/Worksheet.pdf"))).toMatch(/Amy Jones\n[^]*Ben Smith\n/);
});

test("each project has its own settings, and its files their own names", async ({ app, page }) => {
  await app.start("New book", "deck");
  await app.type("Name of the project", "A very long name ".repeat(5));
  await app.pane("Settings");
  await app.type("Paper", "6x9in");
  await app.field("Binding").selectOption("kdp");
  expect(unpack(await app.download("Download all"), "book")).toHaveLength(2);

  await app.pane("Settings");
  await app.type("Paper", "napkin");
  await expect(page.getByRole("alert")).toContainText("Paper: “napkin” is not a paper");
  await app.start("New worksheet", "junior");
  stepbook("worksheet", "junior", "-o", "own.pdf");
  expect(pagesOf(await app.download("PDF"))).toEqual(pagesOf(own("own.pdf")));
});

test("a picture for a blog comes as the command draws it", async ({ app }) => {
  await app.paste("...a../...a../xx.a../....../....../......");
  await expect(app.status("Verdict")).toContainText("2 moves");
  await app.press("Print");
  await app.choose("Picture");
  await app.pane("Settings");
  await app.type("Width in pixels", "300");
  expect(readFileSync(await app.download("PNG")).readUInt32BE(16)).toBe(300);
  await app.pane("Settings");
  await app.field("Shows").selectOption("animate");
  expect(readFileSync(await app.download("GIF"), "latin1")).toMatch(/^GIF89a/);
  expect(readFileSync(await app.download("HTML"), "utf8")).toContain("Move 2 of 2");
});

test("Chinese gets its font, which the command then has too", async ({ app }) => {
  await app.start("New solution sheets");
  await app.fill("starter", [1]);
  await app.pane("Settings");
  await app.field("Language of the pages").selectOption("zh");
  await app.pane("Files");
  await app.button("NotoSansSC.ttf").waitFor();
  await expectSameAsCommand(app);
  expect(textOf(own("saved/output/book-zh.pdf"))).toContain("最短");
  await expect(app.status("Warnings")).toBeEmpty();
});

test("a level without a solution is named, and left out only on request", async ({ app, page }) => {
  await app.paste("title: Stuck\nkind: tiles\nboard: 2 1 3/4 5 0");
  await expect(app.status("Verdict")).toContainText("No solution");
  await app.press("Add to a project");
  await app.press("New deck");
  await app.fill("tiles");
  await expect(app.status("Warnings")).toContainText("No solution was found for “Stuck”.");
  await expect(page.getByRole("alert")).toContainText("“Leave out unsolved levels”");
  await app.press("Leave out unsolved levels");
  expect(textOf(await app.download("Download PDF"))).not.toContain("Stuck");
});

test("a book that its press would refuse is downloaded only as a draft", async ({ app }) => {
  await app.start("New book");
  await app.fill("starter", [1]);
  await app.pane("Settings");
  await app.field("Binding").selectOption("kdp");
  await expect(app.status("Warnings").locator(".error")).toContainText(["needs at least 24"]);
  await app.pane("Pages");
  await expect(app.button("PDF")).toBeDisabled();
  await app.field("Download it as a draft").check();
  expect(textOf(await app.download("PDF"))).toContain("Contents");
});
