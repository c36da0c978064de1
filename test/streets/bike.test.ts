import { expect, it } from "vitest";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { createFinder, readScene } from "../../src/index.ts";
import { xmlFile, xmlText } from "../formats/osm/extracts.ts";
import { isClosed, lawOf } from "./law.ts";
import { randomTown } from "./towns.ts";

const TOWNS = Number(process.env.PATHFRONT_TOWNS ?? 40);
const KMH = { residential: 15, trunk: 15, motorway: 15, cycleway: 18, path: 12, footway: 10, steps: 2.5 };
const ALLOWED = /^(yes|designated|official|permissive|destination)$/;

const accessOf = (tags) => tags.bicycle ?? tags.vehicle ?? tags.access;
const isShut = (access) => access === "use_sidepath" || isClosed(access);

/** The rules for cyclists in docs/streets.md, with nothing taken from src. A price is seconds a metre. */
const BIKE = {
  pricesOf(tags) {
    const isForMotors = tags.highway === "motorway" || tags.motorroad === "yes";
    const isPushed = tags.bicycle === "dismount" && !isForMotors;
    const needsLeave = isForMotors || /footway|steps/.test(tags.highway);
    if (isShut(accessOf(tags)) || (needsLeave && !isPushed && !ALLOWED.test(tags.bicycle))) return null;
    const kmh = Math.min(KMH[tags.highway], isPushed ? 5 : Number(tags.maxspeed ?? Infinity));
    const isRound = tags.junction === "roundabout" || tags.highway === "motorway";
    const ofTraffic = tags["oneway:vehicle"] ?? tags.oneway ?? (isRound ? "yes" : "no");
    const prices = [
      ["forward", "yes", "-1"],
      ["backward", "-1", "yes"],
    ].map(([direction, along, against]) => {
      const hasLane = tags["cycleway:left"] === "lane" && ["no", along].includes(tags["cycleway:left:oneway"]);
      const isExcepted = hasLane || /^opposite/.test(tags.cycleway) || ALLOWED.test(tags[`bicycle:${direction}`]);
      const isWrongWay = (tags["oneway:bicycle"] ?? (isExcepted ? "no" : ofTraffic)) === against;
      return isWrongWay || isShut(tags[`bicycle:${direction}`] ?? tags[`vehicle:${direction}`]) ? 0 : 3.6 / kmh;
    });
    return prices.some(Boolean) ? prices : null;
  },
  isBlockedBy: (tags) =>
    accessOf(tags) ? isClosed(accessOf(tags)) : tags.locked === "yes" || /fence|stile/.test(tags.barrier),
  restrictionIn: (tags) =>
    /\b(bicycle|vehicle)\b/.test(tags.except) ? undefined : (tags["restriction:bicycle"] ?? tags.restriction),
};

const ACCESS = { access: ["private", "yes"], vehicle: ["no", "yes"], motor_vehicle: ["no"] };
const WAY_TAGS = {
  ...ACCESS,
  highway: Object.keys(KMH),
  bicycle: ["yes", "designated", "dismount", "no", "use_sidepath"],
  motorroad: ["yes", "no"],
  maxspeed: ["7", "50"],
  junction: ["roundabout"],
  oneway: ["yes", "-1", "no"],
  "oneway:vehicle": ["yes", "no"],
  "oneway:bicycle": ["yes", "-1", "no"],
  cycleway: ["opposite", "opposite_lane", "lane"],
  "bicycle:forward": ["yes", "no"],
  "bicycle:backward": ["yes", "use_sidepath"],
  "vehicle:backward": ["no"],
};
const LANES = ["lane", "no"].flatMap((lane) =>
  ["yes", "-1", "no"].map((flow) => ({ "cycleway:left": lane, "cycleway:left:oneway": flow })),
);
const BARRIER_TAGS = { ...ACCESS, barrier: ["gate", "fence", "stile"], bicycle: ["yes", "no"], locked: ["yes"] };
const TURN_TAGS = {
  except: ["psv;bicycle", "motorcar", "motor_vehicle"],
  "restriction:bicycle": ["none", "no_u_turn"],
};

function taggedTown(seed) {
  const random = seededRandom(1000 + seed);
  const any = (list) => list[randomInteger(random, 0, list.length - 1)];
  const some = (choices, share) =>
    Object.fromEntries(Object.keys(choices).flatMap((key) => (random() < share ? [[key, any(choices[key])]] : [])));
  const { nodes, ways, relations } = randomTown(seed);
  return {
    nodes: nodes.map(([id, lat, lon, tags]) => [id, lat, lon, tags && { ...tags, ...some(BARRIER_TAGS, 0.4) }]),
    ways: ways.map(([ids, tags]) => [ids, { ...tags, ...some(WAY_TAGS, 0.12), ...(random() < 0.2 && any(LANES)) }]),
    relations: relations.map(([members, tags]) => [members, { ...tags, ...some(TURN_TAGS, 0.25) }]),
  };
}

it.each(["dijkstra", "astar", "bidirectional", "ch"])(
  "on seeded towns, %s gives a cyclist the quickest of all lawful rides",
  async (algorithm) => {
    const isSame = (cost, wanted = Infinity) => cost === wanted || Math.abs(cost - wanted) < 1e-6;
    const faults = [];
    let rides = 0;
    for (let seed = 1; seed <= TOWNS; seed++) {
      const town = taggedTown(seed);
      const law = lawOf(town, undefined, BIKE);
      const { map } = (await readScene([xmlFile(xmlText(town))], { profile: "bike", cost: "time" })).scene;
      const finder = createFinder(map, { algorithm });
      for (const start of map.names.filter((_, node) => node % 4 === seed % 4)) {
        const costs = law.costsFrom(start);
        for (const end of new Set([...map.names, ...costs.keys()])) {
          const { cost = Infinity, path } = finder.findPath(start, end);
          if (path) rides++;
          if (!isSame(cost, costs.get(end)) || (path && !isSame(law.judge(path), cost)))
            faults.push([seed, start, end]);
        }
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
    expect(rides).toBeGreaterThan(50 * TOWNS);
  },
);
