import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

import { t } from "../language/language";
import { notify } from "../state/notices";
import { Button } from "../ui/Button";

interface Props {
  label: string;
  text: string;
  /** The words on the button that copies the text. */
  action: string;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A text with a button that copies it. */
export function Copyable({ label, text, action, children }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const rows = Math.min(14, Math.max(3, text.split("\n").length));

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      notify({ text: t("Copied.") });
    } catch {
      notify({ text: t("This browser lets no page copy. The text is selected for you to do so.") });
    }
  }

  return (
    <>
      <label class="field code">
        <span>{label}</span>
        <textarea ref={field} readonly rows={rows} value={text} />
      </label>
      <div class="row">
        <Button icon="copy" onClick={copy}>
          {action}
        </Button>
        {children}
      </div>
    </>
  );
}
