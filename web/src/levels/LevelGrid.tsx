// A grid of levels as thumbnails, from which the user can open one or add some to the collection.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Entry } from "../../generated/board";
import { board } from "../engine/engine";
import { collect, isCollected } from "../state/collection";
import { look } from "../state/look";
import { complain } from "../state/notices";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { GRADES, count } from "../ui/words";
import { choose } from "./opening";

/** How many levels a list shows at first, and how many "Show more" adds. */
export const AT_A_TIME = 60;

/** A small picture of a level. It is not drawn until it scrolls into view. */
export function Thumbnail({ link }: { link: string }): VNode {
  const svg = useSignal("");
  const looks = look.value;
  const frame = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      board.run((api) => api.thumbnail(link, looks)).then((drawn) => (svg.value = drawn), complain);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [svg, link, looks]);

  return (
    <span ref={frame} class="thumbnail">
      {svg.value && <Picture svg={svg.value} alt="" />}
    </span>
  );
}

export function LevelGrid({ levels }: { levels: Entry[] }): VNode {
  const shownCount = useSignal(AT_A_TIME);
  return (
    <>
      <div class="row spread">
        <p role="status">{count(levels.length, "level")}</p>
        <Button icon="add" isOff={levels.length === 0} onClick={() => collect(levels)}>
          Collect all
        </Button>
      </div>
      <ul class="grid">
        {levels.slice(0, shownCount.value).map((level) => {
          const isInCollection = isCollected(level.link);
          return (
            <li key={level.link} data-grade={GRADES.indexOf(level.difficulty ?? "")}>
              <button class="face" onClick={() => choose(level.link)}>
                <b>{level.name}</b> <Thumbnail link={level.link} />{" "}
                <small>{level.difficulty}</small>
              </button>
              <Button
                icon={isInCollection ? "done" : "add"}
                label={`Collect ${level.name}`}
                isOff={isInCollection}
                onClick={() => collect([level])}
              />
            </li>
          );
        })}
      </ul>
      {levels.length > shownCount.value && (
        <Button onClick={() => (shownCount.value += AT_A_TIME)}>Show more</Button>
      )}
    </>
  );
}
