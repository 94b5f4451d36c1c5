// All that is needed to play a level, on one screen: the board, the score, the hints and the buttons.

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About, Turn } from "../../generated/board";
import { frame } from "../embed/frame";
import { plural, t } from "../language/language";
import { sentence } from "../language/names";
import { gameOf } from "../state/games";
import { searchJob, verdict } from "../state/search";
import { Button } from "../ui/Button";
import { Goal } from "../ui/Goal";
import { JobStatus } from "../ui/JobStatus";
import { Judgement } from "../ui/Judgement";
import { type Kind, kindOf } from "../ui/kinds";
import { Picture } from "../ui/Picture";
import { useUndoKeys } from "../ui/useUndoKeys";
import { hintPicture, isWatching, showLaterHint, stopWatching, watch } from "./advice";
import { canUndo, isOwnWork, redo, restart, turn, undo, undone, wasIdle } from "./game";
import { Hints, showsPicture } from "./Hints";
import { PlayBoard } from "./PlayBoard";

interface Props {
  level: About;
  heading: ComponentChildren;
  /** What to offer once the level is solved. */
  children?: ComponentChildren;
}

/** What to tell a player whose board is solved after `made` moves. */
function congratulation(kind: Kind, made: number): string {
  if (!isOwnWork.value) return t("That is a solution. Restart, and solve it by yourself.");
  if (kind.countsPieces) return t("Solved: every piece fits.");

  const { length, isShortest } = verdict.value ?? {};
  if (length === undefined || !isShortest) {
    return plural(made, "Solved in {n} move.", "Solved in {n} moves.");
  }
  return made > length
    ? plural(
        made,
        "Solved in {n} move, {more} more than the shortest.",
        "Solved in {n} moves, {more} more than the shortest.",
        { more: made - length },
      )
    : plural(
        made,
        "Solved in {n} move, which is the shortest!",
        "Solved in {n} moves, which is the shortest!",
      );
}

/** The player's count beside that of the search, and the player's best so far. */
function Score({ level, now }: { level: About; now: Turn }): VNode {
  const { length, isShortest } = verdict.value ?? {};
  const { best } = gameOf(level.entry.link);
  const made = now.moves.length;
  const { countsPieces } = kindOf(level);
  const target = (n: number): string => {
    if (countsPieces) return t("of {n}", { n });
    return isShortest ? t("shortest {n}", { n }) : t("best found {n}", { n });
  };
  return (
    <p class="score" role="status" aria-label={t("Score")}>
      <b>
        {countsPieces
          ? plural(made, "{n} piece", "{n} pieces")
          : plural(made, "{n} move", "{n} moves")}
      </b>{" "}
      {length !== undefined && <span>{target(length)}</span>}{" "}
      {best !== undefined && !countsPieces && <span>{t("your best {n}", { n: best })}</span>}
      <span class="unseen"> {now.made?.meaning}</span>
    </p>
  );
}

/** What there is to say about the last gesture. */
function Remark({ kind, now }: { kind: Kind; now: Turn }): VNode | null {
  if (now.isSolved) return <p class="solved">{congratulation(kind, now.moves.length)}</p>;
  if (now.refusal) return <p class="error">{sentence(now.refusal.text)}</p>;
  return wasIdle.value ? <p class="strong">{t(kind.controls.playHelp)}</p> : null;
}

/** The buttons stay in their places whatever happens, so that a second tap never lands on another. */
function GameButtons({ now }: { now: Turn }): VNode {
  return (
    <div class="controls">
      <Button icon="restart" isOff={now.moves.length === 0} onClick={restart}>
        {t("Restart")}
      </Button>
      <Button icon="undo" isOff={!canUndo.value} onClick={undo}>
        {t("Undo")}
      </Button>
      <Button icon="redo" isOff={undone.value.length === 0} onClick={redo}>
        {t("Redo")}
      </Button>
      {frame?.hasHints !== false && (
        <>
          <Button icon="hint" isMain isOff={now.isSolved} onClick={() => showLaterHint(1)}>
            {t("Hint")}
          </Button>
          <Button
            icon={isWatching.value ? "pause" : "play"}
            isOff={now.isSolved}
            onClick={isWatching.value ? stopWatching : watch}
          >
            {isWatching.value ? t("Pause") : t("Watch")}
          </Button>
        </>
      )}
    </div>
  );
}

export function Table({ level, heading, children }: Props): VNode | null {
  useUndoKeys(undo, redo);
  // The solution stops playing when the user leaves the view.
  useEffect(() => stopWatching, []);
  const now = turn.value;
  if (!now) return null;

  const kind = kindOf(level);
  const picture = showsPicture.value && hintPicture.value;
  return (
    <div class="table">
      {heading}
      <div class="felt">
        <PlayBoard now={now} controls={kind.controls} />
        <Goal level={level} />
        {picture && (
          <button class="vision" onClick={() => (showsPicture.value = false)}>
            <Picture svg={picture[0]} alt={picture[1]} />
          </button>
        )}
      </div>
      <Score level={level} now={now} />
      <div class="panel" role="region" aria-label={t("Task and hints")} tabindex={0}>
        <div class="remark" role="status" aria-label={t("Remark")}>
          <Remark kind={kind} now={now} />
        </div>
        {now.isSolved && children}
        <Hints />
        <p class="task">{level.task}</p>
        <Judgement />
        <JobStatus job={searchJob} doing={t("Searching…")} isQuiet />
      </div>
      <GameButtons now={now} />
    </div>
  );
}
