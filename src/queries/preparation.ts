import type { Problem } from "../algorithms/algorithm.ts";
import { LandmarkSearch } from "../algorithms/landmarks/landmark-search.ts";
import { Landmarks } from "../algorithms/landmarks/landmarks.ts";
import { cornerHierarchyFor } from "../board/corners/corner-graph.ts";
import { type Note, noteOf } from "../core/errors.ts";
import type { OnProgress } from "../core/progress.ts";
import { overriding } from "./hooks.ts";
import { usesLandmarks } from "./refusal.ts";

/**
 * The problem with what its options ask to be worked out beforehand: landmarks, or a board's corners. One query cannot
 * repay that, so `findPath` goes without, and a program that makes no finder bundles none of it.
 */
export function prepared<Place>(problem: Problem<Place>, onProgress?: OnProgress): Problem<Place> {
  const { network, options } = problem;
  if (usesLandmarks(problem)) {
    const landmarks = new Landmarks(network, onProgress);
    const aimed = overriding(network, {
      estimate: () => landmarks,
      kernel: ({ algorithm }) => (algorithm === "astar" ? new LandmarkSearch(network, landmarks) : null),
    });
    return { ...problem, network: aimed };
  }
  const contracted = options.algorithm === "ch" && cornerHierarchyFor(network);
  return contracted ? { ...problem, network: overriding(network, { contracted }) } : problem;
}

/** Of a prepared problem that asks for `ch`, on a board past the limits of its corners. */
export function noHierarchyNoteOf({ network, options }: Problem): Note | null {
  if (options.algorithm !== "ch" || network.contracted) return null;
  const text = "The walls have too many corners to join and contract, so there is no hierarchy.";
  return noteOf(`${text} A* answers in its place, at the same cost.`, { text, code: "too-large" });
}
