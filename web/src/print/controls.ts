// Which controls a form has. Each stands for a key of the job, or for several that share a label.

import type { Key } from "../../generated/press";
import { type Group, valueAt } from "../projects/jobValues";
import { type Path, keysAt } from "../projects/keys";
import { hasWhatItNeeds } from "../projects/parking";
import type { Editing } from "./editing";

export interface Setting {
  key: Key;
  path: Path;
}

export interface Control extends Setting {
  label: string;
  /** All the keys that share the label, with this one first. At most one of them has a value. */
  alternatives: Setting[];
}

export interface FieldProps {
  control: Control;
}

/** The settings among the keys at a path that have a use now, with those of a group such as `cover`. */
function settingsAt({ product, values }: Editing, path: Path): Setting[] {
  const group = (valueAt(values, path) ?? {}) as Group;
  const hasUse = (key: Key, beside: Group): boolean =>
    hasWhatItNeeds(key, beside) &&
    (key.shownWith.length === 0 || key.shownWith.some((name) => beside[name]));

  return keysAt(product, path).flatMap((key): Setting[] => {
    // A group with a usual value is switched on by its main key. The others hold levels.
    const members = key.bare ? key.members : [];
    const inner = group[key.name] as Group | undefined;
    const shown = members.filter((member) => member.isMain || (inner && hasUse(member, inner)));
    return [
      ...(hasUse(key, group) ? [{ key, path: [...path, key.name] }] : []),
      ...shown.map((member) => ({ key: member, path: [...path, key.name, member.name] })),
    ];
  });
}

export function controlsAt(editing: Editing, path: Path): Control[] {
  const controls = new Map<string, Control>();
  for (const setting of settingsAt(editing, path)) {
    const { label } = setting.key;
    if (!label) continue;
    if (!controls.has(label)) controls.set(label, { ...setting, label, alternatives: [] });
    controls.get(label)!.alternatives.push(setting);
  }
  return [...controls.values()];
}
