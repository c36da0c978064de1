import type { Point } from "../../../board/board.ts";
import { type Scene, sceneOf } from "../../../scene/scene.ts";
import { type Islands, islands } from "../../simulation/islands.ts";
import type { ReadyMade } from "../../simulation/ready-made.ts";
import { NO_CROWD } from "./settings.ts";

const at = (x: number, y: number): Point => ({ x, y });

export const CROWD_SCENES: ReadyMade = {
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
