// Switches keys of a job off and on again.
//
// The library refuses a key that lacks one that it needs, or that stands beside one that it
// conflicts with. The user's value must not be lost for that. So it is *parked*: it leaves the job,
// and waits in the project until it has a use again.

import { type Document, type YAMLMap, parse, stringify } from "yaml";

import type { Key } from "../../generated/press";
import { setValue, spellingIn } from "./jobText";
import { type Group, type Value, valuesIn } from "./jobValues";
import { type Path, keyNamed, keysOf } from "./keys";

type Parked = Record<string, string>;

const SCHEMA = { schema: "failsafe" };

const areInConflict = (one: Key, other: Key): boolean =>
  one.conflicts.includes(other.name) || other.conflicts.includes(one.name);

export const hasWhatItNeeds = ({ needs }: Key, values: Group): boolean =>
  needs.length === 0 || needs.some((name) => values[name]);

function park(document: Document, parked: Parked, key: Key): void {
  const root = document.contents as YAMLMap;
  const value = (document.toJS() as Group)[spellingIn(root, key.name, key)];
  if (value !== undefined) parked[key.name] = stringify(value, SCHEMA);
  setValue(document, [key.name]);
}

function unpark(document: Document, parked: Parked, name: string): void {
  if (parked[name] === undefined) return;
  setValue(document, [name], parse(parked[name], SCHEMA) as Value);
  delete parked[name];
}

/** Parks the keys that the job cannot have now, and brings back those that it can have again. */
function tidy(document: Document, parked: Parked, keys: Key[], justSet?: Key): void {
  const values = (): Group => valuesIn(document).values ?? {};
  const present = (): Key[] => {
    const now = values();
    return keys.filter(({ name }) => now[name]);
  };

  for (const key of present()) {
    if (justSet && areInConflict(key, justSet)) park(document, parked, key);
  }
  // A group waits until one of its own keys is set.
  for (const key of keys.filter(({ name, members }) => parked[name] && members.length === 0)) {
    const isFree = !present().some((other) => other === key || areInConflict(key, other));
    if (isFree && hasWhatItNeeds(key, values())) unpark(document, parked, key.name);
  }
  for (const key of present().filter(({ needs }) => needs.length > 0)) {
    if (key !== justSet && !hasWhatItNeeds(key, values())) park(document, parked, key);
  }
}

/** Sets or removes a value as a form does, and parks whatever that switches off. */
export function setAndPark(document: Document, parked: Parked, path: Path, value?: Value): void {
  const keys = keysOf(valuesIn(document).product);
  const key = keyNamed(keys, String(path[0]));
  // Such a group, as `cover` is, is switched on and off by its main key.
  const main = key?.bare ? key.members.find((member) => member.isMain) : undefined;

  if (key && main && path[1] === main.name && value === undefined) {
    park(document, parked, key);
  } else {
    if (key && main && path.length > 1) unpark(document, parked, key.name);
    if (key && !main) delete parked[key.name];
    setValue(document, path, value);
  }
  tidy(document, parked, keys, value === undefined ? undefined : key);
}
