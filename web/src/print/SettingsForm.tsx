// The settings of the chosen product. Each control comes from the declaration of an option.

import type { VNode } from "preact";

import type { Choice, Control } from "../../generated/press";
import { type Values, activeControls } from "../state/form";
import { change, ownAddress, settings } from "../state/settings";
import { Button } from "../ui/Button";
import { Check, FilePicker, Select, TextField } from "../ui/fields";
import { fonts, proofs } from "./printing";

interface Props {
  control: Control;
  values: Values;
}

/** What tells a choice from the others of its list: its value, or for a switch its key. */
function idOf({ path, value }: Choice): string {
  return value === "true" || value === ".." ? path : value;
}

function List({ control, values }: Props): VNode {
  const { label, paths, choices, unset, usual } = control;
  const options = Object.fromEntries(choices.map((choice) => [idOf(choice), choice.words]));
  const path = paths.find((own) => values[own]);
  const absent = unset ? "" : (usual ?? choices[0]?.value ?? "");
  const choose = (id: string): void => {
    const choice = choices.find((own) => idOf(own) === id);
    const cleared = Object.fromEntries(paths.map((own) => [own, ""]));
    change(choice ? { ...cleared, [choice.path]: choice.value } : cleared);
  };
  return (
    <Select
      label={label}
      options={unset ? { "": unset, ...options } : options}
      value={path ? idOf({ path, value: values[path] ?? "", words: "" }) : absent}
      onChange={choose}
    />
  );
}

/** The address for QR codes, behind a check box that fills in the app's own. */
function PlayUrl({ control, values }: Props): VNode {
  const address = values["play-url"] ?? "";
  return (
    <>
      {ownAddress && (
        <Check
          label="QR codes to play"
          value={address !== ""}
          onChange={(isOn) => change({ "play-url": isOn ? ownAddress : "" })}
        />
      )}
      {(address || !ownAddress) && (
        <TextField
          label={control.label}
          placeholder="https://"
          value={address}
          onChange={(typed) => change({ "play-url": typed })}
        />
      )}
    </>
  );
}

function Field({ control, values }: Props): VNode {
  const { label, widget, choices } = control;
  const path = control.paths[0] ?? "";
  const value = values[path] ?? "";
  if (path === "play-url") return <PlayUrl control={control} values={values} />;
  if (widget === "list") return <List control={control} values={values} />;
  if (widget === "check") {
    const onChange = (isOn: boolean): void => change({ [path]: isOn ? choices[0]!.value : "" });
    return <Check label={label} value={value !== ""} onChange={onChange} />;
  }

  // A field with suggestions takes a name, which is wrong until it is typed to its end.
  const suggestions = choices.length > 0 ? choices.map((choice) => choice.value) : undefined;
  return (
    <TextField
      label={label}
      isLive={!suggestions}
      isLong={widget === "longText"}
      suggestions={suggestions}
      placeholder={control.unset ?? suggestions?.[0]}
      value={value}
      onChange={(typed) => change({ [path]: typed })}
    />
  );
}

async function addFonts(files: File[]): Promise<void> {
  fonts.value = await Promise.all(
    files.map(async (file) => new Uint8Array(await file.arrayBuffer())),
  );
}

export function SettingsForm(): VNode {
  const controls = activeControls(settings.value);
  // Check boxes come after the other fields, so that those line up.
  const fields = (isLook: boolean): VNode[] =>
    controls
      .filter((control) => control.isLook === isLook)
      .sort((a, b) => Number(isTicked(a)) - Number(isTicked(b)))
      .map((control) => (
        <Field key={control.label} control={control} values={settings.value.values} />
      ));
  return (
    <section class="card stack" aria-labelledby="settings">
      <h2 id="settings">Settings</h2>
      <div class="fields">{fields(false)}</div>
      <div class="fields">{fields(true)}</div>
      {proofs.result.value?.lacksGlyphs && <FilePicker label="Add a font…" onPick={addFonts} />}
      {fonts.value.length > 0 && (
        <Button onClick={() => (fonts.value = [])}>Remove my fonts</Button>
      )}
    </section>
  );
}

function isTicked({ widget, paths }: Control): boolean {
  return widget === "check" || paths[0] === "play-url";
}
