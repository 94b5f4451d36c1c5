// A worker that decompresses an xz file, and hands the bytes to the page without copying them.

import { expose, transfer } from "comlink";
import { XzReadableStream } from "xz-decompress";

async function unpack(packed: Blob): Promise<ArrayBuffer> {
  const stream = new XzReadableStream(packed.stream());
  const bytes = await new Response(stream).arrayBuffer();
  return transfer(bytes, [bytes]);
}

export type Unpack = typeof unpack;
expose(unpack);
