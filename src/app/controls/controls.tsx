import { useSignal, useSignalEffect } from "@preact/signals";
import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Gesture } from "../state/undo-stack.ts";
import { usePage } from "./page.ts";

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { readonly label: string; readonly icon?: LucideIcon };

/** With an icon, the label shows only where there is room. */
export function Button({ label, icon: Icon, ...attributes }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={Icon && "worded"} {...attributes}>
      {Icon && <Icon size={18} />}
      {Icon ? <span>{label}</span> : label}
    </button>
  );
}

export function LinkButton(props: {
  readonly label: string;
  readonly href: string;
  readonly primary?: boolean;
}): JSX.Element {
  return (
    <a class={props.primary ? "button primary" : "button"} href={props.href}>
      {props.label}
    </a>
  );
}

interface IconButtonProps {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  onClick(): void;
}

export function IconButton({ label, icon: Icon, shortcut, pressed, disabled, onClick }: IconButtonProps): JSX.Element {
  const title = shortcut ? `${label} (${shortcut})` : label;
  return (
    <button type="button" class="icon" aria-label={label} aria-pressed={pressed} {...{ title, disabled, onClick }}>
      <Icon size={19} />
    </button>
  );
}

export interface Option<Value extends string> {
  readonly value: Value;
  readonly label: string;
  /** Why it cannot be chosen: a sentence that names it, and so stands in for its label. */
  readonly refusal?: string | null;
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly options?: readonly Option<Value>[];
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
  onChange(value: Value): void;
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const { label, value, options = [], disabled, children, onChange } = props;
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select {...{ id, value, disabled }} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {options.map(({ value: choice, label: name, refusal }) => (
          <option key={choice} value={choice} disabled={!!refusal} title={refusal ?? undefined}>
            {refusal && choice !== value ? refusal : name}
          </option>
        ))}
        {children}
      </select>
    </div>
  );
}

interface RangeProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly disabled?: boolean;
}

interface SliderProps extends RangeProps {
  readonly step?: number;
  /** The value in words, where the bare number would not do. */
  readonly shown?: string;
  onInput(value: number, gesture: Gesture): void;
}

/** One drag is one gesture. */
export function Slider(props: SliderProps): JSX.Element {
  const { label, shown, onInput, ...range } = props;
  const id = useId();
  const gesture = useRef<Gesture>({});
  const filled = `${(100 * (range.value - range.min)) / (range.max - range.min)}%`;
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <span aria-hidden="true">{range.disabled ? "" : (shown ?? range.value)}</span>
      <input
        type="range"
        id={id}
        {...range}
        aria-valuetext={shown}
        style={{ "--filled": filled }}
        onInput={({ currentTarget }) => onInput(currentTarget.valueAsNumber, gesture.current)}
        onChange={() => (gesture.current = {})}
      />
    </div>
  );
}

/** Takes effect on Enter or on leaving, and says what is wrong with a value that it does not take. */
export function NumberField(
  props: RangeProps & { readonly step?: number | "any"; onChange(value: number): void },
): JSX.Element {
  const { label, value, step = 1, onChange, ...range } = props;
  const id = useId();
  const typed = useSignal<string | null>(null);
  const refused = useSignal(false);
  const { sandbox } = usePage();
  // What was refused is forgotten at the next change of scene, such as an Undo.
  useSignalEffect(() => {
    if (!sandbox.scene || !refused.peek()) return;
    refused.value = false;
    typed.value = null;
  });
  const commit = (input: HTMLInputElement): void => {
    refused.value = !input.validity.valid;
    if (refused.value) return;
    typed.value = null;
    onChange(input.valueAsNumber);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        type="number"
        required
        {...{ id, step, ...range }}
        value={typed.value ?? value}
        aria-invalid={refused.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget)}
      />
      {refused.value && (
        <Fault>{`Give a ${step === 1 ? "whole " : ""}number from ${range.min} to ${range.max}.`}</Fault>
      )}
    </div>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch row">
      <input
        type="checkbox"
        {...{ checked, disabled }}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** What is wrong with something typed, shown where it was typed. */
export function Fault({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <p class="fault" role="alert">
      {children}
    </p>
  );
}

interface TitledProps {
  readonly title: string;
  readonly children: ComponentChildren;
}

export function Section({ title, children }: TitledProps): JSX.Element {
  return (
    <section class="section stack">
      <h2 class="eyebrow">{title}</h2>
      {children}
    </section>
  );
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, children, onClose }: TitledProps & { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    dialog.current?.showModal();
    // The focus may have gone to the button at the very end.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog class="card" ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <Button label="Close" class="close" onClick={() => dialog.current?.close()} />
    </dialog>
  );
}
