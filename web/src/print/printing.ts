// Sets the pages of the project that is on show, and downloads them.

import type { Remote } from "comlink";
import { zipSync } from "fflate";

import type { Proofs } from "../../generated/press";
import { Job } from "../engine/job";
import { chineseFont, press } from "../engine/press";
import type { PressApi } from "../engine/press.worker";
import { emptyChapters } from "../projects/chapters";
import { type Edit, edited } from "../projects/edits";
import { type Group, inEdition, listOf, valueAt } from "../projects/jobValues";
import { hasKey } from "../projects/keys";
import { type Blobs, type Project, contentOf, folderOf, pathOf } from "../projects/project";
import { download, stemOf } from "../ui/download";
import type { Editing } from "./editing";

/** In milliseconds. Ending the worker would cost more, since it has the solutions of all levels. */
const GRACE = 3000;
const CHINESE_FONT = "NotoSansSC.ttf";

/** What the engine has made, and the project as the engine was given it. */
export type Made = Proofs & { project: Project };

export const proofs = new Job<PressApi, Made>(press, GRACE);
export const encoding = new Job<PressApi, [string, Uint8Array][]>(press);

/** Whether a job has no levels yet, although its product needs some. */
export function lacksLevels(product: string, values: Group): boolean {
  const hasSome = (own: Group): boolean => Boolean(own.levels ?? own.generate ?? own.calibrate);
  const chapters = listOf(values.chapters) as Group[];
  return hasKey(product, "levels") && ![values, ...chapters].some(hasSome);
}

/** Adds the app's Chinese font to a project, so that the command sets the same pages. */
async function addChineseFont({ project, values, edit }: Editing): Promise<void> {
  const fonts = inEdition(values, ["font"]);
  const blobs: Blobs = {};
  const content = contentOf(CHINESE_FONT, await chineseFont(), blobs);
  const edits: Edit[] = [
    { type: "file", path: pathOf(project, CHINESE_FONT), content },
    { type: "set", path: fonts, value: [...listOf(valueAt(values, fonts)), CHINESE_FONT] },
  ];
  edit(edits, blobs);
}

export async function layOut(editing: Editing): Promise<void> {
  // A chapter that is still empty must not keep the others from being seen.
  const removals = emptyChapters(editing.project).map((index): Edit => ({
    type: "set",
    path: ["chapters", index],
  }));
  const project = edited(editing.project, removals.toReversed());

  const setPages = async (api: Remote<PressApi>): Promise<Made> => {
    const made = await api.layOut(await folderOf(project), project.job);
    const hasFont = JSON.stringify(editing.values.font ?? "").includes(CHINESE_FONT);
    if (/\p{Script=Han}/u.test(made.missingGlyphs) && !hasFont) await addChineseFont(editing);
    return { ...made, project };
  };
  await proofs.start(setPages, (progress) => {
    if (progress.type !== "kept") return;
    editing.edit([{ type: "file", path: progress.path, content: { text: progress.text } }]);
  });
}

/** The pages are of no more use, and the memory that they have taken is given back. */
export function putPagesAway(): void {
  proofs.clear();
  encoding.clear();
  press.giveBack();
}

/** The name of a file that the command would write to `path`, with the project's name in front. */
function nameFor({ name, job }: Project, path: string, type: string): string {
  if (path === "-") return `${stemOf(name)}.${type}`;
  const own = path.replace(/^(.*\/)?output\//, "");
  const jobStem = job.replace(/^.*\/|\.[^.]*$/g, "");
  return own.startsWith(jobStem) && !own.includes("/")
    ? stemOf(name) + own.slice(jobStem.length)
    : own;
}

/** Downloads some outputs, each as its index and its type. Several files come as one zip file. */
export async function saveOutputs({ project }: Made, wanted: [number, string][]): Promise<void> {
  const files = await encoding.start(async (api) => {
    const all: [string, Uint8Array][] = [];
    for (const [index, type] of wanted) {
      for (const [path, bytes] of await api.files(index, type))
        all.push([nameFor(project, path, type), bytes]);
    }
    return all;
  });
  if (files?.length === 1) download(...files[0]!);
  else if (files)
    download(`${stemOf(project.name)}-output.zip`, zipSync(Object.fromEntries(files)));
}
