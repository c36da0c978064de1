import type { Random } from "../../core/random.ts";
import { scatteredBlocks } from "./blocks.ts";
import { caves } from "./caves.ts";
import { mazeWithLoops, perfectMaze } from "./maze.ts";
import { rooms } from "./rooms.ts";

interface Pattern {
  readonly name: string;
  /** Gives 1 for each wall, row by row. */
  walls(width: number, height: number, random: Random): Uint8Array;
}

/** The generators of walls. Saved scenes hold these ids. */
export const PATTERNS = {
  maze: { name: "Perfect maze", walls: perfectMaze },
  loops: { name: "Maze with loops", walls: mazeWithLoops },
  rooms: { name: "Rooms", walls: rooms },
  caves: { name: "Caves", walls: caves },
  blocks: { name: "Scattered blocks", walls: scatteredBlocks },
} satisfies Record<string, Pattern>;

export type PatternId = keyof typeof PATTERNS;
