import type { AlgorithmId, SearchOptions } from "../../algorithms/options.ts";
import { type Note, noteOf } from "../../core/errors.ts";
import { NO_NODE } from "../../core/map.ts";
import type { Outcome } from "../../core/outcome.ts";
import type { OnProgress } from "../../core/progress.ts";
import { problemOf } from "../../queries/problem.ts";
import { recordRun } from "../../queries/record.ts";
import { aimNoteOf, refusalOf } from "../../queries/refusal.ts";
import { obstacleIn } from "../../scene/routes.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { indexRun, type Recording } from "./recording.ts";

/** All the searches of one scene. */
export interface Solution {
  /** The scene's algorithm, then the one that it is compared with. One that refuses the scene is left out. */
  readonly recordings: readonly Recording[];
  /** What an exact search finds, where negative edges or given estimates may have misled the scene's algorithm. */
  readonly truth: Outcome | null;
  /** Follows "No route: ". Null unless there is none. */
  readonly obstacle: string | null;
}

/** The page lets Dijkstra run on negative edges, so that it can be seen to fail. */
export function optionsFor({ options }: Scene, algorithm: AlgorithmId): SearchOptions {
  return { ...options, algorithm, allowNegative: options.allowNegative || algorithm === "dijkstra" };
}

export function algorithmsOf({ options, compareWith }: Scene): AlgorithmId[] {
  return compareWith ? [options.algorithm, compareWith] : [options.algorithm];
}

/** Why the algorithm cannot serve the scene, or null if it can. */
export function refusalFor(scene: Scene, algorithm: AlgorithmId): Note<SearchOptions> | null {
  return refusalOf(mapOf(scene.world), optionsFor(scene, algorithm), scene) ?? lackOfRoomIn(scene);
}

function lackOfRoomIn(scene: Scene): Note<SearchOptions> | null {
  const { size = 1 } = scene.options;
  const { hasRoom } = traitsOf(scene.world);
  const roles = scene.toEveryNode ? (["start"] as const) : (["start", "end"] as const);
  const role = size > 1 && roles.find((role) => scene[role] !== null && hasRoom?.(scene[role], size) === false);
  if (!role) return null;
  return noteOf(`A unit of size ${size} has no room at the ${role}. Drag the ${role} to where it fits.`, {
    code: "on-wall",
    facts: { role },
    choices: [{ label: "Use size 1", options: { size: 1 } }],
  });
}

/** Set if one of the scene's algorithms would aim, and has nothing to aim by. */
export function aimNoteFor(scene: Scene): Note | undefined {
  return algorithmsOf(scene).flatMap((id) => aimNoteOf(problemOf(mapOf(scene.world), optionsFor(scene, id))) ?? [])[0];
}

export function exactAlgorithmFor(world: World): AlgorithmId {
  return mapOf(world).networkFor({}).negativeEdge ? "bellman-ford" : "dijkstra";
}

export function hasEndpoints({ start, end, toEveryNode }: Scene): boolean {
  return start !== null && (end !== null || toEveryNode);
}

/** The scene must have its endpoints, and an algorithm that can run. */
export function solve(scene: Scene, onProgress?: OnProgress): Solution {
  const map = mapOf(scene.world);
  const start = scene.start ?? NO_NODE;
  const end = scene.toEveryNode ? NO_NODE : (scene.end ?? NO_NODE);
  const recordings = algorithmsOf(scene)
    .filter((algorithm) => !refusalFor(scene, algorithm))
    .map((algorithm) => indexRun(recordRun(map, start, end, optionsFor(scene, algorithm), onProgress)));
  const [{ doubt, outcome, givenEstimates }] = recordings;
  const misled = doubt !== null && (givenEstimates || map.networkFor({}).negativeEdge);
  const truth = misled ? recordRun(map, start, end, { algorithm: exactAlgorithmFor(scene.world) }).outcome : null;
  return { recordings, truth, obstacle: outcome.status === "unreachable" ? obstacleIn(scene, start, end) : null };
}
