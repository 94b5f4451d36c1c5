// The dialog in which the user finds levels: in a built-in pack, in a text or file, or new ones.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { packs } from "../state/packs";
import { Button } from "../ui/Button";
import { Segments, Select } from "../ui/fields";
import { Notices } from "../ui/Notices";
import { LevelGrid } from "./LevelGrid";
import { NewSource } from "./NewSource";
import { source } from "./opening";
import { TextSource } from "./TextSource";

/** The chosen pack. It lies outside the component, so that it is kept when the dialog closes. */
const packName = signal("starter");

function PackSource(): VNode {
  const all = packs();
  if (all.length === 0) return <p class="loading">Loading the packs…</p>;

  const titles = Object.fromEntries(all.map((pack) => [pack.name, pack.title]));
  const chosen = all.find((pack) => pack.name === packName.value);
  return (
    <>
      <Select
        label="Pack"
        options={titles}
        value={packName.value}
        onChange={(name) => (packName.value = name)}
      />
      <LevelGrid levels={chosen?.levels ?? []} />
    </>
  );
}

/** The content of each tab. */
const SOURCES = { packs: PackSource, text: TextSource, new: NewSource };

export function LevelsDialog(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = source.value ?? "packs";

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing the dialog before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);

  const close = (): void => {
    source.value = undefined;
  };
  // A click on the backdrop has the dialog itself as its target.
  const closeOnBackdrop = (event: Event): void => {
    if (event.target === dialog.current) close();
  };

  const Source = SOURCES[shown];
  return (
    <dialog ref={dialog} aria-label="Levels" onCancel={close} onClick={closeOnBackdrop}>
      <div class="row bar">
        <Segments
          label="Source"
          options={{ packs: "Packs", text: "Text or file", new: "Generate" }}
          value={shown}
          onChange={(next) => (source.value = next)}
        />
        <Button icon="close" label="Close" onClick={close} />
      </div>
      <div class="stack">
        <Source />
      </div>
      <Notices />
    </dialog>
  );
}
