import { ACROSS, DOWN } from "../../../board/topology.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { Floor } from "../../simulation/floor.ts";

/** Rays to each cell's width at the rim, so that none there is missed. */
const RAYS_A_CELL = 2;

/** A scanner that sweeps all round. Walls hide what is behind them, but water and a robot's margin do not. */
export class Sensor {
  /** The range counts from the edge of the robot's body. */
  readonly reach: number;
  private readonly floor: Floor;
  private readonly opaque: Uint8Array;

  constructor(
    private readonly layers: BoardLayers,
    range: number,
  ) {
    const { walls, width, height } = layers;
    this.reach = Math.min(range + bodyRadiusOf(layers), width + height);
    this.floor = new Floor(layers);
    this.opaque = walls.map((bits) => bits & (Wall.own | Wall.drawn));
  }

  /** With repeats. The eight cells around are always among them, since they settle which steps can be taken. */
  cellsSeenFrom(cell: number): number[] {
    const { floor, reach } = this;
    const { width, height } = this.layers;
    const seen = [cell];
    ACROSS.forEach((across, way) => {
      const [x, y] = [(cell % width) + across, Math.floor(cell / width) + DOWN[way]];
      if (x >= 0 && y >= 0 && x < width && y < height) seen.push(y * width + x);
    });
    const line = floor.lineFrom(cell);
    const rays = Math.ceil(RAYS_A_CELL * 2 * Math.PI * reach);
    for (let ray = 0; ray < rays; ray++) {
      const angle = (2 * Math.PI * ray) / rays;
      line.dx = reach * Math.cos(angle);
      line.dy = reach * Math.sin(angle);
      floor.cast(this.opaque, line, seen);
    }
    return seen;
  }
}

/** In cells, and 0 unless the map is a robot's. */
export function bodyRadiusOf({ robot }: BoardLayers): number {
  return robot ? robot.radius / robot.resolution : 0;
}
