// The bar that shows the latest notice. It has a place of its own on the page, and covers nothing.

import type { VNode } from "preact";

import { t } from "../language/language";
import { notice, withdraw } from "../state/notices";
import { Button } from "./Button";

export function Notices(): VNode {
  const now = notice.value;
  const runAction = (): void => {
    withdraw();
    now?.action?.run();
  };
  return (
    <div class="notices" role="status">
      {now && (
        <div class={now.isError ? "notice error" : "notice"}>
          <p role={now.isError ? "alert" : undefined}>{now.text}</p>
          <div class="row">
            {now.action && <Button onClick={runAction}>{now.action.label}</Button>}
            <Button icon="close" label={t("Close the message")} onClick={withdraw} />
          </div>
        </div>
      )}
    </div>
  );
}
