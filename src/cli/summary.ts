import { ALGORITHMS } from "../algorithms/catalogue.ts";
import type { Point } from "../board/board.ts";
import { counted } from "../formats/io/wording.ts";
import { labelOf } from "../formats/results/labels.ts";
import { joinedParts, mapped } from "../formats/results/parts.ts";
import { problemOf } from "../queries/problem.ts";
import type { NodeResult } from "../queries/router.ts";
import { mapOf, type Scene, type World } from "../scene/scene.ts";
import { requiredNode, textOf } from "./endpoints.ts";

/** A result in words: the outcome first, and then anything that the reader should know about it. */
export function summaryOf(scene: Scene, result: NodeResult): string[] {
  if (result.status === "negative-cycle") return [cycleSentence(scene.world, result.cycle)];
  if (result.status === "unreachable") return [`No route: ${whyNoRoute(scene)}.`];
  const { world, options } = scene;
  const figures = [
    `Cost ${shown(result.cost)}${unitOf(world)}`,
    ...lengthOf(world, result.path),
    counted(result.path.length - 1, "step"),
    `${result.settled.toLocaleString("en-GB")} settled`,
  ];
  const doubt = result.guaranteed ? null : ALGORITHMS[options.algorithm].doubt(problemOf(mapOf(world), options));
  return [figures.join(" · "), ...(doubt ? [`Not guaranteed. ${doubt}`] : [])];
}

export function cycleSentence(world: World, cycle: Int32Array): string {
  return `Negative cycle: ${[...chainOf(world, cycle)].join("")}. Every lap lowers the cost, so no route is the cheapest.`;
}

export function chainOf(world: World, nodes: Int32Array): Iterable<string> {
  const names = mapped(nodes, (node) => textOf(labelOf(world, node)));
  return joinedParts(names, " → ");
}

/** Ten digits hide the noise of binary fractions, so that 0.1 + 0.2 reads 0.3. Whole numbers stay exact. */
export function shown(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(10)));
}

function unitOf(world: World): string {
  if (world.kind === "board" || !world.streets) return "";
  return world.streets.cost === "time" ? " s" : " m";
}

function lengthOf(world: World, path: Int32Array): string[] {
  if (world.kind !== "board" || !world.robot) return [];
  let cells = 0;
  for (let step = 1; step < path.length; step++) {
    const [from, to] = [labelOf(world, path[step - 1]), labelOf(world, path[step])] as Point[];
    cells += Math.hypot(to.x - from.x, to.y - from.y);
  }
  return [`${(cells * world.robot.resolution).toFixed(3)} m`];
}

function whyNoRoute(scene: Scene): string {
  const { world } = scene;
  const radius = world.kind === "board" && world.robot?.radius;
  if (radius) return `walls, thickened by the radius of ${radius} m, cut the start off from the end`;
  return mapOf(world).whyUnreachable(requiredNode(scene, "start"), requiredNode(scene, "end"));
}
