// The large files, each fetched when it is first needed.

import { XzReadableStream } from "xz-decompress";

import boardUrl from "../../generated/board.bin?url";
import chineseUrl from "../../generated/chinese.bin?url";
import pressUrl from "../../generated/press.bin?url";
import stencilsUrl from "../../generated/stencils.bin?url";

async function unpack(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw new Error("A part of stepbook could not be loaded. Check the connection, and try again.");
  }
  const unpacked = new Response(new XzReadableStream(response.body));
  return new Uint8Array(await unpacked.arrayBuffer());
}

/** Keeps a result, but not a failure. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let kept: Promise<T> | undefined;
  return () =>
    (kept ??= load().catch((error: unknown) => {
      kept = undefined;
      throw error;
    }));
}

export const boardModule = once(async () => WebAssembly.compile(await unpack(boardUrl)));
export const pressModule = once(async () => WebAssembly.compile(await unpack(pressUrl)));
export const stencils = once(async () => new TextDecoder().decode(await unpack(stencilsUrl)));
export const chineseFont = once(() => unpack(chineseUrl));
