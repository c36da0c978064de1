/** Edges as a search from one start comes to them, soonest first. The first is the start itself, and has no length. */
export interface Stretches {
  readonly tail: Int32Array;
  readonly head: Int32Array;
  /** What it costs to come to the tail and be free to go this way. */
  readonly entered: Float64Array;
  readonly cost: Float64Array;
}

/** Visits each stretch that the budget lets one enter, with the share of its length that can be travelled. */
export function forEachWithin(
  { entered, cost }: Stretches,
  budget: number,
  visit: (stretch: number, share: number) => void,
): void {
  for (let stretch = 0; entered[stretch] <= budget; stretch++) {
    const left = budget - entered[stretch];
    visit(stretch, cost[stretch] <= left ? 1 : left / cost[stretch]);
  }
}

/** What it costs to travel all that can be reached. */
export function farthestOf({ entered, cost }: Stretches): number {
  return entered.reduce((most, paid, stretch) => Math.max(most, paid + cost[stretch]), 0);
}
