import { NO_NODE } from "../../../core/map.ts";
import type { Outcome } from "../../../core/outcome.ts";
import { departureFor, originalsOf } from "../../../core/places.ts";
import { type Verdict, verdictOn } from "../../../judge/verdict.ts";
import { copiesIn, recordRun } from "../../../queries/record.ts";
import { obstacleIn } from "../../../scene/routes.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import { indexRun } from "../../search/recording.ts";
import { exactAlgorithmFor, optionsFor, refusalFor, type Solution } from "../../search/solve.ts";
import type { Report } from "./guest/protocol.ts";
import { networkOf } from "./program-graph.ts";
import { replay } from "./replay.ts";

/** What a run came to, as facts. */
export interface Assessment {
  /** Null where the program gave no answer. */
  readonly verdict: Verdict | null;
  /** What the built-in search finds: Dijkstra's, or Bellman–Ford's where an edge is negative. */
  readonly best: Outcome;
  readonly expanded: number;
  /** The moment from which each printed line shows. */
  readonly printedAt: Int32Array;
}

export interface ProgramSolution extends Solution {
  readonly assessment: Assessment;
}

/** A program's run as the first search of its scene, beside the algorithm that it is compared with. */
export function solutionOf(scene: Scene, { calls, printed, ending }: Report): ProgramSolution {
  const [map, network] = [mapOf(scene.world), networkOf(scene)];
  const [start, end] = [scene.start ?? NO_NODE, scene.end ?? NO_NODE];
  const ours = recordRun(map, start, end, {
    ...scene.options,
    queue: "auto",
    smooth: false,
    algorithm: exactAlgorithmFor(scene.world),
  });
  const departure = departureFor(network.places, start, [end]);
  const best = ours.outcome;
  const cheapest =
    best.status === "found" ? best.cost : best.status === "negative-cycle" ? -Number.MAX_VALUE : Infinity;
  const given = ending.kind === "route" ? Array.from(ending.route) : ending.kind === "none" ? null : undefined;
  const verdict = given === undefined ? null : verdictOn(network, { start: departure, end, cheapest }, given);
  const cost = verdict?.cost ?? null;
  const path = Int32Array.from((cost !== null && given) || []);

  const { writer, momentAfter, expanded, settled } = replay(network, departure, calls, path, ours.trace.detailed);
  const outcome: Outcome =
    cost !== null
      ? { status: "found", cost, path: originalsOf(network.places, path), settled }
      : { status: given === null ? "unreachable" : "explored", settled };
  const run = { ...ours, algorithm: "dijkstra", queue: null, outcome, doubt: verdict?.text ?? null } as const;
  const recordings = [
    indexRun({
      ...run,
      size: { ...run.size, nodes: network.nodeCount },
      copies: copiesIn(network),
      trace: writer.finish(),
      counts: writer.counts,
    }),
  ];
  const { compareWith } = scene;
  if (compareWith && !refusalFor(scene, compareWith)) {
    recordings.push(indexRun(recordRun(map, start, end, optionsFor(scene, compareWith))));
  }
  const printedAt = Int32Array.from(printed, ({ after }) => momentAfter[Math.min(after, calls.length)]);
  return {
    recordings,
    truth: !compareWith && verdict && !verdict.isRight ? best : null,
    obstacle: best.status === "unreachable" ? obstacleIn(scene, start, end) : null,
    assessment: { verdict, best, expanded, printedAt },
  };
}
