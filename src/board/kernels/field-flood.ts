import type { Network } from "../../core/map.ts";
import { BoardNetwork } from "../network.ts";
import { firstOf } from "../topology.ts";
import { BucketRing, bucketCountFor, bucketsPerCost, suitsBuckets, suitsKernels } from "./buckets.ts";

const ALL_EIGHT = 255;

/**
 * Dijkstra from the goals against the direction of travel, into columns that hold Infinity and NO_NODE. False where it
 * does not serve. It is in no catalogue, so that a program with no field does not bundle it.
 *
 * Every step into a cell costs its length times that cell. So a cell waits by the least that it will offer, and not by
 * its own cost: offers then come nearly in order, and few are bettered.
 */
export function floodField(
  network: Network,
  goals: readonly number[],
  costFrom: Float64Array,
  nextOf: Int32Array,
): boolean {
  if (!(network instanceof BoardNetwork) || network.hasPortals) return false;
  const costs = network.costs();
  if (!costs || !suitsKernels(costs) || !suitsBuckets(costs)) return false;
  const { terrain } = network.places;
  const scale = bucketsPerCost(costs);
  const ring = new BucketRing(bucketCountFor(Math.SQRT2 * costs.dearest * scale));
  for (const goal of goals) {
    costFrom[goal] = 0;
    ring.push(terrain[goal] * scale, goal);
  }
  drain(network, exitsOfAll(network), ring, scale, costFrom, nextOf);
  return true;
}

function drain(
  network: BoardNetwork,
  exitsLeft: Uint8Array,
  ring: BucketRing,
  scale: number,
  costFrom: Float64Array,
  nextOf: Int32Array,
): void {
  const { strides } = network;
  const { lengths } = network.topology;
  const { terrain } = network.places;
  const width = network.places.width | 0;
  for (let bucket = 0; ring.size > 0; bucket++) {
    const cells = ring.cellsIn(bucket);
    for (let i = 0, count = ring.empty(bucket); i < count; i++) {
      const cell = cells[i];
      const cost = costFrom[cell];
      const toEnter = terrain[cell];
      let exits = exitsLeft[cell];
      // An outdated entry of this cell will then do nothing.
      exitsLeft[cell] = 0;
      if (exits === ALL_EIGHT) {
        // No processor can guess which offers will win, so they are tried without a branch.
        const straight = cost + toEnter;
        const diagonal = cost + toEnter * Math.SQRT2;
        const above = (cell - width) | 0;
        const below = (cell + width) | 0;
        exits =
          +(straight < costFrom[(cell + 1) | 0]) |
          (+(straight < costFrom[below]) << 1) |
          (+(straight < costFrom[(cell - 1) | 0]) << 2) |
          (+(straight < costFrom[above]) << 3) |
          (+(diagonal < costFrom[(below + 1) | 0]) << 4) |
          (+(diagonal < costFrom[(below - 1) | 0]) << 5) |
          (+(diagonal < costFrom[(above - 1) | 0]) << 6) |
          (+(diagonal < costFrom[(above + 1) | 0]) << 7);
      }
      for (; exits !== 0; exits &= exits - 1) {
        const direction = firstOf(exits);
        const neighbour = (cell + strides[direction]) | 0;
        const offer = cost + toEnter * lengths[direction];
        if (offer >= costFrom[neighbour]) continue;
        costFrom[neighbour] = offer;
        nextOf[neighbour] = cell;
        ring.push((offer + terrain[neighbour]) * scale, neighbour);
      }
    }
  }
}

/** Among squares, a cell with the same walls around it as the one before has the same exits. */
function exitsOfAll(network: BoardNetwork): Uint8Array {
  const { width, height, walls, moves } = network.grid;
  const exits = new Uint8Array(network.nodeCount);
  for (let y = 0, cell = 0; y < height; y++) {
    const isInner = moves !== 6 && y > 0 && y < height - 1;
    // How many columns of three, up to the one on the cell's right, have no wall.
    for (let x = 0, clear = 0; x < width; x++, cell++) {
      const isClear =
        isInner && x < width - 1 && (walls[cell + 1 - width] | walls[cell + 1] | walls[cell + 1 + width]) === 0;
      clear = isClear ? clear + 1 : 0;
      exits[cell] = clear > 3 ? exits[cell - 1] : network.exitsOf(cell);
    }
  }
  return exits;
}
