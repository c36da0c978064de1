import { CostRange } from "../core/cost-range.ts";
import type { Edges } from "../core/edges.ts";
import type { Estimate, HeuristicId } from "../core/estimate.ts";
import { BoardNetwork } from "./network.ts";
import type { Portal } from "./portals.ts";

/** The estimate tries this many portals at each cell. The rest, which leave more to pay, share one bound. */
const MAX_AIMED_PORTALS = 32;
/** For a new end, each of those takes a pass over all the portals. No pass begins once so many have been looked at. */
const MAX_PORTALS_WEIGHED = 8192;
/** What is worked out for an end is kept, as a search may have several. */
const MAX_KEPT_ENDS = 1024;

/** A board with portals. A portal is an edge while both its cells are open. */
export class PortalNetwork extends BoardNetwork {
  override readonly hasPortals = true;
  override readonly maxDegree = this.grid.moves + this.places.portals.maxDegree;

  override edgesFrom(cell: number, edges: Edges): number {
    return addPortalEdges(this, cell, edges, super.edgesFrom(cell, edges));
  }

  override costs(): CostRange {
    const range = Object.assign(new CostRange(), this.grid.costs());
    for (const { cost } of this.places.portals) range.add(cost);
    return range;
  }

  override estimate(heuristic: HeuristicId): Estimate {
    return throughPortals(super.estimate(heuristic), this.places.portals);
  }

  override reversed(): PortalNetwork {
    return new PortalNetwork(this.places, this.grid, !this.backward);
  }

  override kernel(): null {
    return null;
  }
}

/** Writes the cell's portals after the `steps` edges that are there, and returns how many there then are. */
export function addPortalEdges(
  { places: board, backward }: BoardNetwork,
  cell: number,
  edges: Edges,
  steps: number,
): number {
  let count = steps;
  const links = (backward ? board.portals.entering : board.portals.leaving).get(cell);
  if (!links || !board.isOpen(cell)) return count;
  for (const [other, cost] of links) {
    if (!board.isOpen(other)) continue;
    edges.neighbour[count] = other;
    edges.cost[count++] = cost;
  }
  return count;
}

/** The cheapest way over ground with no walls, portals included. No step lowers it by more than the step costs. */
export function throughPortals(direct: Estimate, portals: Iterable<Portal>): Estimate {
  const shortcutsByEnd = new Map<number, Shortcuts>();
  const gap = (cell: number, end: number): number => {
    if (!shortcutsByEnd.has(end)) {
      if (shortcutsByEnd.size === MAX_KEPT_ENDS) shortcutsByEnd.clear();
      shortcutsByEnd.set(end, shortcutsTo(end, portals, direct));
    }
    const { nearest, bound, share } = shortcutsByEnd.get(end) as Shortcuts;
    const walk = direct.gap(cell, end);
    let least = Math.min(bound, walk);
    for (const { from, left } of nearest) {
      if (left >= least) break;
      least = Math.min(least, direct.gap(cell, from) + left);
    }
    return Math.max(least, share * walk);
  };
  return { ...direct, gap, whole: false };
}

interface Shortcuts {
  /** Portals that beat walking to the end, with the gap that is left on entering each, the least first. */
  readonly nearest: { readonly from: number; readonly left: number }[];
  /** No other portal leaves less. */
  readonly bound: number;
  /** No portal costs less than this share of the walk that it saves, so nor does any route. */
  readonly share: number;
}

/** Dijkstra from the end, over the portals alone. */
function shortcutsTo(end: number, portals: Iterable<Portal>, { gap, rate }: Estimate): Shortcuts {
  let share = 1;
  const waiting = Array.from(portals, ({ from, to, cost }) => {
    if (cost / rate < share * gap(from, to)) share = cost / rate / gap(from, to);
    return { from, to, cost, left: Infinity, walk: Infinity };
  });
  const most = Math.min(MAX_AIMED_PORTALS, MAX_PORTALS_WEIGHED / waiting.length - 1);
  const nearest: Shortcuts["nearest"] = [];
  for (let last = { from: end, left: 0 }; ; nearest.push(last)) {
    let best: typeof last | undefined;
    for (const portal of waiting) {
      portal.left = Math.min(portal.left, portal.cost / rate + gap(portal.to, last.from) + last.left);
      portal.walk = Math.min(portal.walk, gap(portal.from, last.from) + last.left);
      if (portal.left < portal.walk && portal.left < (best?.left ?? Infinity)) best = portal;
    }
    if (!best || nearest.length >= most) return { nearest, bound: best?.left ?? Infinity, share };
    last = { from: best.from, left: best.left };
  }
}
