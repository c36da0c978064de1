// npm run bench -- engine [--data DIR], where DIR/movingai holds the Moving AI maps and scenarios.
import { benchAimed } from "./engine/aimed.ts";
import { benchAsks } from "./engine/asks.ts";
import { benchEdits, benchFields } from "./engine/edits.ts";
import { benchJumps, benchUniform } from "./engine/grids.ts";
import { benchHeights } from "./engine/heights.ts";
import { benchKernels } from "./engine/kernels.ts";
import { benchMemory, benchQueues, benchRecording, benchScaling } from "./engine/overheads.ts";
import { benchCorners, benchLandmarks } from "./engine/prepared.ts";
import { benchRoads } from "./engine/roads.ts";
import { benchTerrain } from "./engine/terrain.ts";

const SECTIONS: Record<string, (data?: string) => unknown> = {
  terrain: benchTerrain,
  heights: benchHeights,
  aimed: benchAimed,
  jumps: benchJumps,
  uniform: benchUniform,
  corners: benchCorners,
  landmarks: benchLandmarks,
  roads: benchRoads,
  edits: benchEdits,
  fields: benchFields,
  asks: benchAsks,
  kernels: benchKernels,
  recording: benchRecording,
  memory: benchMemory,
  scaling: benchScaling,
  queues: benchQueues,
};

// ONLY=terrain,roads runs just those.
for (const name of process.env.ONLY?.split(",") ?? Object.keys(SECTIONS)) await SECTIONS[name](process.argv[2]);
