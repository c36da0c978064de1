/** The extremes of a map's costs: those of a board's open cells, or of a graph's edges. */
export class CostRange {
  /** Infinity while there are no costs. */
  cheapest = Infinity;
  dearest = -Infinity;
  /** No cost but 0 is smaller than this, whatever its sign. */
  finest = Infinity;
  private cheapestCount = 0;
  private dearestCount = 0;
  private fractionCount = 0;

  get whole(): boolean {
    return this.fractionCount === 0;
  }

  get uniform(): boolean {
    return this.cheapest >= this.dearest;
  }

  add(cost: number): void {
    if (cost <= this.cheapest) {
      this.cheapestCount = cost < this.cheapest ? 1 : this.cheapestCount + 1;
      this.cheapest = cost;
    }
    if (cost >= this.dearest) {
      this.dearestCount = cost > this.dearest ? 1 : this.dearestCount + 1;
      this.dearest = cost;
    }
    if (Math.abs(cost) < this.finest && cost !== 0) this.finest = Math.abs(cost);
    if (Math.floor(cost) !== cost) this.fractionCount++;
  }

  /** False if that was the last cost at an extreme: the range is then unknown, and must be gathered afresh. */
  remove(cost: number): boolean {
    if (cost === this.cheapest) this.cheapestCount--;
    if (cost === this.dearest) this.dearestCount--;
    if (Math.floor(cost) !== cost) this.fractionCount--;
    return this.cheapestCount > 0 && this.dearestCount > 0;
  }
}
