import { expose } from "comlink";

import init, * as wasm from "../../generated/board";
import { tell } from "./progress";

/** How boards are to be drawn, and spoken of. */
export interface Look {
  isDark: boolean;
  /** A built-in set of art. Without one, each kind has its own drawing. */
  art?: { name: string; packed: string };
  /** The tag of a language, and the library's translation for it. */
  language: string;
  translation?: string;
}

/** The language and the name of the art that the engine has. */
let adopted = "";
let memory: WebAssembly.Memory;

/** Gives the engine the language and the art of a look, and returns whether that look is dark. */
function adopt({ isDark, art, language, translation }: Look): boolean {
  const wanted = `${language} ${art?.name}`;
  if (wanted !== adopted) wasm.setLook(language, translation, art?.packed);
  adopted = wanted;
  return isDark;
}

function readLink(link: string): wasm.Linked | undefined {
  try {
    return wasm.readLink(link);
  } catch {
    return undefined;
  }
}

let game: wasm.Game | undefined;

function inPlay(): wasm.Game {
  if (!game) throw new Error("The level must be opened again.");
  return game;
}

const api = {
  async start(module: WebAssembly.Module, stencils: string): Promise<void> {
    ({ memory } = await init({ module_or_path: module }));
    wasm.setStencils(stencils);
  },
  memory: (): number => memory.buffer.byteLength,
  /** What each link stands for, or nothing for one that is damaged. */
  readLinks: (links: string[]): (wasm.Linked | undefined)[] => links.map(readLink),
  gameLink: wasm.gameLink,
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
    const isDark = adopt(look);
    const edited = wasm.edit(link, edit);
    if (edited.type === "refused") return { edited };
    return {
      edited,
      draft: wasm.draft(edited.link, isDark),
      verdict: wasm.glance(edited.link, ""),
    };
  },
  play(link: string, moves: string, look: Look, isUpright: boolean): wasm.Turn {
    const next = new wasm.Game(link, moves, adopt(look), isUpright);
    game?.free();
    game = next;
    return game.act({ type: "look" });
  },
  act(action: wasm.Action, look: Look): wasm.Turn {
    adopt(look);
    return inPlay().act(action);
  },
  routeOf: (text: string): wasm.Route | undefined => inPlay().routeOf(text),
  routes: (piece: number): wasm.Route[] => inPlay().routes(piece),
  glance(link: string, moves: string, look: Look): wasm.Verdict | undefined {
    adopt(look);
    return wasm.glance(link, moves);
  },
  search(link: string, moves: string, isPatient: boolean, look: Look): wasm.Verdict {
    adopt(look);
    return wasm.search(link, moves, isPatient, tell);
  },
  verdictSoFar(link: string, moves: string, best: string, bound: number, look: Look): wasm.Verdict {
    adopt(look);
    return wasm.verdictSoFar(link, moves, best, bound);
  },
  /** The best advice that any of some solutions gives for the position after some moves. */
  advise(
    link: string,
    moves: string,
    solutions: wasm.KnownSolution[],
    look: Look,
  ): wasm.Advice | undefined {
    const all = solutions.flatMap((known) => wasm.advise(link, moves, known, adopt(look)) ?? []);
    const rank = (advice: wasm.Advice): number => (advice.isShortest ? 0 : advice.steps.length);
    return all.sort((a, b) => rank(a) - rank(b))[0];
  },
};

export type BoardApi = typeof api;
expose(api);
