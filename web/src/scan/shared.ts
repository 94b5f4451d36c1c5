// Takes a picture that another app has shared with the installed one. The service worker has put it
// in a cache, as `vite.config.ts` shows.

import { scanPicture } from "../state/dialogs";

export async function openSharedPicture(): Promise<void> {
  history.replaceState(history.state, "", location.pathname + location.hash);
  const file = await (await caches.match("shared", { cacheName: "shared" }))?.blob();
  await caches.delete("shared");
  scanPicture(file);
}
