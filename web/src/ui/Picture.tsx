import type { VNode } from "preact";

/** Shows an SVG from the library as an image, in which no script can run. */
export function Picture({ svg, alt }: { svg: string; alt: string }): VNode {
  return <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={alt} />;
}
