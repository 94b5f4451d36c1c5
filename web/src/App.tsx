// The frame of the app: the header with its tabs, the current view, and the dialog of levels.

import type { VNode } from "preact";

import icon from "./icon.svg?raw";
import { LevelsDialog } from "./levels/LevelsDialog";
import { openFiles, source } from "./levels/opening";
import { EmbeddedView, PlayView } from "./play/PlayView";
import { PrintView } from "./print/PrintView";
import { SetUpView } from "./setup/SetUpView";
import { ShareView } from "./share/ShareView";
import { collection } from "./state/collection";
import { VIEWS, about, isEmbedded, show, view } from "./state/level";
import { isDark, toggleScheme } from "./state/scheme";
import { Button, Icon } from "./ui/Button";
import { Notices } from "./ui/Notices";
import { Picture } from "./ui/Picture";

/** The icon and the component of each view. */
const PAGES = {
  Play: { icon: "play", Page: PlayView },
  "Set up": { icon: "pencil", Page: SetUpView },
  Print: { icon: "print", Page: PrintView },
  Share: { icon: "share", Page: ShareView },
} as const;

/** Opens files that are dropped on the page. Cancelling `dragover` is what allows the drop. */
function acceptDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type === "drop") void openFiles([...event.dataTransfer.files]);
}

export function App(): VNode {
  const level = about.value;
  const { Page } = PAGES[view.value];
  const collected = collection.value.length;

  if (isEmbedded) {
    return (
      <main class="embedded">
        {level && <EmbeddedView level={level} />}
        <Notices />
      </main>
    );
  }
  return (
    <div class="app" onDragOver={acceptDrop} onDrop={acceptDrop}>
      <header class="top">
        <h1>
          <Picture svg={icon} alt="" />
          stepbook
        </h1>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <button
              key={name}
              aria-current={name === view.value && "page"}
              onClick={() => show(name)}
            >
              <Icon name={PAGES[name].icon} />
              {name}
              {name === "Print" && collected > 0 && <b aria-hidden="true">{collected}</b>}
            </button>
          ))}
        </nav>
        <div class="row">
          <Button icon="levels" onClick={() => (source.value = "packs")}>
            Levels
          </Button>
          <Button
            icon="moon"
            label="Dark colours"
            isPressed={isDark.value}
            onClick={toggleScheme}
          />
        </div>
      </header>
      <main>
        {level ? <Page level={level} /> : <p class="loading">Loading the board…</p>}
        {source.value ? <LevelsDialog /> : <Notices />}
      </main>
    </div>
  );
}
