// The frame of the app: the header with its tabs, the current view, and the dialogs.

import type { FunctionComponent, VNode } from "preact";

import type { About } from "../generated/board";
import icon from "./icon.svg?raw";
import { LANGUAGES, chosenLanguage, language, t, words } from "./language/language";
import { PlayView } from "./play/PlayView";
import { levelsDialog, levelsToAdd, scanDialog, scanPicture } from "./state/dialogs";
import { type View, about, isLinkBroken, openUsualLevel, show, view } from "./state/level";
import { complain } from "./state/notices";
import { isDark, toggleScheme } from "./state/scheme";
import { StorageTrouble } from "./store/StorageTrouble";
import { Button, Icon, type IconName } from "./ui/Button";
import { lazy } from "./ui/lazy";
import { Notices } from "./ui/Notices";
import { Picture } from "./ui/Picture";

// Only Play is in the first download.
const SetUpView = lazy(async () => (await import("./setup/SetUpView")).SetUpView);
const PrintView = lazy(async () => (await import("./print/PrintView")).PrintView);
const ShareView = lazy(async () => (await import("./share/ShareView")).ShareView);
const ShelfView = lazy(async () => (await import("./shelf/ShelfView")).ShelfView);
const LevelsDialog = lazy(async () => (await import("./levels/LevelsDialog")).LevelsDialog, true);
const AddDialog = lazy(async () => (await import("./shelf/AddDialog")).AddDialog, true);
const ScanDialog = lazy(async () => (await import("./scan/ScanDialog")).ScanDialog, true);

interface Tab {
  name: string;
  icon: IconName;
  /** The view of the current level. The shelf needs no level, and has none. */
  Page?: FunctionComponent<{ level: About }>;
}

const TABS: Record<View, Tab> = {
  play: { name: words("Play"), icon: "play", Page: PlayView },
  setUp: { name: words("Set up"), icon: "pencil", Page: SetUpView },
  print: { name: words("Print"), icon: "print", Page: PrintView },
  share: { name: words("Share"), icon: "share", Page: ShareView },
  shelf: { name: words("Shelf"), icon: "shelf" },
};

/** Opens files that are dropped on the page. Cancelling `dragover` is what allows the drop. */
function acceptDrop(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  if (event.type !== "drop") return;
  // The browser empties the event's data as soon as this function returns.
  const dropped = [...event.dataTransfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
  import("./levels/opening").then(({ openFiles }) => openFiles(dropped)).catch(complain);
}

function CurrentView(): VNode {
  const { Page } = TABS[view.value];
  if (!Page) return <ShelfView />;
  if (about.value) return <Page level={about.value} />;
  if (!isLinkBroken.value) return <p class="loading">{t("Loading…")}</p>;
  return (
    <div class="loading stack">
      <p role="alert">
        {t(
          "This link was cut short or mistyped, so its puzzle cannot be opened. Copy the whole of it again.",
        )}
      </p>
      <Button onClick={openUsualLevel}>{t("Play another level")}</Button>
    </div>
  );
}

function LanguageButton(): VNode {
  return (
    <label class="button picker" title={t("Language")}>
      <Icon name="globe" />
      <select
        aria-label={t("Language")}
        value={language.value.tag}
        onChange={(event) => chosenLanguage.set(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function App(): VNode {
  return (
    <div class="app" onDragOver={acceptDrop} onDrop={acceptDrop}>
      <header class="top">
        <h1>
          <Picture svg={icon} alt="" />
          <span>stepbook</span>
        </h1>
        <div class="row">
          <Button icon="levels" onClick={() => (levelsDialog.value = { source: "packs" })}>
            {t("Levels")}
          </Button>
          <Button icon="camera" label={t("Read a picture")} onClick={() => scanPicture()} />
          <LanguageButton />
          <Button
            icon="moon"
            label={t("Dark colours")}
            isPressed={isDark.value}
            onClick={toggleScheme}
          />
        </div>
      </header>
      <nav aria-label={t("Views")}>
        {(Object.keys(TABS) as View[]).map((name) => (
          <button
            key={name}
            aria-current={name === view.value && "page"}
            onClick={() => show(name)}
          >
            <Icon name={TABS[name].icon} />
            <span>{t(TABS[name].name)}</span>
          </button>
        ))}
      </nav>
      <main>
        <CurrentView />
        {levelsDialog.value && <LevelsDialog />}
        {levelsToAdd.value && <AddDialog />}
        {scanDialog.value && <ScanDialog />}
      </main>
      <footer>
        <StorageTrouble />
        {!levelsDialog.value && <Notices />}
      </footer>
    </div>
  );
}
