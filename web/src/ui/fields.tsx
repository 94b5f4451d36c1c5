// The fields of forms. Each has a label, shows a value, and reports a new one to its owner.

import type { VNode } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => unknown;
}

interface TextProps extends Field<string> {
  placeholder?: string;
  /** Whether each keystroke is reported, and not only the finished text. */
  isLive?: boolean;
  /** Whether the text may have several lines. */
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
  const listId = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);

  // The value is set here and not as an attribute, so that only a new one replaces what is typed.
  useEffect(() => {
    if (field.current && field.current.value !== value) field.current.value = value;
  }, [value]);

  const report = (): void => void onChange(field.current?.value ?? "");
  const attributes = {
    ref: field,
    placeholder,
    autocapitalize: "off" as const,
    ...(isLive ? { onInput: report } : { onChange: report }),
  };
  return (
    <label class={isLong ? "field long" : "field"}>
      <span>{label}</span>
      {isLong ? (
        <textarea rows={3} {...attributes} />
      ) : (
        <input list={suggestions && listId} {...attributes} />
      )}
      {suggestions && (
        <datalist id={listId}>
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

/**
 * A drop-down list. A value that is not among the options, as one from a file, is added to them.
 */
export function Select<T extends string>({
  label,
  value,
  onChange,
  options,
}: ChoiceProps<T>): VNode {
  const offered: Record<string, string> =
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
        {Object.entries(offered).map(([key, words]) => (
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

/** A checkbox. */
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

/** A button that opens the browser's dialogue for choosing files. */
export function FilePicker({
  label,
  onPick,
}: {
  label: string;
  onPick: (files: File[]) => unknown;
}): VNode {
  function report(input: HTMLInputElement): void {
    onPick([...(input.files ?? [])]);
    // Otherwise the browser would report nothing if the same file were picked again.
    input.value = "";
  }

  return (
    <label class="button picker">
      <input type="file" multiple onChange={(event) => report(event.currentTarget)} />
      {label}
    </label>
  );
}
