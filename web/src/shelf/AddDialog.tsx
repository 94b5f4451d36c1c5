// Asks which project, or which of its chapters, some levels are to be added to.

import type { VNode } from "preact";

import { plural, t, words } from "../language/language";
import { chapterName, chaptersForLevels } from "../projects/chapters";
import { jobValues } from "../projects/jobValues";
import { hasKey } from "../projects/keys";
import { addLevels } from "../projects/lists";
import { projectWithId, shelve, shelved, startingProject } from "../projects/shelf";
import { type Target, levelsDialog, levelsToAdd } from "../state/dialogs";
import { show } from "../state/level";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** The products that the app starts projects of, each with the words of its button. */
const NEW_PRODUCTS = {
  book: words("New book"),
  worksheet: words("New worksheet"),
  cards: words("New deck"),
  convert: words("New set of levels"),
  sheet: words("New solution sheets"),
};

export function NewProjectButtons({ onChoose }: { onChoose: (product: string) => unknown }): VNode {
  return (
    <div class="row">
      {Object.entries(NEW_PRODUCTS).map(([product, label]) => (
        <Button key={product} icon="add" onClick={() => onChoose(product)}>
          {t(label)}
        </Button>
      ))}
    </div>
  );
}

export function targetName({ project: id, chapter }: Target): string {
  const project = projectWithId(id);
  if (!project) return "";
  return chapter === undefined
    ? project.name
    : `${project.name} · ${chapterName(project, chapter)}`;
}

function targets(): Target[] {
  return shelved.value.flatMap(([id, project]) => {
    const job = jobValues(project);
    if (!job.values || !hasKey(job.product, "levels")) return [];
    return chaptersForLevels(project).map((chapter) => ({ project: id, chapter }));
  });
}

export function AddDialog(): VNode {
  const levels = levelsToAdd.value ?? [];
  const close = (): void => void (levelsToAdd.value = undefined);

  function add(target: Target): void {
    close();
    // The dialog of levels goes on adding to the same list.
    if (levelsDialog.value) levelsDialog.value = { ...levelsDialog.value, target };
    addLevels(target, levels).catch(complain);
  }

  function addToNew(product: string): void {
    const project = shelve(startingProject(product));
    // Whoever starts a project with one level of the dialog's is about to choose more.
    if (!levelsDialog.value || levels.length > 1) {
      levelsDialog.value = undefined;
      show("shelf", project);
    }
    add({ project });
  }

  return (
    <Dialog
      isSmall
      label={plural(levels.length, "Add {n} level to", "Add {n} levels to")}
      onClose={close}
    >
      {targets().map((target) => (
        <Button key={`${target.project} ${target.chapter}`} onClick={() => add(target)}>
          {targetName(target)}
        </Button>
      ))}
      <NewProjectButtons onChoose={addToNew} />
    </Dialog>
  );
}
