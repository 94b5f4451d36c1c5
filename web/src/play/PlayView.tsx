// The view "Play", and the smaller form of it that other pages show in a frame.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";

import type { About, Turn } from "../../generated/board";
import { source } from "../levels/opening";
import { ART_CHOICES } from "../state/form";
import { isEmbedded, link, open, verdict } from "../state/level";
import { artName } from "../state/look";
import { levelAfter } from "../state/packs";
import { change } from "../state/settings";
import { Button } from "../ui/Button";
import { Select } from "../ui/fields";
import { type Kind, kindOf } from "../ui/kinds";
import { CollectButton, Judgement, LevelCard } from "../ui/LevelCard";
import { Picture } from "../ui/Picture";
import { useUndoKeys } from "../ui/useUndoKeys";
import { count, sentence } from "../ui/words";
import { hasAsked, isWatching, showLaterHint, stopWatching, watch } from "./advice";
import { act, restart, turn } from "./game";
import { Hints } from "./Hints";
import { PlayBoard } from "./PlayBoard";

function undo(): void {
  void act({ type: "undo" });
}

/** What to tell a player who has solved the level in `made` moves. */
function congratulation(kind: Kind, made: number): string {
  if (kind.countsPieces) return "Solved: every piece fits.";

  const { length, isShortest } = verdict.result.value ?? {};
  const solved = `Solved in ${count(made, "move")}`;
  if (length === undefined || !isShortest) return `${solved}.`;
  if (made > length) return `${solved}, ${made - length} more than the shortest.`;
  return `${solved}, which is the shortest!`;
}

/** The player's count beside that of the search, as in "3 moves shortest 8" or "3 pieces of 9". */
function Score({ kind, now }: { kind: Kind; now: Turn }): VNode {
  const { length, isShortest } = verdict.result.value ?? {};
  const best = isShortest ? "shortest" : "best found";
  const [unit, comparison] = kind.countsPieces ? ["piece", "of"] : ["move", best];
  return (
    <p class="score" role="status" aria-label="Score">
      <span>
        <b>{now.moves.length}</b> {unit}
        {now.moves.length === 1 ? "" : "s"}
      </span>{" "}
      {length !== undefined && (
        <span>
          {comparison} <b>{length}</b>
        </span>
      )}
      <span class="unseen"> {now.made?.meaning}</span>
    </p>
  );
}

function GameButtons({ now }: { now: Turn }): VNode {
  const isAtStart = now.moves.length === 0;
  const next = now.isSolved && !isEmbedded ? levelAfter(link.value) : undefined;
  return (
    <div class="row controls">
      <Button icon="restart" label="Restart" isOff={isAtStart} onClick={restart} />
      <Button icon="undo" label="Undo" isOff={isAtStart} onClick={undo} />
      {next ? (
        <Button icon="next" isMain onClick={() => open(next.link, "Play")}>
          Next level
        </Button>
      ) : (
        <>
          <Button icon="hint" isMain isOff={now.isSolved} onClick={() => showLaterHint(1)}>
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
  );
}

/** The board with its goal, the score and the buttons. */
function Table({ level }: { level: About }): VNode | null {
  useUndoKeys(undo);
  // The solution stops playing when the user leaves the view.
  useEffect(() => stopWatching, []);
  const now = turn.value;
  if (!now) return null;

  const kind = kindOf(level);
  return (
    <div class={hasAsked.value ? "table advised" : "table"}>
      <div class="felt">
        <PlayBoard now={now} loosePieces={kind.controls.loosePieces} />
        {level.goal && (
          <figure class="goal">
            <figcaption>Goal</figcaption>
            <Picture svg={level.goal[0]} alt={level.goal[1]} />
          </figure>
        )}
      </div>
      <div class="under">
        <Score kind={kind} now={now} />
        <div class="remark" role="status" aria-label="Remark">
          {now.refusal && <p class="error">{sentence(now.refusal.text)}</p>}
          {now.isSolved && <p class="solved">{congratulation(kind, now.moves.length)}</p>}
        </div>
      </div>
      <GameButtons now={now} />
    </div>
  );
}

function HowToPlay({ level }: { level: About }): VNode {
  const { loosePieces } = kindOf(level).controls;
  return (
    <details>
      <summary>How to play</summary>
      <p class="lines">{level.rules}</p>
      <p>
        Drag a piece, or tap it and then tap where it should go.
        {loosePieces ? ` ${loosePieces.help}` : ""} On a keyboard, Tab goes to a piece, the arrows
        slide it, and Enter offers its places. Ctrl+Z takes a move back.
      </p>
    </details>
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
          <Select
            label="Art"
            value={artName.value}
            options={{ "": "Usual", ...ART_CHOICES }}
            onChange={(art) => change({ art })}
          />
          <HowToPlay level={level} />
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
