// The large engine and the schema, without a browser.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import Ajv from "ajv";
import { parse } from "yaml";

import * as press from "../generated/press";
import { own, stepbook, write } from "./support/command";

const root = path.join(import.meta.dirname, "../..");
const ignore = (): void => {};

test.describe("the large engine", { tag: "@desktop" }, () => {
  test.beforeAll(() => {
    press.initSync({ module: readFileSync(path.join(root, "web/generated/press_bg.wasm")) });
  });

  // Blocks are left out, since they take half a minute.
  for (const kind of ["traffic", "tiles", "planks", "edges"]) {
    test(`makes the command's levels of ${kind} from a seed`, () => {
      const job = { product: "generate", kind, difficulty: "beginner", count: 2, curate: false };
      const links = press.generate(JSON.stringify(job), ignore).map((level) => level.link);
      write("app.yaml", press.levelFiles(links)![0]!);
      write("job.yaml", JSON.stringify(job));
      stepbook("build", "job.yaml", "-o", "command.yaml");

      const solved = (file: string): string => stepbook("solve", file, "--format", "csv");
      expect(links).toHaveLength(2);
      expect(solved("app.yaml")).toEqual(solved("command.yaml"));
    });
  }

  for (const [job, type] of [
    [{ product: "sheet", paper: "a5", explain: true }, "pdf"],
    [{ product: "worksheet", paper: "a4", language: "pl" }, "pdf"],
    [{ product: "book", paper: "a4", title: "Jams", hints: true }, "pdf"],
    [{ product: "cards", paper: "letter", card: "tarot" }, "pdf"],
    [{ product: "diagram", strip: "1..2" }, "svg"],
    [{ product: "diagram", animate: true }, "html"],
  ] as const) {
    test(`gives the command's bytes for a ${job.product} as ${type}`, () => {
      const files = {
        "level.txt": readFileSync(path.join(root, "levels/level32.txt")),
        "job.yaml": Buffer.from(JSON.stringify({ ...job, levels: "level.txt" })),
      };
      const engine = new press.Press();
      engine.layOut(Object.keys(files), Object.values(files), "job.yaml", ignore);

      for (const [name, bytes] of Object.entries(files)) write(name, bytes);
      stepbook("build", "job.yaml", "-o", `own.${type}`);
      expect(readFileSync(own(`own.${type}`)).equals(engine.files(0, type)[0]!.bytes)).toBe(true);
    });
  }
});

test("the schema takes the example books, and marks mistakes", { tag: "@desktop" }, () => {
  write("empty", "");
  stepbook("new", "Mine");
  const schema = JSON.parse(readFileSync(own("Mine/book.schema.json"), "utf8")) as object;
  const isValid = new Ajv({ strict: false }).compile(schema);

  const examples = readdirSync(path.join(root, "examples"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith("book.yaml"))
    .map((name) => path.join(root, "examples", name));
  expect(examples).not.toHaveLength(0);
  for (const file of [own("Mine/book.yaml"), ...examples]) {
    expect(isValid(parse(readFileSync(file, "utf8"))), JSON.stringify(isValid.errors)).toBe(true);
  }

  expect(isValid({ product: "cards", levels: "deck", card: "tarot" })).toBe(true);
  expect(isValid({ levels: "deck", card: "tarot" })).toBe(false);
  expect(isValid({ levels: "deck", solutions: "all" })).toBe(false);
  expect(isValid({ chapters: [{ levels: { from: "deck", lenght: 4 } }] })).toBe(false);
});
