import type { App, Square } from "./app";

export const LEVEL_32 = "aaobcc/..ob../xxo.../deeffp/d..k.p/hh.k.p";

/** No browser proves its shortest solution, but a search soon finds one and goes on to shorten it. */
export const HARD_TRAY = [
  "kind: blocks",
  "board: xxabbcc/xxadeef/gghdiif/jkhllmn/jkoopmn/qrrspt./q..suu.",
  "goal: ......./......./......./......./......./.....xx/.....xx",
].join("\n");

/** The vehicles in the order of their letters. The last two are not the next that are free. */
const VEHICLES: [Square, Square, string?][] = [
  [
    [0, 0],
    [0, 1],
  ],
  [
    [0, 3],
    [1, 3],
  ],
  [
    [0, 4],
    [0, 5],
  ],
  [
    [3, 0],
    [4, 0],
  ],
  [
    [3, 1],
    [3, 2],
  ],
  [
    [3, 3],
    [3, 4],
  ],
  [
    [0, 2],
    [2, 2],
  ],
  [
    [3, 5],
    [5, 5],
  ],
  [[5, 0], [5, 1], "Car h"],
  [[4, 3], [5, 3], "Car k"],
];

const hurry = async (): Promise<void> => {};

/**
 * Copies the picture of the card, from the first screen on. `rest` comes before each gesture, and
 * `settle` after each drag.
 */
export async function enterLevel32(app: App, rest = hurry, settle = hurry): Promise<void> {
  await rest().then(() => app.press("Set up"));
  await app.button("New").waitFor();
  await rest().then(() => app.changing(() => app.press("New")));
  for (const [from, to, name] of VEHICLES) {
    if (name) await rest().then(() => app.press(name));
    await rest();
    await app.changing(() => app.drag(from, to).then(settle));
  }
}
