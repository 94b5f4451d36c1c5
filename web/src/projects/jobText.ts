// Changes values in the text of a job, and leaves all else as its author wrote it, comments too.

import {
  type Document,
  Scalar,
  YAMLMap,
  YAMLSeq,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  visit,
} from "yaml";

import type { Key } from "../../generated/press";
import { type Value, isYes, valuesIn } from "./jobValues";
import { type Path, keyNamed, keysOf } from "./keys";

type Collection = YAMLMap | YAMLSeq;

export const emptyDocument = (): Document => parseDocument("{}", { schema: "failsafe" });

export function written(document: Document): string {
  return document.toString({ lineWidth: 0, indentSeq: false, flowCollectionPadding: false });
}

export function nodeOf(document: Document, value: Value): ReturnType<Document["createNode"]> {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    // Without quotes, these words would stand for no value.
    Scalar(_, scalar) {
      if (/^(~|null)$/i.test(String(scalar.value))) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return node;
}

/** The key as a map has it, which may be an alias. */
export function spellingIn(parent: Collection, step: Path[0], key?: Key): Path[0] {
  return key?.aliases.find((alias) => parent.has(alias)) ?? step;
}

/** What to put in the place of a node, so that it can be given keys or items. */
function expanded(document: Document, node: unknown, wantsList: boolean, key?: Key): Collection {
  const own = isAlias(node) ? nodeOf(document, node.toJS(document) as Value) : node;
  if (wantsList ? isSeq(own) : isMap(own)) return own as Collection;

  const collection = wantsList ? new YAMLSeq() : new YAMLMap();
  const isEmpty = !own || (isScalar(own) && /^(~|null|false|none|)$/.test(String(own.value)));
  const main = key?.members.find((member) => member.isMain);
  if (isEmpty) return collection;
  if (wantsList) collection.set(0, own);
  else if (main) collection.set(main.name, isScalar(own) && isYes(own.value) ? key?.bare : own);
  return collection;
}

/** The map or the list at a path. It is made, or written out in full, where that is needed. */
export function collectionAt(
  document: Document,
  path: Path,
  wantsList: boolean,
): { collection: Collection; keys: Key[] } {
  let collection = document.contents as Collection;
  let keys = keysOf(valuesIn(document).product);
  for (const [index, step] of path.entries()) {
    const key = typeof step === "string" ? keyNamed(keys, step) : undefined;
    const name = spellingIn(collection, step, key);
    const isList = index + 1 < path.length ? typeof path[index + 1] === "number" : wantsList;
    const inner = expanded(document, collection.get(name, true), isList, key);
    collection.set(name, inner);
    collection = inner;
    if (typeof step === "string") keys = key?.members ?? [];
  }
  // An empty one can only be written in brackets, which need not stay once it is filled.
  if (collection.items.length === 0) collection.flow = false;
  return { collection, keys };
}

/** Gives a path a value. Without one, it removes the key or the item. */
export function setValue(document: Document, path: Path, value?: Value): void {
  const step = path.at(-1)!;
  const { collection, keys } = collectionAt(document, path.slice(0, -1), typeof step === "number");
  const name = spellingIn(collection, step, keyNamed(keys, String(step)));
  if (value === undefined) return void collection.delete(name);

  const old: unknown = collection.get(name, true);
  const node = nodeOf(document, value);
  if (isScalar(old)) Object.assign(node, { comment: old.comment, anchor: old.anchor });
  collection.set(name, node);
}
