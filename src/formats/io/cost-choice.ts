import { InputError, noteOf } from "../../core/errors.ts";
import type { Choice, Note } from "../format.ts";
import { quoted } from "./wording.ts";

/** What `costFrom` takes for a cost of 1 on every edge, unless a column or an attribute is called so. */
export const NO_COSTS = "none";
const MOST_OFFERS = 6;

export function isAskedFor(name: string, costFrom: string | undefined): boolean {
  return costFrom !== undefined && name.trim().toLowerCase() === String(costFrom).trim().toLowerCase();
}

/** A name from the file, fit to stand in a note. */
export function shown(name: string): string {
  return quoted(name).slice(1, -1);
}

export function costChoices(names: readonly string[]): Choice[] {
  return names.slice(0, MOST_OFFERS).map((name) => ({
    label: name === NO_COSTS ? "Every edge costs 1" : `Cost from ${/^\d+$/.test(name) ? "column " : ""}${shown(name)}`,
    options: { costFrom: name },
  }));
}

/** No note, or one that offers the other columns or attributes that hold numbers. */
export function otherCostNotes(others: readonly string[]): Note[] {
  if (others.length === 0) return [];
  const names = others.slice(0, MOST_OFFERS).map(shown).join(" or ");
  const text = `${/^\d/.test(names) ? "column " : ""}${names} could be the cost instead`;
  const details = { code: "other-costs", facts: { others }, text, choices: costChoices(others) };
  return [noteOf(`${text}, with --cost-from`, details)];
}

export function noSuchCost(costFrom: string, candidates: readonly string[]): InputError {
  const fault = `No column or attribute called ${quoted(String(costFrom))} holds numbers.`;
  const names = candidates.slice(0, 20).map(quoted).join(", ");
  const text = `${fault} ${names ? `These do: ${names}.` : "Nor does any other."}`;
  const remedy = names ? "Give --cost-from one of them." : "Leave out --cost-from.";
  const details = { code: "no-such-cost", facts: { costFrom, candidates }, text, choices: costChoices(candidates) };
  return new InputError(`${text} ${remedy}`, details);
}
