import { MAX_RESTRICTION_NODES } from "../core/limits.ts";
import { NO_NODE } from "../core/map.ts";
import type { Restrictions } from "../graph/lists.ts";
import { NumberList } from "./number-list.ts";
import type { Road } from "./profiles/profile.ts";
import type { Roads } from "./roads.ts";

/** A real restriction has a handful. A reader may leave out any beyond one more than this. */
export const MAX_MEMBERS = 64;

export interface Member {
  readonly type: string | undefined;
  readonly role: string | undefined;
  /** NaN if it cannot be read. */
  readonly id: number;
}

/** Ids of ways, but for `viaNode`. */
interface Relation {
  readonly only: boolean;
  readonly from: number[];
  readonly viaNode: number | undefined;
  readonly viaWays: number[];
  readonly to: number[];
}

interface Way extends Road {
  readonly stops: Float64Array;
}

/** The segment at one end of a way, and whether it may be travelled away from that end. */
interface WayEnd {
  readonly tip: number;
  readonly inner: number;
  readonly leadsOut: boolean;
}

/** Relations that restrict turns. They may come before their ways, so they become runs of nodes only at the end. */
export class RestrictionList {
  private readonly relations: Relation[] = [];
  private memberCount = 0;

  /** Leaves out one that breaks the form: ways `from` and `to`, and `via` one node or some ways. */
  add(restriction: string, members: readonly Member[]): void {
    const only = restriction.startsWith("only_");
    if (!(only || restriction.startsWith("no_")) || members.length > MAX_MEMBERS) return;
    const idsOf = (role: string, type: string): number[] =>
      members.filter((member) => member.role === role && member.type === type).map(({ id }) => id);
    const [from, to, viaWays, viaNodes] = [
      idsOf("from", "way"),
      idsOf("to", "way"),
      idsOf("via", "way"),
      idsOf("via", "node"),
    ];
    if (viaNodes.length !== (viaWays.length > 0 ? 0 : 1) || (only && to.length > 1)) return;
    this.memberCount += members.length + 1;
    if (this.memberCount <= MAX_RESTRICTION_NODES)
      this.relations.push({ only, from, viaNode: viaNodes[0], viaWays, to });
  }

  /** `applied` counts the relations that gave a run. */
  finish(roads: Roads, graphNodeOf: Int32Array): { restrictions: Restrictions; applied: number } {
    const ways = this.waysIn(roads);
    const [nodes, lengths, only] = [new NumberList(), new NumberList(), new NumberList()];
    let applied = 0;
    let traced = 0;
    for (const relation of this.relations) {
      const known = lengths.length;
      for (const run of runsOf(relation, ways, roads)) {
        traced += run.length;
        if (traced > MAX_RESTRICTION_NODES) break;
        if (run.some((stop) => graphNodeOf[stop] === NO_NODE)) continue;
        for (const stop of run) nodes.push(graphNodeOf[stop]);
        lengths.push(run.length);
        only.push(Number(relation.only));
      }
      if (lengths.length > known) applied++;
      if (traced > MAX_RESTRICTION_NODES) break;
    }
    const restrictions = {
      nodes: new Int32Array(nodes.listed()),
      lengths: new Int32Array(lengths.listed()),
      only: new Uint8Array(only.listed()),
    };
    return { restrictions, applied };
  }

  /** The members that are roads, by id. */
  private waysIn(roads: Roads): Map<number, Way> {
    const wanted = new Set(this.relations.flatMap(({ from, viaWays, to }) => [...from, ...viaWays, ...to]));
    const ways = new Map<number, Way>();
    if (wanted.size === 0) return ways;
    roads.forEach((stops, id, road) => {
      if (wanted.has(id) && !Number.isNaN(id) && stops.length > 1) ways.set(id, { ...road, stops });
    });
    return ways;
  }
}

/** Each run is the last segment of a `from`, all of `via`, and the first segment of a `to`. */
function* runsOf(
  { only, from, viaNode, viaWays, to }: Relation,
  ways: Map<number, Way>,
  roads: Roads,
): Generator<number[]> {
  const via = viaWays.flatMap((id) => ways.get(id)?.stops ?? []);
  if (via.length < viaWays.length || via.reduce((sum, { length }) => sum + length, 0) > MAX_RESTRICTION_NODES) return;
  const exits = to.flatMap((id) => endsOf(ways.get(id)));
  const approaches = from.flatMap((id) => {
    const ends = endsOf(ways.get(id)).filter(({ tip }) => viaNode === undefined || tip === roads.nodes.find(viaNode));
    const chained = ends.flatMap((entry) => {
      const chain = chainFrom(entry.tip, via);
      const last = chain?.at(-1)?.exit ?? entry.tip;
      return chain && exits.some(({ tip }) => tip === last) ? [{ entry, chain, last }] : [];
    });
    // Round a block, the ways join from either end of `from`. Only their order says which way round is meant.
    const listed = chained.filter(({ chain }) => chain.every(({ stops }, at) => stops === via[at]));
    return listed.length > 0 ? listed : chained;
  });
  for (const { entry, chain, last } of approaches) {
    const joined = exits.filter(({ tip }) => tip === last);
    // Both ends of a loop may meet there. It can be the only way on if just one of them leads out.
    const taken = only && joined.length > 1 ? joined.filter(({ leadsOut }) => leadsOut) : joined;
    if (only && taken.length > 1) continue;
    for (const { inner } of taken) yield [entry.inner, entry.tip, ...chain.flatMap(stopsAlong), inner];
  }
}

function endsOf(way: Way | undefined): WayEnd[] {
  if (!way) return [];
  const { stops, forward, backward } = way;
  const last = stops.length - 1;
  return [
    { tip: stops[0], inner: stops[1], leadsOut: forward > 0 },
    { tip: stops[last], inner: stops[last - 1], leadsOut: backward > 0 },
  ];
}

/** One way of a chain, with the node at which the chain leaves it. */
interface Link {
  readonly stops: Float64Array;
  readonly exit: number;
}

/** The ways end to end from that node, in whatever order they were listed. Null unless all of them join. */
function chainFrom(start: number, ways: readonly Float64Array[]): Link[] | null {
  const left = [...ways];
  const chain: Link[] = [];
  for (let at = start; left.length > 0; ) {
    const next = left.findIndex((stops) => stops[0] === at || stops.at(-1) === at);
    if (next < 0) return null;
    const [stops] = left.splice(next, 1);
    at = stops[stops[0] === at ? stops.length - 1 : 0];
    chain.push({ stops, exit: at });
  }
  return chain;
}

/** In the order of travel, without the first. */
function stopsAlong({ stops, exit }: Link): number[] {
  return Array.from(stops.at(-1) === exit ? stops : stops.toReversed()).slice(1);
}
