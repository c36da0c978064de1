import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { Event } from "../../../algorithms/trace.ts";
import type { Outcome } from "../../../core/outcome.ts";
import { mapOf, type World } from "../../../scene/scene.ts";
import type { Recording } from "../../search/recording.ts";
import { Formatter } from "../../state/formatter.ts";

export interface Verdict {
  readonly wrong: boolean;
  readonly text: string;
}

/** Why the search cannot be trusted, for as long as it has not ended. */
export function warningOf(world: World, { doubt }: Recording): Verdict {
  const negative = "This graph has a negative edge, so a settled node may yet be offered less.";
  return { wrong: false, text: hasNegativeEdge(world) ? negative : (doubt ?? "") };
}

function hasNegativeEdge(world: World): boolean {
  return mapOf(world).networkFor({}).negativeEdge !== null;
}

/** How a search that cannot be trusted fared against `truth`, which an exact one found. */
export function verdictOf(world: World, recording: Recording, truth: Outcome): Verdict {
  const { algorithm, outcome, trace } = recording;
  const format = new Formatter(world);
  const { name } = ALGORITHMS[algorithm];
  if (truth.status === "negative-cycle") {
    return {
      wrong: true,
      text: `${name} missed the negative cycle ${format.route(truth.cycle)}. No route is cheapest.`,
    };
  }
  if (truth.status === "found" && outcome.status === "found") {
    const [answer, cost] = [format.number(outcome.cost), format.number(truth.cost)];
    if (format.gap(outcome.cost, truth.cost) > 0) {
      return {
        wrong: true,
        text: `${name} answers ${answer}, but the true cost is ${cost === answer ? "a shade less" : cost}, by way of ${format.route(truth.path)}.`,
      };
    }
    const cause = hasNegativeEdge(world) ? "with a negative edge " : "";
    return { wrong: false, text: `${name} is right this time, but ${cause}it cannot promise to be.` };
  }
  if (!hasNegativeEdge(world)) return warningOf(world, recording);
  const miss = truth.status === "explored" ? trace.kind.indexOf(Event.miss) : -1;
  if (miss < 0) return { wrong: false, text: `With a negative edge, ${name} cannot promise the cheapest routes.` };
  const [node, offer] = [format.name(trace.node[miss]), format.number(trace.value[miss])];
  return { wrong: true, text: `${name} settled ${node} too soon: there is a way to it for ${offer}.` };
}
