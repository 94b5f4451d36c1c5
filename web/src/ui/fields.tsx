// The fields of forms. Each has a label, shows a value, and reports a new one to its owner.

import type { RefObject, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../language/language";

/** The milliseconds without a keystroke that count as a pause in typing. */
const TYPING_PAUSE = 300;

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => unknown;
}

/**
 * Keeps a field showing its value. The function that it returns reports what the user has entered.
 * If the owner answers with a promise and has not taken the new value by then, the old one returns.
 * An answer that comes while the user is typing on does not replace the text.
 */
function useReport(
  field: RefObject<{ value: string } | null>,
  value: string,
  onChange: (value: string) => unknown,
  isBeingTyped?: RefObject<boolean>,
): () => void {
  const latest = useRef(value);
  latest.current = value;
  const showValue = (): void => {
    if (field.current && field.current.value !== latest.current && !isBeingTyped?.current)
      field.current.value = latest.current;
  };
  // The value is set here and not as an attribute, so that only a new one replaces what is typed.
  useLayoutEffect(showValue, [value]);

  return () => {
    const answer = onChange(field.current?.value ?? "");
    // By the next task, an owner that has taken the value has drawn the field again.
    if (answer instanceof Promise) void answer.then(() => setTimeout(showValue));
  };
}

interface TextProps extends Field<string> {
  placeholder?: string;
  /** Whether each keystroke is reported, and not only the finished text. */
  isLive?: boolean;
  /** Whether the text is also reported at each pause. That suits an owner for whom an edit is slow. */
  reportsPauses?: boolean;
  /** Whether the text may have several lines. */
  isLong?: boolean;
  isNumber?: boolean;
  suggestions?: string[];
}

export function TextField({
  label,
  value,
  onChange,
  placeholder,
  isLive,
  reportsPauses,
  isLong,
  isNumber,
  suggestions,
}: TextProps): VNode {
  const listId = useId();
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const isBeingTyped = useRef(false);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  const report = useReport(field, value, onChange, isBeingTyped);

  function awaitPause(): void {
    isBeingTyped.current = true;
    clearTimeout(pause.current);
    pause.current = setTimeout(() => field.current && report(), TYPING_PAUSE);
  }

  function finish(): void {
    isBeingTyped.current = false;
    clearTimeout(pause.current);
    report();
  }

  const attributes = {
    ref: field,
    placeholder,
    autocapitalize: "off" as const,
    ...(isLive ? { onInput: report } : { onChange: finish }),
    ...(reportsPauses && { onInput: awaitPause, onBlur: () => isBeingTyped.current && finish() }),
  };
  return (
    <label class={isLong ? "field long" : "field"}>
      <span>{label}</span>
      {isLong ? (
        <textarea rows={3} {...attributes} />
      ) : (
        <input
          list={suggestions && listId}
          inputmode={isNumber ? "numeric" : undefined}
          {...attributes}
        />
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
    value in options ? options : { ...options, [value]: value || t("Usual") };
  const id = useId();
  const field = useRef<HTMLSelectElement>(null);
  const report = useReport(field, value, (chosen) => onChange(chosen as T));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} ref={field} onChange={report}>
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
  function report(box: HTMLInputElement): void {
    const isOn = box.checked;
    // It changes when its owner takes the new value.
    if (onChange(isOn) instanceof Promise) box.checked = !isOn;
  }

  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={(event) => report(event.currentTarget)} />
      {label}
    </label>
  );
}

interface PickerProps {
  label: string;
  onPick: (files: File[]) => unknown;
  /** The types of file to offer, as the attribute of that name lists them. */
  accept?: string;
  isFolder?: boolean;
  isSingle?: boolean;
  /** Whether a phone opens its camera at once. */
  isCamera?: boolean;
}

/** A button that opens the browser's dialogue for choosing files. */
export function FilePicker(props: PickerProps): VNode {
  const { label, onPick, accept, isFolder, isSingle, isCamera } = props;

  function report(input: HTMLInputElement): void {
    if (input.files?.length) onPick([...input.files]);
    // Otherwise the browser would report nothing if the same file were picked again.
    input.value = "";
  }

  return (
    <label class="button picker">
      <input
        type="file"
        multiple={!isSingle}
        capture={isCamera ? "environment" : undefined}
        accept={accept}
        {...(isFolder && { webkitdirectory: true })}
        onChange={(event) => report(event.currentTarget)}
      />
      {label}
    </label>
  );
}
