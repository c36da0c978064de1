import { InputError } from "../core/errors.ts";
import { MAX_CITY_NODES, MIN_CITY_NODES } from "../core/limits.ts";
import { type Random, seededRandom } from "../core/random.ts";
import { type GraphLists, ROAD_CLASSES } from "../graph/lists.ts";
import { type Arterials, layArterials } from "./city/arterials.ts";
import { type Block, layStreets } from "./city/district.ts";
import { Landscape } from "./city/landscape.ts";
import { Paving } from "./city/paving.ts";
import { between, distance, junctionAt, middleOf, type Point, type Road, type RoadClass } from "./city/plots.ts";
import { EARTH_RADIUS, greatCircleMetres, RADIANS_PER_DEGREE } from "./globe.ts";

const KM_PER_HOUR: Partial<Record<RoadClass, number>> = { motorway: 100, primary: 70, secondary: 55, tertiary: 45 };
const SIDE_STREET_KM_PER_HOUR = 30;
const SQUARE_METRES_PER_NODE = 10_500;
const METRES_PER_DEGREE = EARTH_RADIUS * RADIANS_PER_DEGREE;
/** The share of the nodes that are junctions. The rest give long stretches of road their curves. */
const JUNCTION_SHARE = 0.9;

/** A town of exactly `nodeCount` nodes, each reachable from every other. It lies at sea, round latitude and longitude 0. */
export function generateCity(nodeCount: number, seed: number): GraphLists {
  if (!Number.isInteger(nodeCount) || nodeCount < MIN_CITY_NODES || nodeCount > MAX_CITY_NODES) {
    throw new InputError(`A city cannot have ${nodeCount} nodes. Give a whole number from 100 to 250,000.`);
  }
  const random = seededRandom(seed);
  const radius = Math.sqrt((nodeCount * SQUARE_METRES_PER_NODE) / Math.PI);
  const arterials = layArterials(radius, random);
  const landscape = new Landscape(radius, arterials, random);
  const mainRoads = [...new Set(arterials.districts.flatMap((plot) => plot.map(({ road }) => road)))];
  for (const { stops } of mainRoads) {
    // A road is paved from its start, and one that started out in the country would be built the long way round.
    const end = stops[stops.length - 1];
    if (end.host && landscape.remoteness(end) < landscape.remoteness(stops[0])) stops.reverse();
  }
  const bridges = planBridges(arterials, mainRoads, radius);
  const junctionCount = Math.min(JUNCTION_SHARE * nodeCount, nodeCount - 40);

  const paving = new Paving();
  paving.pave(arterials.firstBridge);
  for (const { plot, deadEnd } of planBlocks(arterials, landscape, nodeCount, random)) {
    if (paving.nodeAt.size >= junctionCount) break;
    plot.forEach(({ corner, road }, side) => {
      paving.pave(road, corner);
      paving.pave(road, plot[(side + 1) % plot.length].corner);
    });
    if (deadEnd) paving.pave(deadEnd);
  }
  for (const bridge of bridges) if (bridge.stops.every((end) => paving.nodeAt.has(end))) paving.pave(bridge);
  return listsOf(paving, landscape, nodeCount);
}

/** More blocks than the city needs, in the order in which it grows into them. */
function planBlocks({ districts }: Arterials, landscape: Landscape, wanted: number, random: Random): Block[] {
  const outwards = <Item>(items: Item[], placeOf: (item: Item) => Point): { item: Item; remoteness: number }[] =>
    items
      .map((item) => ({ item, remoteness: landscape.remoteness(placeOf(item)) }))
      .sort((a, b) => a.remoteness - b.remoteness);
  const blocks: Block[] = [];
  for (const { item: district, remoteness } of outwards(districts, middleOf)) {
    if (blocks.length > 0.75 * wanted + 600) break;
    if (!landscape.isPark(middleOf(district))) blocks.push(...layStreets(district, Math.min(1, remoteness), random));
  }
  return outwards(blocks, ({ plot }) => middleOf(plot)).map(({ item }) => item);
}

/** Carries main roads over the river, the widest first, where no other bridge is near. */
function planBridges({ spokes: [north, south], firstBridge }: Arterials, roads: Road[], radius: number): Road[] {
  const gap = 250 + radius / 14;
  const widestFirst = roads.toSorted((a, b) => ROAD_CLASSES.indexOf(a.roadClass) - ROAD_CLASSES.indexOf(b.roadClass));
  const bridges = [firstBridge];
  for (const { stops, roadClass } of widestFirst) {
    for (const end of [stops[0], stops[stops.length - 1]]) {
      const [near, far] = (end.y > 0 ? [north, south] : [south, north]).map((bank) => bank.at(end.x > 0 ? 0 : -1));
      if (!far || end.host !== near || bridges.some((bridge) => Math.abs(bridge.stops[0].x - end.x) < gap)) continue;
      bridges.push({ roadClass, stops: [end, junctionAt(far, { x: end.x, y: -end.y }, 50)], flow: 0 });
    }
  }
  return bridges;
}

/** Bends the paved roads, and spends the nodes that are left on the longest stretches between junctions. */
function listsOf({ nodeAt, pavedStops }: Paving, landscape: Landscape, nodeCount: number): GraphLists {
  const stretches = [...pavedStops].flatMap(([road, paved]) =>
    road.stops.slice(1, paved).map((end, stop) => {
      const start = road.stops[stop];
      return { road, start, end, need: Math.max(1, distance(start, end) - 80) };
    }),
  );
  const bendsPerNeed = (nodeCount - nodeAt.size) / stretches.reduce((sum, { need }) => sum + need, 0);

  const positions: number[] = [];
  const addNode = (point: Point): number => {
    const { x, y } = landscape.bend(point);
    return positions.push(x / METRES_PER_DEGREE, y / METRES_PER_DEGREE) / 2 - 1;
  };
  const from: number[] = [];
  const to: number[] = [];
  const weight: number[] = [];
  const roadClass: number[] = [];
  const addEdge = (a: number, b: number, road: Road): void => {
    const metres = greatCircleMetres(positions[2 * a], positions[2 * a + 1], positions[2 * b], positions[2 * b + 1]);
    from.push(a);
    to.push(b);
    weight.push((3.6 * metres) / (KM_PER_HOUR[road.roadClass] ?? SIDE_STREET_KM_PER_HOUR));
    roadClass.push(ROAD_CLASSES.indexOf(road.roadClass));
  };

  for (const junction of nodeAt.keys()) addNode(junction);
  let owed = 0.5;
  for (const { road, start, end, need } of stretches) {
    owed += need * bendsPerNeed;
    const bends = Math.floor(owed);
    owed -= bends;
    let tail = nodeAt.get(start) as number;
    for (let bend = 1; bend <= bends + 1; bend++) {
      const head = bend > bends ? (nodeAt.get(end) as number) : addNode(between(start, end, bend / (bends + 1)));
      if (road.flow >= 0) addEdge(tail, head, road);
      if (road.flow <= 0) addEdge(head, tail, road);
      tail = head;
    }
  }

  return {
    kind: "graph",
    directed: true,
    names: Array.from({ length: positions.length / 2 }, (_, node) => String(node + 1)),
    positions: Float64Array.from(positions),
    from: Int32Array.from(from),
    to: Int32Array.from(to),
    weight: Float64Array.from(weight),
    closed: new Uint8Array(from.length),
    streets: { roadClass: Uint8Array.from(roadClass), profile: "car", cost: "time", source: "generated" },
  };
}
