// The fields in which the user picks a look and a set of art from their pictures.

import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

import { t } from "../language/language";
import type { Edit } from "../projects/edits";
import { type Value, listOf } from "../projects/jobValues";
import { type Blobs, freeName } from "../projects/project";
import { readChosen } from "../shelf/files";
import { complain } from "../state/notices";
import { packs } from "../state/packs";
import { Check, FilePicker } from "../ui/fields";
import { Thumbnail } from "../ui/Thumbnail";
import type { Control, FieldProps } from "./controls";
import { useEditing } from "./editing";
import { writeFile } from "./fileEdits";

const LARGE_PRINT = "large-print";

/** The address of a sample page in each look, which the build has made. */
const SAMPLES = import.meta.glob<string>("../../generated/looks/*.png", {
  import: "default",
  query: "?url",
  eager: true,
});

interface PickerProps {
  control: Control;
  value: string;
  pictureOf: (value: string) => ComponentChildren;
  onChange: (value: string) => void;
}

/** Radio buttons with a picture for each choice. A value of the user's own is shown by its name. */
function Picker({ control: { key, label }, value, pictureOf, onChange }: PickerProps): VNode {
  const name = useId();
  const choices = [{ value: "", words: "Usual" }, ...key.choices];
  const options = choices.map((own) => ({
    ...own,
    words: t(own.words),
    picture: pictureOf(own.value),
  }));
  if (!choices.some((own) => own.value === value))
    options.push({ value, words: value, picture: undefined });
  return (
    <fieldset class="pictures long">
      <legend>{t(label)}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.picture}
          <span>{option.words}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** The key `template` is a stack of layers. This changes the look and large print, and no other. */
export function LookPicker({ control }: FieldProps): VNode {
  const { values, edit } = useEditing();
  const layers = listOf(values.template);
  const look = control.key.choices.find(({ value }) => layers.includes(value))?.value ?? "";
  const setLayers = (next: Value[]): void =>
    edit([{ type: "set", path: control.path, value: next.length > 0 ? next : undefined }]);

  function chooseLook(next: string): void {
    const others = layers.filter((layer) => layer !== look);
    setLayers(next ? [next, ...others] : others);
  }

  const sampleOf = (value: string): VNode => (
    <img src={SAMPLES[`../../generated/looks/${value || "default"}.png`]} alt="" />
  );
  const plain = layers.filter((layer) => layer !== LARGE_PRINT);
  return (
    <>
      <Picker control={control} value={look} pictureOf={sampleOf} onChange={chooseLook} />
      <Check
        label={t("Large print")}
        value={layers.includes(LARGE_PRINT)}
        onChange={(isOn) => setLayers(isOn ? [...plain, LARGE_PRINT] : plain)}
      />
    </>
  );
}

export function ArtPicker({ control }: FieldProps): VNode {
  const { project, values, edit } = useEditing();
  const sample = packs()[0]?.levels[3]?.link;
  const setArt = (name: string): Edit => ({
    type: "set",
    path: control.path,
    value: name || undefined,
  });

  /** Takes a folder with its `art.yaml`, also as a zip file, or else one picture to cut up for tiles. */
  async function addOwn(files: File[]): Promise<void> {
    const chosen = Object.entries(await readChosen(files));
    const isPicture = chosen.length === 1;
    const name = freeName(project, isPicture ? chosen[0]![0] : "art");
    const blobs: Blobs = {};
    const edits = chosen.map(([path, bytes]) =>
      writeFile(project, isPicture ? name : `${name}/${path}`, bytes, blobs),
    );
    edit([...edits, setArt(name)], blobs);
  }

  const onPick = (files: File[]): Promise<void> => addOwn(files).catch(complain);
  return (
    <>
      <Picker
        control={control}
        value={typeof values.art === "string" ? values.art : ""}
        pictureOf={(art) => sample && <Thumbnail link={sample} art={art} />}
        onChange={(next) => edit([setArt(next)])}
      />
      <div class="row long">
        <FilePicker label={t("Your own art…")} isFolder onPick={onPick} />
        <FilePicker label={t("A picture for tiles…")} onPick={onPick} />
      </div>
    </>
  );
}
