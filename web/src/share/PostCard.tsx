// The forms of a level that need no hosted app: a player in one file, and a block for Markdown.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { Entry } from "../../generated/board";
import { Job } from "../engine/job";
import { clerk } from "../engine/press";
import type { PressApi } from "../engine/press.worker";
import { t } from "../language/language";
import { levelName } from "../language/names";
import { edited } from "../projects/edits";
import { inWords } from "../projects/messages";
import { folderOf } from "../projects/project";
import { startingProject } from "../projects/shelf";
import { artName } from "../state/look";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { download, stemOf } from "../ui/download";
import { JobStatus } from "../ui/JobStatus";
import { Copyable } from "./Copyable";

const player = new Job<PressApi, Uint8Array>(clerk);

/** Downloads the page that steps through the solution from the position of a link. */
async function savePlayer(link: string, name: string): Promise<void> {
  const values = { levels: link, format: "html", art: artName.peek() || undefined };
  const edits = Object.entries(values).map(([key, value]) => ({
    type: "set" as const,
    path: [key],
    value,
  }));
  const project = edited(startingProject("diagram"), edits);
  const page = await player.start(async (api) => {
    const { outputs, messages } = await api.layOut(await folderOf(project), project.job);
    if (outputs.length > 0) return (await api.files(0, "html"))[0]![1];
    const causes = messages.map((message) => inWords(message, project));
    throw new Error([t("No solution was found for “{name}”.", { name }), ...causes].join(" "));
  });
  if (page) download(`${stemOf(name)}.html`, page);
}

/** A `level` block. Its fence is longer than any run of backticks in the level's own words. */
function blockOf(levelFile: string, moves: string): string {
  const runs = levelFile.match(/`+/g) ?? [];
  const fence = "`".repeat(Math.max(2, ...runs.map((run) => run.length)) + 1);
  return `${fence}level\n${levelFile}${moves && `---\nafter: ${moves}\n`}${fence}\n`;
}

/** `link` is that of the level of `entry` after `moves`. */
export function PostCard({
  entry,
  moves,
  link,
}: {
  entry: Entry;
  moves: string;
  link: string;
}): VNode {
  const isWanted = useSignal(false);
  const levelFile = useSignal("");
  useEffect(() => {
    if (!isWanted.value) return;
    clerk
      .run((api) => api.levelFiles([entry.link]))
      .then((files) => (levelFile.value = files![0]!), complain);
  }, [entry.link, isWanted.value]);
  useEffect(() => () => player.clear(), []);

  return (
    <section class="card stack" aria-labelledby="post">
      <h2 id="post">{t("For a post")}</h2>
      <p class="muted">
        {t(
          "The player is one file that steps through the solution. The level block is for a post in Markdown, which the stepbook command gives its pictures.",
        )}
      </p>
      <div class="row">
        <Button icon="save" onClick={() => savePlayer(link, levelName(entry))}>
          {t("Download the player")}
        </Button>
        {!isWanted.value && (
          <Button onClick={() => (isWanted.value = true)}>{t("Show the level block")}</Button>
        )}
      </div>
      <JobStatus job={player} doing={t("Making the file…")} />
      {isWanted.value && !levelFile.value && <p class="muted">{t("Loading…")}</p>}
      {levelFile.value && (
        <Copyable
          label={t("Level block")}
          text={blockOf(levelFile.value, moves)}
          action={t("Copy the block")}
        />
      )}
    </section>
  );
}
