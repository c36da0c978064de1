import { cached } from "../core/cached.ts";
import { InputError } from "../core/errors.ts";
import type { GraphLists } from "../graph/lists.ts";
import { EARTH_RADIUS, greatCircleMetres, RADIANS_PER_DEGREE, shortWayRound } from "./globe.ts";
import { mainJunctions } from "./main-network.ts";
import { SegmentIndex } from "./segment-index.ts";

const MAX_SNAP_METRES = 1000;
/** How much further than the nearest street a place may go, for one that joins the main network. */
const MAX_DETOUR_METRES = 250;
/** A node's position, rounded to five decimals, is still this near to it. */
const ON_NODE_METRES = 1;

/** How far round a place the index is asked, before every segment is tried. */
const SEARCH_METRES = [100, MAX_SNAP_METRES + MAX_DETOUR_METRES];

const indexOf = cached((lists: GraphLists) => new SegmentIndex(lists, lists.positions as Float64Array));

interface Nearest {
  readonly node: number;
  readonly metres: number;
}

export interface Snap {
  readonly node: number;
  /** Set where the nearest street was passed over: how many metres away the one that was taken lies. */
  readonly passedOver?: number;
}

export function nearestStreetNode(lists: GraphLists, lon: number, lat: number): number {
  return snapToStreets(lists, lon, lat).node;
}

/**
 * The nearer end of the street segment nearest to a place, unless that does not join the main network both ways and a
 * segment nearby does. With `staysOnNode`, a node's own position means that node. Throws if no segment is within 1 km.
 */
export function snapToStreets(lists: GraphLists, lon: number, lat: number, { staysOnNode = false } = {}): Snap {
  const { positions } = lists;
  if (!lists.streets || !positions || lists.from.length === 0) {
    throw new InputError(`${lat},${lon} is a place, and this graph has no streets. Give the name of a node.`);
  }
  const nearest = nearestSegment(lists, positions, lon, lat);
  if (nearest && nearest.metres <= MAX_SNAP_METRES) {
    const [nodeLon, nodeLat] = positions.subarray(2 * nearest.node);
    if (staysOnNode && greatCircleMetres(lon, lat, nodeLon, nodeLat) <= ON_NODE_METRES) return { node: nearest.node };
    const isMain = mainJunctions(lists);
    const joined = isMain && !isMain[nearest.node] ? nearestSegment(lists, positions, lon, lat, isMain) : null;
    const isNear = joined && joined.metres <= nearest.metres + MAX_DETOUR_METRES;
    return isNear ? { node: joined.node, passedOver: joined.metres } : { node: nearest.node };
  }

  const swapped = nearestSegment(lists, positions, lat, lon);
  const example = nearest?.node ?? lists.from[0];
  const remedy =
    swapped && swapped.metres <= MAX_SNAP_METRES
      ? `Latitude comes first: did you mean ${lon},${lat}?`
      : `Give lat,lon within 1 km of one, such as ${positions[2 * example + 1].toFixed(5)},${positions[2 * example].toFixed(5)}.`;
  const cause = nearest
    ? `is ${(nearest.metres / 1000).toFixed(nearest.metres < 100_000 ? 1 : 0)} km from the nearest street`
    : "is not on the Earth, and so is far from any street";
  throw new InputError(`The point ${lat},${lon} ${cause}. ${remedy}`);
}

/** Of those between two nodes of `among`. Null if there is none, or the place is not on the Earth. */
function nearestSegment(
  lists: GraphLists,
  positions: Float64Array,
  lon: number,
  lat: number,
  among?: Uint8Array,
): Nearest | null {
  if (!(Math.abs(lon) <= 180 && Math.abs(lat) <= 90)) return null;
  // The index knows nothing of the antimeridian or the poles.
  for (const metres of Math.abs(lon) < 179 && Math.abs(lat) < 85 ? SEARCH_METRES : []) {
    const down = (1.01 * metres) / (EARTH_RADIUS * RADIANS_PER_DEGREE);
    const across = down / Math.cos(lat * RADIANS_PER_DEGREE);
    const edges = indexOf(lists).search(lon - across, lat - down, lon + across, lat + down);
    const nearest = nearestOf(edges, lists, positions, lon, lat, among);
    if (nearest && nearest.metres <= metres) return nearest;
  }
  return nearestOf(lists.from.keys(), lists, positions, lon, lat, among);
}

/** Segments are compared on a flat map centred on the place. */
function nearestOf(
  edges: Iterable<number>,
  { from, to }: GraphLists,
  positions: Float64Array,
  lon: number,
  lat: number,
  among?: Uint8Array,
): Nearest | null {
  const narrowing = Math.cos(lat * RADIANS_PER_DEGREE);
  let best = { gap: Number.POSITIVE_INFINITY, node: 0, east: 0, north: 0 };
  for (const edge of edges) {
    if (among && !(among[from[edge]] && among[to[edge]])) continue;
    const a = 2 * from[edge];
    const b = 2 * to[edge];
    const x = shortWayRound(positions[a] - lon) * narrowing;
    const y = positions[a + 1] - lat;
    const dx = shortWayRound(positions[b] - positions[a]) * narrowing;
    const dy = positions[b + 1] - positions[a + 1];
    const share = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    const east = x + share * dx;
    const north = y + share * dy;
    const gap = east * east + north * north;
    if (gap < best.gap) best = { gap, node: share <= 0.5 ? from[edge] : to[edge], east, north };
  }
  if (best.gap === Number.POSITIVE_INFINITY) return null;
  return { node: best.node, metres: greatCircleMetres(lon, lat, lon + best.east / narrowing, lat + best.north) };
}
