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

const packName = signal("starter");

function PackSource(): VNode {
  const titles = Object.fromEntries(packs.map((pack) => [pack.name, pack.title]));
  return (
    <>
      <Select
        label="Pack"
        options={titles}
        value={packName.value}
        onChange={(name) => (packName.value = name)}
      />
      <LevelGrid levels={packs.find((pack) => pack.name === packName.value)?.levels ?? []} />
    </>
  );
}

const SOURCES = { packs: PackSource, text: TextSource, new: NewSource };

export function LevelsDialog(): VNode {
  const [dialog, shown] = [useRef<HTMLDialogElement>(null), source.value ?? "packs"];
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it gives the focus back.
    return () => element?.close();
  }, []);
  const close = (): void => void (source.value = undefined);
  const Source = SOURCES[shown];
  return (
    <dialog
      ref={dialog}
      aria-label="Levels"
      onCancel={close}
      onClick={(event) => event.target === dialog.current && close()}
    >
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
