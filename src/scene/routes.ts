import { type Scene, traitsOf, type World } from "./scene.ts";

/** How many of a route's steps are through a portal. */
export function jumpsAlong(world: World, path: Int32Array): number {
  const { isJump } = traitsOf(world);
  return isJump ? path.subarray(1).filter((node, step) => isJump(path[step], node)).length : 0;
}

/** A clause to follow "No route: ", for two nodes that have none. */
export function obstacleIn({ world, options: { size = 1 } }: Scene, start: number, end: number): string {
  const { whyUnreachable, hasRoom } = traitsOf(world);
  if (hasRoom && size > 1) return `no way from the start to the end is wide enough for a unit of size ${size}`;
  return whyUnreachable(start, end);
}
