import { batch, effect, signal, untracked } from "@preact/signals";
import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { MOST_SIMULATED_CELLS, type SimulationId } from "../../scene/simulations.ts";
import type { Activity, Clock, Overlay, Status, Tool } from "../state/activity.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { toolOverlay } from "../state/tools.ts";
import { formatCount } from "../state/wording.ts";
import type { Repair } from "./live-field.ts";
import { leaveReadyMade } from "./ready-made.ts";

/** On a larger board a repair may take too long to make at each move of a drag, so it waits for the end. */
const MOST_CELLS_REPAIRED_IN_A_DRAG = 512 * 512;

/** Why no simulation can run on the map on show, or null if one can. */
export function refusalToSimulate({ kind: { cells } }: Sandbox): string | null {
  if (!cells) return "The crowd and the explorer need a board.";
  if (cells.walls.length <= MOST_SIMULATED_CELLS) return null;
  const [most, count] = [MOST_SIMULATED_CELLS, cells.walls.length].map(formatCount);
  return `The crowd and the explorer take up to ${most} cells, and this board has ${count}.`;
}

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
      if (!isOnShow()) return;
      const refusal = refusalToSimulate(sandbox);
      const isLarge = !!kind.cells && kind.cells.walls.length > MOST_CELLS_REPAIRED_IN_A_DRAG;
      if (isLarge && sandbox.activity.peek() === this && sandbox.stroking.value) return;
      untracked(() => batch(() => (refusal ? this.refuse(refusal) : this.follow(scene, kind.cells as BoardLayers))));
    });
    if (!isOnShow()) return stopFollowing;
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

  private refuse(text: string): void {
    const { notices, document, scene } = this.sandbox;
    notices.show({ tone: "warning", text });
    // As an undo step, this would be refused again at each Undo.
    document.amend({ scene: { ...scene, simulation: undefined } });
  }

  /** A map that is not ready-made stays, to be searched. */
  private leave(): void {
    if (!leaveReadyMade(this.sandbox)) this.sandbox.edit({ ...this.parting(), simulation: undefined });
  }
}
