// The bar that shows the latest notice, such as an error or an action that can be taken back.

import type { VNode } from "preact";

import { notice } from "../state/notices";
import { Button } from "./Button";

function close(): void {
  notice.value = undefined;
}

function takeBack(): void {
  notice.peek()?.undo?.();
  close();
}

export function Notices(): VNode {
  const now = notice.value;
  return (
    <div class="notices" role="status">
      {now && (
        <div class={now.isError ? "notice error" : "notice"}>
          <p role={now.isError ? "alert" : undefined}>{now.text}</p>
          {now.undo && <Button onClick={takeBack}>Take back</Button>}
          <Button icon="close" label="Close the message" onClick={close} />
        </div>
      )}
    </div>
  );
}
