import { ALGORITHMS } from "../algorithms/catalogue.ts";
import { problemOf } from "../algorithms/problem.ts";
import type { Point } from "../board/board.ts";
import { counted } from "../formats/io/wording.ts";
import { Graph } from "../graph/graph.ts";
import { whyUnreachable } from "../graph/unreachable.ts";
import type { Found, PathResult } from "../queries/finder.ts";
import type { Place } from "../queries/places.ts";
import { mapOf, type Scene, type World } from "../scene/scene.ts";
import { requiredNode, textOf } from "./endpoints.ts";

/** A result in words: the outcome first, and then anything that the reader should know about it. */
export function summaryOf(scene: Scene, result: PathResult<Place>): string[] {
  if (result.status === "negative-cycle") return [cycleSentence(result.cycle)];
  if (result.status === "unreachable") return [`No route: ${whyNoRoute(scene)}.`];
  const { world, options } = scene;
  const figures = [
    `Cost ${shown(result.cost)}${unitOf(world)}`,
    ...lengthOf(world, result),
    counted(result.path.length - 1, "step"),
    `${result.settled.toLocaleString("en-GB")} settled`,
  ];
  const doubt = result.guaranteed ? null : ALGORITHMS[options.algorithm].doubt(problemOf(mapOf(world), options));
  return [figures.join(" · "), ...(doubt ? [`Not guaranteed. ${doubt}`] : [])];
}

export function cycleSentence(cycle: readonly Place[]): string {
  return `Negative cycle: ${chainOf(cycle)}. Every lap lowers the cost, so no route is the cheapest.`;
}

export function chainOf(places: readonly Place[]): string {
  return places.map(textOf).join(" → ");
}

/** Ten digits hide the noise of binary fractions, so that 0.1 + 0.2 reads 0.3. Whole numbers stay exact. */
export function shown(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(10)));
}

function unitOf(world: World): string {
  if (world.kind === "board" || !world.streets) return "";
  return world.streets.cost === "time" ? " s" : " m";
}

function lengthOf(world: World, { path }: Found<Place>): string[] {
  if (world.kind !== "board" || !world.robot) return [];
  const points = path as Point[];
  const cells = points
    .slice(1)
    .reduce((sum, { x, y }, step) => sum + Math.hypot(x - points[step].x, y - points[step].y), 0);
  return [`${(cells * world.robot.resolution).toFixed(3)} m`];
}

function whyNoRoute(scene: Scene): string {
  const { world } = scene;
  const map = mapOf(world);
  if (map instanceof Graph) return whyUnreachable(map, requiredNode(scene, "start"), requiredNode(scene, "end"));
  const radius = world.kind === "board" && world.robot?.radius;
  return `walls${radius ? `, thickened by the radius of ${radius} m,` : ""} cut the start off from the end`;
}
