import { InputError } from "./errors.ts";

/** Refuses a mistyped option, which would otherwise give the answer to another question. */
export function checkOptionNames(options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`The options are ${shown(options)}. Give an object with any of ${known.join(", ")}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!known.includes(name)) throw new InputError(`There is no option ${name}. Choose from ${known.join(", ")}.`);
    if (name === "onProgress" && typeof value !== "function") {
      throw new InputError(`The option onProgress cannot be ${shown(value)}. Give a function.`);
    }
  }
}

export function shown(value: unknown): string {
  return typeof value === "string" ? `"${value}"` : String(value);
}
