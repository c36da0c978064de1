import { cellAt } from "../app/kinds/board/cells.ts";
import { centreOf, nodeCountOf } from "../app/kinds/geometry.ts";
import { graphGeometryOf } from "../app/kinds/graph/geometry.ts";
import type { Spot, Stroke } from "../app/state/activity.ts";
import { type Projection, toMap } from "../app/state/camera.ts";
import { distance, rectAround } from "../app/state/plane.ts";
import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import type { World } from "../scene/scene.ts";

/** The keyboard's pointer. It stands on a node and works the same tools as the mouse. */
export class Cursor {
  private readonly sandbox: Sandbox;
  private stroke: Stroke | null = null;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /** Shows the cursor, in the middle of the view if it was not showing, and gives its node. */
  show(): number | null {
    const { world } = this.sandbox.scene;
    if (nodeCountOf(world) === 0) return null;
    const node = this.sandbox.cursor.value ?? middleNodeOf(world, this.sandbox.camera.projection.value);
    this.standOn(node);
    return node;
  }

  /** `way` is one unit along x or y. With `drawing`, the move is part of a drag. */
  move(way: Point, steps: number, drawing: boolean): void {
    let node = this.show();
    if (node === null) return;
    if (drawing) this.stroke ??= this.sandbox.tool.value.drag(this.spotOn(node));
    else this.lift();
    for (let step = 0; step < steps; step++) {
      node = nodeToward(this.sandbox.scene.world, node, way);
      this.stroke?.move(this.spotOn(node));
    }
    this.standOn(node);
  }

  /** Ends the drag, if there is one. */
  lift(): void {
    this.stroke?.end?.();
    this.stroke = null;
  }

  click(): void {
    this.lift();
    const node = this.show();
    if (node !== null) this.sandbox.tool.value.click(this.spotOn(node));
  }

  private standOn(node: number): void {
    this.sandbox.cursor.value = node;
    this.sandbox.pointed.value = node;
    this.sandbox.search.pointedSide.value = null;
    this.sandbox.camera.reveal(centreOf(this.sandbox.scene.world, node));
  }

  private spotOn(node: number): Spot {
    return { point: centreOf(this.sandbox.scene.world, node), node, edge: null, reach: 0 };
  }
}

function middleNodeOf(world: World, projection: Projection): number {
  // Just off the middle, which often lies on the line between two cells.
  const middle = toMap(projection, { x: projection.width / 2 + 0.01, y: projection.height / 2 + 0.01 });
  if (world.kind === "board") return cellAt(world, middle) ?? nodeCountOf(world) - 1;
  return graphGeometryOf(world).nodeNear(middle, Infinity) ?? 0;
}

/** The next node that way, or the same one at the edge of the map. */
function nodeToward(world: World, node: number, way: Point): number {
  const from = centreOf(world, node);
  if (world.kind === "board") return cellAt(world, { x: from.x + way.x, y: from.y + way.y }) ?? node;
  const geometry = graphGeometryOf(world);
  const effortTo = (other: number): number => {
    const to = geometry.pointOf(other);
    const ahead = (to.x - from.x) * way.x + (to.y - from.y) * way.y;
    return ahead > 0 ? distance(from, to) ** 3 / ahead ** 2 : Infinity;
  };
  const near = geometry
    .nodesIn(rectAround([from], 40 * geometry.spacing))
    .filter((other) => effortTo(other) < Infinity);
  const ahead = near.length > 0 ? near : geometry.nodesIn(geometry.bounds);
  return ahead.reduce((best, other) => (effortTo(other) < effortTo(best) ? other : best), node);
}
