import { isNumber } from "./numbers.ts";

/** Each list has the likeliest name first. */
const FROM = (
  "from source src origin start tail orig begin departure parent node1 nodea vertex1 city1 router1 id1 " +
  "von origen origem origine départ"
).split(" ");
const TO = (
  "to target dst dest destination end head sink arrival child node2 nodeb vertex2 city2 router2 id2 " +
  "nach ziel destino destinazione arrivée"
).split(" ");
const COST = (
  "weight cost distance dist length len metric time traveltime duration minutes seconds km miles metres meters " +
  "price latency delay value wt w gewicht kosten entfernung peso coste costo distancia poids coût"
).split(" ");
/** Letters that head columns only beside a named cost, since on their own they are likelier to be nodes. */
const LETTER_PAIRS = ["uv", "ij", "ab", "st"];

export const INDEX = /^(|(edge)?id|index|key|no\.?|#|unnamed.*)$/i;

/** Which cell of a row holds what. -1 where there is none. */
export interface NamedColumns {
  readonly from: number;
  readonly to: number;
  readonly cost: number;
  /** Gephi's column of "Directed" and "Undirected". */
  readonly type: number;
}

/** The columns that a header names, or null if it does not name both ends of an edge. */
export function namedColumns(header: readonly string[]): NamedColumns | null {
  if (header.some((cell) => isNumber(cell) || /[{=]/.test(cell))) return null;
  const cost = costColumn(header);
  const ends = endColumns(header, cost >= 0);
  return ends && { from: ends[0], to: ends[1], cost, type: header.map(keyOf).indexOf("type") };
}

/** Which of the headings, or of a record's keys, name the two ends of an edge. */
export function endColumns(header: readonly string[], allowsLetters: boolean): [from: number, to: number] | null {
  const keys = header.map(keyOf);
  for (const [froms, tos] of [[FROM, TO], ...(allowsLetters ? LETTER_PAIRS : []).map(([from, to]) => [[from], [to]])]) {
    const [from, to] = [columnNamed(keys, froms), columnNamed(keys, tos)];
    if (from >= 0 && to >= 0) return [from, to];
  }
  return null;
}

export function costColumn(header: readonly string[]): number {
  const ranks = header.map(costRank);
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Infinity);
  return best === Infinity ? -1 : ranks.indexOf(best);
}

/** Lower for a likelier name of a cost, and Infinity for any other. A whole name comes before a word in one. */
export function costRank(heading: string): number {
  const whole = COST.indexOf(keyOf(heading));
  if (whole >= 0) return whole;
  const words = wordsOf(heading);
  const part = COST.findIndex((name) => name.length > 3 && words.includes(name));
  return part < 0 || FROM.includes(words[0]) || TO.includes(words[0]) ? Infinity : COST.length + part;
}

/** Whether numbers under this name only count or date the edges. */
export function isNoCost(heading: string): boolean {
  return INDEX.test(heading) || /^(.*[\s_]id|osmid|year|date|timestamp)$/i.test(heading);
}

function columnNamed(keys: readonly string[], names: readonly string[]): number {
  const name = names.find((known) => keys.includes(known));
  return name === undefined ? -1 : keys.indexOf(name);
}

/** "From node", "FromNodeId" and "from_id" are all "from", and "Cost (km)" is "cost". */
function keyOf(heading: string): string {
  const key = wordsOf(heading.slice(0, 100).replace(/[([].*/, "")).join("");
  return key.replace(
    /(?<=..)(node|vertex|city|station|stop|router|airport|town|place|location|host)?(id|name|ip|code)?$/,
    "",
  );
}

function wordsOf(heading: string): string[] {
  return (
    heading
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
