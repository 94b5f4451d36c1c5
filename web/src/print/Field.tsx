// The field for a control. Most follow from the type of their key, and a few keys have their own.

import type { FunctionComponent, VNode } from "preact";

import { t } from "../language/language";
import type { Edit } from "../projects/edits";
import { inEdition, isYes, listOf, valueAt } from "../projects/jobValues";
import { appAddress, completed } from "../share/address";
import { Reach } from "../share/Reach";
import { Check, Select, TextField } from "../ui/fields";
import { ClassList } from "./ClassList";
import type { Control, FieldProps, Setting } from "./controls";
import { type Editing, useEditing } from "./editing";
import { FileField } from "./FileField";
import { ArtPicker, LookPicker } from "./Pickers";
import { Texts } from "./Texts";

/** A setting's value for the language of the pages, with commas between the items of a list. */
function textOf({ values }: Editing, { path }: Setting): string {
  const items = listOf(valueAt(values, inEdition(values, path)));
  return items.filter((item) => typeof item === "string").join(",");
}

function setTo({ values }: Editing, { path }: Setting, text: string): Edit {
  return { type: "set", path: inEdition(values, path), value: text.trim() ? text : undefined };
}

/** A list of the choices of all keys that share its label. Choosing one clears the others. */
function ListField({ control }: FieldProps): VNode {
  const editing = useEditing();
  const { label, alternatives } = control;
  // What tells a choice from the others of its list is its value, or for a switch its key.
  const idOf = ({ key }: Setting, value: string): string =>
    /^(true|\.\.)$/.test(value) ? key.name : value;
  const choices = alternatives.flatMap((setting) =>
    setting.key.choices.map(({ value, words }) => ({
      setting,
      value,
      words,
      id: idOf(setting, value),
    })),
  );
  const { usual } = control.key;
  const unset = alternatives.find(({ key }) => key.unset)?.key.unset;
  const current = alternatives.find((setting) => !/^(false|)$/.test(textOf(editing, setting)));

  function choose(id: string): void {
    const chosen = choices.find((choice) => choice.id === id);
    const others = alternatives.filter(
      (setting) => setting !== chosen?.setting && textOf(editing, setting),
    );
    const cleared = others.map((setting) => setTo(editing, setting, ""));
    editing.edit(chosen ? [...cleared, setTo(editing, chosen.setting, chosen.value)] : cleared);
  }

  const options = Object.fromEntries(choices.map(({ id, words }) => [id, t(words)]));
  return (
    <Select
      label={t(label)}
      options={usual ? options : { "": unset ? t(unset) : t("Usual"), ...options }}
      value={current ? idOf(current, textOf(editing, current)) : (usual ?? "")}
      onChange={choose}
    />
  );
}

function CheckField({ control }: FieldProps): VNode {
  const editing = useEditing();
  const isUsuallyOn = isYes(control.key.usual);
  const text = textOf(editing, control);
  return (
    <Check
      label={t(control.label)}
      value={text ? isYes(text) : isUsuallyOn}
      onChange={(isOn) =>
        editing.edit([setTo(editing, control, isOn === isUsuallyOn ? "" : `${isOn}`)])
      }
    />
  );
}

function LineField({ control }: FieldProps): VNode {
  const editing = useEditing();
  const { choices, unset, usual } = control.key;
  const suggestions = choices.length > 0 ? choices.map(({ value }) => value) : undefined;
  return (
    <TextField
      label={t(control.label)}
      // Each new recipe has its levels generated and kept, so it must be typed to its end.
      isLive={!control.path.includes("generate")}
      suggestions={suggestions}
      placeholder={unset ? t(unset) : usual}
      value={textOf(editing, control)}
      onChange={(typed) => editing.edit([setTo(editing, control, typed)])}
    />
  );
}

/** The address for QR codes, behind a check box that fills in the app's own. */
function PlayUrlField({ control }: FieldProps): VNode {
  const editing = useEditing();
  const address = textOf(editing, control);
  const set = (text: string): void => editing.edit([setTo(editing, control, text)]);
  return (
    <>
      {appAddress.value && (
        <Check
          label={t("QR codes to play")}
          value={address !== ""}
          onChange={(isOn) => set(isOn ? appAddress.value : "")}
        />
      )}
      {(address || !appAddress.value) && (
        <div class="long stack">
          <TextField
            label={t(control.label)}
            placeholder="https://"
            value={address}
            onChange={(typed) => set(completed(typed))}
          />
          <Reach address={address} />
        </div>
      )}
    </>
  );
}

const BY_WIDGET = {
  list: ListField,
  check: CheckField,
  text: LineField,
  longText: Texts,
  file: FileField,
};

const BY_KEY: Record<string, FunctionComponent<FieldProps>> = {
  "play-url": PlayUrlField,
  template: LookPicker,
  art: ArtPicker,
  class: ClassList,
};

function componentOf({ key, alternatives }: Control): FunctionComponent<FieldProps> {
  return BY_KEY[key.name] ?? (alternatives.length > 1 ? ListField : BY_WIDGET[key.widget]);
}

/** The fields for some controls. The small ones come first, so that they line up. */
export function Fields({ controls }: { controls: Control[] }): VNode {
  const rank = (control: Control): number => {
    const Field = componentOf(control);
    return Field === ListField || Field === LineField ? 0 : Field === CheckField ? 1 : 2;
  };
  return (
    <div class="fields">
      {controls
        .toSorted((a, b) => rank(a) - rank(b))
        .map((control) => {
          const Field = componentOf(control);
          return <Field key={control.label} control={control} />;
        })}
    </div>
  );
}
