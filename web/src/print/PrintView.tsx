// The view "Print": the current level by itself, as a sheet or as a picture.
//
// Each of the two has its settings in a project that is not on the shelf, and that has no levels.

import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";

import type { About } from "../../generated/board";
import { language, t } from "../language/language";
import { levelName } from "../language/names";
import { edited } from "../projects/edits";
import { productName } from "../projects/keys";
import { UNSHELVED, editProject, projectWithId, startingProject } from "../projects/shelf";
import { AddButton } from "../ui/AddButton";
import { Segments } from "../ui/fields";
import type { Editing } from "./editing";
import { Workshop } from "./Workshop";

const printedProduct = signal<"sheet" | "diagram">("sheet");

export function PrintView({ level: { entry } }: { level: About }): VNode {
  const product = printedProduct.value;
  const id = UNSHELVED + product;
  const stored = projectWithId(id);
  const settings = useMemo(
    () => stored ?? startingProject(product),
    [stored, product, language.value],
  );
  const project = useMemo(
    () =>
      edited(settings, [
        { type: "rename", name: levelName(entry) },
        { type: "set", path: ["levels"], value: entry.link },
      ]),
    [settings, entry],
  );
  const edit: Editing["edit"] = (edits, blobs) =>
    editProject(id, [{ type: "create", project: settings }, ...edits], blobs);

  return (
    <Workshop id={id} project={project} edit={edit} isOfOneLevel>
      <Segments
        label={t("What to make")}
        options={{ sheet: productName("sheet"), diagram: productName("diagram") }}
        value={product}
        onChange={(next) => (printedProduct.value = next)}
      />
      <AddButton levels={[entry]} label={t("Worksheet, book or deck…")} />
    </Workshop>
  );
}
