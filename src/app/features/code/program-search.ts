import type { Scene } from "../../../scene/scene.ts";
import type { OwnOutcome, Recording } from "../../search/recording.ts";
import type { Solution } from "../../search/solve.ts";
import type { OwnSearch } from "../../state/search.ts";
import { counted, formatCost, shortened } from "../../state/wording.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import { type Fault, faultOf } from "./fault.ts";
import type { ProgramGraph, Report } from "./guest/protocol.ts";
import type * as Jobs from "./jobs.ts";
import type { ProgramSolution } from "./solution.ts";

const LONGEST_SUMMARY = 110;

/** All that the panel shows of a run. */
export interface ProgramOutcome extends OwnOutcome {
  readonly fault: Fault | null;
  readonly figures: readonly (readonly [name: string, value: string])[];
  readonly printed: readonly string[];
  /** The moment from which each printed line shows. */
  readonly printedAt: Int32Array;
}

export function programOutcomeOf(recording: Recording | undefined): ProgramOutcome | undefined {
  return recording?.own as ProgramOutcome | undefined;
}

/** The search that a program makes, on any scene with both its endpoints. `run` gives null if it is stopped. */
export function programSearch(run: (graph: ProgramGraph) => Promise<Report | null>): OwnSearch {
  return (scene) =>
    async (remote): Promise<Solution | null> => {
      const jobs = jobsOf<typeof Jobs>(remote, "code");
      const report = await run(await jobs.programGraphOf(scene));
      if (!report) return null;
      const solution = await jobs.solve(scene, report);
      const [recording, ...others] = solution.recordings;
      return { ...solution, recordings: [{ ...recording, own: outcomeOf(scene, solution, report) }, ...others] };
    };
}

function outcomeOf({ world }: Scene, solution: ProgramSolution, { calls, printed, ending }: Report): ProgramOutcome {
  const { verdict, best, expanded, printedAt } = solution.assessment;
  const [{ outcome }] = solution.recordings;
  const fault = faultOf(ending);
  const costOf = (found: typeof best): string => (found.status === "found" ? formatCost(world, found.cost) : "none");
  const isEndless = best.status === "negative-cycle";
  const text = isEndless ? "A negative cycle leaves no cheapest route here." : (verdict?.text ?? "");
  const doubt = isEndless ? "a negative cycle leaves no cheapest route" : `the cheapest is ${costOf(best)}`;

  function summary(): string {
    if (fault) return shortened(fault.text, LONGEST_SUMMARY);
    if (outcome.status === "unreachable") return `No route: ${solution.obstacle ?? `so says your code, but ${doubt}`}`;
    if (outcome.status !== "found") return shortened(`Not a real route. ${verdict?.text}`, LONGEST_SUMMARY);
    const parts = [`Cost ${costOf(outcome)}`, counted(outcome.path.length - 1, "step"), `${expanded} expanded`];
    return [...parts, ...(verdict?.isRight ? [] : [doubt])].join(" · ");
  }

  const figures: ProgramOutcome["figures"] = [
    ["Your route", costOf(outcome)],
    ["Cheapest", costOf(best)],
    ["Expanded", counted(expanded, "node")],
    ...(calls.length > expanded ? [["Calls", `${calls.length}`] as const] : []),
  ];
  return {
    summary: summary(),
    verdict: fault?.text ?? text,
    isRight: verdict?.isRight ?? false,
    printed: printed.map((line) => line.text),
    ...{ fault, figures, printedAt },
  };
}
