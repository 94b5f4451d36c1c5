import { expose, transfer } from "comlink";
import { XzReadableStream } from "xz-decompress";

async function unpack(packed: Blob): Promise<ArrayBuffer> {
  const bytes = await new Response(new XzReadableStream(packed.stream())).arrayBuffer();
  return transfer(bytes, [bytes]);
}

export type Unpack = typeof unpack;
expose(unpack);
