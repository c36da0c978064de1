import type { Land } from "../../board/heights/land.ts";
import { costsOfField, type NoiseSettings, noiseField } from "../../board/noise.ts";
import { PATTERNS, type PatternId } from "../../board/patterns/catalogue.ts";
import { InputError } from "../../core/errors.ts";
import type { OnProgress } from "../../core/progress.ts";
import { seededRandom } from "../../core/random.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { randomGraph } from "../../graph/samples.ts";
import type { Scene, World } from "../../scene/scene.ts";
import { type Solution, solve } from "../search/solve.ts";
import { handedOver, received, throttled } from "./messages.ts";

const FEATURE_JOBS = import.meta.glob<Record<string, (...given: unknown[]) => unknown>>(
  "../{features,kinds}/*/jobs.ts",
);

/** The slow work that a worker does for the page. */
export class Jobs {
  private world: World | undefined;
  private heights: { readonly key: string; readonly field: Float32Array } | undefined;

  /** Runs an export of a feature's or a kind's `jobs.ts`, which is fetched on demand. */
  async ofFeature(folder: string, name: string, ...given: unknown[]): Promise<unknown> {
    const jobs = await (FEATURE_JOBS[`../features/${folder}/jobs.ts`] ?? FEATURE_JOBS[`../kinds/${folder}/jobs.ts`])();
    try {
      return await jobs[name](...(await Promise.all(given.map(received))));
    } catch (error) {
      // Only an error's message reaches the page, and an InputError's own may name a flag.
      throw error instanceof InputError ? new Error(error.text) : error;
    }
  }

  /** `changes` are to the last world, and null if there are none. That spares copying, and keeps what was prepared. */
  async solve(rest: Omit<Scene, "world">, changes: Partial<World> | null, onProgress: OnProgress): Promise<Solution> {
    if (changes) this.world = { ...(!changes.kind && this.world), ...changes } as World;
    if (!this.world) throw new Error("The worker was given no map.");
    return handedOver(solve({ ...rest, world: await received(this.world) }, throttled(onProgress)));
  }

  terrain(width: number, height: number, settings: NoiseSettings): Uint8Array {
    return handedOver(costsOfField(this.fieldOf(width, height, settings), settings.roughness));
  }

  async hills(width: number, height: number, settings: NoiseSettings): Promise<Land> {
    const { hillsOfField } = await import("../../board/heights/hills.ts");
    return handedOver(hillsOfField(this.fieldOf(width, height, settings), settings));
  }

  walls(width: number, height: number, pattern: PatternId, seed: number): Uint8Array {
    return handedOver(PATTERNS[pattern].walls(width, height, seededRandom(seed)));
  }

  randomGraph(nodeCount: number, seed: number): GraphLists {
    return randomGraph(nodeCount, seed);
  }

  async city(nodeCount: number, seed: number): Promise<GraphLists> {
    const { generateCity } = await import("../../streets/city.ts");
    return generateCity(nodeCount, seed);
  }

  async layOut(lists: GraphLists, onProgress: OnProgress): Promise<GraphLists> {
    const { laidOut } = await import("../../graph/layout.ts");
    return laidOut(lists, throttled(onProgress));
  }

  /** Keeps the last, so that a change of roughness alone is quick on any board. */
  private fieldOf(width: number, height: number, { featureSize, seed }: NoiseSettings): Float32Array {
    const key = [width, height, featureSize, seed].join();
    if (this.heights?.key !== key) this.heights = { key, field: noiseField(width, height, featureSize, seed) };
    return this.heights.field;
  }
}
