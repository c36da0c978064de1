import { type Signal, signal } from "@preact/signals";
import { advanced, type History, historyOf, redone, undone } from "../../scene/history.ts";
import type { Undoable } from "./activity.ts";

/** Moves that carry the same gesture, one after another, are one undo step. */
export type Gesture = object;

/** A position that changes by moves which can be undone: the sandbox's scene, or a game's state. */
export class UndoStack<Position> implements Undoable {
  protected readonly history: Signal<History<Position>>;
  private latest: { readonly gesture: Gesture; readonly before: History<Position> } | null = null;

  constructor(
    first: Position,
    private readonly afterTravel: () => void = () => {},
  ) {
    this.history = signal(historyOf(first));
  }

  get position(): Position {
    return this.history.value.present;
  }

  make(position: Position, gesture: Gesture = {}): void {
    if (position === this.position) return;
    if (this.latest?.gesture !== gesture) this.latest = { gesture, before: this.history.value };
    this.history.value = advanced(this.latest.before, position, (state) => this.arraysOf(state));
  }

  /** Takes back the gesture's moves, leaving nothing to redo. */
  revert(gesture: Gesture): void {
    if (this.latest?.gesture === gesture) this.travel(this.latest.before);
  }

  forgetHistory(): void {
    this.travel(historyOf(this.position));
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

  /** What counts against the memory that Undo may keep. */
  protected arraysOf(_position: Position): ArrayBufferView[] {
    return [];
  }

  private travel(history: History<Position>): void {
    this.latest = null;
    this.history.value = history;
    this.afterTravel();
  }
}
