import type { OnProgress } from "../../../core/progress.ts";
import { type Answer, type Case, sceneOfCase } from "../../../judge/case.ts";
import { type Report as CheckReport, DEFAULT_CASES, judge } from "../../../judge/judge.ts";
import { faultOf } from "./fault.ts";
import type { ProgramGraph, Report } from "./guest/protocol.ts";
import { programGraphOf } from "./program-graph.ts";

export type { CheckReport };

/** The first case also pays for a program's imports, which Python keeps for the rest. */
const SECONDS = { first: 5, later: 1 };

/** A program meets each case just as it will if that case is opened, so a failure is sure to show again. */
export function check(
  run: (graph: ProgramGraph, seconds: number) => Promise<Report>,
  onProgress?: OnProgress,
): Promise<CheckReport> {
  let runs = 0;
  const answer = async (graph: Case): Promise<Answer> =>
    answerIn(await run(programGraphOf(sceneOfCase(graph)), runs++ === 0 ? SECONDS.first : SECONDS.later));
  // All the cases, however long the interpreter takes to start.
  return judge(answer, { cases: DEFAULT_CASES, onProgress });
}

function answerIn({ ending }: Report): Answer {
  if (ending.kind === "route") return { status: "found", route: Array.from(ending.route) };
  const fault = faultOf(ending);
  if (!fault) return { status: "unreachable" };
  return { status: ending.kind === "stopped" ? "timeout" : "error", message: fault.text };
}
