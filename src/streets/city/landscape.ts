import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import type { Random } from "../../core/random.ts";
import type { Arterials } from "./arterials.ts";
import { dot, type Point } from "./plots.ts";

/** The lie of the land: where the city grows first, where it leaves parks, and how its straight plan bends. */
export class Landscape {
  private readonly radius: number;
  private readonly noise: NoiseFunction2D;
  private readonly halfRiver: number;
  /** For the north bank and the south, each spoke's angle from the east, rising to π. */
  private readonly spokeAngles: number[][];
  private readonly meanderPhase: number;
  private readonly tilt: number;

  constructor(radius: number, { spokes, firstBridge }: Arterials, random: Random) {
    this.radius = radius;
    this.noise = createNoise2D(random);
    this.halfRiver = Math.abs(firstBridge.stops[0].y);
    this.spokeAngles = spokes.map((bank) => bank.map(({ stops }) => this.angleOf(stops[1])));
    this.meanderPhase = 2 * Math.PI * random();
    this.tilt = random() - 0.5;
  }

  /** About 0 in the middle and 1 at the edge. It is lower along the spokes, so the city reaches out along them. */
  remoteness(point: Point): number {
    const { radius } = this;
    const lobes = 0.2 * this.noiseAt(point, 1.1 * radius, 1) + 0.1 * this.noiseAt(point, 0.3 * radius, 2);
    const { fromMiddle, half } = this.sectorOf(point);
    return (Math.sqrt(dot(point, point)) / radius) * (1.1 + lobes - 0.22 * (fromMiddle / half) ** 2);
  }

  isPark(point: Point): boolean {
    const woods = this.noiseAt(point, 0.4 * this.radius, 3);
    const remoteness = this.remoteness(point);
    return remoteness > 0.2 && (woods > 0.85 - 0.36 * remoteness || this.noiseAt(point, 500, 4) > 0.76);
  }

  /** Where a point of the plan really lies. Each step is gentle enough to fold nothing, so no two streets cross. */
  bend(point: Point): Point {
    const { radius } = this;
    // Rings are straight from spoke to spoke on the plan. This rounds them.
    const { fromMiddle, half } = this.sectorOf(point);
    const rounding = Math.cos(fromMiddle) / Math.cos(half);
    const bank = Math.sign(point.y) * Math.min(Math.abs(point.y), this.halfRiver);
    let bent = { x: point.x * rounding, y: bank + (point.y - bank) * rounding };

    const meander = Math.sin((4.6 * bent.x) / radius + this.meanderPhase) * Math.exp(-((bent.y / radius / 0.45) ** 2));
    bent.y += 0.12 * radius * meander;
    for (let wavelength = 1.6 * radius; wavelength > 600; wavelength /= 2.6) {
      const sway = (layer: number): number => 0.036 * wavelength * this.noiseAt(bent, wavelength, layer);
      bent = { x: bent.x + sway(5), y: bent.y + sway(6) };
    }
    const [cos, sin] = [Math.cos(this.tilt), Math.sin(this.tilt)];
    return { x: bent.x * cos - bent.y * sin, y: bent.x * sin + bent.y * cos };
  }

  /** Layers lie far apart in one field of noise, and so are unrelated. */
  private noiseAt({ x, y }: Point, wavelength: number, layer: number): number {
    return this.noise(x / wavelength + 31.7 * layer, y / wavelength - 17.3 * layer);
  }

  private angleOf({ x, y }: Point): number {
    return Math.atan2(Math.max(0, Math.abs(y) - this.halfRiver), x);
  }

  /** The angle from the middle of the point's sector, and half of that sector's angle. */
  private sectorOf(point: Point): { fromMiddle: number; half: number } {
    const angles = this.spokeAngles[point.y > 0 ? 0 : 1];
    const angle = this.angleOf(point);
    let next = 1;
    while (next < angles.length - 1 && angles[next] < angle) next++;
    const half = (angles[next] - angles[next - 1]) / 2;
    return { fromMiddle: angle - angles[next - 1] - half, half };
  }
}
