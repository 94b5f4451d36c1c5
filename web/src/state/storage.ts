// Values that survive a reload, and that all tabs share.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

import { notify } from "./notices";

/** The version of all that is stored. */
const PREFIX = "stepbook.1.";

/** What cannot be read is kept under another key, so that writing does not destroy it. */
function load<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(PREFIX + name);
    return text === null ? undefined : v.parse(schema, JSON.parse(text));
  } catch {
    if (text === null) return undefined;
    notify({
      text: `The saved ${name} could not be read, and a copy was set aside.`,
      isError: true,
    });
    save(`${name}.unread`, text);
    localStorage.removeItem(PREFIX + name);
    return undefined;
  }
}

function save(name: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    notify({ text: `This browser will not keep the ${name} after a reload.`, isError: true });
  }
}

export function stored<T>(name: string, schema: v.GenericSchema<unknown, T>, usual: T): Signal<T> {
  let loaded = load(name, schema) ?? usual;
  const value = signal(loaded);
  value.subscribe((now) => {
    if (now !== loaded) save(name, JSON.stringify((loaded = now)));
  });
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + name) value.value = loaded = load(name, schema) ?? usual;
  });
  return value;
}
