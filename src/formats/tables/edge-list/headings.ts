import { isNumber } from "../../io/numbers.ts";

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
  const keys = header.map(keyOf);
  const rest = { cost: costColumn(header), type: keys.indexOf("type") };
  const letters = rest.cost < 0 ? [] : LETTER_PAIRS;
  for (const [froms, tos] of [[FROM, TO], ...letters.map(([from, to]) => [[from], [to]])]) {
    const from = columnNamed(keys, froms);
    const to = columnNamed(keys, tos);
    if (from >= 0 && to >= 0) return { from, to, ...rest };
  }
  return null;
}

export function costColumn(header: readonly string[]): number {
  const named = columnNamed(header.map(keyOf), COST);
  if (named >= 0) return named;
  const words = header.map(wordsOf);
  for (const name of COST.filter((known) => known.length > 3)) {
    const column = words.findIndex(
      (parts) => parts.includes(name) && !FROM.includes(parts[0]) && !TO.includes(parts[0]),
    );
    if (column >= 0) return column;
  }
  return -1;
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
