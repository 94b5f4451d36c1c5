import type { VNode } from "preact";

import { t } from "../language/language";
import { Icon } from "../ui/Button";

interface Props {
  /** The class by which its list knows it. */
  class: string;
  name: string;
  /** Moves its item so many places on. */
  onMove: (by: number) => void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** What an item of a list is dragged by. On a keyboard, the arrows move the item. */
export function Handle({ class: own, name, onMove }: Props): VNode {
  function onKeyDown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(by);
  }
  const label = t("Move “{name}”, by dragging or with the arrow keys", { name });
  return (
    <span
      class={`button grip ${own}`}
      role="button"
      tabindex={0}
      aria-label={label}
      title={label}
      onKeyDown={onKeyDown}
    >
      <Icon name="grip" />
    </span>
  );
}
