// The app's button, and the icons that it can show.

import type { ComponentChildren, VNode } from "preact";

/** SVG path data, to be stroked in a box of 24 by 24. */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h3",
  restart: "M6 5v14M19 5v14L9 12z",
  turn: "M19 4v5h-5M19 9a8 8 0 101 5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  add: "M12 5v14M5 12h14",
  done: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  send: "M3 12h12M11 8l4 4-4 4M14 4h6v16h-6",
  save: "M12 4v12M7 11l5 5 5-5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  shelf: "M3 21h18M5 21V5h4v16M9 21V8h4v13M13.5 9.5l3.5-1 3 11.5-3.5 1z",
  globe: "M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.3 1.3 6.3L12 17l-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
  grip: "M5 8h14M5 12h14M5 16h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM8 13a4 4 0 108 0 4 4 0 10-8 0",
  moon: "M20 14A8 8 0 1110 4a6.5 6.5 0 0010 10z",
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Props {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  /** Whether this is the main action of its group, which is highlighted. */
  isMain?: boolean;
  /** Whether clicks are ignored. Unlike a disabled button, it can still hold the focus. */
  isOff?: boolean;
  /** The state of a button that toggles. */
  isPressed?: boolean;
  onClick: () => unknown;
  children?: ComponentChildren;
}

export function Button({ icon, label, isMain, isOff, isPressed, onClick, children }: Props): VNode {
  return (
    <button
      type="button"
      class={isMain ? "button main" : "button"}
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      onClick={() => {
        if (!isOff) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
