import { cancellationError } from "../../algorithms/rounding.ts";
import { mapOf, traitsOf, type World } from "../../scene/scene.ts";
import { formatCost, formatNumber, labelOf, withMinusSign } from "./wording.ts";

const LONGEST_NAME = 20;
const MOST_NAMES_IN_A_ROUTE = 8;
/** Two costs are the same if they differ by no more than this share. */
const TOLERANCE = 1e-11;

/** The names, numbers and sums of one map, as they are written in a sentence. */
export class Formatter {
  private readonly noise: number;

  /** `marked` sets a name apart from the words around it. */
  constructor(
    readonly world: World,
    readonly marked: (name: string) => string = String,
  ) {
    this.noise = cancellationError(mapOf(world).networkFor({}));
  }

  name(node: number): string {
    return this.marked(labelOf(this.world, node, LONGEST_NAME));
  }

  /** "A → B → C", without the middle of a long route. */
  route(nodes: Int32Array): string {
    const names = (part: Int32Array): string => Array.from(part, (node) => this.name(node)).join(" → ");
    if (nodes.length <= MOST_NAMES_IN_A_ROUTE) return names(nodes);
    return `${names(nodes.subarray(0, 2))} → … → ${names(nodes.subarray(-2))}`;
  }

  /** " through the portal", for a step that takes one, and else nothing. */
  means(from: number, to: number): string {
    return traitsOf(this.world).isJump?.(from, to) ? " through the portal" : "";
  }

  /** What is left of 0.3 − 0.1 − 0.2 is written as 0. A time keeps its units. */
  number(value: number): string {
    return traitsOf(this.world).clock ? this.cost(value) : withMinusSign(formatNumber(this.denoised(value)));
  }

  /** With its unit, where the map has one. */
  cost(value: number): string {
    return withMinusSign(formatCost(this.world, this.denoised(value)));
  }

  /** `a` less `b`, or 0 where only rounding sets them apart. */
  gap(a: number, b: number): number {
    if (Number.isSafeInteger(a) && Number.isSafeInteger(b)) return a - b;
    return a === b || Math.abs(a - b) <= TOLERANCE * Math.min(Math.abs(a), Math.abs(b)) ? 0 : this.denoised(a - b);
  }

  /** "9 + 6 = 15" from 9 and 15. The sign is ≈ where the rounded figures do not quite add up. */
  sum(first: number, total: number): string {
    const second = this.gap(total, first);
    const [a, b, c] = [first, second, total].map((value) => Number(formatNumber(this.denoised(value))));
    const sign = this.gap(a + b, c) === 0 ? "=" : "≈";
    return `${this.number(first)} ${second < 0 ? "−" : "+"} ${this.number(Math.abs(second))} ${sign} ${this.number(total)}`;
  }

  private denoised(value: number): number {
    return Math.abs(value) <= this.noise ? 0 : value;
  }
}
