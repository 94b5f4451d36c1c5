// The strategy article in `examples/`, built with Hugo and with the packed npm package.

import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { type Frame, type Page, expect, test } from "@playwright/test";

import { PHONE } from "./support/browsers";
import { own, stepbook, write } from "./support/command";

const web = path.join(import.meta.dirname, "..");
const SITE = "http://blog.test/";

function inOwnFolder(program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd: own(""), encoding: "utf8", stdio: "pipe" });
}

/** Builds the example as its `hugo.toml` says, and shows the result. */
async function openWithHugo(page: Page): Promise<void> {
  for (const name of ["posts", "layouts", "hugo.toml"]) {
    cpSync(path.join(web, "../examples/strategy", name), own(name), { recursive: true });
  }
  const command = /stepbook (markdown .*)/.exec(readFileSync(own("hugo.toml"), "utf8"))![1]!;
  stepbook(...command.split(" "));
  inOwnFolder("hugo", "--panicOnWarning");

  await page.route(`${SITE}**`, (route) => {
    const name = route.request().url().slice(SITE.length) || "index.html";
    return route.fulfill({ path: own(`public/${name}`) });
  });
  await page.goto(SITE);
}

/** Installs the tarball, with these other packages, in the test's folder, which has no others. */
function installPackage(...others: string[]): void {
  const tarball = readdirSync(path.join(web, "packed")).find((name) => name.endsWith(".tgz"))!;
  const { devDependencies } = JSON.parse(readFileSync(path.join(web, "package.json"), "utf8")) as {
    devDependencies: Record<string, string>;
  };
  const packages = others.map((name) => `${name}@${devDependencies[name]}`);
  write("package.json", '{ "type": "module" }');
  inOwnFolder("npm", "install", "--prefer-offline", path.join(web, "packed", tarball), ...packages);
}

function node(script: string): unknown {
  return JSON.parse(inOwnFolder(process.execPath, write("script.js", script)));
}

/** A hash of each file in a folder, by its name. */
function filesIn(folder: string): Record<string, string> {
  const hashOf = (name: string): string => hash("sha256", readFileSync(own(`${folder}/${name}`)));
  return Object.fromEntries(readdirSync(own(folder)).map((name) => [name, hashOf(name)]));
}

/** The size in pixels of the smallest text that a frame shows, in its HTML or its pictures. */
function smallestText(frame: Frame): Promise<number> {
  return frame.evaluate(async () => {
    const tree = document.querySelector(".stepbook-player")?.shadowRoot ?? document;
    const shown = [...tree.querySelectorAll("*")].filter((element) => element.checkVisibility());
    const sizes = [];
    for (const element of shown) {
      let svg = element.matches("svg[role=img]") ? element.outerHTML : undefined;
      if (element instanceof HTMLImageElement && element.src.endsWith(".svg")) {
        svg = await (await fetch(element.src)).text();
      }
      if (svg !== undefined) {
        const [, width, height] = /viewBox="0 0 (\S+) ([^"]+)"/.exec(svg)!.map(Number);
        const box = element.getBoundingClientRect();
        const zoom = Math.min(box.width / width!, box.height / height!);
        // Only text is scaled, and its outlines have 100 units to the em.
        for (const [, scale] of svg.matchAll(/scale\(([\d.]+)\)/g))
          sizes.push(100 * +scale! * zoom);
      } else if (element instanceof HTMLElement && element.innerText !== "") {
        sizes.push(parseFloat(getComputedStyle(element).fontSize));
      }
    }
    return Math.min(...sizes);
  });
}

test("the command and the npm package give the article the same pictures @desktop", async ({
  page,
}) => {
  await openWithHugo(page);
  const shown = await page
    .locator("main img")
    .evaluateAll((all: HTMLImageElement[]) => all.map(({ src, alt }) => ({ src, alt })));
  expect(shown).toHaveLength(13);

  installPackage("remark");
  const made = node(`
    import { readFileSync } from "node:fs";
    import { remark } from "remark";
    import stepbook from "stepbook/remark";

    const processor = remark().use(stepbook, { theme: "auto", assets: "by-npm" });
    const tree = await processor.run(processor.parse(readFileSync("posts/level-32.md")));
    const nodes = tree.children.flatMap((block) => block.children ?? []);
    const images = nodes.filter(({ type }) => type === "image");
    console.log(JSON.stringify(images.map(({ url, alt }) => ({ src: new URL(url, "${SITE}"), alt }))));
  `);
  expect(made).toEqual(shown);
  expect(filesIn("by-npm")).toEqual(filesIn("static/boards"));
});

test("the article can be read on a phone, in light and in dark @desktop", async ({ browser }) => {
  for (const colorScheme of ["light", "dark"] as const) {
    const page = await browser.newPage({
      ...PHONE,
      viewport: { width: 375, height: 667 },
      colorScheme,
    });
    await openWithHugo(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

    const player = page.frameLocator("iframe");
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await expect(player.getByText("bd1").first()).toBeHidden();
    await player.getByRole("button", { name: "Show the solution" }).tap();
    await expect(player.getByRole("button", { name: "Play" })).toBeVisible();
    for (const frame of page.frames()) {
      const size = await smallestText(frame);
      expect(size).toBeGreaterThanOrEqual(11);
      expect(size).toBeLessThan(16);
    }
    await page.close();
  }
});

test("the npm package runs a job, has types, and names a bad block's line @desktop", () => {
  installPackage("remark", "@mdx-js/mdx");
  write("level.txt", "...a\nxx.a\n....\n....\n");
  const told = node(`
    import { compile } from "@mdx-js/mdx";
    import { remark } from "remark";
    import { run } from "stepbook";
    import stepbook from "stepbook/remark";

    const block = (keys) => "~~~level\\nfrom: level.txt\\n" + keys + "\\n~~~\\n";
    const quoted = block("highlight: q").replaceAll(/^/gm, "> ");
    const bad = remark().use(stepbook).process({ path: "a.md", value: "# A\\n\\n" + quoted });
    const mdx = block("caption: '{exit()} <b>'") + block("player: true");
    const { files } = run({ product: "solve", levels: "level.txt", format: "moves" });
    console.log(JSON.stringify({
      moves: Buffer.from(files[0].bytes).toString(),
      error: await bad.catch(({ message }) => message),
      unclosed: await remark().use(stepbook).process("~~~level\\nxx.\\n\\nWords").catch(String),
      compiled: String(await compile(mdx, { remarkPlugins: [stepbook] })),
    }));
  `) as Record<string, string>;
  expect(told.moves).toBe(stepbook("solve", "level.txt", "--format", "moves"));
  expect(told.error).toMatch(/no piece or cell `q`.*a\.md:5:/s);
  expect(told.unclosed).toContain("no closing fence");
  expect(told.compiled).toContain('alt: "{exit()} <b> – ');
  expect(told.compiled).toContain("iframe");
  expect(existsSync(own("public/boards"))).toBe(true);

  const typed = `
    import { run } from "stepbook";
    import stepbook, { type Options } from "stepbook/remark";
    export const plugin: [typeof stepbook, Options] = [stepbook, { theme: "auto" }];
    export const bytes: Uint8Array = run({ product: "diagram", highlight: ["o"] }).files[0].bytes;
    // @ts-expect-error There is no such theme.
    run({ product: "diagram", theme: "pink" });
  `;
  const tsc = path.join(web, "node_modules/typescript/bin/tsc");
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext"];
  inOwnFolder(process.execPath, tsc, ...options, write("typed.ts", typed));
});
