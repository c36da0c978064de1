import { measured } from "../../core/measures.ts";
import { mapOf, traitsOf, type World } from "../../scene/scene.ts";

const NUMBER = new Intl.NumberFormat("en", {
  useGrouping: false,
  maximumFractionDigits: 2,
  maximumSignificantDigits: 4,
  roundingPriority: "morePrecision",
});

/** Rounded for reading: two decimals, or four significant digits where that says more. */
export function formatNumber(value: number): string {
  return Number.isSafeInteger(value) ? String(value) : NUMBER.format(value);
}

/** With its thousands apart. */
export function formatCount(count: number): string {
  return count.toLocaleString("en-GB");
}

/** A true minus sign is easier to see than a hyphen. */
export function withMinusSign(number: string): string {
  return number.replace("-", "−");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Cut to at most `longest` characters, of which the last is then "…". */
export function shortened(name: string, longest: number): string {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : name;
}

/** "3,4" for a cell. */
export function nameOf(world: World, node: number): string {
  return mapOf(world).nameOf(node);
}

/** What a person calls a node: "Rue Grimaldi #12" on named streets, and else its name. A long name is cut. */
export function labelOf(world: World, node: number, longest = Infinity): string {
  const [name, ...number] = labelParts(world, node);
  return [shortened(name, longest), ...number].join(" ");
}

/** For a column that cuts off the end: "#12 Rue Grimaldi", as the number is what tells a street's nodes apart. */
export function narrowLabelOf(world: World, node: number): string {
  return labelParts(world, node).reverse().join(" ");
}

function labelParts(world: World, node: number): string[] {
  const { addressOf, originalOf } = traitsOf(world);
  const address = addressOf?.(node);
  if (!address) return [nameOf(world, node)];
  return [address.street, `#${address.number}${originalOf?.(node) === node ? "" : "′"}`];
}

/** With its unit, where the map has one. */
export function formatCost(world: World, cost: number): string {
  const { unit } = traitsOf(world);
  return unit ? measured(cost, unit.symbol) : formatNumber(cost);
}
