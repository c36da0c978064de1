import { costsOfField, type NoiseSettings, noiseField } from "../../board/noise.ts";
import { PATTERNS, type PatternId } from "../../board/patterns/catalogue.ts";
import type { OnProgress } from "../../core/progress.ts";
import { seededRandom } from "../../core/random.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { randomGraph } from "../../graph/samples.ts";
import type { Scene, World } from "../../scene/scene.ts";
import { LessonJobs } from "../features/lessons/jobs.ts";
import { FileJobs } from "../features/open/jobs.ts";
import { RoutingJobs } from "../features/routing/jobs.ts";
import { type Solution, solve } from "../search/solve.ts";
import { handedOver, throttled } from "./serve.ts";

/** The slow work that a worker does for the page. */
export class Jobs {
  readonly files = new FileJobs();
  readonly lessons = new LessonJobs();
  readonly routing = new RoutingJobs();
  private world: World | undefined;
  private heights: { readonly key: string; readonly field: Float32Array } | undefined;

  /** A null `world` means the last one, which spares copying it and keeps what was prepared for it. */
  solve(rest: Omit<Scene, "world">, world: World | null, onProgress: OnProgress): Solution {
    this.world = world ?? this.world;
    if (!this.world) throw new Error("The worker was given no map.");
    return handedOver(solve({ ...rest, world: this.world }, throttled(onProgress)));
  }

  /** Keeps the last heights, so that a change of roughness alone is quick on any board. */
  terrain(width: number, height: number, { roughness, featureSize, seed }: NoiseSettings): Uint8Array {
    const key = [width, height, featureSize, seed].join();
    if (this.heights?.key !== key) this.heights = { key, field: noiseField(width, height, featureSize, seed) };
    return handedOver(costsOfField(this.heights.field, roughness));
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
}
