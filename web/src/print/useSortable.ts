// Lets the user reorder the items of a list by dragging them at their handles.

import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import Sortable from "sortablejs";

export interface Drop {
  from: number;
  to: number;
  /** The list that the item was dropped into, which may be another of the same group. */
  into: HTMLElement;
}

/** `handle` is the class of the handles. Lists with the same handles can take each other's items. */
export function useSortable<List extends HTMLElement>(
  handle: string,
  onDrop: (drop: Drop) => void,
): RefObject<List | null> {
  const list = useRef<List>(null);
  const latest = useRef(onDrop);
  latest.current = onDrop;

  useEffect(() => {
    if (!list.current) return;
    const sortable = new Sortable(list.current, {
      group: handle,
      handle: `.${handle}`,
      animation: 120,
      // The browser's own dragging does not work by touch.
      forceFallback: true,
      onEnd({ item, from, to, oldIndex = 0, newIndex = 0 }) {
        // Preact must find the elements where it has put them, and moves them by itself.
        item.remove();
        from.insertBefore(item, from.children[oldIndex] ?? null);
        if (to !== from || oldIndex !== newIndex)
          latest.current({ from: oldIndex, to: newIndex, into: to });
      },
    });
    return () => sortable.destroy();
  }, [handle]);
  return list;
}
