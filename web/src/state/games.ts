// What is kept of each level that has been played: its game, and the best count so far.

import * as v from "valibot";

import { sorts } from "../store/database";
import { change, record } from "../store/store";

const Line = v.object({
  moves: v.array(v.string()),
  /** The index of the first move that the player has not made, but has been shown or sent. */
  shownFrom: v.optional(v.number()),
});
/** Some moves from the start of a level. */
export type Line = v.InferOutput<typeof Line>;

export const Game = v.object({
  now: v.optional(Line),
  /** The moves that Restart has taken away, which Undo brings back. */
  beforeRestart: v.optional(Line),
  /** The fewest moves in which the player has solved the level. */
  best: v.optional(v.number()),
  /** The length of the shortest solution. */
  par: v.optional(v.number()),
});
export type Game = v.InferOutput<typeof Game>;

const parsed = (value: unknown): Game => (v.is(Game, value) ? value : {});

sorts.set("game", {
  apply(value, edit) {
    const [old, next] = [parsed(value), parsed(edit)];
    const best = Math.min(old.best ?? Infinity, next.best ?? Infinity);
    return { ...old, ...next, best: Number.isFinite(best) ? best : undefined };
  },
});

export const gameOf = (link: string): Game => parsed(record(`game/${link}`));

/** Replaces some fields of a game, except that a best count never gets worse. */
export function updateGame(link: string, fields: Game): void {
  change(`game/${link}`, fields);
}

/** How far the player has got with a level. */
export function standingOf(link: string): "new" | "begun" | "solved" | "par" {
  const { now, best, par } = gameOf(link);
  if (best === undefined) return now?.moves.length ? "begun" : "new";
  return par !== undefined && best <= par ? "par" : "solved";
}
