// The entry point. It renders the app, opens the first level, and sets the app up for use offline.

import { render } from "preact";

import icon from "./icon.svg?raw";
import { App } from "./App";
import { isEmbedded, start } from "./state/level";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panels.css";

/** How long, in milliseconds, the service worker waits after the app has started. */
const SERVICE_WORKER_DELAY = 2000;

function registerServiceWorker(): void {
  const isWanted = import.meta.env.MODE === "production" && !isEmbedded;
  if (!isWanted || !("serviceWorker" in navigator)) return;

  // The service worker fetches the large engine too, which must not hold up the first board.
  setTimeout(() => {
    void navigator.serviceWorker.register("sw.js").catch(console.warn);
  }, SERVICE_WORKER_DELAY);
}

const iconLink = document.querySelector("link[rel=icon]");
iconLink?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);

render(<App />, document.getElementById("app")!);
void start().then(registerServiceWorker);
