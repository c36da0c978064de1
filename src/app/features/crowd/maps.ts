import type { Point } from "../../../board/board.ts";
import { type NoiseSettings, noiseField, noiseTerrain } from "../../../board/noise.ts";
import type { Moves } from "../../../core/map.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { type Scene, sceneOf } from "../../../scene/scene.ts";
import { distance } from "../../state/plane.ts";
import { NO_CROWD } from "./settings.ts";

interface Islands {
  readonly width: number;
  readonly height: number;
  readonly moves: Moves;
  readonly noise: NoiseSettings;
  /** About how many cells wide a rock is, and the height, from 0 to 1, above which the land is rock. */
  readonly rock: { readonly size: number; readonly level: number };
}

/** Rounded rocks on gentle hills, with a clearing around each of `places`. */
export function islands({ width, height, moves, noise, rock }: Islands, places: readonly Point[]): BoardLayers {
  const heights = noiseField(width, height, rock.size, noise.seed + 1);
  const walls = Uint8Array.from(heights, (level, node) => {
    const at = { x: node % width, y: Math.floor(node / width) };
    const nearest = Math.min(...places.map((place) => distance(place, at)));
    return level * Math.min(1, nearest / (0.5 * rock.size)) > rock.level ? Wall.own : 0;
  });
  const ground = noiseTerrain(width, height, noise);
  return { kind: "board", width, height, moves, ground, relief: null, walls, noise, pattern: null, robot: null };
}

const at = (x: number, y: number): Point => ({ x, y });

/** By the name in their links. */
export const CROWD_SCENES: Record<string, () => Scene> = {
  streams: () =>
    crowdScene(
      "Streams",
      {
        width: 144,
        height: 104,
        moves: 8,
        noise: { roughness: 12, featureSize: 40, seed: 5 },
        rock: { size: 17, level: 0.66 },
      },
      [at(5, 10), at(4, 54), at(7, 97), at(62, 4), at(66, 100)],
      [at(132, 52)],
    ),
  hexagons: () =>
    crowdScene(
      "Hive",
      {
        width: 72,
        height: 60,
        moves: 6,
        noise: { roughness: 12, featureSize: 24, seed: 3 },
        rock: { size: 9, level: 0.66 },
      },
      [at(3, 3), at(68, 3), at(68, 56), at(3, 56), at(2, 30), at(69, 30)],
      [at(36, 30)],
    ),
};

function crowdScene(name: string, land: Islands, spawns: Point[], goals: Point[]): Scene {
  const crowd = { ...NO_CROWD, spawns, goals, units: 10_000 };
  return sceneOf(name, islands(land, [...spawns, ...goals]), { simulation: "crowd", crowd });
}
