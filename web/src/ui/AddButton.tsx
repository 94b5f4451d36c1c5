import type { VNode } from "preact";

import type { Entry } from "../../generated/board";
import { t } from "../language/language";
import { levelsToAdd } from "../state/dialogs";
import { Button } from "./Button";

/** Asks which project some levels are to be added to. */
export function AddButton({ levels, label }: { levels: Entry[]; label?: string }): VNode {
  return (
    <Button icon="add" onClick={() => (levelsToAdd.value = levels)}>
      {label ?? t("Add to a project")}
    </Button>
  );
}
