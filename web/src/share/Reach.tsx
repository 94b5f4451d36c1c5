import type { VNode } from "preact";

import { t } from "../language/language";
import { isPublic } from "./address";

/** Warns of an address that readers could not open. */
export function Reach({ address }: { address: string }): VNode | null {
  if (!address || isPublic(address)) return null;
  return (
    <p class="warning">
      {t(
        "Other people cannot open this address from the internet. Give one where stepbook is hosted.",
      )}
    </p>
  );
}
