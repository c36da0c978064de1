import type { Point } from "../../../board/board.ts";
import { centreOf, courseBetween, kindOf, nodeCountOf, nodeRadius } from "../../kinds/geometry.ts";
import { graphGeometryOf } from "../../kinds/graph/geometry.ts";
import { SIDES } from "../../kinds/graph/sides.ts";
import type { NodeState, Tone } from "../../state/activity.ts";
import { toPane } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { type OverlayCanvas, SHADOW } from "./canvas.ts";

/** Draws rings and lines that suit the kind of map and its zoom. */
export class Highlighter {
  private readonly canvas: OverlayCanvas;
  private readonly picture: Picture;
  /** Of a node's disc, which lines stop short of. 0 where nodes are too small for that, or have none. */
  private readonly radius: number;
  private readonly ringSize: number;
  private readonly isBoard: boolean;

  constructor(canvas: OverlayCanvas, picture: Picture) {
    const { world } = picture.scene;
    this.canvas = canvas;
    this.picture = picture;
    const radius = kindOf(world) === "graph" ? nodeRadius(world, picture.projection.scale) : 0;
    this.radius = radius >= 5 ? radius : 0;
    this.isBoard = world.kind === "board";
    this.ringSize = this.isBoard ? Math.max(4, picture.projection.scale / 2) : Math.max(2, this.radius) + 5;
  }

  ring(node: number, tone: Tone, caption?: string): void {
    if (node >= nodeCountOf(this.picture.scene.world)) return;
    const at = this.placeOf(node);
    this.stroke(() => this.outline(at, this.ringSize), tone, 2);
    const style = { size: 13, colour: "#ffffff", plate: COLOURS.alarm };
    if (caption) this.canvas.text(caption, { x: at.x, y: at.y - this.ringSize - 36 }, style);
  }

  /** A dashed ring and a tag, on the node at the head of a queue. */
  next(node: number): void {
    const at = this.placeOf(node);
    this.stroke(() => this.outline(at, this.ringSize), "rival", 2, [4, 4]);
    const style = { size: 11, colour: COLOURS.onFrontier, plate: COLOURS.rival };
    // Between cells that show figures, the tag sits astride the border.
    const gap = this.ringSize + (this.isBoard && this.ringSize >= 15 ? -8 : 1);
    this.canvas.textBeside("next", at, gap, SIDES, style);
  }

  /** `radius` is in pixels. */
  circle(node: number, radius: number): void {
    const { x, y } = this.placeOf(node);
    this.stroke(() => this.canvas.context.arc(x, y, radius, 0, 2 * Math.PI), "focus", 1.5);
  }

  fill(node: number, state: NodeState): void {
    const { context } = this.canvas;
    context.beginPath();
    this.outline(this.placeOf(node), this.isBoard ? this.picture.projection.scale / 2 - 1 : this.radius + 2.5);
    Object.assign(context, { fillStyle: this.colourOf(state) }).fill();
  }

  path(nodes: ArrayLike<number>, tone: Tone, dotted = false): void {
    const { world } = this.picture.scene;
    const courses = Array.from({ length: nodes.length - 1 }, (_, step) =>
      courseBetween(world, nodes[step], nodes[step + 1]),
    );
    this.lines(this.radius > 0 ? courses : [courses.flat()], tone, dotted);
  }

  edge(edge: number, tone: Tone): void {
    const { world } = this.picture.scene;
    if (world.kind === "graph" && edge < world.from.length)
      this.lines([graphGeometryOf(world).courseOf(edge)], tone, false);
  }

  private placeOf(node: number): Point {
    return toPane(this.picture.projection, centreOf(this.picture.scene.world, node));
  }

  /** A cell's square or a node's circle, `half` pixels from its middle to its side. */
  private outline({ x, y }: Point, half: number): void {
    this.canvas.context.roundRect(x - half, y - half, 2 * half, 2 * half, this.isBoard ? 3 : half);
  }

  private lines(courses: readonly Point[][], tone: Tone, dotted: boolean): void {
    const trace = (): void => {
      for (const course of courses) {
        const points = course.map((point) => toPane(this.picture.projection, point));
        this.canvas.trace(trimmed(trimmed(points, this.radius).reverse(), this.radius));
      }
    };
    const width = tone === "focus" ? 2.5 : 4;
    this.stroke(trace, tone, width, dotted ? [0.1, 2.6 * width] : undefined);
  }

  private colourOf(tone: Tone): string {
    if (tone === "settled") return COLOURS.settledNode[0];
    return tone === "frontier" ? this.picture.surface.frontier : COLOURS[tone];
  }

  private stroke(trace: () => void, tone: Tone, width: number, dashes?: number[]): void {
    const { surface } = this.picture;
    if (tone === "focus" && !this.isBoard) this.canvas.stroke(trace, surface.text, width, surface.background, dashes);
    else this.canvas.stroke(trace, this.colourOf(tone), width, SHADOW, dashes);
  }
}

/** The line without what lies within `radius` of its first point, and a little more. */
function trimmed(points: Point[], radius: number): Point[] {
  if (radius === 0) return points;
  const clear = points.findIndex((point) => distance(points[0], point) > radius + 4);
  if (clear < 0) return [];
  return [between(points[0], points[clear], (radius + 4) / distance(points[0], points[clear])), ...points.slice(clear)];
}
