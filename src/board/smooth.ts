import type { Lines } from "./sight.ts";

/** A pass nearly always leaves nothing for the third. The limit keeps the time in step with the route's length. */
const MOST_PASSES = 8;
/** Lets a line tie with the same line summed in pieces. */
const SLACK = 1 + 1e-12;

/** The cells of a route at which it turns, once pulled straight. Both ends of a jump stay. */
export function waypointsOf(lines: Lines, path: Int32Array, isJump: (from: number, to: number) => boolean): Int32Array {
  const waypoints: number[] = [];
  for (let first = 0, last = 0; last < path.length; last++) {
    if (last + 1 < path.length && !isJump(path[last], path[last + 1])) continue;
    let walk = path.subarray(first, last + 1);
    for (let pass = 0, before = Infinity; pass < MOST_PASSES && walk.length < before; pass++) {
      before = walk.length;
      walk = straightened(lines, walk);
    }
    for (const cell of walk) waypoints.push(cell);
    first = last + 1;
  }
  return Int32Array.from(waypoints);
}

/** Replaces runs of the walk with lines that cost no more. A line's reach doubles until it fails, and is then halved. */
function straightened(lines: Lines, walk: Int32Array): Int32Array {
  const last = walk.length - 1;
  const costs = Float64Array.from(walk.subarray(1), (cell, step) => lines.costOf(walk[step], cell) as number);
  function joins(from: number, to: number): boolean {
    let walked = 0;
    for (let step = from; step < to; step++) walked += costs[step];
    const line = lines.costOf(walk[from], walk[to]);
    return line !== null && line <= walked * SLACK;
  }
  if (last > 1 && joins(0, last)) return Int32Array.of(walk[0], walk[last]);
  const kept = [walk[0]];
  for (let from = 0; from < last; ) {
    let reach = 1;
    while (from + 2 * reach <= last && joins(from, from + 2 * reach)) reach *= 2;
    for (let more = reach >> 1; more > 0; more >>= 1) {
      if (from + reach + more <= last && joins(from, from + reach + more)) reach += more;
    }
    from += reach;
    kept.push(walk[from]);
  }
  return Int32Array.from(kept);
}
