import { counted } from "../formats/io/wording.ts";
import { joinedParts, mapped } from "../formats/results/parts.ts";
import type { NodeResult } from "../queries/router.ts";
import { jumpsAlong, obstacleIn } from "../scene/routes.ts";
import { mapOf, type Scene, traitsOf, type World } from "../scene/scene.ts";
import { directionsOf } from "../scene/streets/directions.ts";
import { requiredNode } from "./endpoints.ts";

const FIGURE_WIDTH = 12;

/** A result in words: the outcome first, and then anything that the reader should know about it. */
export function summaryOf(scene: Scene, ends: readonly number[], result: NodeResult, doubt: string | null): string[] {
  if (result.status === "negative-cycle") return [cycleSentence(scene.world, result.cycle)];
  if (!("path" in result)) return [`No route: ${whyNoRoute(scene, ends)}.`];
  const { world } = scene;
  const { unit, metresAlong } = traitsOf(world);
  const { path, waypoints } = result;
  const jumps = jumpsAlong(world, path);
  const figures = [
    `Cost ${shown(result.cost)}${unit ? ` ${unit.symbol}` : ""}`,
    ...(metresAlong ? [`${metresAlong(path).toFixed(3)} m`] : []),
    counted(path.length - 1, "step"),
    ...(jumps > 0 ? [counted(jumps, "portal")] : []),
    ...(waypoints ? [counted(waypoints.length, "waypoint")] : []),
    `${result.settled.toLocaleString("en-GB")} settled`,
  ];
  const last = mapOf(world).nameOf(path[path.length - 1]);
  const missed = ends.length > 1 ? "No end can" : "The end cannot";
  return [
    figures.join(" · "),
    ...(result.status === "partial"
      ? [`Partial route. ${missed} be reached, and ${last} is the nearest cell that can.`]
      : []),
    ...(doubt ? [`Not guaranteed. ${doubt}`] : []),
  ];
}

/** A route street by street, with the figures in columns. No lines unless the streets have names. */
export function streetLines(world: World, path: Int32Array): string[] {
  return directionsOf(world, path).map(
    ({ street, figures }) => `${figures.map((figure) => figure.padStart(FIGURE_WIDTH)).join("")}  ${street}`,
  );
}

export function cycleSentence(world: World, cycle: Int32Array): string {
  return `Negative cycle: ${[...chainOf(world, cycle)].join("")}. Every lap lowers the cost, so no route is the cheapest.`;
}

export function chainOf(world: World, nodes: Int32Array): Iterable<string> {
  const names = mapped(nodes, (node) => mapOf(world).nameOf(node));
  return joinedParts(names, " → ");
}

/** Ten digits hide the noise of binary fractions, so that 0.1 + 0.2 reads 0.3. Whole numbers stay exact. */
export function shown(cost: number): string {
  return String(Number.isInteger(cost) ? cost : Number(cost.toPrecision(10)));
}

function whyNoRoute(scene: Scene, ends: readonly number[]): string {
  return ends.length > 1
    ? `none of the ${ends.length} ends can be reached`
    : obstacleIn(scene, requiredNode(scene, "start"), ends[0]);
}
