import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { Event } from "../../../algorithms/trace.ts";
import type { Outcome } from "../../../core/outcome.ts";
import type { World } from "../../../scene/scene.ts";
import type { Recording } from "../../search/recording.ts";
import { Formatter } from "../../state/formatter.ts";

export interface Verdict {
  readonly wrong: boolean;
  readonly text: string;
}

/** How a search that cannot be trusted with negative edges fared against `truth`, which Bellman–Ford found. */
export function verdictOf(world: World, { algorithm, outcome, trace }: Recording, truth: Outcome): Verdict {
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
    return { wrong: false, text: `${name} is right this time, but with a negative edge it cannot promise to be.` };
  }
  const miss = truth.status === "explored" ? trace.kind.indexOf(Event.miss) : -1;
  if (miss < 0) return { wrong: false, text: `With a negative edge, ${name} cannot promise the cheapest routes.` };
  const [node, offer] = [format.name(trace.node[miss]), format.number(trace.value[miss])];
  return { wrong: true, text: `${name} settled ${node} too soon: there is a way to it for ${offer}.` };
}
