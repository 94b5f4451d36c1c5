// The app as other pages show it in a frame: one level to play, and nothing that is kept.

import type { VNode } from "preact";

import { t } from "../language/language";
import { levelName } from "../language/names";
import { Table } from "../play/Table";
import { about, isLinkBroken } from "../state/level";
import { Notices } from "../ui/Notices";
import { frame } from "./frame";

export function EmbeddedView(): VNode {
  const level = about.value;
  // The whole app would give away the hints that the frame hides.
  const heading = level && (
    <header class="heading">
      <h1>{levelName(level.entry)}</h1>
      {frame?.hasHints && (
        <a href={location.pathname.replace(/embed\.html$/, "") + location.hash} target="_blank">
          {t("Open in stepbook")}
        </a>
      )}
    </header>
  );
  return (
    <main class="embedded">
      {level && <Table level={level} heading={heading} />}
      {isLinkBroken.value && (
        <p class="loading" role="alert">
          {t("This frame has no puzzle to show. Its address was cut short or mistyped.")}
        </p>
      )}
      <Notices />
    </main>
  );
}
