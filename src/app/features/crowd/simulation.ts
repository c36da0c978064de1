import { batch, effect, signal, untracked } from "@preact/signals";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { SimulationId } from "../../../scene/simulations.ts";
import type { Activity, Clock, Overlay, Status, Tool } from "../../state/activity.ts";
import type { Identity, Snapshot } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { toolOverlay } from "../../state/tools.ts";
import { endVisit } from "../../state/visit.ts";
import type { Repair } from "./live-field.ts";

/** By a ready-made map, the work that it took the place of, and its scene as it came. */
const displaced = new WeakMap<Identity, { readonly work: Snapshot; readonly scene: Scene }>();

/** What the crowd and the explorer share: a clock, a board that can be edited as they run, and the way in and out. */
export abstract class Simulation implements Activity, Clock {
  abstract readonly id: SimulationId;
  readonly clock: Clock = this;
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** Counts the changes to what is drawn. */
  readonly frames = signal(0);
  /** The latest, with the time on the simulation's own clock. */
  readonly repair = signal<{ readonly cells: Repair; readonly count: number; readonly at: number } | null>(null);
  /** How long it has played, in seconds. */
  seconds = 0;

  constructor(protected readonly sandbox: Sandbox) {}

  abstract tools(): readonly Tool[];
  abstract reset(): void;
  abstract step(): void;
  protected abstract news(): Status;
  protected abstract follow(scene: Scene, layers: BoardLayers): void;
  protected abstract move(seconds: number): void;
  /** What leaving changes in the scene. */
  protected parting(): Partial<Scene> {
    return {};
  }

  /** Makes this the sandbox's activity, and gives the function that ends it. */
  run(): () => void {
    const { sandbox } = this;
    const identity = sandbox.document.identity.value;
    const isOnShow = (): boolean =>
      sandbox.document.identity.value === identity && sandbox.scene.simulation === this.id;
    const stopFollowing = effect(() => {
      const { scene, kind } = sandbox;
      const { cells } = kind;
      if (cells && isOnShow()) untracked(() => batch(() => this.follow(scene, cells)));
    });
    sandbox.clearSearch();
    sandbox.begin(this);
    const stopWatching = sandbox.activity.subscribe((activity) => activity !== this && isOnShow() && this.leave());
    return () => {
      stopFollowing();
      stopWatching();
      if (sandbox.activity.peek() === this) untracked(() => sandbox.begin());
    };
  }

  advance(seconds: number): void {
    this.seconds += seconds;
    batch(() => {
      this.move(seconds);
      this.frames.value++;
    });
  }

  status(): Status {
    return this.sandbox.tool.value.status?.() ?? this.news();
  }

  space(): void {
    this.playing.value = !this.playing.value;
  }

  escape(): void {
    if (this.sandbox.selection.value) this.sandbox.selection.value = null;
    else this.playing.value = false;
  }

  overlay(): Overlay {
    return toolOverlay(this.sandbox);
  }

  protected noteRepair(cells: Repair, boardSize: number): void {
    this.repair.value = { cells, count: cells?.length ?? boardSize, at: this.seconds };
  }

  /** A ready-made map gives back the work that it displaced. Any other stays, to be searched. */
  private leave(): void {
    const { sandbox } = this;
    const given = displaced.get(sandbox.document.identity.value);
    if (!given) {
      sandbox.edit({ ...this.parting(), simulation: undefined });
      return;
    }
    const text = `What you made of ${sandbox.scene.name} is under Earlier work, in Settings. Undo goes back to it.`;
    if (sandbox.scene !== given.scene) sandbox.notices.show({ tone: "info", text });
    sandbox.document.make(given.work);
  }
}

/** Unlike a lesson's, this map is one's own to build on, so it is saved like any other. */
export function openReadyMade(sandbox: Sandbox, scene: Scene): void {
  batch(() => {
    endVisit(sandbox);
    const { position } = sandbox.document;
    const identity = {};
    displaced.set(identity, { work: displaced.get(position.identity)?.work ?? position, scene });
    sandbox.load(scene, identity);
  });
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-GB");
}
