import type { Spot, Stroke } from "../app/state/activity.ts";
import { between, distance } from "../app/state/plane.ts";
import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import type { Scene } from "../scene/scene.ts";
import { paneAt, spotAt } from "./helpers.ts";

/** A mouse, pen or finger, at a position on the stage. */
export interface Pointer extends Point {
  readonly id: number;
  /** In milliseconds. */
  readonly time: number;
}

/** A press that moves less than this many pixels is a click. */
const SLIP = 6;
/** A second click this soon repeats the first: `near` it on the same cell, node or edge, or within `jitter` on any. */
const DOUBLE_CLICK = { milliseconds: 500, near: 24, jitter: 4 };

type State =
  | { readonly name: "pressed"; readonly at: Pointer; readonly repeated: boolean }
  | { readonly name: "stroking"; readonly stroke: Stroke }
  | { readonly name: "panning" };

/** Turns pointers into clicks and strokes for the current tool, and into moves of the camera. */
export class Gestures {
  private readonly down = new Map<number, Pointer>();
  private state: State | null = null;
  /** A gesture belongs to the pane in which it began. */
  private origin: Point = { x: 0, y: 0 };
  /** With the scene that it left: after any other edit, the next click is a new one. */
  private lastClick: (Pointer & { readonly scene: Scene }) | null = null;

  constructor(private readonly sandbox: Sandbox) {}

  press(pointer: Pointer, onlyPans = false): void {
    this.down.set(pointer.id, pointer);
    if (this.down.size === 1) this.aimAt(pointer);
    if (this.state?.name === "stroking") this.state.stroke.cancel();
    if (onlyPans || this.down.size > 1) this.state = { name: "panning" };
    else this.state = { name: "pressed", at: pointer, repeated: this.repeatsLastClick(pointer) };
  }

  /** The system takes this press for the second of a double click, whose first may have closed a dialog. */
  markRepeated(): void {
    if (this.state?.name === "pressed") this.state = { ...this.state, repeated: true };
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
    if (this.state?.name === "stroking") this.drag(this.state.stroke, this.spotAt(pointer));
    else this.pan(last, pointer);
  }

  release(pointer: Pointer): void {
    if (!this.down.has(pointer.id)) return;
    this.move(pointer);
    const { state } = this;
    this.lift(pointer.id);
    if (state?.name === "stroking") state.stroke.end?.();
    if (state?.name === "pressed") this.click({ ...state.at, time: pointer.time }, state.repeated);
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

  private repeatsLastClick(at: Pointer): boolean {
    const last = this.lastClick;
    if (last?.scene !== this.sandbox.scene || at.time - last.time >= DOUBLE_CLICK.milliseconds) return false;
    const [first, second] = [this.spotAt(last), this.spotAt(at)];
    const sameTarget = first.node === second.node && (first.node !== null || first.edge === second.edge);
    return distance(last, at) < (sameTarget ? DOUBLE_CLICK.near : DOUBLE_CLICK.jitter);
  }

  /** A double click counts once, so no tool hears its second half. */
  private click(at: Pointer, repeated: boolean): void {
    const spot = this.spotAt(at);
    this.sandbox.pointed.value = spot.node;
    if (!repeated) this.sandbox.tool.value.click(spot);
    this.lastClick = { ...at, scene: this.sandbox.scene };
  }

  private drag(stroke: Stroke, to: Spot): void {
    stroke.move(to);
    // A brush's outline follows what is pointed at.
    if (this.sandbox.tool.value.radius) this.sandbox.pointed.value = to.node;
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
    const panes = this.sandbox.camera.panes.value;
    const side = paneAt(panes, position);
    this.origin = { x: panes[side].left, y: panes[side].top };
    this.sandbox.search.pointedSide.value = side;
  }

  private inPane({ x, y }: Point): Point {
    return { x: x - this.origin.x, y: y - this.origin.y };
  }

  private spotAt(position: Point): Spot {
    return spotAt(this.sandbox.kind, this.sandbox.camera.projection.value, this.inPane(position));
  }
}
