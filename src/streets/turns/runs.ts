import { NO_NODE } from "../../core/map.ts";
import type { Restrictions } from "../../graph/lists.ts";
import { IdTable } from "../id-table.ts";

/** Stands for "no restriction has begun". */
export const NO_PREFIX = -1;
/** Where two `only_` restrictions disagree, no node is the way on. */
const NOWHERE = -2;

export function* runsIn({ nodes, lengths, only }: Restrictions): Generator<{ nodes: Int32Array; only: boolean }> {
  for (let run = 0, first = 0; run < lengths.length; first += lengths[run++]) {
    yield { nodes: nodes.subarray(first, first + lengths[run]), only: only[run] === 1 };
  }
}

/**
 * Follows all restrictions at once, as Aho–Corasick follows words. A prefix is the start of a run, from its first
 * segment to all but its last node. A traveller is in the longest prefix that their route ends with.
 */
export class Prefixes {
  /** The last node of each prefix, and the one before it. */
  readonly junctionOf: number[] = [];
  readonly previousOf: number[] = [];
  /** The next longest prefix that each ends with. */
  private readonly shorterOf: number[] = [];
  /** The one node that may follow each, or NO_NODE if any may. */
  private readonly onlyAfter: number[] = [];
  /** Numbers the prefixes by `keyOf`. */
  private readonly keys = new IdTable();
  private readonly bans = new IdTable();
  /** 1 for a node at which some prefix ends. */
  private readonly isInner: Uint8Array;

  constructor(
    private readonly nodeCount: number,
    restrictions: Restrictions,
  ) {
    this.isInner = new Uint8Array(nodeCount);
    // All runs grow a node at a time, so that each prefix finds the shorter ones made.
    let growing = Array.from(runsIn(restrictions), (run) => ({ ...run, prefix: NO_PREFIX }));
    for (let last = 1; growing.length > 0; last++) {
      for (const run of growing) {
        const { nodes, only } = run;
        const prefix = this.extend(run.prefix, nodes[last - 1], nodes[last]);
        const next = nodes[last + 1];
        if (only) this.onlyAfter[prefix] = [NO_NODE, next].includes(this.onlyAfter[prefix]) ? next : NOWHERE;
        else if (last + 2 === nodes.length) this.bans.add(this.keyOf(prefix, nodes[last], next));
        run.prefix = prefix;
      }
      growing = growing.filter(({ nodes }) => last + 2 < nodes.length);
    }
  }

  /** The prefix that one is in after the step from `junction` to `next`, having been in `prefix`. Each may be none. */
  after(prefix: number, junction: number, next: number): number {
    if (!this.isInner[next]) return NO_PREFIX;
    for (let known = prefix; ; known = this.shorterOf[known]) {
      const longer = this.keys.find(this.keyOf(known, junction, next));
      if (longer !== NO_PREFIX || known === NO_PREFIX) return longer;
    }
  }

  forbids(prefix: number, next: number): boolean {
    for (let known = prefix; known !== NO_PREFIX; known = this.shorterOf[known]) {
      if (this.onlyAfter[known] !== NO_NODE && this.onlyAfter[known] !== next) return true;
      if (this.bans.find(this.keyOf(known, this.junctionOf[known], next)) !== NO_NODE) return true;
    }
    return false;
  }

  private extend(prefix: number, junction: number, next: number): number {
    const longer = this.keys.add(this.keyOf(prefix, junction, next));
    if (longer < this.junctionOf.length) return longer;
    this.shorterOf.push(prefix === NO_PREFIX ? NO_PREFIX : this.after(this.shorterOf[prefix], junction, next));
    this.junctionOf.push(next);
    this.previousOf.push(junction);
    this.onlyAfter.push(NO_NODE);
    this.isInner[next] = 1;
    return longer;
  }

  private keyOf(prefix: number, junction: number, next: number): number {
    return (prefix === NO_PREFIX ? junction : this.nodeCount + prefix) * this.nodeCount + next;
  }
}
