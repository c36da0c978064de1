import type { Outcome } from "../../../core/outcome.ts";
import type { World } from "../../../scene/scene.ts";
import { STYLES } from "../../search/algorithm-styles.ts";
import { isCopy, type Recording, searchNameOf, standInFor } from "../../search/recording.ts";
import { Formatter } from "../../state/formatter.ts";
import { counted } from "../../state/wording.ts";

type Found = Extract<Outcome, { status: "found" }>;
type Pair = readonly [Recording, Recording];

const PERCENT = new Intl.NumberFormat("en", {
  style: "percent",
  maximumFractionDigits: 0,
  maximumSignificantDigits: 1,
  roundingPriority: "morePrecision",
});

/** What two searches of one scene show, in a sentence: "BFS takes 6 fewer steps and pays 41% more than Dijkstra." */
export function conclusionOf(world: World, pair: Pair): string {
  const format = new Formatter(world);
  const [one, other] = pair;
  const [a, b] = [one.outcome, other.outcome];
  if (a.status === "negative-cycle") return aboutCycle(format, one, other);
  if (b.status === "negative-cycle") return aboutCycle(format, other, one);
  if (one.own && a.status !== b.status) {
    const answer = b.status === "found" ? `pays ${format.cost(b.cost)}` : "finds that there is none";
    return `${nameOf(one)} gives no real route, and ${nameOf(other)} ${answer}.`;
  }
  if (a.status === "unreachable" || b.status === "unreachable") return `Neither finds a route, and ${effortOf(pair)}.`;
  if (a.status !== "found" || b.status !== "found") return aboutEveryNode(format, pair);
  const gap = format.gap(a.cost, b.cost);
  if (gap === 0) return `Both pay ${format.cost(a.cost)}, and ${effortOf(pair)}.`;
  const [dearer, cheaper] = gap > 0 ? pair : [other, one];
  return `${nameOf(dearer)} ${gap > 0 ? bargainOf(format, a, b) : bargainOf(format, b, a)} than ${nameOf(cheaper)}.`;
}

function nameOf(recording: Recording): string {
  return STYLES[recording.algorithm].initials ?? searchNameOf(recording);
}

/** A share of a cost of 0 or less would mean nothing, so there the difference is given. */
function bargainOf(format: Formatter, dearer: Found, cheaper: Found): string {
  const extra = dearer.cost - cheaper.cost;
  const hasShare = format.gap(cheaper.cost, 0) > 0;
  const price = hasShare ? PERCENT.format(extra / cheaper.cost) : format.number(extra);
  const steps = dearer.path.length - cheaper.path.length;
  const taken = steps === 0 ? "as many steps" : counted(Math.abs(steps), steps < 0 ? "fewer step" : "more step");
  return `takes ${taken} and pays ${price} more`;
}

function effortOf([one, other]: Pair): string {
  const [a, b] = [one, other].map(({ outcome }) => ("settled" in outcome ? outcome.settled : 0));
  if (a === b) return `both settle ${counted(a, "node")}`;
  const [lighter, heavier] = a < b ? [one, other] : [other, one];
  const { scanned } = lighter.counts;
  const settles = `${nameOf(lighter)} settles ${counted(Math.min(a, b), "node")} to ${nameOf(heavier)}’s ${Math.max(a, b)}`;
  return scanned > 0 ? `${settles}, though it scans ${scanned}` : settles;
}

function aboutCycle(format: Formatter, finder: Recording, other: Recording): string {
  const { outcome } = other;
  if (outcome.status === "negative-cycle") return "Both find a negative cycle, so no route is cheapest.";
  const answer = outcome.status === "found" ? ` and answers ${format.number(outcome.cost)}` : "";
  return `${nameOf(finder)} finds a negative cycle, while ${nameOf(other)} misses it${answer}.`;
}

function aboutEveryNode(format: Formatter, pair: Pair): string {
  const [one, other] = pair;
  const dearerFor = [0, 0];
  let reached = 0;
  for (let node = 0; node < one.latest.length && !isCopy(one, node); node++) {
    const [here, there] = pair.map((recording) => recording.latest[standInFor(recording, node)]);
    if (here < 0) continue;
    reached++;
    const gap = format.gap(one.trace.value[here], other.trace.value[there]);
    if (gap !== 0) dearerFor[gap > 0 ? 0 : 1]++;
  }
  const nodes = counted(reached, "node");
  const [first, second] = [0, 1].filter((side) => dearerFor[side] > 0);
  if (first === undefined) return `Both give the same distances to the ${nodes} within reach.`;
  const also = second === undefined ? "" : `, and less to reach ${dearerFor[second]}`;
  return `${nameOf(pair[first])} pays more than ${nameOf(pair[1 - first])} to reach ${dearerFor[first]} of ${nodes}${also}.`;
}
