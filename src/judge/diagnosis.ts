import { type Answer, type Case, cheapestIn, MAX_COST, repriced, type Trial } from "./case.ts";
import { type Mistake, VARIANTS, type Variant } from "./mistakes.ts";
import { exact, tookSameRoute } from "./searches.ts";
import { faultIn } from "./verdict.ts";

/** Mistakes that together account for every answer of a program, the right ones too. */
export type Explanation = readonly Variant[];

/** With more, almost any answers could be accounted for. */
const MAX_MISTAKES = 3;
/** One wrong answer may fit a mistake by chance. */
const MIN_WITNESSES = 2;
const PROOF_CASES = 5;

const EXPLANATIONS = VARIANTS.reduce<Explanation[]>(
  (found, row) =>
    found.flatMap((some) => [some, ...(some.length < MAX_MISTAKES ? row : []).map((one) => [...some, one])]),
  [[]],
);

function asRead(explanation: Explanation, graph: Case): Case {
  return explanation.reduce((read, { misreads }) => misreads?.(read) ?? read, graph);
}

/** Whether a program with just these mistakes can give this answer. */
export function accountsFor(explanation: Explanation, { case: given, answer }: Trial): boolean {
  const graph = asRead(explanation, given);
  const isExcused = (on: Case): boolean => explanation.some(({ excuses }) => excuses?.(on, answer));
  // A route that was lost in the reading excuses a wrong answer, but cannot be why the right one was given.
  if (isExcused(graph) && (isExcused(given) || faultIn({ case: given, answer }))) return true;
  if (cheapestIn(graph) === Infinity) return answer.status === "unreachable";
  const search = (graph.start !== graph.end && explanation.find(({ search }) => search)?.search) || exact;
  return answer.status === "found" && search(graph, answer);
}

/** Whether the answer is wrong, and the rest of the explanation cannot account for it. */
export function isWitness(explanation: Explanation, mistake: Mistake, trial: Trial): boolean {
  const rest = explanation.filter(({ id }) => id !== mistake.id);
  return faultIn(trial) !== null && !accountsFor(rest, trial);
}

export interface Finding {
  readonly explanation: Explanation;
  /** Those of its mistakes that can be backed up, in the order in which they first showed. At least one. */
  readonly mistakes: readonly Mistake[];
}

/** The fewest mistakes that account for all the trials. Where several sets do, only what they share is named. */
export async function diagnose(
  trials: readonly Trial[],
  run: (graph: Case) => Promise<Answer>,
): Promise<Finding | null> {
  const fittingOf = (needsProof: boolean): Explanation[] =>
    EXPLANATIONS.filter(
      (explanation) =>
        explanation.some((variant) => variant.needsProof) === needsProof &&
        trials.every((trial) => accountsFor(explanation, trial)),
    ).sort((a, b) => a.length - b.length);
  let fitting = fittingOf(false);
  if (fitting.length === 0) {
    fitting = fittingOf(true);
    if (fitting.length === 0 || !(await keepsItsRoutes(fitting[0], trials, run))) return null;
  }
  const [explanation] = fitting;
  const rivals = fitting.filter(({ length }) => length === explanation.length);
  const mistakes = explanation
    .filter(({ id }) => rivals.every((rival) => rival.some((variant) => variant.id === id)))
    .map((mistake) => ({ mistake, witnesses: trials.filter((trial) => isWitness(explanation, mistake, trial)) }))
    .filter(({ witnesses }) => witnesses.length >= MIN_WITNESSES)
    .sort((a, b) => trials.indexOf(a.witnesses[0]) - trials.indexOf(b.witnesses[0]))
    .map(({ mistake: { id, title, advice } }) => ({ id, title, advice }));
  return mistakes.length > 0 ? { explanation, mistakes } : null;
}

/** Runs the cases that offer the most routes again, with cheap edges made dear and dear ones cheap. */
async function keepsItsRoutes(
  explanation: Explanation,
  trials: readonly Trial[],
  run: (graph: Case) => Promise<Answer>,
): Promise<boolean> {
  const richest = trials
    .filter((trial) => trial.answer.status === "found" && trial.case.edges.every(([, , cost]) => cost > 0))
    .sort((a, b) => b.case.edges.length - a.case.edges.length);
  const failed = richest.filter((trial) => faultIn(trial));
  for (const { case: graph, answer } of new Set([...failed.slice(0, PROOF_CASES), ...richest.slice(0, PROOF_CASES)])) {
    const mirrored = repriced(graph, (cost) => MAX_COST + 1 - cost);
    const again = await run(mirrored);
    if (answer.status !== "found" || again.status !== "found") return false;
    const [one, other] = [graph, mirrored].map((given) => asRead(explanation, given));
    if (!tookSameRoute({ case: one, answer }, { case: other, answer: again })) return false;
  }
  return true;
}
