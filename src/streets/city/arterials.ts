import { type Random, randomInteger } from "../../core/random.ts";
import {
  cut,
  type Junction,
  junctionAt,
  longestSide,
  type Plot,
  quarterTurn,
  type Road,
  type RoadClass,
  roadBetween,
  spanOf,
} from "./plots.ts";

/** The main roads: spokes from the two ends of the first bridge, rings round them, and the land between. */
export interface Arterials {
  readonly districts: Plot[];
  readonly firstBridge: Road;
  /** The north bank's spokes, then the south's, each from east to west. The first and last of each line the river. */
  readonly spokes: readonly [Road[], Road[]];
}

/** How far the plan reaches, in the city's expected radii, so that an uneven city never runs out of land. */
const PLAN_REACH = 2.4;
/** Below this radius in metres a town has fewer rings and no motorway. */
const CITY_RADIUS = 4000;
const TOWN_RINGS: readonly [radius: number, RoadClass][] = [
  [0.3, "secondary"],
  [0.72, "primary"],
];
const CITY_RINGS: readonly [radius: number, RoadClass][] = [
  [0.16, "primary"],
  [0.42, "primary"],
  [0.78, "motorway"],
];

export function layArterials(radius: number, random: Random): Arterials {
  const halfRiver = 45 + radius / 70;
  const isCity = radius > CITY_RADIUS;
  const rings = [...(isCity ? CITY_RINGS : TOWN_RINGS), [PLAN_REACH, "tertiary"] as const];
  const districts: Plot[] = [];
  const bridgeheads = [1, -1].map((bank): Junction => ({ x: 0, y: bank * halfRiver, host: null }));

  const [north, south] = bridgeheads.map((bridgehead) => {
    const sectors = isCity ? randomInteger(random, 4, 5) : randomInteger(random, 3, 4);
    const spokes: Road[] = [];
    let previous: Junction[] = [];
    for (let spoke = 0; spoke <= sectors; spoke++) {
      const onBank = spoke === 0 || spoke === sectors;
      const jitter = (amount: number): number => (onBank ? 0 : amount * (2 * random() - 1));
      const angle = (Math.sign(bridgehead.y) * Math.PI * (spoke + jitter(0.22))) / sectors;
      const at = (radii: number): Junction => ({
        x: radii * radius * Math.cos(angle),
        y: bridgehead.y + radii * radius * Math.sin(angle),
        host: null,
      });
      const inland = isCity && spoke % 2 === 1 ? "motorway" : "primary";
      const road = roadBetween(bridgehead, at(PLAN_REACH + 1), onBank ? "secondary" : inland);
      const crossings = rings.map(([radii]) => junctionAt(road, at(radii * (1 + jitter(0.1))), 0));

      let inner: Plot = [];
      for (let ring = 0; spoke > 0 && ring < rings.length; ring++) {
        const arc = roadBetween(previous[ring], crossings[ring], rings[ring][1]);
        const outward = { corner: previous[ring - 1] ?? bridgehead, road: spokes[spoke - 1] };
        const plot = [outward, { corner: previous[ring], road: arc }, { corner: crossings[ring], road }, ...inner];
        divide(plot, radius, random, districts);
        inner = [{ corner: crossings[ring], road: arc }];
      }
      spokes.push(road);
      previous = crossings;
    }
    return spokes;
  });
  return { districts, firstBridge: roadBetween(bridgeheads[0], bridgeheads[1], "primary"), spokes: [north, south] };
}

/** Halves land until it is the size of a district. The more land a road parts, the higher its class. */
function divide(plot: Plot, radius: number, random: Random, districts: Plot[]): void {
  const { direction } = longestSide(plot);
  const [along, across] = [direction, quarterTurn(direction)].map((axis) => spanOf(plot, axis));
  const [length, width] = [along, across].map(([low, high]) => high - low);
  const size = Math.sqrt(length * width);
  const districtSize = Math.min(1100, 500 + radius / 8) * (0.8 + 0.5 * random());
  const [normal, [low, high]] = length >= width ? [direction, along] : [quarterTurn(direction), across];
  const line = { normal, offset: low + (high - low) * (0.38 + 0.24 * random()) };
  const roadClass = size > 6500 ? "primary" : size > Math.min(2600, 0.7 * radius) ? "secondary" : "tertiary";
  const halves = size > districtSize && cut(plot, line, 0.16 * Math.min(length, width), roadClass);
  if (halves) for (const half of halves) divide(half, radius, random, districts);
  else districts.push(plot);
}
