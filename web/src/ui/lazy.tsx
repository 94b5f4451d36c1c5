// A component whose code is fetched when it is first shown.

import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";

import { t } from "../language/language";
import { notify } from "../state/notices";

/** With `isQuiet`, nothing stands in its place while it is being fetched. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  isQuiet = false,
): FunctionComponent<Props> {
  const loaded = signal<{ Component: FunctionComponent<Props> }>();

  function fetchCode(): void {
    load().then(
      (Component) => (loaded.value ??= { Component }),
      () => {
        const text = t(
          "A part of stepbook could not be loaded. Check the connection, and reload the page.",
        );
        notify({ text, isError: true });
      },
    );
  }

  return function Lazy(props) {
    useEffect(fetchCode, []);
    const { Component } = loaded.value ?? {};
    if (Component) return <Component {...props} />;
    return isQuiet ? null : <p class="loading">{t("Loading…")}</p>;
  };
}
