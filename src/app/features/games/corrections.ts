import { type DijkstraTable, nearestIn, type Offer } from "./dijkstra-table.ts";
import type { Exercise } from "./exercise.ts";

export function shownDistance(distance: number): string {
  return distance === Infinity ? "∞" : String(distance);
}

/** Why an unsettled node cannot be settled next, or null if it can. */
export function faultInPick({ names }: Exercise, table: DijkstraTable, node: number): string | null {
  const nearest = nearestIn(table);
  if (nearest.includes(node)) return null;
  const [name, own] = [names[node], table.distance[node]];
  const rival = `${names[nearest[0]]} is waiting at ${table.distance[nearest[0]]}`;
  return own === Infinity
    ? `${name} has not been reached, so its distance is still ∞, while ${rival}.`
    : `${name} is at ${own}, but ${rival}. The nearest goes first: only its distance is sure not to fall.`;
}

/** Why `given` is not the neighbour's new distance, or null if it is. */
export function faultInDistance({ names, kind }: Exercise, source: number, offer: Offer, given: number): string | null {
  const { node, cost, offered, known } = offer;
  if (given === Math.min(offered, known)) return null;
  const [name, via] = [names[node], names[source]];
  const step = kind === "grid" ? `entering ${name}` : "the edge";
  const sum = `${via} is at ${offered - cost} and ${step} costs ${cost}: ${offered - cost} + ${cost} = ${offered}.`;
  if (known === Infinity) return `Not ${given}. ${sum} ${name} had no distance, so it takes ${offered}.`;
  if (offered < known) return `Not ${given}. ${sum} That beats ${known}, so ${name} falls to ${offered}.`;
  return `Not ${given}. ${sum} That is no better than ${known}, so ${name} stays at ${known}.`;
}
