// npm run bench -- streets [--data DIR], where DIR/roads holds andorra.osm.pbf and DIR/lawful moscow.osm.gz.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import createNgraph from "ngraph.graph";
import ngraphPath from "ngraph.path";
import { MAX_CITY_NODES } from "../src/core/limits.ts";
import { randomInteger, seededRandom } from "../src/core/random.ts";
import type { Finder, Graph } from "../src/index.ts";
import { generateCity } from "../src/streets/city.ts";
import { EARTH_RADIUS, RADIANS_PER_DEGREE } from "../src/streets/globe.ts";
import type { StreetMap } from "../src/streets/street-map.ts";
import { atLeast, atMost, printTable, race } from "./measure.ts";

// The code as it is published: tsx wraps functions in a way that slows them.
const built = (file: string): string => new URL(`../dist/lib/${file}`, import.meta.url).href;
const library: typeof import("../src/index.ts") = await import(built("index.js"));
const { contract }: typeof import("../src/algorithms/ch/contract.ts") = await import(
  built("algorithms/ch/contract.js")
);

const ANDORRA_PAIRS = 500;
const MATRIX_SIDE = 200;
const CITY_PAIRS = 100;
/** The hierarchy also gets this many more pairs, so that its few microseconds are not those of a warm cache alone. */
const MANY_PAIRS = 5000;

type Pair = readonly [string, string];

function seededPairs({ names }: Graph, count: number): Pair[] {
  const random = seededRandom(1);
  const anyName = (): string => names[randomInteger(random, 0, names.length - 1)];
  return Array.from({ length: count }, () => [anyName(), anyName()]);
}

function routeCosts(finder: Finder<string>, pairs: Pair[]): number[] {
  return pairs.map(([start, end]) => {
    const result = finder.findPath(start, end);
    return result.status === "found" ? result.cost : Infinity;
  });
}

/** Compares as many costs as the peer gave. */
function verdictOn(ours: number[], peer: number[]): string {
  const wrong = peer.filter((cost, pair) => cost !== ours[pair] && !(Math.abs(cost / ours[pair] - 1) < 1e-9)).length;
  if (wrong > 0) process.exitCode = 1;
  return wrong === 0 ? "equal" : `${wrong} DIFFER`;
}

function prepared(name: string, graph: Graph): { finder: Finder<string>; ms: number } {
  const { ms, result: finder } = race({ ch: { run: () => library.createFinder(graph, { algorithm: "ch" }) } }, 2).ch;
  const network = (graph as StreetMap).networkToSearch?.(true) ?? graph.networkFor();
  const { forward, backward, arcs, rankOf, nodeAt } = contract(network);
  const columns = [forward, backward, arcs].flatMap(Object.values).concat(rankOf, nodeAt);
  const bytes = columns.reduce((sum, column) => sum + (column.byteLength ?? 0), 0);
  const pairs = seededPairs(graph, MANY_PAIRS);
  const results = pairs.map(([start, end]) => finder.findPath(start, end)).filter((found) => found.status === "found");
  printTable(`The hierarchy of ${name}`, [
    {
      nodes: graph.names.length,
      "search nodes": network.nodeCount,
      edges: graph.lists.from.length,
      shortcuts: arcs.count,
      MB: bytes / 2 ** 20,
      "ms to prepare": ms,
      "nodes settled a route": results.reduce((sum, { settled }) => sum + settled, 0) / results.length,
      "nodes in a route": results.reduce((sum, { path }) => sum + path.length, 0) / results.length,
    },
  ]);
  return { finder, ms };
}

/** NBA* aims by the straight line through the Earth: never too high, and quicker to work out than the great circle. */
function nbaOn(graph: Graph): {
  route(pair: Pair): { id: string | number }[];
  costOf(route: { id: string | number }[]): number;
} {
  const { positions, from, to, weight } = graph.lists;
  const peer = createNgraph<{ x: number; y: number; z: number }, number>();
  for (let node = 0; positions && node < graph.names.length; node++) {
    const [lon, lat] = positions.subarray(2 * node, 2 * node + 2).map((degrees) => degrees * RADIANS_PER_DEGREE);
    const ring = EARTH_RADIUS * Math.cos(lat);
    peer.addNode(node, { x: ring * Math.cos(lon), y: ring * Math.sin(lon), z: EARTH_RADIUS * Math.sin(lat) });
  }
  for (const [edge, metres] of weight.entries()) peer.addLink(from[edge], to[edge], metres);
  const nba = ngraphPath.nba(peer, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }, { data: b }) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2),
  });
  return {
    route: ([start, end]) => nba.find(graph.nodeOf(start), graph.nodeOf(end)),
    costOf: (backward) =>
      backward.length === 0
        ? Infinity
        : backward
            .slice(1)
            .reduce((sum, { id }, step) => sum + (peer.getLink(id, backward[step].id)?.data ?? Infinity), 0),
  };
}

async function benchAndorra(path: string): Promise<void> {
  const graph = (await library.readScene([{ name: path, bytes: readFileSync(path) }])).scene.map as Graph;
  const { finder } = prepared("Andorra", graph);
  const peer = nbaOn(graph);
  const pairs = seededPairs(graph, MANY_PAIRS);
  const few = pairs.slice(0, ANDORRA_PAIRS);
  const peerCosts = few.map((pair) => peer.costOf(peer.route(pair)));
  const { nba, routes, costs } = race(
    {
      nba: { run: () => few.map((pair) => peer.route(pair).length) },
      routes: { run: () => routeCosts(finder, pairs) },
      costs: { run: () => pairs.map(([start, end]) => finder.findCost(start, end)) },
    },
    6,
  );
  const peerMs = nba.ms / few.length;
  const row = (work: string, { ms, result }: typeof routes, target: number): Record<string, string | number> => {
    const times = peerMs / (ms / pairs.length);
    const verdicts = { costs: verdictOn(result, peerCosts), target: atLeast(times, target) };
    return { work, "µs a query": (1000 * ms) / pairs.length, "times NBA*": times, ...verdicts };
  };
  printTable("Random routes on Andorra, by car and distance", [
    row("ch, whole route", routes, 40),
    row("ch, cost only", costs, 300),
    { work: "ngraph.path NBA*", "µs a query": 1000 * peerMs, "times NBA*": 1 },
  ]);
  benchMatrix(finder, pairs.slice(0, MATRIX_SIDE));
}

function benchMatrix(finder: Finder<string>, pairs: Pair[]): void {
  const [sources, targets] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const { matrix, calls } = race(
    {
      matrix: { run: () => finder.findMatrix(sources, targets) },
      calls: { run: () => sources.map((start) => targets.map((end) => finder.findCost(start, end))) },
    },
    10,
  );
  const times = calls.ms / matrix.ms;
  const costs = verdictOn(matrix.result.flat(), calls.result.flat());
  printTable(`A matrix of ${MATRIX_SIDE} × ${MATRIX_SIDE} on Andorra, by one prepared finder`, [
    { work: "findMatrix", ms: matrix.ms, "times findCost": times, costs, target: atLeast(times, 20) },
    { work: "findCost for each pair", ms: calls.ms, "times findCost": 1 },
  ]);
}

/** The peer knows no restrictions, so its costs are held to ours with them ignored, and our lawful ones to Dijkstra's. */
async function benchMoscow(path: string): Promise<void> {
  const files = [{ name: path, bytes: readFileSync(path) }];
  const graph = (await library.readScene(files)).scene.map as Graph;
  const lawless = (await library.readScene(files, { ignoreRestrictions: true })).scene.map as Graph;
  const { finder } = prepared("Moscow", graph);
  const peer = nbaOn(lawless);
  const pairs = seededPairs(graph, MANY_PAIRS);
  const { nba, routes } = race(
    {
      nba: { run: () => pairs.map((pair) => peer.route(pair).length) },
      routes: { run: () => routeCosts(finder, pairs) },
    },
    6,
  );
  const few = pairs.slice(0, ANDORRA_PAIRS);
  printTable("Random routes on Moscow, by car and distance", [
    {
      work: "ch, whole lawful route",
      "µs a query": (1000 * routes.ms) / pairs.length,
      "times NBA*": nba.ms / routes.ms,
      costs: verdictOn(routes.result, routeCosts(library.createFinder(graph), few)),
      target: atLeast(nba.ms / routes.ms, 10),
    },
    {
      work: "ngraph.path NBA*, without restrictions",
      "µs a query": (1000 * nba.ms) / pairs.length,
      "times NBA*": 1,
      costs: verdictOn(
        routeCosts(library.createFinder(lawless), few),
        few.map((pair) => peer.costOf(peer.route(pair))),
      ),
    },
  ]);
}

function benchCity(): void {
  const graph = new library.Graph(generateCity(MAX_CITY_NODES, 1));
  const { finder, ms: preparing } = prepared("the city", graph);
  const plain = library.createFinder(graph);
  const pairs = seededPairs(graph, MANY_PAIRS);
  const { dijkstra, routes } = race(
    {
      dijkstra: { run: () => routeCosts(plain, pairs.slice(0, CITY_PAIRS)) },
      routes: { run: () => routeCosts(finder, pairs) },
    },
    3,
  );
  const dijkstraMs = dijkstra.ms / CITY_PAIRS;
  const routeMs = routes.ms / pairs.length;
  printTable("Random routes on the city, by time", [
    {
      work: "ch, whole route",
      µs: 1000 * routeMs,
      "times faster than Dijkstra": dijkstraMs / routeMs,
      "as Dijkstra queries": "",
      costs: verdictOn(routes.result, dijkstra.result),
      target: atLeast(dijkstraMs / routeMs, 50),
    },
    {
      work: "ch, preparing",
      µs: 1000 * preparing,
      "as Dijkstra queries": preparing / dijkstraMs,
      target: atMost(preparing / dijkstraMs, 2000),
    },
    { work: "Dijkstra, whole route", µs: 1000 * dijkstraMs },
  ]);
}

for (const [file, bench] of [
  ["roads/andorra.osm.pbf", benchAndorra],
  ["lawful/moscow.osm.gz", benchMoscow],
] as const) {
  const path = join(process.argv[2] ?? "../shared/data", file);
  if (existsSync(path)) await bench(path);
  else console.log(`\n${path} is skipped, as it is not there. Give the folder of public maps with --data.`);
}
benchCity();
