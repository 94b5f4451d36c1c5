// A browser may delete what a site keeps, unless it has promised not to.

import { signal } from "@preact/signals";

/** Whether the browser has promised. It is undefined until the browser has been asked. */
export const isPersistent = signal<boolean>();
let hasAsked = false;

/** Asks for the promise, once a page. Some browsers ask the user, so call it only if there is work. */
export function askToPersist(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Only a page from a secure address has `navigator.storage`.
  const ask = async (): Promise<boolean> => {
    isPersistent.value = await navigator.storage.persisted();
    return isPersistent.value || navigator.storage.persist();
  };
  void ask()
    .catch(() => false)
    .then((answer) => (isPersistent.value = answer));
}
