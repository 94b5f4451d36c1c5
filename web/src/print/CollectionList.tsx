import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { AT_A_TIME, Thumbnail } from "../levels/LevelGrid";
import { choose, source } from "../levels/opening";
import { collection, replace } from "../state/collection";
import { Button } from "../ui/Button";

function swap(first: number): void {
  const items = collection.value;
  collection.value = items.toSpliced(first, 2, items[first + 1]!, items[first]!);
}

export function CollectionList(): VNode {
  const [items, most] = [collection.value, useSignal(AT_A_TIME)];
  return (
    <>
      {items.length === 0 && <p class="muted">Collect levels to print several together.</p>}
      {items.length > 0 && (
        <ol class="collection" aria-label="Collection">
          {items.slice(0, most.value).map(({ link, name }, nth) => (
            <li key={link}>
              <button class="face" onClick={() => choose(link)}>
                <small>{nth + 1}</small> <Thumbnail link={link} /> <span>{name}</span>
              </button>
              <Button
                icon="up"
                label={`Move ${name} up`}
                isOff={nth === 0}
                onClick={() => swap(nth - 1)}
              />
              <Button
                icon="down"
                label={`Move ${name} down`}
                isOff={nth + 1 === items.length}
                onClick={() => swap(nth)}
              />
              <Button
                icon="close"
                label={`Remove ${name}`}
                onClick={() => replace(items.toSpliced(nth, 1), `${name} was removed.`)}
              />
            </li>
          ))}
        </ol>
      )}
      <div class="row">
        {items.length > most.value && (
          <Button onClick={() => (most.value += AT_A_TIME)}>Show more</Button>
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
