import { computed, type ReadonlySignal } from "@preact/signals";
import type { Scene } from "../scene/scene.ts";
import { frameOf } from "./geometry.ts";
import { type Gesture, Moves } from "./moves.ts";
import type { Rect } from "./plane.ts";
import { hasEndpoints } from "./solve.ts";

/** What Undo brings back. */
interface Page {
  readonly scene: Scene;
  /** Whether a search is on show. */
  readonly searching: boolean;
  /**
   * What the view fits to. It is made when a map arrives and kept through its edits, so moving a node does not move the
   * view, and the same frame means the same map.
   */
  readonly frame: Rect;
}

/** The scene and its history. */
export class SceneDocument extends Moves<Page> {
  readonly scene: ReadonlySignal<Scene> = computed(() => this.position.scene);
  readonly frame: ReadonlySignal<Rect> = computed(() => this.position.frame);
  readonly searching: ReadonlySignal<boolean> = computed(() => this.position.searching);

  constructor(scene: Scene) {
    super(pageOf(scene));
  }

  edit(scene: Scene, gesture?: Gesture): void {
    this.make({ ...this.position, scene, searching: this.position.searching && hasEndpoints(scene) }, gesture);
  }

  /** Puts another map in place of this one, as one undo step. */
  replace(scene: Scene): void {
    this.make(pageOf(scene));
  }

  /** Showing or clearing a search is no undo step. */
  setSearching(searching: boolean): void {
    this.history.value = { ...this.history.value, present: { ...this.position, searching } };
  }

  protected override arraysOf({ scene }: Page): ArrayBufferView[] {
    return Object.values(scene.world).filter(ArrayBuffer.isView);
  }
}

function pageOf(scene: Scene): Page {
  return { scene, searching: false, frame: frameOf(scene.world) };
}
