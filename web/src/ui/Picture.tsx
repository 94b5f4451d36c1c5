import type { VNode } from "preact";

/** An SVG from the library. As an image it can run no script. */
export function Picture({ svg, alt }: { svg: string; alt: string }): VNode {
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}
