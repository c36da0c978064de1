import type { OnProgress } from "../../../core/progress.ts";
import { type Answer, sceneOfCase } from "../../../judge/case.ts";
import { type Report as CheckReport, DEFAULT_CASES, judge } from "../../../judge/judge.ts";
import { faultOf } from "./fault.ts";
import type { ProgramGraph, Report } from "./guest/protocol.ts";
import { programGraphOf } from "./program-graph.ts";

export type { CheckReport };

/** A program meets each case just as it will if that case is opened, so a failure is sure to show again. */
export function check(run: (graph: ProgramGraph) => Promise<Report>, onProgress?: OnProgress): Promise<CheckReport> {
  // All the cases, however long the interpreter takes to start.
  const options = { cases: DEFAULT_CASES, onProgress };
  return judge(async (graph) => answerIn(await run(programGraphOf(sceneOfCase(graph)))), options);
}

function answerIn({ ending }: Report): Answer {
  if (ending.kind === "route") return { status: "found", route: Array.from(ending.route) };
  const fault = faultOf(ending);
  if (!fault) return { status: "unreachable" };
  return { status: ending.kind === "stopped" ? "timeout" : "error", message: fault.text };
}
