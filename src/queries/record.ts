import type { Problem, Solver } from "../algorithms/algorithm.ts";
import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { doubtInWords } from "../algorithms/doubts.ts";
import type { SearchOptions } from "../algorithms/options.ts";
import { TraceWriter } from "../algorithms/trace-writer.ts";
import { countSteps } from "../board/count-steps.ts";
import { recordedFloodFor } from "../board/kernels/recorded-flood.ts";
import { InputError } from "../core/errors.ts";
import { type Network, NO_NODE, type SearchMap } from "../core/map.ts";
import type { Outcome } from "../core/outcome.ts";
import { departureFor, originalsOf, type Places } from "../core/places.ts";
import type { OnProgress } from "../core/progress.ts";
import { smoothed } from "./lines.ts";
import { noHierarchyNoteOf, prepared } from "./preparation.ts";
import { acceptedProblem, usesLandmarks } from "./refusal.ts";
import type { Run } from "./run.ts";

const MAX_DETAILED_NODES = 10_000;
const MAX_DETAILED_EDGES = 100_000;
/** Two for a comparison, and one more so that a look at a third algorithm does not cost a hierarchy. */
const KEPT_SOLVERS = 3;
/** Larger buffers are not worth keeping for a grid, unless it took long to prepare. */
const MAX_KEPT_CELLS = 2 ** 20;

interface Prepared {
  readonly solve: Solver;
  readonly size: Run["size"];
  readonly landmarks?: Run["landmarks"];
}

/** For each map, by revision and options, the least recently used first. */
const preparedFor = new WeakMap<SearchMap, Map<string, Prepared>>();

/**
 * Runs a search and logs what it does. `end` is NO_NODE for a search to every node. The automatic queue is the binary
 * heap, which is the one to learn from, except where a map too large to read has a kernel that records.
 */
export function recordRun(
  map: SearchMap,
  start: number,
  end: number,
  options: SearchOptions,
  onProgress?: OnProgress,
): Run {
  const asked = acceptedProblem(map, options, { toEveryNode: end === NO_NODE });
  const { network } = asked;
  const isAuto = asked.options.queue === "auto";
  const floods = isAuto && asked.options.algorithm === "dijkstra" && network.nodeCount > MAX_DETAILED_NODES;
  const kernel = floods && recordedFloodFor(network);
  const queue = asked.options.queue !== "auto" ? asked.options.queue : kernel ? "buckets" : "binary";
  const problem = { ...asked, options: { ...asked.options, queue } };
  const algorithm = ALGORITHMS[problem.options.algorithm];
  const { solve, size, landmarks }: Prepared = kernel
    ? { solve: kernel.solve.bind(kernel), size: sizeOf(problem) }
    : prepare(map, problem, options.size, onProgress);
  const detailed = size.nodes <= MAX_DETAILED_NODES && size.edges <= MAX_DETAILED_EDGES;
  const writer = new TraceWriter(size.nodes, detailed, onProgress);
  const searched = solve(departureFor(network.places, start, [end]), end, writer);
  const journey = searched.status === "found" ? network.clock?.journeyFor(searched.path, searched.cost) : undefined;
  const outcome = journey
    ? { ...searched, cost: journey.cost, path: journey.path }
    : inOriginals(network.places, searched);
  const given = algorithm.uses.includes("heuristic") ? network.estimate(problem.options.heuristic)?.given : undefined;
  return {
    algorithm: problem.options.algorithm,
    queue: algorithm.uses.includes("queue") ? queue : null,
    outcome,
    doubt: doubtInWords(problem, [end]),
    givenEstimates: given && (given.isConsistent() ? "consistent" : "inconsistent"),
    waypoints: options.smooth && outcome.status === "found" ? smoothed(network, outcome.path) : undefined,
    legs: journey?.legs,
    trace: writer.finish(),
    counts: writer.counts,
    size,
    landmarks,
    copies: copiesIn(network),
  };
}

function inOriginals(places: Places, outcome: Outcome): Outcome {
  return outcome.status === "found" ? { ...outcome, path: originalsOf(places, outcome.path) } : outcome;
}

export function copiesIn({ places: { copies }, nodeCount }: Network): Run["copies"] {
  if (!copies) return undefined;
  const { placeCount, originalOf } = copies;
  return Int32Array.from({ length: nodeCount - placeCount }, (_, copy) => originalOf(placeCount + copy));
}

function prepare(map: SearchMap, problem: Problem, unitSize = 1, onProgress?: OnProgress): Prepared {
  const { network, options } = problem;
  const algorithm = ALGORITHMS[options.algorithm];
  const used = algorithm.uses.map((option) => options[option]);
  const key = [
    map.revision,
    options.algorithm,
    network.grid?.moves,
    network.grid?.cutCorners,
    unitSize,
    network.nodeCount,
    ...used,
  ].join();
  const kept = preparedFor.get(map) ?? new Map<string, Prepared>();
  preparedFor.set(map, kept);
  const ready = kept.get(key) ?? prepareAfresh(problem, onProgress);
  kept.delete(key);
  const isQuick = network.grid && options.algorithm !== "ch" && !ready.landmarks;
  if (!(isQuick && network.nodeCount > MAX_KEPT_CELLS)) kept.set(key, ready);
  for (const stale of [...kept.keys()].slice(0, -KEPT_SOLVERS)) kept.delete(stale);
  return ready;
}

function prepareAfresh(asked: Problem, onProgress?: OnProgress): Prepared {
  const problem = prepared(asked, onProgress);
  const { network, options } = problem;
  const lack = noHierarchyNoteOf(problem);
  if (lack) throw new InputError(`${lack.text} Use A*.`, { code: lack.code });
  return {
    solve: ALGORITHMS[options.algorithm].prepare(problem, onProgress),
    size: sizeOf(asked),
    landmarks: usesLandmarks(problem) ? network.estimate("landmarks")?.landmarks : undefined,
  };
}

function sizeOf({ network }: Problem): Run["size"] {
  return { nodes: network.nodeCount, edges: network.countEdges?.() ?? countSteps(network) ?? Infinity };
}
