import { cancellationError } from "../../algorithms/rounding.ts";
import { mapOf, type World } from "../../scene/scene.ts";
import { formatNumber, nameOf } from "../wording.ts";

const LONGEST_NAME = 20;
const MOST_NAMES_IN_A_ROUTE = 8;
/** Two costs are the same if they differ by no more than this share. */
const TOLERANCE = 1e-11;

/** `a` less `b`, or 0 where only rounding sets them apart. */
export function excess(a: number, b: number): number {
  return Math.abs(a - b) <= TOLERANCE * Math.min(Math.abs(a), Math.abs(b)) ? 0 : a - b;
}

/** The names, numbers and sums of one map, as they are written in a sentence. */
export class Phrases {
  private readonly world: World;
  private readonly noise: number;

  constructor(world: World) {
    this.world = world;
    this.noise = world.kind === "graph" ? cancellationError(mapOf(world)) : 0;
  }

  name(node: number): string {
    const letters = [...nameOf(this.world, node)];
    return (letters.length > LONGEST_NAME ? [...letters.slice(0, LONGEST_NAME - 1), "…"] : letters).join("");
  }

  /** "A → B → C", without the middle of a long route. */
  route(nodes: Int32Array): string {
    const names = (part: Int32Array): string => Array.from(part, (node) => this.name(node)).join(" → ");
    if (nodes.length <= MOST_NAMES_IN_A_ROUTE) return names(nodes);
    return `${names(nodes.subarray(0, 2))} → … → ${names(nodes.subarray(-2))}`;
  }

  /** What is left of 0.3 − 0.1 − 0.2 is written as 0. */
  number(value: number): string {
    return formatNumber(this.denoised(value)).replace("-", "−");
  }

  /** "9 + 6 = 15" from 9 and 15. The sign is ≈ where the rounded figures do not quite add up. */
  sum(first: number, total: number): string {
    const second = this.denoised(excess(total, first));
    const [a, b, c] = [first, second, total].map((value) => Number(formatNumber(this.denoised(value))));
    const sign = excess(a + b, c) === 0 ? "=" : "≈";
    return `${this.number(first)} ${second < 0 ? "−" : "+"} ${this.number(Math.abs(second))} ${sign} ${this.number(total)}`;
  }

  private denoised(value: number): number {
    return Math.abs(value) <= this.noise ? 0 : value;
  }
}
