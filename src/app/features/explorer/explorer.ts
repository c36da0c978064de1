import { computed, signal } from "@preact/signals";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { LegendEntry } from "../../kinds/kind.ts";
import { Simulation } from "../../simulation/simulation.ts";
import { unitSizeOf } from "../../simulation/unit-size.ts";
import type { Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { Loop } from "../../state/explore/loop.ts";
import { clamp } from "../../state/plane.ts";
import { panTool } from "../../state/tools.ts";
import { counted, formatCost } from "../../state/wording.ts";
import { COLOURS } from "../../view/palette.ts";
import { type Progress, Robot } from "./robot.ts";

export const FOG = "#1a2033";
const SECONDS_ACROSS_MAP = 6;
/** On a large board repairs are slow. The robot then drives more slowly, and the page stays live. */
const MOST_MILLISECONDS_A_FRAME = 25;

/** Unless one is chosen, it suits the size of the map. */
export function sensorRangeOf({ sensorRange }: Scene, { width, height }: BoardLayers): number {
  return sensorRange ?? Math.round(clamp(Math.max(width, height) / 12, 3, 30));
}

/** A robot drives from the scene's start to its end, and learns of the walls only as it meets them. */
export class Explorer extends Simulation {
  readonly id = "explorer";
  readonly legend: LegendEntry[] = [
    { label: "Start", colours: [COLOURS.start], shape: "disc" },
    { label: "End", colours: [COLOURS.end], shape: "diamond" },
    { label: "Plan", colours: [COLOURS.route], shape: "line" },
    { label: "Trail", colours: [COLOURS.rival], shape: "line" },
    { label: "Not seen", colours: [FOG] },
    { label: "Repaired", colours: [COLOURS.repaired] },
  ];
  /** Null until the scene has a start and an end. */
  robot: Robot | null = null;
  /** How much of its next step the robot has made. */
  partStep = 0;
  private readonly progress = signal<Progress | null>(null);
  private stepsASecond = 1;
  private readonly loop = new Loop(this.sandbox);
  private readonly toolList = computed(() => [
    ...this.sandbox.kind.tools(this.sandbox, this.loop),
    panTool((spot) => this.loop.click(spot, {})),
  ]);

  tools(): readonly Tool[] {
    return this.toolList.value;
  }

  protected news(): Status {
    const { robot, sandbox } = this;
    const [progress, complaint] = [this.progress.value, this.loop.complaint.value];
    if (!robot || !progress) {
      const text = `${byDevice("Click", "Tap")} to place the ${sandbox.scene.start === null ? "robot" : "goal"}`;
      return { text, hint: complaint?.scene === sandbox.scene ? complaint.text : undefined };
    }
    const play = byDevice("Press space", "Tap Play");
    if (progress === "driving") {
      if (this.playing.value) return { text: "The robot is finding its way", hint: "Draw a wall ahead of it." };
      return { text: `${play} to drive`, hint: "The robot takes all that it has not seen to be open." };
    }
    if (progress === "buried" && robot.field.size > 1)
      return {
        text: `A robot of size ${robot.field.size} has no room here`,
        hint: "Erase a wall, or drag the start to where it fits.",
      };
    if (progress === "buried")
      return { text: "A wall stands on the robot", hint: `Erase it, or ${play.toLowerCase()} to start again.` };
    const effort = `${counted(robot.trail.length - 1, "step")} · ${counted(robot.repairs, "repair")}`;
    if (progress === "no-route") {
      return { text: `No route: the walls that it found cut it off · ${effort}`, hint: "Erase one, and it drives on." };
    }
    return {
      text: `Arrived · Cost ${formatCost(sandbox.scene.world, robot.cost)} · ${effort}`,
      hint: `${play} to drive again.`,
    };
  }

  /** After an ending, it starts again. */
  override space(): void {
    if (this.robot && this.robot.progress !== "driving") {
      this.restart();
      this.playing.value = this.progress.value === "driving";
    } else if (this.robot) super.space();
  }

  step(): void {
    this.playing.value = false;
    this.partStep = 0;
    this.advance(1.0001 / this.stepsASecond);
  }

  /** Takes a robot that has moved back to its start. Otherwise it clears the board, as in a search. */
  reset(): void {
    if (this.robot && this.robot.trail.length > 1) this.restart();
    else this.loop.reset();
    this.playing.value = false;
  }

  protected move(seconds: number): void {
    const { robot } = this;
    const deadline = performance.now() + MOST_MILLISECONDS_A_FRAME;
    this.partStep += seconds * this.stepsASecond;
    for (; this.partStep >= 1 && performance.now() < deadline; this.partStep--) robot?.step();
    this.partStep %= 1;
    this.noteProgress();
  }

  protected follow(scene: Scene, layers: BoardLayers): void {
    const { robot } = this;
    const { start, end } = scene;
    const build = { range: sensorRangeOf(scene, layers), size: unitSizeOf(scene, layers) };
    const before = robot?.progress;
    const { left, top, right, bottom } = this.sandbox.document.frame.value;
    this.stepsASecond = clamp(Math.max(right - left, bottom - top) / SECONDS_ACROSS_MAP, 4, 120);
    if (robot?.trail[0] === start && robot.goal === end && robot.field.canFollow(layers, build.size))
      robot.follow(layers, build.range);
    else {
      this.repair.value = null;
      this.partStep = 0;
      const onRepair = (cells: readonly number[] | null): void => this.noteRepair(cells, layers.walls.length);
      this.robot = start === null || end === null ? null : new Robot(layers, start, end, build, onRepair);
    }
    if (before !== "driving" && !this.sandbox.reducedMotion.value) this.playing.value = true;
    this.noteProgress();
    this.frames.value++;
  }

  private restart(): void {
    const { scene, kind } = this.sandbox;
    this.robot = null;
    if (kind.cells) this.follow(scene, kind.cells);
  }

  private noteProgress(): void {
    this.progress.value = this.robot?.progress ?? null;
    if (this.progress.value === "driving") return;
    this.playing.value = false;
    this.partStep = 0;
  }
}
