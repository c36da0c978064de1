import { cellsAround } from "../core/cells-around.ts";
import { edgesFor, type Outward } from "../core/edges.ts";
import type { Grid, Network } from "../core/map.ts";
import { Enclosures } from "./enclosures.ts";

/** Cells that a query may always look at, in case an end lies in a small pocket. */
const MIN_PROBE = 256;
/** A probe that finds nothing leaves the next this share of its cells. */
const DECAY = 7 / 8;
/** An enclosure with less than this share of the board is searched sooner than the cells outside it are passed over. */
const SMALL_SHARE = 1 / 32;

interface Memory {
  /** Those with no way out, and those with no way in. */
  readonly enclosures: readonly [Enclosures, Enclosures];
  /** The race that last saw each cell: an even number from the start's side, and the next from the ends'. */
  readonly markOf: Int32Array;
}

/**
 * Tells that walls part two cells, without a search of the map. It floods from both at once, so the smaller side runs
 * out first, and remembers that side through edits. Until a search has found no route, it does and holds nothing.
 */
export class WalledOff {
  private memory: Memory | undefined;
  private network: Network | undefined;
  private seen = 0;
  private mark = 0;
  private probe = MIN_PROBE;

  /** `networkOf` gives the board's own steps. With `isPriced`, a search may find fewer. */
  constructor(
    private readonly networkOf: () => Network,
    private readonly isPriced: boolean,
  ) {}

  /** How many cells it took to tell that no end can be reached. Null if one may be. `limit` bounds the cells looked at, here and below. */
  check(start: number, ends: readonly number[], limit = Infinity): number | null {
    if (!this.memory || ends.length === 0) return null;
    const [noWayOut, noWayIn] = this.caughtUp().enclosures;
    if (ends.every((end) => noWayOut.parts(start, end) || noWayIn.parts(end, start))) return 0;
    return this.race(start, ends, Math.min(this.probe, limit));
  }

  /** A test for cells that the start is known not to reach. It holds until the next edit. */
  cutOffFrom(start: number): (cell: number) => boolean {
    if (!this.memory) return () => false;
    const { enclosures, markOf } = this.caughtUp();
    const [noWayOut, noWayIn] = enclosures;
    const isRoomy = noWayOut.sizeAround(start) > SMALL_SHARE * markOf.length;
    return (cell) => noWayIn.parts(cell, start) || (isRoomy && noWayOut.parts(start, cell));
  }

  /** Hears that a search settled so many cells, and reached no end. Returns whether it found the wall between them. */
  learn(start: number, ends: readonly number[], settled: number, limit = Infinity): boolean {
    return ends.length > 0 && this.race(start, ends, Math.min(this.isPriced ? 2 * settled : Infinity, limit)) !== null;
  }

  /** Hears of every cell that a search could reach, which spares a flood of its own. */
  learnReach(cells: Int32Array): void {
    if (!this.isPriced) this.caughtUp().enclosures[0].add(cells);
  }

  /** As `check`, and looks at no more than `limit` cells. */
  private race(start: number, ends: readonly number[], limit: number): number | null {
    const { enclosures, markOf } = this.caughtUp();
    const network = this.network as Network;
    const ways = [network, network.reversed?.() as Outward];
    const edges = edgesFor(network);
    const sides = [[start], [...new Set(ends)]];
    if (this.mark > 2 ** 30) {
      markOf.fill(0);
      this.mark = 0;
    }
    this.mark += 2;
    const { mark } = this;
    for (const end of ends) markOf[end] = mark + 1;
    if (markOf[start] > mark) return null;
    markOf[start] = mark;
    for (let turn = 0; turn < limit; turn++) {
      const side = turn & 1;
      const cells = sides[side];
      if (turn >> 1 === cells.length) {
        enclosures[side].add(cells);
        // A door that opens and shuts again should cost no more than the room behind it.
        this.probe = Math.max(this.probe, Math.min(4 * turn, network.nodeCount / 16));
        return turn;
      }
      for (let i = ways[side].edgesFrom(cells[turn >> 1], edges) - 1; i >= 0; i--) {
        const next = edges.neighbour[i];
        if (markOf[next] === mark + 1 - side) return null;
        if (markOf[next] < mark) cells.push(next);
        markOf[next] = mark + side;
      }
    }
    this.probe = Math.max(MIN_PROBE, this.probe * DECAY);
    return null;
  }

  private caughtUp(): Memory {
    if (!this.network?.catchUp?.()) this.network = this.networkOf();
    const { network } = this;
    const { nodeCount } = network;
    const grid = network.grid as Grid;
    this.memory ??= {
      enclosures: [new Enclosures(nodeCount), new Enclosures(nodeCount)],
      markOf: new Int32Array(nodeCount),
    };
    const [noWayOut, noWayIn] = this.memory.enclosures;
    const { seen } = this;
    this.seen = grid.edits.count;
    if (seen === this.seen || (noWayOut.isEmpty && noWayIn.isEmpty)) return this.memory;
    const edited = grid.edits.since(seen);
    if (!edited) for (const enclosures of this.memory.enclosures) enclosures.clear();
    const backward = network.reversed?.() as Outward;
    const edges = edgesFor(network);
    for (const cell of cellsAround(grid, edited ?? [], 1)) {
      for (let i = network.edgesFrom(cell, edges) - 1; i >= 0; i--) {
        noWayOut.admit(network, cell, edges.neighbour[i]);
        noWayIn.admit(backward, edges.neighbour[i], cell);
      }
    }
    return this.memory;
  }
}
