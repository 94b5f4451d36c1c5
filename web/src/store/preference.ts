// Small values that the browser keeps, such as the language. The last tab to set one decides it.

import { type ReadonlySignal, computed } from "@preact/signals";
import * as v from "valibot";

import { sorts } from "./database";
import { change, record } from "./store";

sorts.set("preference", { apply: (_, next) => next });

export type Preference<T> = ReadonlySignal<T> & { set: (next: T) => void };

/** A signal with the kept value, or with `usual` while there is none that can be read. */
export function preference<T>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  usual: T,
): Preference<T> {
  const key = `preference/${name}`;
  const kept = computed(() => record(key));
  const value = computed(() => (v.is(schema, kept.value) ? (kept.value as T) : usual));
  const set = (next: T): void => {
    if (next !== value.peek()) change(key, next);
  };
  return Object.assign(value, { set });
}
