const KM_PER_MILE = 1.609344;

/** In km/h, like every speed here. */
export const WALKING_SPEED = 5;

const KM_PER_UNIT = new Map([
  ["", 1],
  ["km/h", 1],
  ["kmh", 1],
  ["kph", 1],
  ["mph", KM_PER_MILE],
  ["knots", 1.852],
]);

/** Limits given by a word, such as `walk` or `FR:rural`. A country's own row comes before the general one. */
const NAMED_LIMITS = new Map([
  ["none", 130],
  ["walk", WALKING_SPEED],
  ["living_street", 10],
  ["bicycle_road", 30],
  ["urban", 50],
  ["rural", 90],
  ["trunk", 100],
  ["motorway", 130],
  ["nsl_restricted", 30 * KM_PER_MILE],
  ["nsl_single", 60 * KM_PER_MILE],
  ["nsl_dual", 70 * KM_PER_MILE],
  ["ar:rural", 110],
  ["ar:urban", 40],
  ["at:rural", 100],
  ["be:motorway", 120],
  ["be-bru:rural", 70],
  ["be-bru:urban", 30],
  ["be-vlg:rural", 70],
  ["bg:motorway", 140],
  ["by:motorway", 110],
  ["by:urban", 60],
  ["ca-on:rural", 80],
  ["ch:motorway", 120],
  ["ch:rural", 80],
  ["de:living_street", 7],
  ["de:rural", 100],
  ["dk:rural", 80],
  ["es:trunk", 90],
  ["fr:rural", 80],
  ["gb:motorway", 70 * KM_PER_MILE],
  ["lv:living_street", 20],
  ["nl:rural", 80],
  ["no:motorway", 110],
  ["no:rural", 80],
  ["ph:motorway", 100],
  ["ph:rural", 80],
  ["ph:urban", 40],
  ["pl:expressway", 120],
  ["pl:motorway", 140],
  ["ru:living_street", 20],
  ["ru:motorway", 110],
  ["ru:urban", 60],
  ["uk:motorway", 70 * KM_PER_MILE],
  ["za:rural", 100],
  ["za:urban", 60],
]);

/** OpenStreetMap allows no longer value. */
const LONGEST_VALUE = 255;

/** The km/h that a `maxspeed` tag stands for: the lowest of a list, and undefined where it gives no speed. */
export function parseMaxspeed(value: string | undefined): number | undefined {
  if (value === undefined || value.length > LONGEST_VALUE) return undefined;
  const speeds = value.toLowerCase().split(/[;|]/).map(speedOf);
  const usable = speeds.filter((speed) => speed >= 1);
  return usable.length > 0 ? Math.min(...usable) : undefined;
}

/** NaN for a word that sets no speed, such as `signals`. */
function speedOf(spelling: string): number {
  const text = spelling.trim();
  const measured = /^(\d+(?:[.,]\d+)?)\s*(\D*)$/.exec(text);
  if (measured) return Number(measured[1].replace(",", ".")) * (KM_PER_UNIT.get(measured[2]) ?? Number.NaN);
  const zone = /^([a-z-]+):(?:zone:?)?(\d+)$/.exec(text);
  if (zone) return Number(zone[2]) * (["gb", "uk"].includes(zone[1]) ? KM_PER_MILE : 1);
  return NAMED_LIMITS.get(text) ?? NAMED_LIMITS.get(text.slice(text.indexOf(":") + 1)) ?? Number.NaN;
}
