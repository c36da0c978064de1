import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { advanced, type History, historyOf, redone, undone } from "../scene/history.ts";
import type { Scene } from "../scene/scene.ts";
import type { Undoable } from "./activity.ts";
import { boundsOf } from "./geometry.ts";
import type { Rect } from "./plane.ts";
import { hasEndpoints } from "./solve.ts";

/** What Undo brings back. */
interface Page {
  readonly scene: Scene;
  /** Whether a search is on show. */
  readonly searching: boolean;
  /** What the view fits to. It stays as it was when the map arrived, so moving a node does not move the view. */
  readonly frame: Rect;
}

/** Edits that carry the same gesture, one after another, are one undo step. */
export type Gesture = object;

/** The scene and its history. */
export class SceneDocument implements Undoable {
  readonly scene: ReadonlySignal<Scene> = computed(() => this.page.scene);
  readonly frame: ReadonlySignal<Rect> = computed(() => this.page.frame);
  readonly searching: ReadonlySignal<boolean> = computed(() => this.page.searching);
  private readonly history: Signal<History<Page>>;
  private latest: { readonly gesture: Gesture; readonly before: History<Page> } | null = null;

  constructor(scene: Scene) {
    this.history = signal(historyOf(pageOf(scene)));
  }

  edit(scene: Scene, gesture: Gesture = {}): void {
    if (scene === this.page.scene) return;
    this.record({ ...this.page, scene, searching: this.page.searching && hasEndpoints(scene) }, gesture);
  }

  /** Puts another map in place of this one, as one undo step. */
  replace(scene: Scene, gesture: Gesture = {}): void {
    this.record(pageOf(scene), gesture);
  }

  /** Takes back the gesture's edits, leaving nothing to redo. */
  revert(gesture: Gesture): void {
    if (this.latest?.gesture === gesture) this.travel(this.latest.before);
  }

  /** Showing or clearing a search is no undo step. */
  setSearching(searching: boolean): void {
    this.history.value = { ...this.history.value, present: { ...this.page, searching } };
  }

  canUndo(): boolean {
    return this.history.value.past.length > 0;
  }

  canRedo(): boolean {
    return this.history.value.future.length > 0;
  }

  undo(): void {
    this.travel(undone(this.history.value));
  }

  redo(): void {
    this.travel(redone(this.history.value));
  }

  private get page(): Page {
    return this.history.value.present;
  }

  private record(page: Page, gesture: Gesture): void {
    if (this.latest?.gesture !== gesture) this.latest = { gesture, before: this.history.value };
    this.history.value = advanced(this.latest.before, page, arraysOf);
  }

  private travel(history: History<Page>): void {
    this.latest = null;
    this.history.value = history;
  }
}

function pageOf(scene: Scene): Page {
  return { scene, searching: false, frame: boundsOf(scene.world) };
}

function arraysOf({ scene }: Page): ArrayBufferView[] {
  return Object.values(scene.world).filter(ArrayBuffer.isView);
}
