import type { Point } from "../../../board/board.ts";
import { NO_NODE } from "../../../core/map.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { Flash } from "../../simulation/flash.ts";
import { centredOnUnit } from "../../simulation/unit-size.ts";
import { Wash } from "../../simulation/wash.ts";
import { type Projection, toPane } from "../../state/camera.ts";
import { between, clamp } from "../../state/plane.ts";
import { type OverlayCanvas, SHADOW } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { Picture } from "../../view/picture.ts";
import type { Scenery } from "../../view/scenery.ts";
import { type Explorer, FOG } from "./explorer.ts";
import type { Robot } from "./robot.ts";
import { bodyRadiusOf } from "./sensor.ts";

/** Thin enough for us to make out the walls that the robot cannot. */
const FOG_OPACITY = 0.78;
/** Repairs come close together, so they glow and do not flash. */
const FLASH_BRIGHTNESS = 0.16;
/** No more of the trail or of the plan is drawn. */
const LONGEST_LINE = 10_000;
const SIGHT = "rgba(159, 216, 255, 0.7)";

export function explorerScenery(explorer: Explorer): Scenery {
  return {
    layersChanged: explorer.frames,
    labelsChanged: explorer.frames,
    draw(pane, { kind, projection }) {
      const { robot } = explorer;
      const layers = kind.cells as BoardLayers;
      if (!robot) return;
      pane.layer("fog", [robot], () => new Fog(layers)).show(robot, projection);
      // A fresh field would light the whole board, and hide the fog.
      const brightness = robot.progress === "driving" && explorer.repair.peek()?.cells ? FLASH_BRIGHTNESS : 0;
      pane.layer("flash", [robot], () => new Flash(layers)).show(explorer, layers, projection, brightness);
    },
    label(canvas, picture) {
      if (explorer.robot) drawRobot(canvas, picture, explorer.robot, explorer.partStep);
    },
  };
}

class Fog extends Wash {
  private sightings = 0;

  constructor(layers: BoardLayers) {
    super(layers, FOG, 1);
  }

  show({ sightings, isSeen }: Robot, projection: Projection): void {
    for (const cell of sightings.slice(this.sightings)) this.set(cell, 1 - isSeen[cell]);
    this.sightings = sightings.length;
    this.draw(projection, FOG_OPACITY);
  }
}

function drawRobot(canvas: OverlayCanvas, picture: Picture, robot: Robot, partStep: number): void {
  const { context } = canvas;
  const { kind } = picture;
  const [layers, { size }] = [kind.cells as BoardLayers, robot.field];
  const projection = centredOnUnit(picture.projection, layers, size);
  const { scale } = projection;
  const lineAlong = (cells: number[]): Point[] =>
    cells
      .flatMap((cell, step) => (step > 0 ? kind.courseBetween(cells[step - 1], cell).slice(1) : kind.centreOf(cell)))
      .map((point) => toPane(projection, point));
  const plan = lineAlong(robot.plan(LONGEST_LINE));
  const walks = robot.field.nextOf[robot.cell] !== NO_NODE && !robot.field.jumpsFrom(robot.cell);
  const at = walks ? between(plan[0], plan[1], partStep) : plan[0];
  const width = clamp(0.24 * scale, 2, 6);
  const trail = lineAlong(robot.trail.slice(-LONGEST_LINE));
  canvas.stroke(() => canvas.trace([...trail, at]), COLOURS.rival, width, SHADOW);
  canvas.stroke(() => canvas.trace([at, ...plan.slice(1)]), COLOURS.route, width, SHADOW);
  const circle = (radius: number) => (): void => context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  canvas.stroke(circle(robot.sight * scale), SIGHT, 1.5, undefined, [3, 6]);

  const body = Math.max((bodyRadiusOf(layers, size) + 0.45) * scale, 7);
  const isStuck = robot.progress === "no-route" || robot.progress === "buried";
  canvas.stroke(circle(body), COLOURS.focus, 3, SHADOW);
  Object.assign(context, { fillStyle: isStuck ? COLOURS.alarm : COLOURS.settledNode[1] }).fill();
  if (walks) {
    const tip = between(at, { x: at.x + plan[1].x - plan[0].x, y: at.y + plan[1].y - plan[0].y }, (0.7 * body) / scale);
    canvas.arrowhead(at, tip, 1.2 * body, COLOURS.focus);
  }
}
