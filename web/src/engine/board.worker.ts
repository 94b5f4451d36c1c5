import { expose } from "comlink";

import init, * as wasm from "../../generated/board";
import { tell } from "./progress";

let game: wasm.Game | undefined;

function inPlay(): wasm.Game {
  if (!game) throw new Error("The level must be opened again.");
  return game;
}

const api = {
  async start(module: WebAssembly.Module, stencils: string): Promise<void> {
    await init({ module_or_path: module });
    wasm.setStencils(stencils);
  },
  about: wasm.about,
  thumbnail: wasm.thumbnail,
  blank: wasm.blank,
  draft: wasm.draft,
  palette: wasm.palette,
  /** With all that the page shows of the result, since each message may wait for a frame. */
  edit(
    link: string,
    edit: wasm.Edit,
    isDark: boolean,
  ): { edited: wasm.Edited; draft?: wasm.Draft; verdict?: wasm.Verdict } {
    const edited = wasm.edit(link, edit);
    if (edited.type === "refused") return { edited };
    return { edited, draft: wasm.draft(edited.link, isDark), verdict: wasm.glance(edited.link) };
  },
  play(link: string, moves: string, isDark: boolean, isUpright: boolean): wasm.Turn {
    const next = new wasm.Game(link, moves, isDark, isUpright);
    game?.free();
    game = next;
    return game.act({ type: "look" });
  },
  act: (action: wasm.Action): wasm.Turn => inPlay().act(action),
  routeOf: (text: string): wasm.Route | undefined => inPlay().routeOf(text),
  routes: (piece: number): wasm.Route[] => inPlay().routes(piece),
  judge: (link: string, isPatient: boolean): wasm.Verdict => wasm.judge(link, isPatient, tell),
  advise: (link: string, moves: string, isDark: boolean): wasm.Advice =>
    wasm.advise(link, moves, isDark, tell),
};

export type BoardApi = typeof api;
expose(api);
