// Values that survive a reload, and that all tabs share.

import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";

import { notify } from "./notices";

/** The version of all that is stored. */
const PREFIX = "stepbook.1.";

/** A stored value. One that cannot be read is kept under another key, so that it is not lost. */
export function load<T>(name: string, schema: v.GenericSchema<unknown, T>): T | undefined {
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

/** A signal that is saved whenever it changes, and that follows the changes of other tabs. */
export function stored<T>(name: string, schema: v.GenericSchema<unknown, T>, usual: T): Signal<T> {
  let loaded = load(name, schema) ?? usual;
  const value = signal(loaded);
  value.subscribe((now) => {
    if (now === loaded) return;
    loaded = now;
    save(name, JSON.stringify(now));
  });
  addEventListener("storage", ({ key }) => {
    if (key !== PREFIX + name) return;
    loaded = load(name, schema) ?? usual;
    value.value = loaded;
  });
  return value;
}
