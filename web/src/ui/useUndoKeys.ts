import { useEffect } from "preact/hooks";

/** Ctrl+Z and Ctrl+Shift+Z, or the same with Command, but not while text is typed. */
export function useUndoKeys(undo: () => void, redo?: () => void): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest(
        "input:not([type=radio]), textarea, dialog",
      );
      if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)?.();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [undo, redo]);
}
