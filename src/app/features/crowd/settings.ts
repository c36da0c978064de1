import type { Point } from "../../../board/board.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import { type CrowdSettings, MOST_CROWD_POINTS } from "../../../scene/simulations.ts";
import type { Size } from "../../state/camera.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { Gesture } from "../../state/undo-stack.ts";

export const NO_CROWD: CrowdSettings = { goals: [], spawns: [], units: 5000, arrows: false };

export function settingsOf({ crowd }: Scene): CrowdSettings {
  return crowd ?? NO_CROWD;
}

export function editCrowd(sandbox: Sandbox, changes: Partial<CrowdSettings>, gesture?: Gesture): void {
  sandbox.edit({ crowd: { ...settingsOf(sandbox.scene), ...changes } }, gesture);
}

/** Those that no resize has cut off. */
export function pointsOn({ width, height }: Size, points: readonly Point[]): Point[] {
  return points.filter(({ x, y }) => x < width && y < height);
}

export function cellsOf(size: Size, points: readonly Point[]): number[] {
  return pointsOn(size, points).map(({ x, y }) => y * size.width + x);
}

/** Sets a crowd on the board on show. Its start becomes the first spawn point, and its end the first goal. */
export function crowdHere(sandbox: Sandbox): void {
  const { scene } = sandbox;
  const ledBy = (node: number | null, points: readonly Point[]): readonly Point[] => {
    if (node === null) return points;
    const first = mapOf(scene.world).placeOf(node) as Point;
    return [first, ...points.filter(({ x, y }) => x !== first.x || y !== first.y)].slice(0, MOST_CROWD_POINTS);
  };
  const before = settingsOf(scene);
  const crowd = { ...before, spawns: ledBy(scene.start, before.spawns), goals: ledBy(scene.end, before.goals) };
  sandbox.edit({ simulation: "crowd", crowd, start: null, end: null, compareWith: null });
}
