/** With more edits than this to catch up on, it is about as quick to start afresh. */
const MIN_KEPT = 1024;
const NODES_PER_KEPT = 32;

/** The nodes that a map's latest edits changed, so that what was derived from it can be repaired. */
export class EditLog {
  /** Of all entries ever made. A reader notes it, and later asks for what came since. */
  count = 0;
  private nodes: Int32Array | undefined = undefined;
  private readonly kept: number;

  constructor(nodeCount: number) {
    this.kept = MIN_KEPT + Math.floor(nodeCount / NODES_PER_KEPT);
  }

  add(node: number): void {
    this.nodes ??= new Int32Array(this.kept);
    this.nodes[this.count++ % this.kept] = node;
  }

  /** For a change that was not logged: every reader must start afresh. */
  forget(): void {
    this.count += this.kept + 1;
  }

  /** Oldest first, and perhaps with repeats. Null if the log no longer reaches back so far. */
  since(count: number): number[] | null {
    if (this.count - count > this.kept) return null;
    const nodes: number[] = [];
    for (let entry = count; entry < this.count; entry++) nodes.push((this.nodes as Int32Array)[entry % this.kept]);
    return nodes;
  }
}
