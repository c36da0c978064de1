import type { Spot, Stroke } from "../app/state/activity.ts";
import { toMap } from "../app/state/camera.ts";
import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import { mapOf } from "../scene/scene.ts";

/** The keyboard's pointer. It stands on a node and works the same tools as the mouse. */
export class Cursor {
  private stroke: Stroke | null = null;

  constructor(private readonly sandbox: Sandbox) {}

  /** Shows the cursor, in the middle of the view if it was not showing, and gives its node. */
  show(): number | null {
    const { scene, kind, cursor, camera } = this.sandbox;
    if (mapOf(scene.world).nodeCount === 0) return null;
    const projection = camera.projection.value;
    // Just off the middle, which often lies on the line between two cells.
    const middle = toMap(projection, { x: projection.width / 2 + 0.01, y: projection.height / 2 + 0.01 });
    const node = cursor.value ?? kind.nodeNear(middle);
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
      node = this.sandbox.kind.nodeToward(node, way);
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
    this.sandbox.camera.reveal(this.sandbox.kind.centreOf(node));
  }

  private spotOn(node: number): Spot {
    return { point: this.sandbox.kind.centreOf(node), node, edge: null, reach: 0 };
  }
}
