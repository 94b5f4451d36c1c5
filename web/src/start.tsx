// Starts the whole app: reads what the user keeps, opens a level, and sets up for use offline.

import { render } from "preact";
import * as v from "valibot";

import { App } from "./App";
import { followLanguage } from "./language/language";
import { scanPicture } from "./state/dialogs";
import { followAddress } from "./state/level";
import { complain } from "./state/notices";
import { preference } from "./store/preference";
import { openStore } from "./store/store";

/** How long, in milliseconds, the service worker waits after the app has started. */
const SERVICE_WORKER_DELAY = 2000;

function registerServiceWorker(): void {
  if (import.meta.env.MODE !== "production" || !("serviceWorker" in navigator)) return;

  // The service worker fetches the large engine too, which must not hold up the first board.
  setTimeout(() => {
    void navigator.serviceWorker.register("sw.js").catch(console.warn);
  }, SERVICE_WORKER_DELAY);
}

function hasLocalStorageFormat(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith("stepbook.1."));
  } catch {
    return false;
  }
}

async function migrate(): Promise<void> {
  const isDone = preference("local storage is taken over", v.boolean(), false);
  if (isDone.value || !hasLocalStorageFormat()) return;
  const { takeOverLocalStorage } = await import("./store/localStorageFormat");
  await takeOverLocalStorage();
  isDone.set(true);
}

/** Reads a pasted picture. A spreadsheet copies a picture with its text, and a field wants that text. */
function acceptPaste({ clipboardData, target }: ClipboardEvent): void {
  const [file] = clipboardData?.files ?? [];
  const isText = clipboardData?.getData("text") && (target as Element).matches("input, textarea");
  if (file?.type.startsWith("image/") && !isText) scanPicture(file);
}

export async function startApp(): Promise<void> {
  await openStore(() => import("./projects/shelf")).catch(complain);
  await followLanguage();
  render(<App />, document.getElementById("app")!);
  await migrate().catch(complain);
  await followAddress();
  addEventListener("paste", acceptPaste);
  if (location.search === "?shared") {
    await import("./scan/shared").then((own) => own.openSharedPicture()).catch(complain);
  }
  registerServiceWorker();
}
