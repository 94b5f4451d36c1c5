// Puts the library's messages into the terms of the page, which has labels where a file has keys.

import { LineCounter, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";

import type { Message } from "../../generated/press";
import { t } from "../language/language";
import { sentence } from "../language/names";
import { asPasted } from "./classList";
import { jobValues } from "./jobValues";
import { type Path, choiceName, labelOf } from "./keys";
import { type Project, pathOf, textOf } from "./project";

/** Replaces each `key` and `key: value` in a text by the label of its control. */
export function withLabels(text: string, product?: string): string {
  return text.replace(/`([a-z-]+)(?:: ([^`]+))?`/g, (whole, key: string, value?: string) => {
    const label = labelOf(key, product);
    if (!label) return whole;
    if (!value) return t("“{label}”", { label });
    return t("“{value}” under “{label}”", { label, value: choiceName(key, value, product) });
  });
}

/** The keys that lead to a line and a column of a job's text. */
function pathAt(text: string, line: number, column: number): Path {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, schema: "failsafe" });
  const offset = (lineCounter.lineStarts[line - 1] ?? 0) + column - 1;
  let found: Path = [];
  visit(document, {
    Node(_, node, ancestors) {
      const [start = Infinity, end = 0] = node.range ?? [];
      if (offset < start || offset > end) return visit.SKIP;
      const chain = [...ancestors, node];
      found = chain.flatMap((step, index): Path => {
        if (isSeq(step) && index + 1 < chain.length) return [step.items.indexOf(chain[index + 1])];
        return isPair(step) && isScalar(step.key) ? [String(step.key.value)] : [];
      });
      return undefined;
    },
  });
  return found;
}

/** The control that stands for a place in a project's job, as in "Chapter 2, Puzzles". */
function controlAt(project: Project, line: number, column: number): string | undefined {
  const { product, values } = jobValues(project);
  const path = values ? pathAt(textOf(project, project.job) ?? "", line, column) : [];
  const names = path.filter((step) => typeof step === "string");
  const label = names.map((name) => labelOf(name, product)).findLast(Boolean);
  const [first, index] = path;
  if (first !== "chapters" || typeof index !== "number") return label;
  const chapter = t("Chapter {number}", { number: index + 1 });
  return names.length > 1 && label ? `${chapter}, ${label}` : chapter;
}

/** A line of a file. If a field shows that file, the place has its label and counts its lines. */
function placeInFile(file: string, line?: number, project?: Project): string {
  const [label, hiddenLines] = (project && fieldOfFile(project, file)) ?? [file, 0];
  return line ? t("{file}, line {line}", { file: label, line: String(line - hiddenLines) }) : label;
}

/** The label of the field that names a file, and how many of the file's first lines it hides. */
function fieldOfFile(project: Project, file: string): [string, number] | undefined {
  const { product, values = {} } = jobValues(project);
  const [key] =
    Object.entries(values).find(
      ([, value]) => typeof value === "string" && pathOf(project, value) === file,
    ) ?? [];
  const label = key && labelOf(key, product);
  const text = textOf(project, file) ?? "";
  return label ? [label, asPasted(text) === text ? 0 : 1] : undefined;
}

/** The message with its place apart. One that quotes no line has its place in front of its cause. */
function placed(message: Message): Message {
  const [, file, line, column, cause] = /^([^:]+):(\d+):(\d+): (.*)$/s.exec(message.cause) ?? [];
  if (message.file || !cause) return message;
  return { ...message, file, line: Number(line), column: Number(column), cause };
}

/** A message in sentences. If it is about a project's job, it starts with the control to mend. */
export function inWords(message: Message, project?: Project): string {
  const { cause, help, file, line, column = 1 } = placed(message);
  const control = project && file === project.job && line && controlAt(project, line, column);
  // A name with a dot first is that of a job which the app has written for itself.
  const place = control || (file && !file.startsWith(".") && placeInFile(file, line, project));

  const product = project && jobValues(project).product;
  const parts = help ? [cause, help] : [cause];
  const text = parts.map((part) => sentence(withLabels(part, product))).join(" ");
  return place ? t("{place}: {text}", { place, text }) : text;
}
