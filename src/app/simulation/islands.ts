import type { Point } from "../../board/board.ts";
import { type NoiseSettings, noiseField, noiseTerrain } from "../../board/noise.ts";
import type { Moves } from "../../core/map.ts";
import { type BoardLayers, Wall } from "../../scene/board/layers.ts";
import { distance } from "../state/plane.ts";

export interface Islands {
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
