import { batch, signal } from "@preact/signals";
import type { Land } from "../../../board/heights/land.ts";
import { type NoiseSettings, noiseTerrain } from "../../../board/noise.ts";
import { PATTERNS, type PatternId } from "../../../board/patterns/catalogue.ts";
import { type BoardLayers, Wall } from "../../../scene/board/layers.ts";
import { withPortals } from "../../../scene/board/portals.ts";
import { type Scene, sceneOf, type World } from "../../../scene/scene.ts";
import { type BuiltInMap, makeInWorker, openMap } from "../../state/new-maps.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { Gesture } from "../../state/undo-stack.ts";
import type { Job } from "../../state/worker-queue.ts";

/** All that a generated board is made from. */
export interface BoardRecipe extends NoiseSettings {
  readonly width: number;
  readonly height: number;
  readonly pattern: PatternId | null;
  /** Whether the noise is heights, and not costs. */
  readonly isHilly?: boolean;
}

const TERRAIN = "Terrain";
const FIRST_RECIPE: BoardRecipe = { width: 40, height: 40, roughness: 55, featureSize: 14, seed: 21, pattern: null };

export function firstScene(): Scene {
  const { width, height } = FIRST_RECIPE;
  return sceneOf(TERRAIN, layersFrom(FIRST_RECIPE, noiseTerrain(width, height, FIRST_RECIPE)));
}

export const BOARD_MAPS: readonly BuiltInMap[] = [null, ...(Object.keys(PATTERNS) as PatternId[])].map((pattern) => ({
  name: nameFor(pattern),
  open: (sandbox) => makeBoard(sandbox, { pattern }),
}));

const ordered = signal<BoardRecipe | null>(null);

/** What the controls show: the recipe being made, or else the board's own. Null unless the ground is noise. */
export function shownRecipe(world: World): BoardRecipe | null {
  return ordered.value ?? recipeOf(world);
}

/** Changes the generated board, keeping what was drawn as far as it fits. Naming a pattern, or none, makes a new map. */
export async function makeBoard(sandbox: Sandbox, changes: Partial<BoardRecipe>, gesture?: Gesture): Promise<void> {
  const recipe = { ...(shownRecipe(sandbox.scene.world) ?? FIRST_RECIPE), ...changes };
  const { width, height, pattern, seed } = recipe;
  const before = recipeOf(sandbox.scene.world);
  const isEdit = before?.pattern === pattern && !("pattern" in changes);
  const sameSize = isEdit && before.width === width && before.height === height;
  const keepsWalls = !pattern || (sameSize && before.seed === seed);
  ordered.value = recipe;
  const job: Job<{ ground: Uint8Array | Land; walls?: Uint8Array }> = async (jobs) => ({
    ground: await (recipe.isHilly ? jobs.hills(width, height, recipe) : jobs.terrain(width, height, recipe)),
    walls: keepsWalls ? undefined : await jobs.walls(width, height, pattern, seed),
  });
  const made = await makeInWorker(sandbox, job, sameSize);
  batch(() => {
    if (ordered.value === recipe) ordered.value = null;
    if (!made) return;
    const layers = layersFrom(recipe, made.ground, made.walls);
    const { world } = sandbox.scene;
    if (isEdit && world.kind === "board") {
      renew(sandbox, world, layers, keepsWalls, gesture);
    } else {
      const moves = world.kind === "board" && world.noise ? world.moves : layers.moves;
      openMap(sandbox, nameFor(pattern), { ...layers, moves });
    }
  });
}

function renew(sandbox: Sandbox, old: BoardLayers, made: BoardLayers, keepsWalls: boolean, gesture?: Gesture): void {
  const { scene } = sandbox;
  const kept = resized(old, made.width, made.height);
  const walls = keepsWalls ? kept.walls : made.walls.map((own, node) => own | (kept.walls[node] & Wall.drawn));
  const moved = (node: number | null): number | null => {
    if (node === null) return null;
    const [x, y] = [node % old.width, Math.floor(node / old.width)];
    return x < made.width && y < made.height ? y * made.width + x : null;
  };
  const portals = (old.portals ?? []).flatMap(({ cost, ...ends }) => {
    const [from, to] = [moved(ends.from), moved(ends.to)];
    return from === null || to === null ? [] : { from, to, cost };
  });
  const land = made.land && old.land && { land: { ...old.land, heights: made.land.heights } };
  // Zigzags need diagonals.
  const moves = made.land && !old.land ? 8 : old.moves;
  const world = withPortals({ ...made, walls, relief: kept.relief, moves, ...land }, portals);
  const [start, end] = [scene.start, scene.end].map(moved).map((node) => (node === null || walls[node] ? null : node));
  const { size = 1 } = scene.options;
  const largest = Math.min(made.width, made.height);
  const options = size > largest ? { ...scene.options, size: largest } : scene.options;
  if (kept === old) sandbox.edit({ world, start, end }, gesture);
  else sandbox.rebuild({ ...scene, world, start, end, options, queries: [] });
}

/** What was drawn on a board, cut or extended at the right and the bottom. */
function resized(old: BoardLayers, width: number, height: number): Pick<BoardLayers, "walls" | "relief"> {
  if (width === old.width && height === old.height) return old;
  const copied = <Cells extends Uint8Array | Int16Array>(from: Cells, to: Cells): Cells => {
    for (let y = 0; y < Math.min(height, old.height); y++) {
      to.set(from.subarray(y * old.width, y * old.width + Math.min(width, old.width)), y * width);
    }
    return to;
  };
  const size = width * height;
  return {
    walls: copied(old.walls, new Uint8Array(size)),
    relief: old.relief && copied(old.relief, new Int16Array(size)),
  };
}

function nameFor(pattern: PatternId | null): string {
  return pattern ? PATTERNS[pattern].name : TERRAIN;
}

function recipeOf(world: World): BoardRecipe | null {
  if (world.kind !== "board" || !world.noise) return null;
  const id = world.pattern?.id;
  const pattern = id !== undefined && Object.hasOwn(PATTERNS, id) ? (id as PatternId) : null;
  return { width: world.width, height: world.height, ...world.noise, pattern, isHilly: !!world.land };
}

function layersFrom(recipe: BoardRecipe, ground: Uint8Array | Land, walls?: Uint8Array): BoardLayers {
  const { width, height, pattern, isHilly: _, ...noise } = recipe;
  return {
    kind: "board",
    width,
    height,
    moves: 4,
    ...("heights" in ground ? { ground: new Uint8Array(width * height).fill(1), land: ground } : { ground }),
    relief: null,
    walls: walls ?? new Uint8Array(width * height),
    noise,
    pattern: pattern && { id: pattern, seed: noise.seed },
    robot: null,
  };
}
