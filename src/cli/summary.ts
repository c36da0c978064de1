import { counted } from "../formats/io/wording.ts";
import { joinedParts, mapped } from "../formats/results/parts.ts";
import type { NodeResult } from "../queries/router.ts";
import { mapOf, type Scene, traitsOf, type World } from "../scene/scene.ts";
import { requiredNode } from "./endpoints.ts";

/** A result in words: the outcome first, and then anything that the reader should know about it. */
export function summaryOf(scene: Scene, result: NodeResult, doubt: string | null): string[] {
  if (result.status === "negative-cycle") return [cycleSentence(scene.world, result.cycle)];
  if (result.status !== "found") return [`No route: ${whyNoRoute(scene)}.`];
  const { world } = scene;
  const { unit, metresAlong } = traitsOf(world);
  const figures = [
    `Cost ${shown(result.cost)}${unit ? ` ${unit.symbol}` : ""}`,
    ...(metresAlong ? [`${metresAlong(result.path).toFixed(3)} m`] : []),
    counted(result.path.length - 1, "step"),
    `${result.settled.toLocaleString("en-GB")} settled`,
  ];
  return [figures.join(" · "), ...(doubt ? [`Not guaranteed. ${doubt}`] : [])];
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

function whyNoRoute(scene: Scene): string {
  const { world } = scene;
  return (
    traitsOf(world).obstacle ?? mapOf(world).whyUnreachable(requiredNode(scene, "start"), requiredNode(scene, "end"))
  );
}
