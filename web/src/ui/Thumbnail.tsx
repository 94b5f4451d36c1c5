import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import { board } from "../engine/engine";
import { artNamed, look } from "../state/look";
import { Picture } from "./Picture";

/**
 * A small picture of a level. It is not drawn until it scrolls into view. `art` names a built-in
 * set in place of the one that the user plays with.
 */
export function Thumbnail({ link, art }: { link: string; art?: string }): VNode {
  const svg = useSignal("");
  const looks = look.value;
  const frame = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    async function draw(): Promise<void> {
      const own = art === undefined ? looks : { ...looks, art: await artNamed(art) };
      svg.value = await board.run((api) => api.thumbnail(link, own));
    }
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      // A damaged link has no picture. Whatever is to use its level says what is wrong.
      draw().catch(() => (svg.value = ""));
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [svg, link, art, looks]);

  return (
    <span ref={frame} class="thumbnail">
      {svg.value && <Picture svg={svg.value} alt="" />}
    </span>
  );
}
