import type { OnProgress } from "../core/progress.ts";
import type { Scene } from "../scene/scene.ts";
import { type Answer, type Case, cheapestIn, sceneOfCase, type Trial } from "./case.ts";
import { OPENING_CASES, seededCases } from "./cases.ts";
import { accountsFor, diagnose, type Finding, isWitness } from "./diagnosis.ts";
import type { Mistake } from "./mistakes.ts";
import { someCheapestRoute } from "./searches.ts";
import { shrink } from "./shrink.ts";
import { faultIn } from "./verdict.ts";

/** Runs someone's program on one case. It is never called twice at once, and a rejection ends the check. */
export type Runner<Given extends Answer = Answer> = (graph: Case) => Promise<Given>;

export interface JudgeOptions {
  /** Exactly so many cases. Unless it is set, a slow program gets fewer than `DEFAULT_CASES`. */
  readonly cases?: number;
  readonly seed?: number;
  readonly onProgress?: OnProgress;
}

export interface Failure<Given extends Answer = Answer> extends Trial<Given> {
  /** Infinity where there is no route. */
  readonly cheapest: number;
  /** What is wrong with the answer, in a sentence. */
  readonly fault: string;
  /** Empty where no usual mistake fits the answers. The case shows the first. */
  readonly mistakes: readonly Mistake[];
  readonly scene: Scene;
}

export interface Report<Given extends Answer = Answer> {
  readonly total: number;
  readonly failed: number;
  /** Those of the failed that were not run, because the program kept running out of time. */
  readonly skipped: number;
  /** The first failure, made as small as it can be. */
  readonly failure: Failure<Given> | null;
}

export const DEFAULT_CASES = 100;
export const DEFAULT_SEED = 1;

/** How long the cases after the opening ones are begun for, unless their number was asked for. A failure leaves time to shrink it. */
const CASES_MS = { passing: 20_000, failing: 10_000 };
const SHRINKING_MS = 6000;
const MAX_TIMEOUTS_IN_FAMILY = 2;
const MAX_TIMEOUTS = 4;

/** Runs a program on seeded cases. If it fails one, finds the mistake and a small case that shows it. */
export async function judge<Given extends Answer>(
  run: Runner<Given>,
  options: JudgeOptions = {},
): Promise<Report<Given>> {
  const { cases = DEFAULT_CASES, seed = DEFAULT_SEED, onProgress } = options;
  const began = Date.now();
  const trials: Trial<Given>[] = [];
  const timedOut: string[] = [];
  const totals = { total: 0, failed: 0, skipped: 0 };
  const hasTime = (): boolean =>
    options.cases !== undefined || Date.now() - began < CASES_MS[totals.failed > 0 ? "failing" : "passing"];
  let isDiagnosable = true;
  let index = 0;
  for (const { family, case: graph } of seededCases(seed)) {
    const isOpening = index < OPENING_CASES;
    const counts = index < cases && (isOpening || hasTime());
    if (!counts && !(isOpening && totals.failed > 0)) break;
    onProgress?.(Math.min(1, index / cases));
    index++;
    const isHopeless = timedOut.length >= MAX_TIMEOUTS;
    const skips = isHopeless || timedOut.filter((other) => other === family).length >= MAX_TIMEOUTS_IN_FAMILY;
    const trial = skips ? null : { case: graph, answer: await run(graph) };
    if (trial) trials.push(trial);
    if (trial?.answer.status === "timeout") timedOut.push(family);
    if (isHopeless && isOpening) isDiagnosable = false;
    if (!counts) continue;
    totals.total++;
    if (!trial) totals.skipped++;
    if (!trial || faultIn(trial)) totals.failed++;
  }
  if (totals.failed === 0) return { ...totals, failure: null };
  const finding = isDiagnosable ? await diagnose(trials, run) : null;
  const smallest = await smallestFailure(trials, finding, run);
  const { case: graph } = smallest;
  const facts = { cheapest: cheapestIn(graph), fault: faultIn(smallest) ?? "", scene: sceneOfCase(graph) };
  return { ...totals, failure: { ...smallest, ...facts, mistakes: finding?.mistakes ?? [] } };
}

async function smallestFailure<Given extends Answer>(
  trials: readonly Trial<Given>[],
  finding: Finding | null,
  run: Runner<Given>,
): Promise<Trial<Given>> {
  const showsIt = (trial: Trial): boolean =>
    finding
      ? accountsFor(finding.explanation, trial) && isWitness(finding.explanation, finding.mistakes[0], trial)
      : faultIn(trial) !== null;
  let [smallest] = trials.filter(showsIt);
  const deadline = Date.now() + SHRINKING_MS;
  const stillFails = async (graph: Case): Promise<boolean> => {
    if (Date.now() > deadline) return false;
    const trial = { case: graph, answer: await run(graph) };
    const fails = showsIt(trial) && (finding !== null || trial.answer.status === smallest.answer.status);
    if (fails) smallest = trial;
    return fails;
  };
  if (finding) {
    // A known mistake says where the program must fail, however it breaks ties. One run then confirms that.
    const givesCost = trials.some(({ answer }) => answer.status === "found" && answer.cost !== undefined);
    const mustFail = (graph: Case): boolean => {
      const cost = givesCost ? cheapestIn(graph) : undefined;
      const canGive = (route: number[]): boolean =>
        accountsFor(finding.explanation, { case: graph, answer: { status: "found", cost, route } });
      return cheapestIn(graph) < Infinity && !someCheapestRoute(graph, canGive);
    };
    const foreseen = await shrink(smallest.case, mustFail);
    if (foreseen !== smallest.case && (await stillFails(foreseen))) return smallest;
  }
  await shrink(smallest.case, stillFails);
  return smallest;
}
