import { InputError } from "./errors.ts";

/** Refuses a mistyped option, which would otherwise give the answer to another question. */
export function checkOptionNames(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`The options are ${shown(options)}. Give an object with any of ${known.join(", ")}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!known.includes(name)) throw new InputError(`There is no option ${name}. Choose from ${known.join(", ")}.`);
    if ((name === "onProgress" || name === "stepCost") && typeof value !== "function")
      throw badOption(name, value, "Give a function.");
  }
}

export function badOption(option: string, value: unknown, remedy: string): InputError {
  const message = `The option ${option} cannot be ${shown(value)}. ${remedy}`;
  return new InputError(message, { code: "bad-option", facts: { option, value } });
}

/** For a caller's function that priced a step at no number, or at one below 0. */
export function badStep(hook: string, from: string, to: string, value: unknown): InputError {
  const message = `${hook} gave ${shown(value)} for the step from ${from} to ${to}. Give a number, 0 or more, or Infinity to close it.`;
  return new InputError(message, { code: "bad-hook", facts: { hook, from, to, value } });
}

const LONGEST_SHOWN = 80;

/** Any value as a message quotes it: short, and never "[object Object]". */
export function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a promise";
  if (value instanceof Map || value instanceof Set) return `a ${value.constructor.name}`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "string" && (typeof value !== "object" || value === null)) return String(value);
  try {
    const text = JSON.stringify(value);
    return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  } catch {
    // It holds itself, or a bigint.
    return "an object";
  }
}
