// What every page needs first: its styles, its icon and the small engine.

import { board } from "./engine/engine";
import icon from "./icon.svg?raw";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/panels.css";

const iconLink = document.querySelector("link[rel=icon]");
iconLink?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);

// The engine is the largest part of the first download, so it is fetched before all else. If that
// fails, the first call that needs it reports the failure.
board.run(() => Promise.resolve()).catch(() => undefined);
