// The list of collected levels in the print view, where the user can reorder and remove them.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { AT_A_TIME, Thumbnail } from "../levels/LevelGrid";
import { choose, source } from "../levels/opening";
import { collection, replace } from "../state/collection";
import { Button } from "../ui/Button";

function swapWithNext(index: number): void {
  const items = collection.value;
  collection.value = items.toSpliced(index, 2, items[index + 1]!, items[index]!);
}

export function CollectionList(): VNode {
  const items = collection.value;
  const shownCount = useSignal(AT_A_TIME);
  return (
    <>
      {items.length === 0 && <p class="muted">Collect levels to print several together.</p>}
      {items.length > 0 && (
        <ol class="collection" aria-label="Collection">
          {items.slice(0, shownCount.value).map(({ link, name }, index) => (
            <li key={link}>
              <button class="face" onClick={() => choose(link)}>
                <small>{index + 1}</small> <Thumbnail link={link} /> <span>{name}</span>
              </button>
              <Button
                icon="up"
                label={`Move ${name} up`}
                isOff={index === 0}
                onClick={() => swapWithNext(index - 1)}
              />
              <Button
                icon="down"
                label={`Move ${name} down`}
                isOff={index + 1 === items.length}
                onClick={() => swapWithNext(index)}
              />
              <Button
                icon="close"
                label={`Remove ${name}`}
                onClick={() => replace(items.toSpliced(index, 1), `${name} was removed.`)}
              />
            </li>
          ))}
        </ol>
      )}
      <div class="row">
        {items.length > shownCount.value && (
          <Button onClick={() => (shownCount.value += AT_A_TIME)}>Show more</Button>
        )}
        <Button icon="add" onClick={() => (source.value = "packs")}>
          Add levels
        </Button>
        {items.length > 0 && (
          <Button onClick={() => replace([], "The collection was emptied.")}>Remove all</Button>
        )}
      </div>
    </>
  );
}
