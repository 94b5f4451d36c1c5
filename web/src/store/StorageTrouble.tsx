// The bar that says that the browser has not saved the latest work, and offers what can be done.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

import { t } from "../language/language";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { recordsOf, save, trouble } from "./store";

function saveBackup(): void {
  import("../shelf/backup").then((backup) => backup.saveBackup()).catch(complain);
}

export function StorageTrouble(): VNode | null {
  // A player who has closed the bar sees it again with their first project.
  const closedAt = useSignal("");
  const situation = `${trouble.value} ${recordsOf("project").length}`;
  if (!trouble.value || closedAt.value === situation) return null;
  return (
    <div class="notice error">
      <p role="alert">
        {trouble.value === "full"
          ? t(
              "This device is full, so your latest changes are not saved. They are still here. Make room, or save a backup.",
            )
          : t("This browser does not let stepbook keep your work. Save a backup before you leave.")}
      </p>
      <div class="row">
        <Button onClick={saveBackup}>{t("Save a backup")}</Button>
        <Button onClick={save}>{t("Try again")}</Button>
        <Button
          icon="close"
          label={t("Close the message")}
          onClick={() => (closedAt.value = situation)}
        />
      </div>
    </div>
  );
}
