import type { Scene } from "../../../scene/scene.ts";
import { handedOver } from "../../worker/messages.ts";
import type { Report } from "./guest/protocol.ts";
import { type ProgramSolution, solutionOf } from "./solution.ts";

export { programGraphOf } from "./program-graph.ts";

export function solve(scene: Scene, report: Report): ProgramSolution {
  return handedOver(solutionOf(scene, report));
}
