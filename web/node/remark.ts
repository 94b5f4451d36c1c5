// A remark plugin that puts a picture in place of each `level` block.
//
// It hands the blocks to the product `markdown`, writes the pictures that come back, and has the
// site's own parser read the line that stands for each block.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Code, Parent, Root, RootContent } from "mdast";
import type { Processor, Transformer } from "unified";
import { visit } from "unist-util-visit";

import { type Job, run } from "./index.js";

type MarkdownJob = Extract<Job, { product: "markdown" }>;

/** The keys of the product `markdown`, but for those that the plugin fills in. */
export type Options = Omit<MarkdownJob, "product" | "version" | "from" | "output" | "mdx">;

/** Astro serves the folder `public` at the root of a site. */
const USUAL_PLACE = { assets: "public/boards", "url-prefix": "/boards/" };

interface Block {
  code: Code;
  parent: Parent;
  index: number;
}

export default function remarkStepbook(this: Processor, options: Options = {}): Transformer<Root> {
  return (tree, file) => {
    const blocks: Block[] = [];
    visit(tree, "code", (code, index, parent) => {
      if (code.lang?.toLowerCase() === "level" && parent && index !== undefined)
        blocks.push({ code, parent, index });
    });
    if (blocks.length === 0) return;

    const parse = (text: string): RootContent[] => (this.parse(text) as Root).children;
    const post = path.relative("", file.history[0] ?? "post.md").replaceAll(path.sep, "/");
    const job: MarkdownJob = {
      ...(options.inline ? {} : USUAL_PLACE),
      ...options,
      product: "markdown",
      from: post,
      output: "-",
      mdx: parse("<hr />")[0]?.type !== "html",
    };
    const { files, warnings } = run(job, { files: { [post]: onTheirLines(blocks, String(file)) } });
    for (const warning of warnings) {
      // Neither Astro nor Docusaurus shows the messages of a file.
      console.warn(warning);
    }

    for (const made of files) {
      if (made.path === "-") {
        replace(blocks, parse(Buffer.from(made.bytes).toString()));
      } else if (!existsSync(made.path)) {
        // A picture is named by its content, so one that is there already is the same.
        mkdirSync(path.dirname(made.path), { recursive: true });
        writeFileSync(made.path, made.bytes);
      }
    }
  };
}

/** A post with nothing but the blocks, each on the line that it had, so that errors name that line. */
function onTheirLines(blocks: Block[], source: string): string {
  const lines: string[] = [];
  for (const { code } of blocks) {
    while (lines.length + 1 < (code.position?.start.line ?? 0)) lines.push("");
    const longest = Math.max(2, ...(code.value.match(/~+/g) ?? []).map((run) => run.length));
    const fence = "~".repeat(longest + 1);
    const content = code.value === "" ? [] : code.value.split(/\r\n?|\n/);
    lines.push(`${fence}level ${code.meta ?? ""}`, ...content);
    // The parser ends a block that lacks its closing fence, but the engine must see that mistake.
    const typed = source.slice(code.position?.start.offset, code.position?.end.offset);
    if (typed === "" || /(```|~~~)\s*$/.test(typed)) lines.push(fence);
  }
  return lines.join("\n");
}

function replace(blocks: Block[], figures: RootContent[]): void {
  for (const [nth, { code, parent, index }] of blocks.entries()) {
    const figure = figures[nth]!;
    // The places of the new nodes would be those in the text that the engine has given.
    visit(figure, (node) => {
      node.position = code.position;
    });
    parent.children[index] = figure;
  }
}
