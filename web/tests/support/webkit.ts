// WebKitGTK through its own WebDriver server, since Playwright drives only a WebKit that it has
// patched. The browser has no headless mode, so it gets a virtual display.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { Builder, By, type WebDriver, type WebElement, until } from "selenium-webdriver";

import type { Square } from "./app";
import { PORT } from "./browsers";

/** In milliseconds. It only ends a test that hangs. */
const PATIENCE = 60_000;

export class WebKit {
  private constructor(readonly driver: WebDriver) {}

  /** Does some work in a fresh browser, and ends the browser whatever comes of that. */
  static async run(work: (browser: WebKit) => Promise<void>): Promise<void> {
    const port = PORT + 100 + test.info().workerIndex;
    const address = `http://127.0.0.1:${port}`;
    const server = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, LANGUAGE: "en_GB", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    });
    try {
      await expect(() => fetch(`${address}/status`)).toPass({ timeout: PATIENCE });
      const driver = await new Builder()
        .usingServer(address)
        .withCapabilities({ browserName: "MiniBrowser" })
        .build();
      await driver.manage().window().setRect({ width: 1200, height: 900 });
      await work(new WebKit(driver)).finally(() => driver.quit());
    } finally {
      process.kill(-server.pid!);
    }
  }

  find(selector: string): Promise<WebElement> {
    return this.driver.wait(until.elementLocated(By.css(selector)), PATIENCE);
  }

  /** The text of the first element that matches, or nothing if there is none. */
  text(selector: string): Promise<string> {
    const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
    return this.driver.executeScript(script, selector);
  }

  async expectStatus(name: string, text: string): Promise<void> {
    await expect.poll(() => this.text(`[role=status][aria-label="${name}"]`)).toContain(text);
  }

  /** Presses the button with this name, as soon as it can be pressed. */
  async press(name: string): Promise<void> {
    const named = `normalize-space()="${name}" or @aria-label="${name}"`;
    const button = By.xpath(`//button[not(@disabled)][${named}]`);
    await expect(() => this.driver.findElement(button).click()).toPass({ timeout: PATIENCE });
  }

  /** Chooses the radio button with this name in a project on a wide screen. */
  choose(name: string): Promise<void> {
    const label = `//*[@class="wide-tabs"]//label[normalize-space()="${name}"]`;
    return this.driver.findElement(By.xpath(label)).click();
  }

  /** The control that has this label. */
  field(label: string): Promise<WebElement> {
    const script = `return [...document.querySelectorAll("label")].find(
      (label) => [label, label.firstChild].some((node) => node.textContent.trim() === arguments[0]),
    )?.control`;
    return this.driver.wait(() => this.driver.executeScript<WebElement>(script, label), PATIENCE);
  }

  /** Drags from one square to another, and waits for the board to show it. */
  async drag(from: Square, to: Square): Promise<void> {
    const picture = (): Promise<string> =>
      this.driver.executeScript("return document.querySelector('svg.board .layers').innerHTML");
    const before = await picture();
    const [start, end] = [await this.spot(from), await this.spot(to)];
    await this.driver.actions().move(start).press().move(end).release().perform();
    await expect.poll(picture).not.toBe(before);
  }

  private spot(square: Square): Promise<{ x: number; y: number }> {
    return this.driver.executeScript(
      `const [row, column] = arguments[0];
      const board = document.querySelector("svg.board");
      const [left, top, pitch] = board.dataset.grid.split(" ").map(Number);
      const point = new DOMPoint(left + column * pitch, top + row * pitch);
      const { x, y } = point.matrixTransform(board.getScreenCTM());
      return { x: Math.round(x), y: Math.round(y) };`,
      square,
    );
  }

  /** Presses a button, and gives the bytes that it hands to the browser as a download. */
  async save(name: string): Promise<Buffer> {
    // The browser would ask where to put the file, in a window that WebDriver cannot reach.
    await this.driver.executeScript(`
      window.saved = undefined;
      HTMLAnchorElement.prototype.click = async function () {
        const reader = new FileReader();
        reader.onload = () => (window.saved = reader.result.split(",")[1]);
        reader.readAsDataURL(await (await fetch(this.href)).blob());
      };`);
    await this.press(name);
    const saved = (): Promise<string> => this.driver.executeScript("return window.saved");
    return Buffer.from(await this.driver.wait(saved, PATIENCE), "base64");
  }
}
