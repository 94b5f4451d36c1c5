// Every test fails on an error in the page, and on a request to any other site.

import { test as base, expect } from "@playwright/test";

import { App } from "./app";
import { ADDRESS } from "./browsers";

export const test = base.extend<{ app: App }>({
  app: async ({ page, context, hasTouch }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("page", (other) => other.on("pageerror", (error) => faults.push(error.message)));
    page.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(ADDRESS)) faults.push(url);
    });
    await use(new App(page, hasTouch));
    expect(faults).toEqual([]);
  },
});

export { expect };
