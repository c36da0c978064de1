import { type Random, randomInteger, seededRandom } from "../core/random.ts";
import { type Case, type CaseEdge, distancesIn, MAX_COST, positionsIn, repriced } from "./case.ts";

export interface SeededCase {
  /** What it is built to catch. */
  readonly family: string;
  readonly case: Case;
}

/**
 * Small graphs from `s` to `t`, each of which no tie-break gets a mistake past. "sa2-6" is an edge from s to a that
 * costs 2 to 6. The plainest come first, since the first failure is the one that is shown.
 */
const TRAPS = {
  detour: "sa2-6 ab2-6 bt2-6 st20-30 sx1-1",
  "long way": "sa2-4 ab2-4 bt2-4 sc15-20 ct2-6",
  "late shortcut": "sb20-25 sa1-3 ad1-3 db1-3 bt2-5 sc16-18 ct1-3",
  "one way": "sa8-12 at8-12 bs1-3 tb1-3 ax1-3",
  parallel: "st20-24 st2-5 st25-30 sa3-5 at4-8",
  "free edge": "sa3-6 ab0-0 bt3-6 sc14-18 ct2-6",
  "free route": "sa0-0 ab0-0 bd0-0 bt0-0 be0-0 sc1-1 ct1-1 dt3-5 et3-5",
  "no route": "sa1-9 ab1-9 bs1-9 bc1-9",
  "start is end": "sa1-9 ab1-9 bs1-9",
  "small steps": "sa400-500 ab400-500 bc400-500 sc700-1000 ct900-1000",
  "wrong way": "sa1-9 as1-9 ba1-9 tb1-9 bt1-9",
};
type Trap = keyof typeof TRAPS;

const RANDOM_GRAPHS = {
  small: (random: Random) => randomCase(random, randomInteger(random, 5, 8), () => randomInteger(random, 1, 30)),
  ties: (random: Random) => randomCase(random, randomInteger(random, 6, 9), () => randomInteger(random, 1, 2)),
  large: (random: Random) =>
    randomCase(random, randomInteger(random, 12, 20), () => randomInteger(random, 1, MAX_COST)),
  zeros: (random: Random) => withZeros(RANDOM_GRAPHS.small(random), random),
  drawn: (random: Random) => asDrawn(RANDOM_GRAPHS.large(random), random),
};
type Family = Trap | keyof typeof RANDOM_GRAPHS;

const ALL_TRAPS = Object.keys(TRAPS) as Trap[];
const ALL_RANDOM = Object.keys(RANDOM_GRAPHS) as Family[];
const FIRST_TRAPS = ALL_TRAPS.filter((trap) => trap !== "small steps" && trap !== "wrong way");
const OPENING: readonly Family[] = [...FIRST_TRAPS, "small steps", "small", "ties", "large", ...FIRST_TRAPS];
const ROUND: readonly Family[] = [...ALL_RANDOM, ...ALL_TRAPS.toReversed(), ...ALL_RANDOM, ...ALL_RANDOM];

/** How many cases it takes to show each usual mistake twice. A diagnosis needs the answers to them all. */
export const OPENING_CASES = OPENING.length;

/** Endless, and the same for one seed. */
export function* seededCases(seed: number): Generator<SeededCase, never> {
  const random = seededRandom(seed);
  for (let families = OPENING; ; families = ROUND) {
    for (const family of families) {
      const made = isTrap(family) ? trapCase(family, random) : RANDOM_GRAPHS[family](random);
      yield { family: family === "wrong way" ? "no route" : family, case: made };
    }
  }
}

function isTrap(family: Family): family is Trap {
  return family in TRAPS;
}

function trapCase(trap: Trap, random: Random): Case {
  const end = trap === "start is end" ? "s" : "t";
  const letters = shuffled([...new Set([end, ...TRAPS[trap].replace(/[^a-z]/g, "")])], random);
  const edges = TRAPS[trap].split(" ").map((edge): CaseEdge => {
    const [lowest, highest] = edge.slice(2).split("-").map(Number);
    return [letters.indexOf(edge[0]), letters.indexOf(edge[1]), randomInteger(random, lowest, highest)];
  });
  if (random() < 0.5) edges.reverse();
  return { nodeCount: letters.length, edges, start: letters.indexOf("s"), end: letters.indexOf(end) };
}

/** Every node can be reached, and the end is as many edges away as any. There may be loops and parallel edges. */
function randomCase(random: Random, nodeCount: number, cost: () => number): Case {
  const nodes = shuffled([...new Array(nodeCount).keys()], random);
  const any = (count: number): number => nodes[randomInteger(random, 0, count - 1)];
  const tree = nodes.slice(1).map((node, rank): CaseEdge => [any(rank + 1), node, cost()]);
  const rest = Array.from({ length: 2 * nodeCount - 2 }, (): CaseEdge => [any(nodeCount), any(nodeCount), cost()]);
  const graph = { nodeCount, edges: shuffled([...tree, ...rest], random), start: nodes[0], end: nodes[0] };
  const hops = distancesIn(repriced(graph, () => 1));
  return { ...graph, end: hops.indexOf(Math.max(...hops)) };
}

/** Only edges that alone join their two nodes are made free, so that losing one is never taken for losing its twin. */
function withZeros(graph: Case, random: Random): Case {
  const pairs = graph.edges.map(([from, to]) => [from, to].sort().join());
  const isAlone = (edge: number): boolean => pairs.indexOf(pairs[edge]) === pairs.lastIndexOf(pairs[edge]);
  return repriced(graph, (cost, edge) => (isAlone(edge) && random() < 0.5 ? 0 : cost));
}

/** Costs close to the drawn lengths make the map's estimate a strong one, so that misusing it shows. */
function asDrawn(graph: Case, random: Random): Case {
  const at = positionsIn(graph);
  return repriced(graph, (_, edge) => {
    const [from, to] = graph.edges[edge];
    return 1 + Math.round(Math.hypot(at[from].x - at[to].x, at[from].y - at[to].y) * (0.5 + 0.25 * random()));
  });
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
