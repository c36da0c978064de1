import { formatNumber } from "../../state/wording.ts";
import type { Exercise } from "./exercise.ts";
import { RULES, TIES } from "./rules.ts";
import type { Offer, Table, Turn, Working } from "./working.ts";

/** How far off a distance may be where the figures on show are rounded, as a share of it and at the least. */
const LEEWAY = { share: 0.004, least: 0.011 };

/** Why a node cannot go in this turn, or null if it can. */
export function faultInPick(exercise: Exercise, { node: right, tied, before }: Turn, node: number): string | null {
  const { names, format, algorithm, ties, answers } = exercise;
  if (node === right || (ties === "any" && tied.includes(node))) return null;
  const keyOf = (one: number): string => {
    const distance = before.distance[one];
    return answers.estimates ? format.sum(distance, distance + answers.estimates[one]) : format.number(distance);
  };
  const [name, rival] = [names[node], `${names[right]} is waiting at ${keyOf(right)}`];
  if (before.distance[node] === Infinity)
    return `${name} has not been reached, so its distance is still ∞, while ${rival}.`;
  if (!before.waiting.includes(node)) return `${name} has not changed since its edges were tried, while ${rival}.`;
  if (!RULES[algorithm].isBestFirst) {
    return `${names[right]} has waited longer than ${name}. The queue is ${before.waiting.map((one) => names[one]).join(", ")}.`;
  }
  if (tied.includes(node)) return `${name} ties with ${names[right]}, and the rule is to take ${TIES[ties].goesFirst}.`;
  const rule = answers.estimates
    ? "The least in distance + estimate goes first."
    : `The nearest goes first${answers.doubt ? "" : ": only its distance is sure not to fall"}.`;
  return `${name} is at ${keyOf(node)}, but ${rival}. ${rule}`;
}

/** Why `given` is not the neighbour's new distance, or null if it is. */
export function faultInDistance(exercise: Exercise, turn: Turn, { node, cost }: Offer, given: number): string | null {
  const { names, format, hasCells, algorithm } = exercise;
  const [paid, known, right] = [turn.before.distance[turn.node], turn.before.distance[node], turn.after.distance[node]];
  const isRounded = format.gap(Number(formatNumber(right)), right) !== 0;
  const leeway = isRounded ? Math.max(LEEWAY.least, LEEWAY.share * Math.abs(right)) : 0;
  if (Math.abs(format.gap(given, right)) <= leeway) return null;
  const [name, via] = [names[node], names[turn.node]];
  const step = algorithm === "bfs" ? "any step counts" : hasCells ? `entering ${name} costs` : "the edge costs";
  const sum = `Not ${given}. ${via} is at ${format.number(paid)} and ${step} ${format.number(cost)}: ${format.sum(paid, paid + cost)}.`;
  const [was, now] = [format.number(known), format.number(right)];
  if (known === Infinity) return `${sum} ${name} had no distance, so it takes ${now}.`;
  if (right < known) return `${sum} That beats ${was}, so ${name} falls to ${now}.`;
  return `${sum} That is no better than ${was}, so ${name} stays at ${was}.`;
}

/** What the finished table shows, as a heading and in a sentence or two. */
export function conclusionOf(exercise: Exercise, { outcome, doubt }: Working): { heading: string; text: string } {
  const { names, format, scene, algorithm } = exercise;
  const chain = (nodes: Int32Array): string => Array.from(nodes, (node) => names[node]).join(" → ");
  const isDone = RULES[algorithm].done === "settled";
  if (outcome.status === "negative-cycle") {
    return {
      heading: "There is a negative cycle",
      text: `The “from” links go round ${chain(outcome.cycle)}, so no route is cheapest.`,
    };
  }
  if (outcome.status === "unreachable")
    return { heading: "There is no route", text: "Nothing waits, and the end was never reached." };
  const still = "No distance changes any more";
  if (outcome.status === "found") {
    const measure =
      algorithm === "bfs" ? `takes the fewest steps, ${outcome.cost}` : `costs ${format.number(outcome.cost)}`;
    const text = `The route ${chain(outcome.path)} ${measure}. ${doubt ?? ""}`.trim();
    return { heading: isDone ? "The end is settled" : still, text };
  }
  const isAll = outcome.status === "explored" && outcome.settled >= exercise.nodes.length;
  const way = algorithm === "bfs" ? "fewest steps" : "cheapest way";
  return {
    heading: isDone ? `Every node ${isAll ? "" : "within reach "}is settled` : still,
    text:
      doubt ??
      `The table holds the ${way} from ${names[scene.start ?? 0]} to everywhere${isAll ? "" : " within reach"}.`,
  };
}

/** Null for a node that has not been reached. */
export function stateIn({ distance, waiting }: Table, node: number): "settled" | "frontier" | null {
  if (distance[node] === Infinity) return null;
  return waiting.includes(node) ? "frontier" : "settled";
}
