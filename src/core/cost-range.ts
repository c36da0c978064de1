/** The extremes of a map's costs: those of a board's open cells, or of a graph's edges. */
export class CostRange {
  /** Infinity while there are no costs. */
  cheapest = Infinity;
  dearest = -Infinity;
  /** Where some costs are negative, none but 0 is smaller than this, whatever its sign. */
  finest = Infinity;
  protected fractionCount = 0;

  get whole(): boolean {
    return this.fractionCount === 0;
  }

  get uniform(): boolean {
    return this.cheapest >= this.dearest;
  }

  add(cost: number): void {
    if (cost < this.cheapest) this.cheapest = cost;
    if (cost > this.dearest) this.dearest = cost;
    if (Math.abs(cost) < this.finest && cost !== 0) this.finest = Math.abs(cost);
    if (Math.floor(cost) !== cost) this.fractionCount++;
  }
}
