// The rules of the road, written out again over a raw extract, with nothing taken from src. Ids are strings here.

const ROADS =
  /^((motorway|trunk|primary|secondary|tertiary)(_link)?|unclassified|residential|living_street|service|road)$/;
const CLOSED = /^(no|private|agricultural|forestry|emergency|military|psv|bus)$/;
const SOLID =
  /^(bollard|block|chain|(motor)?cycle_barrier|bus_trap|sump_buster|jersey_barrier|fence|wall|stile|kissing_gate|turnstile)$/;

export const isClosed = (value) => value?.split(";").every((part) => CLOSED.test(part.trim()));
const byMode = (tags, keyOf) => tags[keyOf("motorcar")] ?? tags[keyOf("motor_vehicle")] ?? tags[keyOf("vehicle")];
const accessOf = (tags) => byMode(tags, String) ?? tags.access;

/** For a way, the cost of a metre along it and against it, with 0 where that is barred. Null if it is no road. */
const CAR = {
  pricesOf(tags) {
    if (!ROADS.test(tags.highway ?? "") || isClosed(accessOf(tags))) return null;
    const isRound = /^(roundabout|circular)$/.test(tags.junction) || tags.highway === "motorway";
    const oneway = byMode(tags, (mode) => `oneway:${mode}`) ?? tags.oneway ?? (isRound ? "yes" : "no");
    const priceOf = (direction, against) =>
      against.test(oneway) || isClosed(byMode(tags, (mode) => `${mode}:${direction}`)) ? 0 : 1;
    return [priceOf("forward", /^(-1|reverse)$/), priceOf("backward", /^(yes|true|1)$/)];
  },
  isBlockedBy: (tags) =>
    accessOf(tags) ? isClosed(accessOf(tags)) : tags.locked === "yes" || SOLID.test(tags.barrier),
  restrictionIn: (tags) =>
    /(^|;)\s*(motorcar|motor_vehicle)\s*(;|$)/.test(tags.except ?? "")
      ? undefined
      : (tags["restriction:motorcar"] ?? tags["restriction:motor_vehicle"] ?? tags.restriction),
};

function metresBetween([latA, lonA], [latB, lonB]) {
  const [north, east, a, b] = [latB - latA, lonB - lonA, latA, latB].map((degrees) => (degrees * Math.PI) / 180);
  return (
    2 * 6371008.8 * Math.asin(Math.sqrt(Math.sin(north / 2) ** 2 + Math.cos(a) * Math.cos(b) * Math.sin(east / 2) ** 2))
  );
}

/** A way's id is its third item, or else its place in the list, from 1. `isOpen` can close a step. */
export function lawOf({ nodes, ways, relations }, isOpen = (_from, _to) => true, traveller = CAR) {
  const places = new Map(nodes.map(([id, lat, lon]) => [String(id), [lat, lon]]));
  const barriers = new Set(
    nodes.flatMap(([id, , , tags]) => (tags?.barrier && traveller.isBlockedBy(tags) ? String(id) : [])),
  );

  const kept = new Map();
  const steps = new Map([...places.keys()].map((id) => [id, new Map()]));
  ways.forEach(([ids, tags, wayId], at) => {
    const prices = traveller.pricesOf(tags);
    if (!prices) return;
    const stops = ids.map(String);
    kept.set(String(wayId ?? at + 1), stops);
    const join = (a, b, price) => {
      if (price > 0 && a !== b && places.has(a) && places.has(b) && isOpen(a, b))
        steps.get(a).set(b, price * metresBetween(places.get(a), places.get(b)));
    };
    for (let i = 1; i < stops.length; i++) {
      join(stops[i - 1], stops[i], prices[0]);
      join(stops[i], stops[i - 1], prices[1]);
    }
  });

  const runs = relations.flatMap((relation) => runsOf(relation, kept, traveller));
  const endsWith = (walk, part) => part.every((id, at) => walk[walk.length - part.length + at] === id);
  /** By its last node, each start of a run, with the test for a step that may not follow it. */
  const bans = new Map();
  const starts = runs.flatMap(({ only, run }) =>
    only
      ? run.slice(2).map((wanted, at) => ({ begun: run.slice(0, at + 2), bars: (next) => next !== wanted }))
      : [{ begun: run.slice(0, -1), bars: (next) => next === run.at(-1) }],
  );
  for (const ban of starts) bans.set(ban.begun.at(-1), [...(bans.get(ban.begun.at(-1)) ?? []), ban]);

  /** Where one may go after this walk. */
  function waysOn(walk) {
    const [here, back] = [walk.at(-1), walk.at(-2)];
    const binding = (bans.get(here) ?? []).filter(({ begun }) => endsWith(walk, begun));
    const allowed = [...steps.get(here).keys()].filter((next) => !binding.some(({ bars }) => bars(next)));
    const onward = back !== undefined && barriers.has(here) ? [] : allowed.filter((next) => next !== back);
    return onward.length > 0 ? onward : allowed.filter((next) => next === back);
  }
  const memory = Math.max(2, ...runs.map(({ run }) => run.length - 1));

  return {
    runs,
    /** The cost of a lawful walk, or else what is wrong with it. */
    judge(walk, price = (_from, _to, metres) => metres) {
      let cost = 0;
      for (let at = 1; at < walk.length; at++) {
        const before = walk.slice(Math.max(0, at - memory), at);
        if (!waysOn(before).includes(walk[at])) return `${walk[at]} may not follow ${before}`;
        cost += price(walk[at - 1], walk[at], steps.get(walk[at - 1]).get(walk[at]));
      }
      return cost;
    },
    /** The cheapest lawful cost to each node, by trying every walk and telling them apart by their last few nodes. */
    costsFrom(start, price = (_from, _to, metres) => metres) {
      const [costs, best] = [new Map([[start, 0]]), new Map()];
      const waiting = [[[start], 0]];
      for (const [walk, cost] of waiting) {
        for (const next of waysOn(walk)) {
          const longer = [...walk, next].slice(-memory);
          const offer = cost + price(walk.at(-1), next, steps.get(walk.at(-1)).get(next));
          if (offer >= (best.get(longer.join()) ?? Infinity)) continue;
          best.set(longer.join(), offer);
          costs.set(next, Math.min(offer, costs.get(next) ?? Infinity));
          waiting.push([longer, offer]);
        }
      }
      return costs;
    },
  };
}

function runsOf([members, tags], kept, traveller) {
  const value = traveller.restrictionIn(tags) ?? "";
  if (!/^(no|only)_/.test(value)) return [];
  const stopsOf = (role) =>
    members
      .filter((member) => member[2] === role)
      .map(([type, id]) => (type === "node" ? [String(id)] : kept.get(String(id))));
  const [[from], via, [to]] = ["from", "via", "to"].map(stopsOf);
  if (!from || !to || via.length === 0 || via.includes(undefined)) return [];
  let runs = [from.slice(-2), from.slice(0, 2).reverse()];
  for (const part of [...via, to]) {
    const pieces = part.length === 1 ? [part] : [part, part.toReversed()];
    runs = runs.flatMap((run) =>
      pieces.filter((piece) => piece[0] === run.at(-1)).map((piece) => [...run, ...piece.slice(1)]),
    );
  }
  return runs.map((run) => ({ only: value.startsWith("only_"), run: run.slice(0, run.length - to.length + 2) }));
}
