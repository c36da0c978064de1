// Judges results from the rules alone. It imports nothing from the source, so that no fault can be shared.
import { expect } from "vitest";

/** A map as a bare list of [from, to, cost], where a cell is named "x,y". */
export type Arcs = [string, string, number][];

export function nameOf(place) {
  return typeof place !== "object" ? String(place) : `${place.x},${place.y}`;
}

export function boardArcs({ width, height, costs, moves, cutCorners }): Arcs {
  const isOpen = (x, y) => x >= 0 && y >= 0 && x < width && y < height && costs[y * width + x] !== Infinity;
  const arcs = [];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if ((!dx && !dy) || !isOpen(x, y) || !isOpen(x + dx, y + dy)) continue;
        if (moves === 6) {
          // Hexagons touch where their centres are 1 apart.
          const shift = (((y + dy) % 2) - (y % 2)) / 2;
          if (Math.hypot(dx + shift, (dy * Math.sqrt(3)) / 2) < 1.01)
            arcs.push([`${x},${y}`, `${x + dx},${y + dy}`, costs[(y + dy) * width + x + dx]]);
          continue;
        }
        const openSides = Number(isOpen(x + dx, y)) + Number(isOpen(x, y + dy));
        if (dx && dy && (moves === 4 || openSides < (cutCorners ? 1 : 2))) continue;
        arcs.push([`${x},${y}`, `${x + dx},${y + dy}`, costs[(y + dy) * width + x + dx] * Math.hypot(dx, dy)]);
      }
    }
  }
  return arcs;
}

export function graphArcs(edges, directed): Arcs {
  return directed ? edges : [...edges, ...edges.map(([from, to, cost]) => [to, from, cost])];
}

export function isClose(one, other) {
  return one === other || Math.abs(one - other) <= 1e-9 * Math.max(1e-3, Math.min(Math.abs(one), Math.abs(other)));
}

export function expectClose(actual, expected) {
  if (!isClose(actual, expected)) expect(actual).toBe(expected);
}

/** Relaxes every arc until none is left to relax. Null if that never ends: a source can reach a negative cycle. */
export function trueDistances(arcs: Arcs, sources: string[]): Map<string, number> | null {
  const distances = new Map(sources.map((source) => [source, 0]));
  for (let pass = 0; pass <= distances.size; pass++) {
    let changed = false;
    for (const [from, to, cost] of pass % 2 ? arcs.toReversed() : arcs) {
      const offer = (distances.get(from) ?? Infinity) + cost;
      if (!(offer < (distances.get(to) ?? Infinity) - 1e-12)) continue;
      distances.set(to, offer);
      changed = true;
    }
    if (!changed) return distances;
  }
  return null;
}

/** Fails unless every step is an arc. Of parallel arcs the cheapest counts. */
export function costOfWalk(arcs: Arcs, walk) {
  const names = walk.map(nameOf);
  return names.slice(1).reduce((total, to, step) => {
    const costs = arcs.filter((arc) => arc[0] === names[step] && arc[1] === to).map((arc) => arc[2]);
    if (costs.length === 0) throw new Error(`There is no edge from ${names[step]} to ${to}.`);
    return total + Math.min(...costs);
  }, 0);
}

export function checkCycle(arcs: Arcs, sources: string[], cycle) {
  expect(cycle.at(-1)).toEqual(cycle[0]);
  expect(costOfWalk(arcs, cycle)).toBeLessThan(-1e-9);
  expect(reachable(arcs, sources).has(nameOf(cycle[0]))).toBe(true);
}

export function checkResult(arcs: Arcs, start, end, result) {
  const [from, to] = [nameOf(start), nameOf(end)];
  if (result.status === "negative-cycle") return checkCycle(arcs, [from], result.cycle);
  expect(result.status).toBe(reachable(arcs, [from]).has(to) ? "found" : "unreachable");
  if (result.status === "unreachable") return;
  expect([result.path[0], result.path.at(-1)]).toEqual([start, end]);
  expectClose(result.cost, costOfWalk(arcs, result.path));
  if (result.guaranteed) expectClose(result.cost, trueDistances(arcs, [from])?.get(to));
}

function reachable(arcs: Arcs, sources: string[]) {
  const free = arcs.map(([from, to]) => [from, to, 0]);
  return new Set(trueDistances(free, sources).keys());
}
