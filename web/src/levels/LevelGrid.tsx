import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Entry } from "../../generated/board";
import { board } from "../engine/engine";
import { collect, isCollected } from "../state/collection";
import { complain } from "../state/notices";
import { isDark } from "../state/scheme";
import { Button } from "../ui/Button";
import { Picture } from "../ui/Picture";
import { GRADES, count } from "../ui/words";
import { choose } from "./opening";

export const AT_A_TIME = 60;

/** It is drawn once it comes into view. */
export function Thumbnail({ link }: { link: string }): VNode {
  const [svg, dark, frame] = [useSignal(""), isDark.value, useRef<HTMLSpanElement>(null)];
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      board.run((api) => api.thumbnail(link, dark)).then((drawn) => (svg.value = drawn), complain);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, [svg, link, dark]);
  return (
    <span ref={frame} class="thumbnail">
      {svg.value && <Picture svg={svg.value} alt="" />}
    </span>
  );
}

export function LevelGrid({ levels }: { levels: Entry[] }): VNode {
  const most = useSignal(AT_A_TIME);
  return (
    <>
      <div class="row spread">
        <p role="status">{count(levels.length, "level")}</p>
        <Button icon="add" isOff={levels.length === 0} onClick={() => collect(levels)}>
          Collect all
        </Button>
      </div>
      <ul class="grid">
        {levels.slice(0, most.value).map((level) => {
          const isIn = isCollected(level.link);
          return (
            <li key={level.link} data-grade={GRADES.indexOf(level.difficulty ?? "")}>
              <button class="face" onClick={() => choose(level.link)}>
                <b>{level.name}</b> <Thumbnail link={level.link} />{" "}
                <small>{level.difficulty}</small>
              </button>
              <Button
                icon={isIn ? "done" : "add"}
                label={`Collect ${level.name}`}
                isOff={isIn}
                onClick={() => collect([level])}
              />
            </li>
          );
        })}
      </ul>
      {levels.length > most.value && (
        <Button onClick={() => (most.value += AT_A_TIME)}>Show more</Button>
      )}
    </>
  );
}
