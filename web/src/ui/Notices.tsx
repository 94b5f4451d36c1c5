import type { VNode } from "preact";

import { notice } from "../state/notices";
import { Button } from "./Button";

export function Notices(): VNode {
  const now = notice.value;
  const close = (): void => void (notice.value = undefined);
  return (
    <div class="notices" role="status">
      {now && (
        <div class={now.isError ? "notice error" : "notice"}>
          <p role={now.isError ? "alert" : undefined}>{now.text}</p>
          {now.undo && <Button onClick={() => [now.undo?.(), close()]}>Take back</Button>}
          <Button icon="close" label="Close the message" onClick={close} />
        </div>
      )}
    </div>
  );
}
