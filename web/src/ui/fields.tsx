import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => unknown;
}

interface TextProps extends Field<string> {
  placeholder?: string;
  /** Whether each keystroke counts, and not only the finished text. */
  isLive?: boolean;
  isLong?: boolean;
  suggestions?: string[];
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
  isLive,
  isLong,
  suggestions,
}: TextProps): VNode {
  const list = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // Only a new value replaces what the user is typing.
  useEffect(() => {
    if (field.current && field.current.value !== value) field.current.value = value;
  }, [value]);
  const changed = (): void => void onChange(field.current?.value ?? "");
  const shared = {
    ref: field,
    placeholder,
    autocapitalize: "off" as const,
    ...(isLive ? { onInput: changed } : { onChange: changed }),
  };
  return (
    <label class={isLong ? "field long" : "field"}>
      <span>{label}</span>
      {isLong ? (
        <textarea rows={3} {...shared} />
      ) : (
        <input list={suggestions && list} {...shared} />
      )}
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </label>
  );
}

interface ChoiceProps<T extends string> extends Field<T> {
  /** The words for each value. */
  options: Record<T, string>;
}

/** A value that is not among the options, as from a file, becomes one. */
export function Select<T extends string>({
  label,
  value,
  onChange,
  options,
}: ChoiceProps<T>): VNode {
  const all: Record<string, string> =
    value in options ? options : { ...options, [value]: value || "Usual" };
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => void onChange(event.currentTarget.value as T)}
      >
        {Object.entries(all).map(([key, words]) => (
          <option key={key} value={key}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Radio buttons in a row. */
export function Segments<T extends string>({
  label,
  value,
  onChange,
  options,
}: ChoiceProps<T>): VNode {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {(Object.entries(options) as [T, string][]).map(([key, words]) => (
        <label key={key}>
          <input
            type="radio"
            name={name}
            checked={key === value}
            onChange={() => void onChange(key)}
          />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}

export function Check({ label, value, onChange }: Field<boolean>): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => void onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FilePicker({
  label,
  onPick,
}: {
  label: string;
  onPick: (files: File[]) => unknown;
}): VNode {
  const picked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    onPick([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <label class="button picker">
      <input type="file" multiple onChange={picked} />
      {label}
    </label>
  );
}
