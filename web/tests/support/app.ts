// The app as a user handles it: by finger on a phone, and else by mouse.

import { mkdirSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import {
  type CDPSession,
  type FrameLocator,
  type Locator,
  type Page,
  expect,
} from "@playwright/test";

import { FIREFOX } from "./browsers";

export type Square = [row: number, column: number];
type Spot = { x: number; y: number };

export class App {
  private touchscreen?: CDPSession;

  constructor(
    readonly page: Page,
    readonly isTouch: boolean,
    readonly root: Page | FrameLocator | Locator = page,
  ) {}

  get board(): Locator {
    return this.root.locator("svg.board");
  }

  status(name: "Verdict" | "Score" | "Remark" | "Hints" | "Warnings"): Locator {
    return this.root.getByRole("status", { name });
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  field(label: string): Locator {
    return this.root.getByLabel(label, { exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    await (this.isTouch ? this.button(name).tap() : this.button(name).click());
  }

  async choose(name: string | RegExp): Promise<void> {
    await this.root.getByRole("radio", { name, exact: true }).check();
  }

  async type(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  async visit(address = ""): Promise<void> {
    await this.page.goto(address);
    await expect(this.board).toBeVisible();
  }

  async paste(text: string): Promise<void> {
    if (!(await this.root.getByRole("dialog").isVisible())) await this.press("Levels");
    await this.choose("Text or file");
    await this.field("Paste a board, a level file or a link").fill(text);
    await this.press("Read the text");
  }

  /** Opens a level of a built-in pack. */
  async play(pack: string, level: RegExp): Promise<void> {
    await this.press("Levels");
    await this.field("Pack").selectOption(pack);
    await this.changing(() =>
      this.root.getByRole("dialog").getByRole("button", { name: level }).first().click(),
    );
  }

  /** Starts a project with one of the shelf's buttons, and gives it the levels of any pack. */
  async start(button: string, pack?: string): Promise<void> {
    await this.press("Shelf");
    await this.press(button);
    if (pack) await this.fill(pack);
  }

  /** Adds a pack, or those of its levels that have these numbers, to the first list on show. */
  async fill(pack: string, numbers?: number[]): Promise<void> {
    await this.button("Add levels").first().click();
    await this.field("Pack").selectOption(pack);
    for (const number of numbers ?? []) await this.press(`Add “Level ${number}”`);
    if (!numbers) await this.press("Add all");
    await this.press("Done");
  }

  /** Shows a part of a project. On a wide screen, its pages are always on show. */
  async pane(name: "Puzzles" | "Settings" | "Files" | "Pages"): Promise<void> {
    await this.root.locator(".workshop").waitFor();
    if (await this.root.getByRole("radio", { name, exact: true }).isVisible())
      await this.choose(name);
  }

  /** Shows a project's settings, the rare ones too. */
  async allSettings(): Promise<void> {
    await this.pane("Settings");
    await this.root
      .locator(".forms details")
      .evaluateAll((all) => all.forEach((own) => own.setAttribute("open", "")));
  }

  /** The items of a list, such as "Projects" or "Puzzles". */
  items(list: string): Locator {
    return this.root.getByRole("list", { name: list, exact: true }).locator("> li");
  }

  /** Opens files, or one folder, from the shelf. */
  async open(paths: string | string[], picker = "Open files…"): Promise<void> {
    await this.press("Shelf");
    await this.field(picker).setInputFiles(paths);
  }

  /** Does something, and waits for the board to show it. */
  async changing(action: () => Promise<unknown>): Promise<void> {
    const picture = (): Promise<string> => this.board.locator(".layers").innerHTML();
    const before = await picture();
    await action();
    await expect.poll(async () => (await picture()) !== before, { intervals: [20] }).toBe(true);
    await expect(this.board.locator(".layers > [transform]")).toHaveCount(0);
  }

  /** A square, or with fractions a point between the middles of squares. */
  async spot(where: Square | Locator): Promise<Spot> {
    if (!Array.isArray(where)) {
      const { x, y, width, height } = (await where.boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    }
    const corner = (await this.board.boundingBox())!;
    const within = await this.board.evaluate((svg: SVGSVGElement, [row, column]) => {
      const [x, y, pitch] = svg.dataset.grid!.split(" ").map(Number) as [number, number, number];
      const point = new DOMPoint(x + column * pitch, y + row * pitch).matrixTransform(
        svg.getScreenCTM()!,
      );
      const { left, top } = svg.getBoundingClientRect();
      return { x: point.x - left, y: point.y - top };
    }, where);
    return { x: corner.x + within.x, y: corner.y + within.y };
  }

  async drag(from: Square | Locator, to: Square | Locator): Promise<void> {
    await this.board.scrollIntoViewIfNeeded();
    await this.stroke(await this.spot(from), await this.spot(to));
  }

  async tap(where: Square | Locator): Promise<void> {
    await this.drag(where, where);
  }

  /** `rest` is the time, in milliseconds, for which the pointer stays at each point on its way. */
  async stroke(from: Spot, to: Spot, rest = 0): Promise<void> {
    const isTap = from.x === to.x && from.y === to.y;
    const way = (isTap ? [] : [0.25, 0.5, 0.75, 1]).map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    if (this.isTouch) {
      const screen = (this.touchscreen ??= await this.page.context().newCDPSession(this.page));
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
      for (const at of way) {
        await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [at] });
        if (rest) await this.page.waitForTimeout(rest);
      }
      await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      return;
    }
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    for (const { x, y } of way) {
      await this.page.mouse.move(x, y);
      if (rest) await this.page.waitForTimeout(rest);
    }
    await this.page.mouse.up();
  }

  async pagesAreSet(): Promise<void> {
    await expect(this.root.locator(".paper")).toHaveAttribute("aria-busy", "false");
  }

  /** Presses a button once the pages are set, and gives the path of the file that it saves. */
  async download(name: string): Promise<string> {
    await this.pane("Pages");
    await this.pagesAreSet();
    return this.save(name);
  }

  /** Presses a button, and gives the path of the file that it saves. */
  async save(name: string): Promise<string> {
    if (this.page.context().browser()?.browserType().name() === "firefox")
      return this.watchFolder(name);
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return download.path();
  }

  /** Firefox ESR tells Playwright of no download. It writes to a `.part` file first. */
  private async watchFolder(name: string): Promise<string> {
    const files = (): string[] =>
      readdirSync(FIREFOX.downloadsPath).map((file) => path.join(FIREFOX.downloadsPath, file));
    mkdirSync(FIREFOX.downloadsPath, { recursive: true });
    const before = files();
    const added = (): string[] => files().filter((file) => !before.includes(file));
    const isWhole = (file: string): boolean => !file.endsWith(".part") && statSync(file).size > 0;
    await this.press(name);
    await expect.poll(() => added().map(isWhole)).toEqual([true]);
    return added()[0]!;
  }
}
