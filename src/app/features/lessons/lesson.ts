import type { Scene } from "../../../scene/scene.ts";
import type { RemoteJobs } from "../../state/worker-queue.ts";

/** A scene, a few sentences and one thing to try. Its tests hold every claim and number to the engine. */
export interface Lesson {
  /** Names it in links, for ever. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  scene(jobs: Pick<RemoteJobs, "city">): Scene | Promise<Scene>;
  /** The step at which the search waits, where the text is about one moment of it. */
  readonly pausedAt?: number;
  /** What the side panel puts first. A routing table takes the place of the search. */
  readonly shows?: "table" | "matrix" | "queues" | "routing";
  readonly trial: {
    readonly question: string;
    /** The label of the button that makes the change. */
    readonly action: string;
    change(scene: Scene): Partial<Scene>;
    readonly outcome: string;
  };
}
