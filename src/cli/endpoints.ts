import { InputError } from "../core/errors.ts";
import { mapOf, type Scene, traitsOf, type World } from "../scene/scene.ts";
import type { Place } from "../scene/traits.ts";
import { decimalIn } from "./flags.ts";

const FLAG_OF_ROLE = { start: "from", end: "to" } as const;
export type Role = keyof typeof FLAG_OF_ROLE;

/** The map decides how the text is read, so a graph's names may hold commas or look like numbers. */
export function nodeIn(text: string, world: World, role: Role, mayBeBlocked = false): { node: number; note?: string } {
  return traitsOf(world).readEndpoint(
    { role, flag: `--${FLAG_OF_ROLE[role]}`, text, pair: pairIn(text), mayBeBlocked },
    mapOf(world),
  );
}

export function pairIn(text: string): number[] | null {
  const numbers = text
    .replace(/^\((.*)\)$/, "$1")
    .split(",")
    .map(decimalIn);
  return numbers.length === 2 && numbers.every(Number.isFinite) ? numbers : null;
}

export function requiredNode(scene: Scene, role: Role): number {
  const node = scene[role];
  if (node !== null) return node;
  const form = traitsOf(scene.world).endpointForm;
  throw new InputError(`The map marks no ${role}. Give --${FLAG_OF_ROLE[role]} with ${form}.`);
}

/** As it would be typed. */
export function textOf(place: Place): string {
  return typeof place === "string" ? place : `${place.x},${place.y}`;
}
