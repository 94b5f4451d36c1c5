import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About, Turn } from "../../generated/board";
import { source } from "../levels/opening";
import { isEmbedded, link, open, verdict } from "../state/level";
import { levelAfter } from "../state/packs";
import { Button } from "../ui/Button";
import { CollectButton, Judgement, LevelCard } from "../ui/LevelCard";
import { Picture } from "../ui/Picture";
import { useUndoKeys } from "../ui/useUndoKeys";
import { count, sentence } from "../ui/words";
import { climb, hasAsked, isWatching, stopWatching, watch } from "./advice";
import { act, restart, turn } from "./game";
import { Hints } from "./Hints";
import { PlayBoard } from "./PlayBoard";

const undo = (): void => void act({ type: "undo" });

function outcome(level: About, made: number): string {
  const { length, isShortest } = verdict.result.value ?? {};
  if (!level.hasMoves) return "Solved: every piece fits.";
  const solved = `Solved in ${count(made, "move")}`;
  if (length === undefined || !isShortest) return `${solved}.`;
  return made > length
    ? `${solved}, ${made - length} more than the shortest.`
    : `${solved}, which is the shortest!`;
}

function Score({ level, now }: { level: About; now: Turn }): VNode {
  const { length, isShortest } = verdict.result.value ?? {};
  const best = !level.hasMoves ? "of" : isShortest ? "shortest" : "best found";
  return (
    <p class="score" role="status" aria-label="Score">
      <span>
        <b>{now.moves.length}</b> {level.hasMoves ? "move" : "piece"}
        {now.moves.length === 1 ? "" : "s"}
      </span>{" "}
      {length !== undefined && (
        <span>
          {best} <b>{length}</b>
        </span>
      )}
      <span class="unseen"> {now.made?.meaning}</span>
    </p>
  );
}

function Table({ level }: { level: About }): VNode | null {
  useUndoKeys(undo);
  useEffect(() => stopWatching, []);
  const now = turn.value;
  if (!now) return null;
  const [isFresh, next] = [now.moves.length === 0, levelAfter(link.value)];
  return (
    <div class={hasAsked.value ? "table advised" : "table"}>
      <div class="felt">
        <PlayBoard now={now} hasMoves={level.hasMoves} />
        {level.goal && (
          <figure class="goal">
            <figcaption>Goal</figcaption>
            <Picture svg={level.goal[0]} alt={level.goal[1]} />
          </figure>
        )}
      </div>
      <div class="under">
        <Score level={level} now={now} />
        <div class="remark" role="status" aria-label="Remark">
          {now.refusal && <p class="error">{sentence(now.refusal.text)}</p>}
          {now.isSolved && <p class="solved">{outcome(level, now.moves.length)}</p>}
        </div>
      </div>
      <div class="row controls">
        <Button icon="restart" label="Restart" isOff={isFresh} onClick={restart} />
        <Button icon="undo" label="Undo" isOff={isFresh} onClick={undo} />
        {now.isSolved && next && !isEmbedded ? (
          <Button icon="next" isMain onClick={() => open(next.link, "Play")}>
            Next level
          </Button>
        ) : (
          <>
            <Button icon="hint" isMain isOff={now.isSolved} onClick={() => climb(1)}>
              Hint
            </Button>
            <Button
              icon={isWatching.value ? "pause" : "play"}
              isOff={now.isSolved}
              onClick={isWatching.value ? stopWatching : watch}
            >
              {isWatching.value ? "Pause" : "Watch"}
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

export function PlayView({ level }: { level: About }): VNode {
  return (
    <div class="columns">
      <Table level={level} />
      <div class="stack">
        <Hints />
        <LevelCard level={level}>
          <p>{level.task}</p>
          <Judgement />
          {level.comment && <p class="muted lines">{level.comment}</p>}
          <div class="row">
            <CollectButton level={level} />
            <Button icon="levels" onClick={() => (source.value = "packs")}>
              Another level
            </Button>
          </div>
          <details>
            <summary>How to play</summary>
            <p class="lines">{level.rules}</p>
            <p>
              Drag a piece, or tap it and then tap where it should go.
              {level.hasMoves ? "" : " A second tap turns it."} On a keyboard, Tab goes to a piece,
              the arrows slide it, and Enter offers its places. Ctrl+Z takes a move back.
            </p>
          </details>
        </LevelCard>
      </div>
    </div>
  );
}

export function EmbeddedView({ level }: { level: About }): VNode {
  return (
    <>
      <header>
        <h1>{level.entry.name}</h1>
        <a href={`${location.pathname}#${link.value}`} target="_blank">
          Open in stepbook
        </a>
      </header>
      <Table level={level} />
      <div class="aside" role="region" aria-label="Task and hints" tabindex={0}>
        <Hints />
        <p class="muted">{level.task}</p>
      </div>
    </>
  );
}
