import { render } from "preact";

import icon from "./icon.svg?raw";
import { App } from "./App";
import { isEmbedded, start } from "./state/level";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panels.css";

document
  .querySelector("link[rel=icon]")
  ?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);
render(<App />, document.getElementById("app")!);

void start().then(() => {
  if (import.meta.env.MODE !== "production" || isEmbedded || !("serviceWorker" in navigator))
    return;
  // It fetches the large engine too, which must not hold up the first board.
  setTimeout(() => void navigator.serviceWorker.register("sw.js").catch(console.warn), 2000);
});
