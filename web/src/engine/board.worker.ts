import { expose } from "comlink";

import init, * as wasm from "../../generated/board";
import { tell } from "./progress";

/** How boards are to be drawn. */
export interface Look {
  isDark: boolean;
  /** A built-in set of art. Without one, each kind has its own drawing. */
  art?: { name: string; packed: string };
}

/** The name of the art that the engine has. */
let artName: string | undefined;

/** Gives the engine the art of a look, and returns whether that look is dark. */
function adopt({ isDark, art }: Look): boolean {
  if (art?.name !== artName) wasm.setArt(art?.packed);
  artName = art?.name;
  return isDark;
}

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
  about: (link: string, look: Look): wasm.About => wasm.about(link, adopt(look)),
  thumbnail: (link: string, look: Look): string => wasm.thumbnail(link, adopt(look)),
  blank: wasm.blank,
  draft: (link: string, look: Look): ReturnType<typeof wasm.draft> => wasm.draft(link, adopt(look)),
  palette: (kind: string, look: Look): ReturnType<typeof wasm.palette> =>
    wasm.palette(kind, adopt(look)),
  /** With all that the page shows of the result, since each message may wait for a frame. */
  edit(
    link: string,
    edit: wasm.Edit,
    look: Look,
  ): { edited: wasm.Edited; draft?: wasm.Draft; verdict?: wasm.Verdict } {
    const edited = wasm.edit(link, edit);
    if (edited.type === "refused") return { edited };
    return {
      edited,
      draft: wasm.draft(edited.link, adopt(look)),
      verdict: wasm.glance(edited.link),
    };
  },
  play(link: string, moves: string, look: Look, isUpright: boolean): wasm.Turn {
    const next = new wasm.Game(link, moves, adopt(look), isUpright);
    game?.free();
    game = next;
    return game.act({ type: "look" });
  },
  act: (action: wasm.Action): wasm.Turn => inPlay().act(action),
  routeOf: (text: string): wasm.Route | undefined => inPlay().routeOf(text),
  routes: (piece: number): wasm.Route[] => inPlay().routes(piece),
  judge: (link: string, isPatient: boolean): wasm.Verdict => wasm.judge(link, isPatient, tell),
  advise: (link: string, moves: string, look: Look): wasm.Advice =>
    wasm.advise(link, moves, adopt(look), tell),
};

export type BoardApi = typeof api;
expose(api);
