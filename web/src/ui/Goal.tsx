import type { VNode } from "preact";

import type { About } from "../../generated/board";
import { t } from "../language/language";
import { Picture } from "./Picture";

/** The position to reach, for a level whose board cannot show it. */
export function Goal({ level: { goal } }: { level: About }): VNode | null {
  if (!goal) return null;
  return (
    <figure class="goal">
      <figcaption>{t("Goal")}</figcaption>
      <Picture svg={goal[0]} alt={goal[1]} />
    </figure>
  );
}
