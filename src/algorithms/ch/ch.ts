import type { Contracted } from "../../core/kernel.ts";
import type { OnProgress } from "../../core/progress.ts";
import type { Algorithm, Description, Problem, Solver } from "../algorithm.ts";
import { Event } from "../trace.ts";

export const ch: Algorithm = {
  name: "Contraction hierarchies",
  needs: ["no-clock", "fixed-costs", "whole-map", "uniform-costs", "no-negative-edges", "finite-sums", "end"],
  uses: ["maxSettled"],
  standIn: "dijkstra",
  asksEachEnd: true,
  ties: "oldest",
  doubt: () => null,
  prepare,
};

export function describeCh(): Description {
  return {
    summary: "Ranks the nodes and adds shortcuts once, then answers by climbing from both ends.",
    pseudocode: [
      { text: "once: rank the nodes, and add shortcuts" },
      { text: "queue the start forward, the end backward", role: "start", events: [Event.reach] },
      { text: "taking each side in turn:" },
      { text: "  settle u, the nearest on this side", events: [Event.settle] },
      { text: "  if distance[u] ≥ best: this side stops", role: "stop" },
      { text: "  if u joins the sides for less: new best", events: [Event.meet] },
      { text: "  if u is cheaper from above: skip it" },
      { text: "  for each arc from u up to a higher v:" },
      { text: "    offer = distance[u] + cost" },
      { text: "    if v is new: queue it at offer", events: [Event.reach] },
      { text: "    else if offer ≥ distance[v]: keep v", events: [Event.keep] },
      { text: "    else: lower v to offer", events: [Event.lower] },
      { text: "split each shortcut until only edges remain", events: [Event.unpack] },
    ],
  };
}

function prepare({ network, options }: Problem, onProgress?: OnProgress): Solver {
  const contracted = network.contracted?.(options.maxSettled, onProgress) as Contracted;
  return Object.assign(contracted.solve.bind(contracted), { contracted });
}
