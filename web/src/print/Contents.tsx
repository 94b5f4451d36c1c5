// The puzzles of a project. A book has chapters too, which the user names, fills and reorders.

import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { plural, t } from "../language/language";
import { chapterName } from "../projects/chapters";
import type { Edit } from "../projects/edits";
import { type Group, listOf, valueAt } from "../projects/jobValues";
import { hasKey, keyNamed, keysOf } from "../projects/keys";
import { offerUndo } from "../projects/shelf";
import { Button, Icon } from "../ui/Button";
import { controlsAt } from "./controls";
import { useEditing } from "./editing";
import { Fields } from "./Field";
import { Handle } from "./Handle";
import { LevelList, useListed } from "./LevelList";
import { useSortable } from "./useSortable";

const USUAL_COUNT = keyNamed(keysOf("generate"), "count")?.usual;

interface ChapterProps {
  index: number;
  /** The indices of the chapters that are unfolded. */
  unfolded: Signal<number[]>;
  onMove: (to: number) => void;
}

function Chapter({ index, unfolded, onMove }: ChapterProps): VNode {
  const editing = useEditing();
  const { id, project, values, edit } = editing;
  const path = ["chapters", index];
  const chapter = valueAt(values, path) as Group;
  const name = chapterName(project, index);
  const listed = useListed(index);
  const count = chapter.generate
    ? Number(valueAt(chapter, ["generate", "count"]) ?? USUAL_COUNT)
    : listed?.levels.length;
  const isOpen = unfolded.value.includes(index);

  function toggle(): void {
    unfolded.value = isOpen
      ? unfolded.value.filter((own) => own !== index)
      : [...unfolded.value, index];
  }

  function remove(): void {
    unfolded.value = [];
    edit([{ type: "set", path }]);
    offerUndo(t("“{name}” was removed.", { name }), id, [
      { type: "insertChapter", index, chapter },
    ]);
  }

  return (
    <li class="card chapter">
      <div class="row">
        <Handle class="chapter-grip" name={name} onMove={(by) => onMove(index + by)} />
        <button class="face" aria-expanded={isOpen} onClick={toggle}>
          <span>
            <b>{name}</b>{" "}
            <small>{count !== undefined && plural(count, "{n} puzzle", "{n} puzzles")}</small>
          </span>
          <Icon name={isOpen ? "up" : "down"} />
        </button>
        <Button icon="bin" label={t("Remove “{name}”", { name })} onClick={remove} />
      </div>
      {isOpen && (
        <div class="stack">
          <Fields controls={controlsAt(editing, path)} />
          {chapter.generate ? (
            <>
              <p class="muted">
                {t("This chapter's puzzles are generated once, and then kept among the files.")}
              </p>
              <Fields controls={controlsAt(editing, [...path, "generate"])} />
            </>
          ) : (
            <LevelList chapter={index} listed={listed} />
          )}
        </div>
      )}
    </li>
  );
}

function BookContents(): VNode {
  const { values, edit } = useEditing();
  const chapters = listOf(values.chapters);
  const listed = useListed();
  const unfolded = useSignal<number[]>([]);

  function move(from: number, to: number): void {
    if (to < 0 || to >= chapters.length) return;
    const order = [...chapters.keys()];
    order.splice(to, 0, ...order.splice(from, 1));
    unfolded.value = unfolded.value.map((index) => order.indexOf(index));
    edit([{ type: "moveChapter", from, to }]);
    // The chapters have no identity but their places, so the focus must follow by itself.
    element.current?.querySelectorAll<HTMLElement>(".chapter-grip")[to]?.focus();
  }
  const element = useSortable<HTMLOListElement>("chapter-grip", ({ from, to }) => move(from, to));

  function add(chapter: Group, ...others: Edit[]): void {
    unfolded.value = [chapters.length];
    isNameWanted.current = true;
    edit([{ type: "insertChapter", index: chapters.length, chapter }, ...others]);
  }

  // A new chapter's first field is its name.
  const isNameWanted = useRef(false);
  useLayoutEffect(() => {
    if (isNameWanted.current) element.current?.lastElementChild?.querySelector("input")?.focus();
    isNameWanted.current = false;
  }, [chapters.length]);

  return (
    <>
      <ol ref={element} class="stack" aria-label={t("Chapters")}>
        {chapters.map((_, index) => (
          <Chapter key={index} index={index} unfolded={unfolded} onMove={(to) => move(index, to)} />
        ))}
      </ol>
      <div class="row">
        <Button icon="add" onClick={() => add({})}>
          {t("Add a chapter")}
        </Button>
      </div>
      <section class="card stack" aria-labelledby="sorted">
        <h2 id="sorted">{t("Puzzles by difficulty")}</h2>
        <p class="muted">
          {t(
            "The book sorts these from easy to hard, into chapters that follow your own. In a chapter of your own, puzzles keep your order.",
          )}
        </p>
        <LevelList listed={listed} isSortedLater />
        {values.levels && (
          <div class="row">
            <Button
              onClick={() => add({ levels: values.levels }, { type: "set", path: ["levels"] })}
            >
              {t("Make a chapter of these")}
            </Button>
          </div>
        )}
      </section>
    </>
  );
}

function PlainContents(): VNode {
  return (
    <section class="card stack">
      <LevelList listed={useListed()} />
    </section>
  );
}

export function Contents(): VNode {
  return hasKey(useEditing().product, "chapters") ? <BookContents /> : <PlainContents />;
}
