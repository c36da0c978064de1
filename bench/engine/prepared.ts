import type { Finder, Point, QueryOptions } from "../../src/index.ts";
import { atLeast, bytesInUse, figure, printTable, race } from "../measure.ts";
import { asContender, contest, withFinder } from "./contest.ts";
import { publicCourse, roomsCourse } from "./grids.ts";
import { boardOf, type Grid, library, noiseGrid, openPairs, verdictOn } from "./maps.ts";
import { type Contender, UNIFORM_PEERS } from "./peers.ts";

const PUBLIC_MAPS = ["32room_000", "Paris_1_512", "maze512-32-0", "brc202d", "random512-10-0"];
const ROUNDS = 20;

export async function benchCorners(data?: string): Promise<void> {
  const courses = data ? await Promise.all(PUBLIC_MAPS.map((name) => publicCourse(data, name))) : [roomsCourse()];
  const rows = courses.map(({ name, grid, pairs }) => {
    const { finder, ...preparation } = measured(grid, { algorithm: "ch" });
    const peer = race({ l1: { run: () => UNIFORM_PEERS["l1-path-finder"](grid) } }, 1).l1;
    const costOnly: Contender = {
      search(start, end) {
        finder.findCost(start, end);
        return () => [];
      },
    };
    const [ours, theirs, cost] = contest(grid, pairs, [asContender(finder), peer.result, costOnly], ROUNDS);
    return {
      map: name,
      ...preparation,
      "l1, ms to prepare": peer.ms,
      "route, µs": 1000 * ours.ms,
      "findCost, µs": 1000 * cost.ms,
      "l1, µs": 1000 * theirs.ms,
      "times faster": theirs.ms / ours.ms,
      costs: verdictOn(theirs.costs, ours.costs),
    };
  });
  printTable("ch on uniform boards with four moves, beside l1-path-finder, mean of 50 queries", rows);
  const mean = rows.reduce((product, row) => product * row["times faster"], 1) ** (1 / rows.length);
  if (data) console.log(`\nGeometric mean: ${figure(mean)} times faster, ${atLeast(mean, 1.5)}.`);
  else console.log(`\nGive --data DIR to run ${PUBLIC_MAPS.join(", ")} from DIR/movingai.`);
}

export function benchLandmarks(): void {
  const grid = noiseGrid(512, "whole");
  const rows = ([4, 8] as const).map((moves) => {
    const { finder, ...preparation } = measured(grid, { algorithm: "astar", heuristic: "landmarks", moves });
    const contenders = [asContender(finder), withFinder(grid, { algorithm: "astar", moves })];
    const [ours, plain] = contest(grid, openPairs(grid, 50), contenders, 4);
    return {
      moves,
      ...preparation,
      "landmarks, ms": ours.ms,
      "plain A*, ms": plain.ms,
      "times faster": plain.ms / ours.ms,
      costs: verdictOn([...plain.costs, ...ours.costs], [...ours.costs, ...plain.costs]),
      target: atLeast(plain.ms / ours.ms, 4),
    };
  });
  printTable("Landmarks on 512 × 512 noise of whole costs 1 to 255, mean of 50 random pairs", rows);
}

/** A finder, with the time that it took to make and the memory that it holds. */
function measured(
  grid: Grid,
  options: QueryOptions<Point>,
): { finder: Finder<Point>; "ms to prepare": number; MB: number } {
  const board = boardOf(grid);
  const before = bytesInUse();
  const { ms, result: finder } = race({ ours: { run: () => library.createFinder(board, options) } }, 1).ours;
  return { finder, "ms to prepare": ms, MB: (bytesInUse() - before) / 2 ** 20 };
}
