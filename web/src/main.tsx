// The entry point. It starts the whole app, or in a frame of another page only the board.

import { frame } from "./embed/frame";
import { startEmbedded } from "./embed/start";
import { board } from "./engine/engine";
import icon from "./icon.svg?raw";
import { startApp } from "./start";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/play.css";
import "./styles/panels.css";
import "./styles/projects.css";

const iconLink = document.querySelector("link[rel=icon]");
iconLink?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);

// The engine is the largest part of the first download, so it is fetched before all else. If that
// fails, the first call that needs it reports the failure.
board.run(() => Promise.resolve()).catch(() => undefined);

// The mode `embed` builds a page that has only the board, and none of the code for the rest.
void (import.meta.env.MODE === "embed" || frame ? startEmbedded() : startApp());
