import { estimateOf } from "../../../graph/estimates.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import type { Scene } from "../../../scene/scene.ts";
import { Formatter } from "../../state/formatter.ts";
import { counted } from "../../state/wording.ts";
import { estimateFaultsOf, MOST_CHECKED_EDGES } from "./estimate-faults.ts";

const MOST_NAMED = 3;

export interface Finding {
  readonly tone: "good" | "plain" | "warning" | "bad";
  readonly text: string;
}

/** Whether the graph's estimates overshoot, and whether they are consistent, with the figures that show it. */
export function findingsOf(scene: Scene, lists: GraphLists): Finding[] {
  const faults = estimateFaultsOf(scene);
  if (!faults) {
    const most = MOST_CHECKED_EDGES.toLocaleString("en-GB");
    return [{ tone: "plain", text: `Estimates are checked and marked on graphs of up to ${most} edges.` }];
  }
  const format = new Formatter(lists);
  const h = (node: number): string => format.number(estimateOf(lists, node));
  const high = Array.from(faults.overshoots?.values() ?? [], ({ node, cheapest }) =>
    node === scene.end
      ? `${format.name(node)} is the end, so its ${h(node)} should be 0.`
      : `${format.name(node)} guesses ${h(node)}, where only ${format.number(cheapest)} is left to pay.`,
  );
  const steep = Array.from(faults.inconsistencies.values(), ({ edge, from, to }) => {
    const cost = format.number(lists.weight[edge]);
    return `From ${format.name(from)} to ${format.name(to)}, h falls from ${h(from)} to ${h(to)}, for a cost of ${cost}.`;
  });
  const unknown = scene.end === null ? "Place the end to see whether any overshoots." : "A* takes no negative edge.";
  return [
    high.length > 0
      ? { tone: "bad", text: `Too high at ${counted(high.length, "node")}, so A* may be misled. ${firstOf(high)}` }
      : faults.overshoots
        ? { tone: "good", text: "Admissible: none overshoots, so A* finds the cheapest route." }
        : { tone: "plain", text: unknown },
    steep.length > 0
      ? {
          tone: "warning",
          text: `Inconsistent on ${counted(steep.length, "edge")}, so A* may reopen a node. ${firstOf(steep)}`,
        }
      : { tone: "good", text: "Consistent: none falls by more than an edge costs, so no node is reopened." },
  ];
}

function firstOf(sentences: readonly string[]): string {
  const rest = sentences.length > MOST_NAMED ? ["The map marks the rest."] : [];
  return [...sentences.slice(0, MOST_NAMED), ...rest].join(" ");
}
