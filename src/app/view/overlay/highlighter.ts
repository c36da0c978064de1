import type { Point } from "../../../board/board.ts";
import { mapOf } from "../../../scene/scene.ts";
import type { NodeLook } from "../../kinds/kind.ts";
import type { NodeState, Tone } from "../../state/activity.ts";
import { toPane } from "../../state/camera.ts";
import { between, distance } from "../../state/plane.ts";
import { COLOURS } from "../palette.ts";
import type { Picture } from "../picture.ts";
import { type OverlayCanvas, SHADOW, SIDES } from "./canvas.ts";

/** Draws rings and lines that suit the kind of map and its zoom. */
export class Highlighter {
  readonly look: NodeLook;
  /** Of a node's disc, which lines stop short of. 0 where nodes are too small for that, or have none. */
  private readonly radius: number;

  constructor(
    private readonly canvas: OverlayCanvas,
    private readonly picture: Picture,
  ) {
    this.look = picture.kind.nodeLook(picture.projection.scale);
    this.radius = this.look.disc >= 5 ? this.look.disc : 0;
  }

  ring(node: number, tone: Tone, caption?: string): void {
    const { scene, search } = this.picture;
    if (node >= (search?.recording.size.nodes ?? 0) && node >= mapOf(scene.world).nodeCount) return;
    const at = this.placeOf(node);
    this.stroke(() => this.look.outline(this.canvas.context, at, this.look.ring), tone, 2);
    const style = { size: 13, colour: "#ffffff", plate: COLOURS.alarm };
    if (caption) this.canvas.text(caption, { x: at.x, y: at.y - this.look.ring - 36 }, style);
  }

  /** A dashed ring and a tag, on the node at the head of a queue. */
  next(node: number): void {
    const at = this.placeOf(node);
    this.stroke(() => this.look.outline(this.canvas.context, at, this.look.ring), "rival", 2, [4, 4]);
    const style = { size: 11, colour: COLOURS.onFrontier, plate: COLOURS.rival };
    this.canvas.textBeside("next", at, this.look.tag, SIDES, style);
  }

  /** `radius` is in pixels. */
  circle(node: number, radius: number): void {
    const { x, y } = this.placeOf(node);
    this.stroke(() => this.canvas.context.arc(x, y, radius, 0, 2 * Math.PI), "focus", 1.5);
  }

  fill(node: number, state: NodeState): void {
    const { context } = this.canvas;
    context.beginPath();
    this.look.outline(this.canvas.context, this.placeOf(node), this.look.patch);
    Object.assign(context, { fillStyle: this.colourOf(state) }).fill();
  }

  path(nodes: ArrayLike<number>, tone: Tone, dotted = false): void {
    const courses = Array.from({ length: nodes.length - 1 }, (_, step) =>
      this.picture.kind.courseBetween(nodes[step], nodes[step + 1]),
    );
    this.lines(this.radius > 0 ? courses : [courses.flat()], tone, dotted);
  }

  edge(edge: number, tone: Tone, dotted = false): void {
    this.lines([this.picture.kind.courseOf?.(edge) ?? []], tone, dotted);
  }

  private placeOf(node: number): Point {
    return toPane(this.picture.projection, this.picture.kind.centreOf(node));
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
    const { surface, kind } = this.picture;
    if (tone === "focus" && !kind.opaque) this.canvas.stroke(trace, surface.text, width, surface.background, dashes);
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
