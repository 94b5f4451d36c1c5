// The large files for playing: the small engine, the outlines of labels, the packs and the art.
// Each is compressed with xz, and is fetched when it is first needed.

import { wrap } from "comlink";

import artUrl from "../../generated/art.bin?url";
import boardUrl from "../../generated/board.bin?url";
import packsUrl from "../../generated/packs.bin?url";
import type { Pack } from "../../generated/press";
import stencilsUrl from "../../generated/stencils.bin?url";
import { t } from "../language/language";
import type { Unpack } from "./unpack.worker";
import UnpackWorker from "./unpack.worker?worker&inline";

/** Fetches a file, and decompresses it in a worker so that the page stays responsive. */
export async function unpack(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const worker = new UnpackWorker();
  try {
    const packed = await (await fetch(url)).blob();
    return new Uint8Array(await wrap<Unpack>(worker)(packed));
  } catch (cause) {
    const text = t(
      "A part of stepbook could not be loaded. Check the connection, and reload the page.",
    );
    throw new Error(text, { cause });
  } finally {
    worker.terminate();
  }
}

async function unpackText(url: string): Promise<string> {
  return new TextDecoder().decode(await unpack(url));
}

/** Memoises a loader. A failure is not kept, so the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  return () => {
    kept ??= load().catch((error: unknown) => {
      kept = undefined;
      throw error;
    });
    return kept;
  };
}

export const boardModule = once(async () => WebAssembly.compile(await unpack(boardUrl)));
export const stencils = once(() => unpackText(stencilsUrl));
export const packList = once(async () => JSON.parse(await unpackText(packsUrl)) as Pack[]);
/** Each built-in set of art by its name, packed for the small engine. */
export const artSets = once(
  async () => JSON.parse(await unpackText(artUrl)) as Record<string, string>,
);
