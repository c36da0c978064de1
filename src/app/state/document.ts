import { computed, effect, type ReadonlySignal } from "@preact/signals";
import type { ReadOptions } from "../../formats/format.ts";
import type { Scene } from "../../scene/scene.ts";
import { kindOf } from "../kinds/catalogue.ts";
import { hasEndpoints } from "../search/solve.ts";
import type { NamedBlob } from "../worker/messages.ts";
import type { Activity } from "./activity.ts";
import type { Rect } from "./plane.ts";
import { type Gesture, UndoStack } from "./undo-stack.ts";

/** Stands for one map, from its arrival through every edit and undo. Compare it by reference. */
export interface Identity {
  /** Set for a lesson's or a game's map, which a link can give again. It is not saved. */
  readonly visit?: Visit;
  /** What the map is for, if not for exploring. Undo and Redo bring it back with the map. */
  readonly activity?: Activity;
}

/** A stay on a lesson's or a game's map. */
export interface Visit {
  readonly link: string;
  /** Set where the link carries someone's own scene. Until that is edited, Share gives this link. */
  readonly carried?: Scene;
  /** What the person was doing before the first of a run of visits. */
  readonly work: { readonly snapshot: Snapshot; readonly activity: Activity };
}

/** What is kept of the file that a map was read from. */
export interface Source {
  /** How it was read. */
  readonly notes: readonly string[];
  /** Kept where they may be read again: a street map's for another profile, a tile map's for other walls. */
  readonly files?: readonly NamedBlob[];
  /** Closed streets of the extract that this profile does not have. */
  readonly closedElsewhere?: readonly string[];
  /** What was picked in a tile map's files. */
  readonly picked?: ReadOptions;
}

export const NO_SOURCE: Source = { notes: [] };

/** What Undo brings back. */
export interface Snapshot {
  readonly identity: Identity;
  readonly scene: Scene;
  readonly source: Source;
  /** Whether a search is on show. */
  readonly searching: boolean;
  /** What the view fits to. Edits keep it, so that moving a node does not move the view. */
  readonly frame: Rect;
}

/** The scene and its history. */
export class SceneDocument extends UndoStack<Snapshot> {
  readonly identity: ReadonlySignal<Identity> = computed(() => this.position.identity);
  readonly scene: ReadonlySignal<Scene> = computed(() => this.position.scene);
  readonly source: ReadonlySignal<Source> = computed(() => this.position.source);
  readonly frame: ReadonlySignal<Rect> = computed(() => this.position.frame);
  readonly searching: ReadonlySignal<boolean> = computed(() => this.position.searching);
  private readonly lastShown = new WeakMap<Identity, Snapshot>();

  constructor(scene: Scene) {
    super(snapshotOf(scene, {}, NO_SOURCE));
    effect(() => void this.lastShown.set(this.position.identity, this.position));
  }

  edit(scene: Scene, gesture?: Gesture): void {
    const { position } = this;
    const frame = kindOf(scene.world).shape === kindOf(position.scene.world).shape ? position.frame : frameOf(scene);
    this.make({ ...position, scene, frame, searching: position.searching && hasEndpoints(scene) }, gesture);
  }

  /** Puts a scene with other nodes in place of this one, as one undo step. */
  replace(scene: Scene, identity: Identity, source: Source): void {
    this.make(snapshotOf(scene, identity, source));
  }

  /** Goes back by Undo where that reaches far enough, so that the map keeps its own history. */
  returnTo(snapshot: Snapshot): void {
    while (this.position.identity !== snapshot.identity && this.canUndo()) this.undo();
    if (this.position.identity !== snapshot.identity) this.make(snapshot);
  }

  /** Shows a map again as one undo step, with any edits that it has had since this snapshot. */
  reopen(snapshot: Snapshot): void {
    this.make(this.lastShown.get(snapshot.identity) ?? snapshot);
  }

  setSearching(searching: boolean): void {
    this.amend({ searching });
  }

  forgetClosedElsewhere(): void {
    const { source } = this.position;
    if (source.closedElsewhere?.length) this.amend({ source: { ...source, closedElsewhere: [] } });
  }

  /** Makes the frame hold the map as it is now. */
  reframe(): void {
    this.amend({ frame: frameOf(this.position.scene) });
  }

  protected override arraysOf({ scene }: Snapshot): ArrayBufferView[] {
    const parts = Object.values(scene.world);
    return [...parts, ...parts.map((part) => part?.heights)].filter(ArrayBuffer.isView);
  }

  /** A change that is no undo step. */
  amend(changes: Partial<Snapshot>): void {
    this.history.value = { ...this.history.value, present: { ...this.position, ...changes } };
  }
}

function snapshotOf(scene: Scene, identity: Identity, source: Source): Snapshot {
  return { identity, scene, source, searching: false, frame: frameOf(scene) };
}

function frameOf({ world }: Scene): Rect {
  return { ...(kindOf(world).frame?.() ?? kindOf(world).bounds) };
}
