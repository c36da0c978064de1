import { computed, signal } from "@preact/signals";
import type { Point } from "../../../board/board.ts";
import { withoutDrawnWalls } from "../../../scene/board/edits.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { CrowdSettings } from "../../../scene/simulations.ts";
import type { LegendEntry } from "../../kinds/kind.ts";
import { LiveField } from "../../simulation/live-field.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { unitSizeOf } from "../../simulation/unit-size.ts";
import type { Status, Tool } from "../../state/activity.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { COLOURS } from "../../view/palette.ts";
import { STRANDED, STREAMS } from "./colours.ts";
import { cellsOf, pointsOn, settingsOf } from "./settings.ts";
import { type Census, crowdStatus } from "./status.ts";
import { crowdTools } from "./tools.ts";
import { Units } from "./units.ts";

const STEP_SECONDS = 0.2;
/** A crowd is on its way when it is first seen, so that even a still picture shows the streams. */
const LONGEST_HEAD_START = 20;

/** Units that stream from spawn points to the cheapest goal, along one field. */
export class Crowd extends Simulation {
  readonly id = "crowd";
  readonly legend: LegendEntry[] = [
    { label: "Spawn point", colours: [STREAMS[0]], shape: "disc" },
    { label: "Goal", colours: [COLOURS.end], shape: "diamond" },
    { label: "Units", colours: STREAMS.slice(0, 4), shape: "ramp" },
    { label: "Walled in", colours: [STRANDED] },
    { label: "Repaired", colours: [COLOURS.repaired] },
  ];
  /** It changes with every edit, and with nothing else. */
  readonly census = signal<Census>({
    goals: 0,
    walledGoals: 0,
    spawns: 0,
    cutOffSpawns: 0,
    stranded: 0,
    cells: 0,
    size: 1,
  });
  field!: LiveField;
  units!: Units;
  private followed: CrowdSettings | undefined;
  private readonly toolList = computed(() => crowdTools(this.sandbox));

  constructor(sandbox: Sandbox) {
    super(sandbox);
    this.playing.value = !sandbox.reducedMotion.value;
  }

  tools(): readonly Tool[] {
    return this.toolList.value;
  }

  protected news(): Status {
    const { scene, tool } = this.sandbox;
    return crowdStatus(
      this.census.value,
      settingsOf(scene).units,
      this.repair.value?.count,
      this.playing.value,
      tool.value,
    );
  }

  step(): void {
    this.playing.value = false;
    this.advance(STEP_SECONDS);
  }

  /** Clears the drawn walls, and sends the units out afresh. */
  reset(): void {
    const { sandbox } = this;
    const { cells } = sandbox.kind;
    if (!cells) return;
    const layers = withoutDrawnWalls(cells);
    sandbox.editWorld(layers);
    this.followed = undefined;
    this.follow(sandbox.scene, layers);
  }

  protected move(seconds: number): void {
    this.units.advance(seconds);
  }

  protected follow(scene: Scene, layers: BoardLayers): void {
    const [before, settings] = [this.followed, settingsOf(scene)];
    const [goals, spawns] = [cellsOf(layers, settings.goals), cellsOf(layers, settings.spawns)];
    const size = unitSizeOf(scene, layers);
    const isSameBoard = !!before && this.field.canFollow(layers, size);
    this.followed = settings;
    if (isSameBoard && before.goals === settings.goals) this.repairField(layers);
    else {
      const walls = layers.walls.map((bits) => (bits ? 1 : 0));
      this.field = new LiveField(layers, pointsOn(layers, settings.goals), walls, size);
      this.repair.value = null;
    }
    // Paused, a crowd that has only now been given its goal or its spawn point would show no units.
    const needsHeadStart = !this.playing.value && !(this.census.value.goals && this.census.value.spawns);
    const isSameCrowd = before?.units === settings.units && this.census.value.size === size && this.units.fits(layers);
    if (isSameCrowd && !needsHeadStart) this.units.follow(this.field, spawns);
    else {
      this.units = new Units(layers, this.field, settings.units, spawns);
      this.units.advance(Math.min(LONGEST_HEAD_START, this.units.releaseSeconds));
      this.units.arrived = 0;
    }
    const { board, costFrom } = this.field;
    this.census.value = {
      goals: goals.length,
      walledGoals: goals.filter((goal) => board.walls[goal]).length,
      spawns: spawns.length,
      cutOffSpawns: spawns.filter((spawn) => costFrom[spawn] === Infinity).length,
      stranded: this.units.isStranded.reduce((sum, flag) => sum + flag, 0),
      cells: board.nodeCount,
      size,
    };
    this.frames.value++;
  }

  /** The first spawn point and goal become the start and the end, as they were before. */
  protected override parting(): Partial<Scene> {
    const { spawns, goals } = settingsOf(this.sandbox.scene);
    const { board } = this.field;
    const firstOpen = (points: readonly Point[]): number | null =>
      cellsOf(board, points).find((cell) => !board.walls[cell]) ?? null;
    return { start: firstOpen(spawns), end: firstOpen(goals) };
  }

  private repairField(layers: BoardLayers): void {
    const { field } = this;
    const changed = field.follow(layers);
    for (const cell of changed) field.set(cell, layers.walls[cell] !== 0);
    if (changed.length > 0) this.noteRepair(field.repair(), field.board.nodeCount);
  }
}
