import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { readOsmXml } from "../../src/formats/osm/xml.ts";
import { xmlFile, xmlText } from "../formats/osm/extracts.ts";

export const ROAD = { highway: "residential" };

export const worldOf = (extract, options = {}) => readOsmXml(xmlFile(xmlText(extract)), options).scene.world;

/** `via` is a node's id, or a list of ways'. */
export function restriction(value, from, via, to, tags = {}) {
  const middle = Array.isArray(via) ? via.map((way) => ["way", way, "via"]) : [["node", via, "via"]];
  return [[["way", from, "from"], ...middle, ["way", to, "to"]], { type: "restriction", restriction: value, ...tags }];
}

/**
 * 4 5 6    With the left turn from 1 by 2 to 5 forbidden, and a bollard at 4. Ways 1 to 3 meet at 2.
 * 1 2 3
 */
export const BLOCK = {
  nodes: [
    [1, 0, 0],
    [2, 0, 0.001],
    [3, 0, 0.002],
    [4, 0.001, 0, { barrier: "bollard" }],
    [5, 0.001, 0.001],
    [6, 0.001, 0.002],
  ],
  ways: [
    [1, 2],
    [2, 3],
    [2, 5],
    [3, 6, 5],
    [1, 4, 5],
  ].map((ids) => [ids, ROAD]),
  relations: [restriction("no_left_turn", 1, 2, 3)],
};

/** A ragged grid of short ways, some one-way, with barriers and with restrictions that overlap. */
export function randomTown(seed) {
  const random = seededRandom(seed);
  const any = (list) => list[randomInteger(random, 0, list.length - 1)];
  const side = randomInteger(random, 3, 6);
  const gaps = any([0.1, 0.3]);
  const jitter = any([0, 0.8]);
  const nodes = Array.from({ length: side * side }, (_, at) => [
    at + 1,
    ...[Math.floor(at / side), at % side].map((step) => Number(((step + jitter * random()) / 1000).toFixed(7))),
    random() < 0.06 ? { barrier: "bollard" } : undefined,
  ]);
  if (random() < 0.3) nodes[1].splice(1, 2, ...nodes[0].slice(1, 3));
  const ways = [];
  for (const [id] of nodes) {
    for (const next of [id % side > 0 && id + 1, id + side <= nodes.length && id + side]) {
      if (!next || (ways.length > 0 && random() < gaps)) continue;
      const ids = random() < 0.5 ? [id, next] : [next, id];
      if (random() < 0.3) {
        const [a, b] = ids.map((end) => nodes[end - 1]);
        ids.splice(1, 0, 1000 + ways.length);
        ways.push([ids, ROAD, undefined, [ids[1], (a[1] + b[1]) / 2, (a[2] + b[2]) / 2]]);
      } else ways.push([ids, random() < 0.2 ? { ...ROAD, oneway: "yes" } : ROAD]);
    }
  }
  const farEnd = (way, end) => ways[way - 1][0].at(ways[way - 1][0][0] === end ? -1 : 0);
  const waysAt = (node) => ways.flatMap(([ids], at) => (ids[0] === node || ids.at(-1) === node ? [at + 1] : []));
  const relations = Array.from({ length: randomInteger(random, 1, any([2, 12])) }, () => {
    const from = randomInteger(random, 1, ways.length);
    const first = ways[from - 1][0].at(any([0, -1]));
    const via = [];
    let end = first;
    for (let count = any([0, 0, 1, 2, 3]); count > 0; count--) {
      const way = any(waysAt(end).filter((other) => other !== from && !via.includes(other)));
      if (!way || farEnd(way, end) === first || farEnd(way, end) === farEnd(from, first)) break;
      via.push(way);
      end = farEnd(way, end);
    }
    return restriction(
      any(["no_left_turn", "no_u_turn", "only_straight_on"]),
      from,
      via.length ? via : first,
      any(waysAt(end)),
    );
  });
  return { nodes: [...nodes, ...ways.flatMap(([, , , bend]) => (bend ? [bend] : []))], ways, relations };
}
