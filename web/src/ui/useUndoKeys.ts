import { useEffect } from "preact/hooks";

/** The places where the keys belong to the browser, which undoes typing with them. */
const TEXT_CONTEXTS = "input:not([type=radio]), textarea, dialog";

/** Binds Ctrl+Z to `undo` and Ctrl+Shift+Z to `redo`. Command works in place of Ctrl. */
export function useUndoKeys(undo: () => unknown, redo: () => unknown): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if ((event.target as Element).closest(TEXT_CONTEXTS)) return;
      const isShortcut = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isShortcut) return;

      event.preventDefault();
      if (event.shiftKey) redo();
      else undo();
    }

    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [undo, redo]);
}
