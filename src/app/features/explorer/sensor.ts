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
    private readonly size: number,
  ) {
    const { walls, width, height } = layers;
    this.reach = Math.min(range + bodyRadiusOf(layers, size), width + height);
    this.floor = new Floor(layers);
    this.opaque = walls.map((bits) => bits & (Wall.own | Wall.drawn));
  }

  /** With repeats. The cells under the robot and around it are always among them, since they settle which steps can be taken. */
  cellsSeenFrom(cell: number): number[] {
    const { floor, reach, size } = this;
    const { width, height } = this.layers;
    const [left, top] = [cell % width, Math.floor(cell / width)];
    const [right, bottom] = [Math.min(left + size, width - 1), Math.min(top + size, height - 1)];
    const seen: number[] = [];
    for (let y = Math.max(0, top - 1); y <= bottom; y++) {
      for (let x = Math.max(0, left - 1); x <= right; x++) seen.push(y * width + x);
    }
    const line = floor.lineFrom(((top + bottom) >> 1) * width + ((left + right) >> 1));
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

/** In cells, beyond the one in its middle: its size, and its radius on a robot's map. */
export function bodyRadiusOf({ robot }: BoardLayers, size: number): number {
  return (size - 1) / 2 + (robot ? robot.radius / robot.resolution : 0);
}
