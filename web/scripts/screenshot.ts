// Renews the picture of the app in the README.

import { chromium } from "@playwright/test";
import { preview } from "vite";

import { App } from "../tests/support/app";
import { ADDRESS, CHROMIUM, PHONE, PORT } from "../tests/support/browsers";
import { enterLevel32 } from "../tests/support/levels";

const server = await preview({ preview: { port: PORT, strictPort: true } });
const browser = await chromium.launch(CHROMIUM);
const { height } = PHONE.viewport;

const desktop = new App(await browser.newPage({ viewport: { width: 1120, height } }), false);
await desktop.visit(ADDRESS);
await desktop.press("Hint");
await desktop.press("Tell me the move");
await desktop.button("Make this move").waitFor();
await desktop.page.mouse.move(0, 0);

const phone = new App(await browser.newPage({ ...PHONE, colorScheme: "dark" }), true);
await phone.visit(ADDRESS);
await enterLevel32(phone);
await phone.page.evaluate(() => scrollTo(0, 0));

const both = await browser.newPage({ viewport: { width: 1504, height } });
const shots = [await desktop.page.screenshot(), await phone.page.screenshot()];
const images = shots.map(
  (png) => `<img src="data:image/png;base64,${png.toString("base64")}" style="border-radius:16px">`,
);
await both.setContent(`<body style="margin:0;display:flex;gap:24px">${images.join("")}`);
await both.screenshot({ path: "../output/examples/app.png", omitBackground: true });
await browser.close();
await server.close();
