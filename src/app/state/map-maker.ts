import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { DEFAULT_OPTIONS } from "../../algorithms/options.ts";
import { type NoiseSettings, noiseTerrain } from "../../board/noise.ts";
import { PATTERNS, type PatternId } from "../../board/patterns/catalogue.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { type BoardLayers, Wall } from "../../scene/board/layers.ts";
import { inheriting } from "../../scene/graph/edits.ts";
import { type Scene, sceneOf, type World } from "../../scene/scene.ts";
import { algorithmsOf, refusalFor } from "../search/solve.ts";
import type { Sandbox } from "./sandbox.ts";
import { canStandOn } from "./tools.ts";
import type { Gesture } from "./undo-stack.ts";
import type { Job } from "./worker-queue.ts";

/** All that a generated board is made from. */
export interface BoardRecipe extends NoiseSettings {
  readonly width: number;
  readonly height: number;
  readonly pattern: PatternId | null;
}

export const TERRAIN = "Terrain";
const FIRST_RECIPE: BoardRecipe = { width: 40, height: 40, roughness: 55, featureSize: 14, seed: 21, pattern: null };

export function firstScene(): Scene {
  const { width, height } = FIRST_RECIPE;
  return sceneOf(TERRAIN, layersFrom(FIRST_RECIPE, noiseTerrain(width, height, FIRST_RECIPE)));
}

/** Makes maps in the worker and puts them in the sandbox. */
export class MapMaker {
  /** What the controls show: the recipe being made, or else the board's own. Null unless the ground is noise. */
  readonly recipe: ReadonlySignal<BoardRecipe | null> = computed(
    () => this.ordered.value ?? recipeOf(this.sandbox.scene.world),
  );
  private readonly ordered = signal<BoardRecipe | null>(null);
  private readonly sandbox: Sandbox;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /** Changes the generated board, keeping what was drawn as far as it fits. Naming a pattern, or none, makes a new map. */
  async board(changes: Partial<BoardRecipe>, gesture?: Gesture): Promise<void> {
    const recipe = { ...(this.recipe.value ?? FIRST_RECIPE), ...changes };
    const { width, height, pattern, seed } = recipe;
    const before = recipeOf(this.sandbox.scene.world);
    const isEdit = before?.pattern === pattern && !("pattern" in changes);
    const sameSize = isEdit && before.width === width && before.height === height;
    const keepsWalls = !pattern || (sameSize && before.seed === seed);
    this.ordered.value = recipe;
    const job: Job<{ ground: Uint8Array; walls?: Uint8Array }> = async (jobs) => ({
      ground: await jobs.terrain(width, height, recipe),
      walls: keepsWalls ? undefined : await jobs.walls(width, height, pattern, seed),
    });
    const made = await this.make(job, sameSize);
    batch(() => {
      if (this.ordered.value === recipe) this.ordered.value = null;
      if (!made) return;
      const layers = layersFrom(recipe, made.ground, made.walls);
      const { world } = this.sandbox.scene;
      if (isEdit && world.kind === "board") {
        this.renew(world, layers, keepsWalls, gesture);
      } else {
        const moves = world.kind === "board" && world.noise ? world.moves : layers.moves;
        this.open(pattern ? PATTERNS[pattern].name : TERRAIN, { ...layers, moves });
      }
    });
  }

  async graph(name: string, job: Job<GraphLists>): Promise<void> {
    const lists = await this.make(job);
    if (lists) this.open(name, lists);
  }

  /** Gives whether a typed graph took the place of the scene's. Nodes that keep their names keep places and markers. */
  async retype(typed: GraphLists): Promise<boolean> {
    const { scene } = this.sandbox;
    const inherited = inheriting(scene, typed);
    const world = await this.make((jobs, onProgress) => jobs.layOut(inherited.world, onProgress));
    if (!world) return false;
    batch(() => {
      this.sandbox.rebuild({ ...scene, ...inherited, world });
      this.sandbox.clearSearch();
    });
    return true;
  }

  /** Opens a map with the algorithms now chosen, as far as they suit it. */
  open(name: string, world: World): void {
    const { options, compareWith, toEveryNode } = this.sandbox.scene;
    const scene = sceneOf(name, world, { options, compareWith, toEveryNode });
    const suits = algorithmsOf(scene).every((algorithm) => !refusalFor(scene, algorithm));
    this.sandbox.load(suits ? scene : { ...scene, options: DEFAULT_OPTIONS, compareWith: null });
  }

  private make<Result>(job: Job<Result>, evenIfOutdated = false): Promise<Result | undefined> {
    return this.sandbox.workers.maps
      .run("Making the map", job, { evenIfOutdated })
      .catch((error) => void this.sandbox.report(error));
  }

  private renew(old: BoardLayers, made: BoardLayers, keepsWalls: boolean, gesture?: Gesture): void {
    const { scene } = this.sandbox;
    const kept = resized(old, made.width, made.height);
    const walls = keepsWalls ? kept.walls : made.walls.map((own, node) => own | (kept.walls[node] & Wall.drawn));
    const world = { ...made, walls, relief: kept.relief, moves: old.moves };
    const [start, end] = [scene.start, scene.end].map((node) => {
      if (node === null) return null;
      const [x, y] = [node % old.width, Math.floor(node / old.width)];
      return x < world.width && y < world.height && canStandOn(world, y * world.width + x) ? y * world.width + x : null;
    });
    if (kept === old) this.sandbox.edit({ world, start, end }, gesture);
    else this.sandbox.rebuild({ ...scene, world, start, end, queries: [] });
  }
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

function recipeOf(world: World): BoardRecipe | null {
  if (world.kind !== "board" || !world.noise) return null;
  const id = world.pattern?.id;
  const pattern = id !== undefined && Object.hasOwn(PATTERNS, id) ? (id as PatternId) : null;
  return { width: world.width, height: world.height, ...world.noise, pattern };
}

function layersFrom(recipe: BoardRecipe, ground: Uint8Array, walls?: Uint8Array): BoardLayers {
  const { width, height, pattern, ...noise } = recipe;
  return {
    kind: "board",
    width,
    height,
    moves: 4,
    ground,
    relief: null,
    walls: walls ?? new Uint8Array(width * height),
    noise,
    pattern: pattern && { id: pattern, seed: noise.seed },
    robot: null,
  };
}
