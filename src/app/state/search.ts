import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Scene, traitsOf, type World } from "../../scene/scene.ts";
import type { Recording } from "../search/recording.ts";
import { algorithmsOf, type Solution } from "../search/solve.ts";
import { Playback, type Timeline } from "./playback.ts";
import type { Job, RemoteJobs, WorkerQueue } from "./worker-queue.ts";

export interface Answer extends Solution {
  /** The scene that it answers, which may no longer be the current one. */
  readonly scene: Scene;
  readonly by: OwnSearch | null;
}

/** Someone's own program, which takes the place of the scene's first algorithm. One that is stopped gives null. */
export type OwnSearch = (scene: Scene) => Job<Solution | null>;

/** The search in the first pane or the second. Undefined where that pane's algorithm refuses the scene. */
export function recordingOn({ scene, recordings }: Answer, side: number): Recording | undefined {
  if (recordings[0].own) return recordings[side];
  const algorithm = algorithmsOf(scene)[side];
  return recordings.find((recording) => recording.algorithm === algorithm);
}

/** Keeps an answer to the scene that is asked, as that changes, and the clock that plays it. */
export class Search {
  /** An outdated answer stays until the next arrives, as long as its nodes are still the map's. */
  readonly answer: ReadonlySignal<Answer | null> = computed(() => {
    const [asked, latest] = [this.asked.value, this.latest.value];
    return asked && latest && traitsOf(asked.world).numbering === traitsOf(latest.scene.world).numbering
      ? latest
      : null;
  });
  /** The answer, only if it is to the scene as it is now. */
  readonly current: ReadonlySignal<Answer | null> = computed(() => {
    const answer = this.answer.value;
    return answer?.scene === this.asked.value && answer.by === this.own.value ? answer : null;
  });
  readonly recordings: ReadonlySignal<readonly Recording[]> = computed(() => this.answer.value?.recordings ?? []);
  /** Two searches keep step event for event, and so have no one time. */
  readonly playback = new Playback(
    this.recordings,
    computed(() => {
      const answer = this.answer.value;
      return (answer?.recordings.length === 1 && this.timelineOf(answer.scene.world, answer.recordings[0])) || null;
    }),
  );
  /** Which of two compared searches the person has chosen to have explained and exported. */
  readonly chosenSide = signal(0);
  /** That side's search, or else the only one. */
  readonly chosen: ReadonlySignal<Recording | null> = computed(() => {
    const answer = this.answer.value;
    return answer && (recordingOn(answer, this.chosenSide.value) ?? answer.recordings[0]);
  });
  /** The pane that a pointer is in. Null while a panel or the keyboard does the pointing. */
  readonly pointedSide = signal<number | null>(null);
  private readonly latest = signal<Answer | null>(null);
  private readonly worldHeldBy = new WeakMap<RemoteJobs, World>();

  /** `asked` is null while no search is wanted. */
  constructor(
    private readonly asked: ReadonlySignal<Scene | null>,
    private readonly own: ReadonlySignal<OwnSearch | null>,
    private readonly timelineOf: (world: World, recording: Recording) => Timeline | null | undefined,
    queue: WorkerQueue,
    onError: (error: unknown) => void,
  ) {
    effect(() => {
      const [scene, by] = [asked.value, own.value];
      untracked(() => (scene ? this.request(scene, by, queue).catch(onError) : this.forget(queue)));
    });
  }

  private async request(scene: Scene, by: OwnSearch | null, queue: WorkerQueue): Promise<void> {
    const { world, ...rest } = scene;
    const job: Job<Solution> = (jobs, onProgress) => {
      const changes = changesTo(this.worldHeldBy.get(jobs), world);
      this.worldHeldBy.set(jobs, world);
      return jobs.solve(rest, changes, onProgress);
    };
    const solution = await queue.run("Solving", by?.(scene) ?? job, { evenIfOutdated: true });
    if (solution && this.asked.value) this.latest.value = { ...solution, scene, by };
  }

  private forget(queue: WorkerQueue): void {
    batch(() => {
      queue.cancel();
      this.latest.value = null;
      this.playback.finish();
    });
  }
}

/** The members that differ. A world with other members is given whole, which its `kind` then shows. */
export function changesTo(held: World | undefined, world: World): Partial<World> | null {
  if (held === world) return null;
  if (!held || Object.keys(held).join() !== Object.keys(world).join()) return world;
  return Object.fromEntries(Object.entries(world).filter(([key, value]) => held[key as keyof World] !== value));
}
