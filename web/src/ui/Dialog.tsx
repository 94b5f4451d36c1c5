// A modal dialog, with a bar at its top that has the button to close it.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../language/language";
import { Button } from "./Button";

interface Props {
  label: string;
  /** What the bar has beside its button. By default that is the label. */
  bar?: ComponentChildren;
  footer?: ComponentChildren;
  isSmall?: boolean;
  onClose: () => unknown;
  children: ComponentChildren;
}

export function Dialog({ label, bar, footer, isSmall, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing the dialog before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);

  // A click on the backdrop has the dialog itself as its target, and so has Escape. A file picker
  // that is dismissed sends its `cancel` here too, and must not close the dialog.
  const closeIfOwn = (event: Event): void => {
    if (event.target === dialog.current) onClose();
  };

  return (
    <dialog
      ref={dialog}
      class={isSmall ? "compact" : undefined}
      aria-label={label}
      onCancel={closeIfOwn}
      onClick={closeIfOwn}
    >
      <div class="row bar">
        {bar ?? <h2>{label}</h2>}
        <Button icon="close" label={t("Close")} onClick={onClose} />
      </div>
      <div class="stack body">{children}</div>
      {footer}
    </dialog>
  );
}
