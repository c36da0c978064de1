import fc from "fast-check";
import { Board, Graph } from "../../src/index.ts";
import { boardArcs, graphArcs } from "./checker.ts";

/** A board drawn as text: `#` is a wall, `.` costs 1, `~` costs 0.1 and a digit costs itself. */
export function drawn(picture: string, options = {}) {
  const rows = picture.trim().split(/\s+/);
  const costs = [...rows.join("")].map((mark) => ({ "#": Infinity, ".": 1, "~": 0.1 })[mark] ?? Number(mark));
  return Board.fromCosts(rows[0].length, rows.length, costs, options);
}

export function flat(width: number, height: number, options = {}) {
  return Board.fromCosts(width, height, new Uint8Array(width * height).fill(1), options);
}

/** Edges written as "A B 4, B C 1". */
export function typed(text: string, options = {}) {
  const edges = text.split(",").map((edge) => edge.trim().split(" "));
  return Graph.fromEdges(
    edges.map(([from, to, cost]) => [from, to, Number(cost)]),
    options,
  );
}

const whole = (min, max) => fc.integer({ min, max });
const divided = (min, max, by) => whole(min, max).map((count) => count / by);

export const UNIFORM_COSTS = [fc.constant(1), fc.constant(0.3), fc.constant(300)];
const CELL_COSTS = [
  ...UNIFORM_COSTS,
  whole(1, 3),
  whole(1, 255),
  whole(1, 9000),
  divided(1, 30, 10),
  divided(1, 1e7, 997),
];
const EDGE_COSTS = [fc.constant(2), whole(0, 2), whole(0, 50), divided(0, 4, 10), divided(1, 1e5, 997)];
export const NEGATIVE_COSTS = [whole(-2, 9), divided(-3, 9, 10)];

/** Each case has a map, the same as bare arcs, its open places, and the options that belong to the map. */
export function boardCases({
  costs = CELL_COSTS,
  maxWidth = 8,
  maxHeight = 8,
  moves = [4, 6, 8],
  cuts = [false, true],
} = {}) {
  const shape = [whole(1, maxWidth), whole(1, maxHeight), fc.constantFrom(...costs), fc.constantFrom(0, 1, 3, 7)];
  return fc.tuple(...shape).chain(([width, height, cost, wallShare]) => {
    const cell = fc.noBias(fc.tuple(cost, whole(0, 19))).map(([open, roll]) => (roll < wallShare ? Infinity : open));
    const cells = fc.array(cell, { minLength: width * height, maxLength: width * height });
    return fc
      .record({ costs: cells, moves: fc.constantFrom(...moves), cutCorners: fc.constantFrom(...cuts) })
      .filter(({ costs }) => costs.some(Number.isFinite))
      .map(({ costs, moves, cutCorners }) => ({
        map: Board.fromCosts(width, height, costs),
        options: { moves, cutCorners },
        arcs: boardArcs({ width, height, costs, moves, cutCorners }),
        places: costs.flatMap((open, at) => (open < Infinity ? [{ x: at % width, y: Math.floor(at / width) }] : [])),
        [fc.toStringMethod]: () => `${width} × ${height}, ${moves} moves, cutCorners ${cutCorners}: ${costs}`,
      }));
  });
}

export function graphCases(costs = EDGE_COSTS, maxNodes = 12) {
  return fc.tuple(whole(1, maxNodes), fc.constantFrom(...costs)).chain(([count, cost]) => {
    const places = Array.from({ length: count }, (_, node) => `n${node}`);
    const name = fc.constantFrom(...places);
    const point = fc.record({ x: whole(-20, 20), y: whole(-20, 20) });
    return fc
      .record({
        edges: fc.array(fc.tuple(name, name, cost), { maxLength: 4 * count, size: "max" }),
        directed: fc.constantFrom(true, true, false),
        points: fc.array(point, { minLength: count - 1, maxLength: count + 3 }),
      })
      .map(({ edges, directed, points }) => {
        const positions = Object.fromEntries(points.map((at, node) => [`n${node}`, at]));
        return {
          map: Graph.fromEdges(edges, { directed, nodes: places, positions }),
          options: {},
          arcs: graphArcs(edges, directed),
          places,
          [fc.toStringMethod]: () => JSON.stringify({ edges, directed, positions }),
        };
      });
  });
}

export const anyCase = fc.oneof(boardCases(), graphCases(), graphCases(NEGATIVE_COSTS));

/** Stands for any member of a list that is not yet known. */
export const anyPick = fc.noBias(fc.nat(9999));

export function picked(list, pick) {
  return list[pick % list.length];
}

/** Seeded. For a longer hunt: `RUNS=20 SEED=7 npx vitest run test/algorithms`. */
export function holds(runs: number, ...property) {
  const { RUNS = 1, SEED = 1959 } = process.env;
  fc.assert(fc.property(...property), { seed: Number(SEED), numRuns: runs * Number(RUNS) });
}
