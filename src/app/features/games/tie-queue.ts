import { Queue } from "../../../algorithms/queues/queue.ts";
import { isLower } from "../../../algorithms/rounding.ts";

/** A queue for a few nodes, which leaves each tie to `choose`. That gets the nodes of least key, the oldest first. */
export class TieQueue extends Queue {
  private readonly keys = new Map<number, number>();

  constructor(private readonly choose: (tied: number[]) => number) {
    super("oldest");
  }

  protected clear(): void {
    this.keys.clear();
  }

  protected add(node: number, key: number): void {
    this.keys.set(node, key);
  }

  protected promote(node: number, key: number): void {
    this.keys.delete(node);
    this.keys.set(node, key);
  }

  protected removeFirst(): number {
    const least = Math.min(...this.keys.values());
    const node = this.choose([...this.keys].filter(([, key]) => !isLower(least, key)).map(([tied]) => tied));
    this.keys.delete(node);
    return node;
  }
}
