import type { Point } from "../board/board.ts";
import type { Spot, Stroke } from "../sandbox/activity.ts";
import { between, distance } from "../sandbox/plane.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { paneOriginAt, spotAt } from "./helpers.ts";

/** A mouse, pen or finger, at a position on the stage. */
export interface Pointer extends Point {
  readonly id: number;
  /** In milliseconds. */
  readonly time: number;
}

/** A press that moves less than this many pixels is a click. */
const SLIP = 6;
const DOUBLE_CLICK = { milliseconds: 500, pixels: 24 };

type State =
  | { readonly name: "pressed"; readonly at: Pointer }
  | { readonly name: "stroking"; readonly stroke: Stroke }
  | { readonly name: "panning" };

/** Turns pointers into clicks and strokes for the current tool, and into moves of the camera. */
export class Gestures {
  private readonly sandbox: Sandbox;
  private readonly down = new Map<number, Pointer>();
  private state: State | null = null;
  /** A gesture belongs to the pane in which it began. */
  private origin: Point = { x: 0, y: 0 };
  private lastClick: Pointer | null = null;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  press(pointer: Pointer, onlyPans = false): void {
    this.down.set(pointer.id, pointer);
    if (this.down.size === 1) this.aimAt(pointer);
    if (this.state?.name === "stroking") this.state.stroke.cancel();
    this.state = onlyPans || this.down.size > 1 ? { name: "panning" } : { name: "pressed", at: pointer };
  }

  move(pointer: Pointer): void {
    const last = this.down.get(pointer.id);
    if (!this.state) {
      this.aimAt(pointer);
      this.sandbox.pointed.value = this.spotAt(pointer).node;
    }
    if (!last) return;
    if (this.state?.name === "pressed") {
      if (distance(this.state.at, pointer) < SLIP) return;
      this.sandbox.pointed.value = null;
      const stroke = this.sandbox.tool.value.drag(this.spotAt(this.state.at));
      this.state = stroke ? { name: "stroking", stroke } : { name: "panning" };
    }
    this.down.set(pointer.id, pointer);
    if (this.state?.name === "stroking") this.state.stroke.move(this.spotAt(pointer));
    else this.pan(last, pointer);
  }

  release(pointer: Pointer): void {
    if (!this.down.has(pointer.id)) return;
    this.move(pointer);
    const { state } = this;
    this.lift(pointer.id);
    if (state?.name === "stroking") state.stroke.end?.();
    if (state?.name === "pressed") this.click(state.at, pointer.time);
  }

  /** The browser took the pointer away. */
  cancel(id: number): void {
    if (!this.down.has(id)) return;
    if (this.state?.name === "stroking") this.state.stroke.cancel();
    this.lift(id);
  }

  zoom(at: Point, factor: number): void {
    if (!this.state) this.aimAt(at);
    this.sandbox.camera.move(this.inPane(at), this.inPane(at), factor);
  }

  private click(at: Pointer, releasedAt: number): void {
    const last = this.lastClick;
    const repeated =
      !!last && at.time - last.time < DOUBLE_CLICK.milliseconds && distance(last, at) < DOUBLE_CLICK.pixels;
    this.lastClick = { ...at, time: releasedAt };
    const spot = this.spotAt(at);
    this.sandbox.pointed.value = spot.node;
    this.sandbox.tool.value.click(spot, repeated);
  }

  private lift(id: number): void {
    this.down.delete(id);
    if (this.down.size === 0) this.state = null;
  }

  /** With a second finger down, the point between the two is what moves, and their spread zooms. */
  private pan(from: Pointer, to: Pointer): void {
    const other = [...this.down.values()].find(({ id }) => id !== to.id);
    const grip = (pointer: Pointer): Point => this.inPane(other ? between(pointer, other, 0.5) : pointer);
    const factor = other ? Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)) : 1;
    this.sandbox.camera.move(grip(from), grip(to), factor);
  }

  private aimAt(position: Point): void {
    this.origin = paneOriginAt(this.sandbox.camera.panes.value, position);
  }

  private inPane({ x, y }: Point): Point {
    return { x: x - this.origin.x, y: y - this.origin.y };
  }

  private spotAt(position: Point): Spot {
    return spotAt(this.sandbox.scene.world, this.sandbox.camera.projection.value, this.inPane(position));
  }
}
