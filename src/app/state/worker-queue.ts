import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import type { OnProgress } from "../../core/progress.ts";
import type { Jobs } from "../worker/jobs.ts";
import { received } from "../worker/messages.ts";

/** A worker's functions as the page sees them: each answers later. */
type Remote<Local> = {
  readonly [Key in keyof Local]: Local[Key] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Promise<Awaited<Result>>
    : never;
};

export type RemoteJobs = Remote<Jobs>;
export type Job<Result> = (jobs: RemoteJobs, onProgress: OnProgress) => Promise<Result>;
export type SpawnWorker = () => Pick<Worker, "postMessage" | "addEventListener" | "removeEventListener" | "terminate">;

/** The jobs of the feature in this folder. `Module` is the type of its `jobs.ts`. */
export function jobsOf<Module extends object>(jobs: RemoteJobs, folder: string): Remote<Module> {
  return new Proxy({} as Remote<Module>, {
    get:
      (_, name: string) =>
      (...given: unknown[]) =>
        jobs.ofFeature(folder, name, ...given),
  });
}

export interface JobProgress {
  readonly label: string;
  /** Null until the job reports. */
  readonly fraction: number | null;
}

interface QueuedJob {
  readonly label: string;
  readonly job: Job<unknown>;
  readonly evenIfOutdated: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** How long a job may go on once a newer one waits for it. */
const PATIENCE_MILLISECONDS = 1500;

/** One worker, with at most one job running and one waiting. A newer job takes the place of the waiting one. */
export class WorkerQueue {
  readonly work = signal<JobProgress | null>(null);
  readonly busy: ReadonlySignal<boolean> = computed(() => this.work.value !== null);
  private worker: { readonly jobs: RemoteJobs; readonly onProgress: OnProgress; stop(): void } | null = null;
  private running: QueuedJob | null = null;
  private waiting: QueuedJob | null = null;
  private patience: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly spawn: SpawnWorker) {}

  /**
   * Gives undefined if the job was cancelled or a newer one came. With `evenIfOutdated`, a job that had begun still
   * gives its result, so that there is something to show during a drag.
   */
  run<Result>(label: string, job: Job<Result>, { evenIfOutdated = false } = {}): Promise<Result | undefined> {
    return new Promise((resolve, reject) => {
      this.waiting?.resolve(undefined);
      this.waiting = { label, job, evenIfOutdated, resolve: resolve as QueuedJob["resolve"], reject };
      if (this.running) this.patience ??= setTimeout(() => this.abandon(), PATIENCE_MILLISECONDS);
      else this.next();
    });
  }

  cancel(): void {
    this.waiting?.resolve(undefined);
    this.waiting = null;
    if (this.running) this.abandon();
  }

  /** Stops the worker, whether it is busy or not. */
  close(): void {
    this.cancel();
    this.abandon();
  }

  /** Starts the worker ahead of its first job. */
  warmUp(): NonNullable<WorkerQueue["worker"]> {
    if (this.worker) return this.worker;
    const worker = this.spawn();
    worker.addEventListener("error", () => {
      this.running?.reject(new Error("The background worker stopped. Try again, or reload the page."));
      this.abandon();
    });
    const onProgress = proxy((fraction: number) => {
      if (this.running) this.work.value = { label: this.running.label, fraction };
    });
    this.worker = { jobs: wrap(worker) as unknown as RemoteJobs, onProgress, stop: () => worker.terminate() };
    return this.worker;
  }

  /** A busy worker hears no message, so the only way to stop it is to replace it. */
  private abandon(): void {
    this.worker?.stop();
    this.worker = null;
    this.running?.resolve(undefined);
    this.next();
  }

  private next(): void {
    clearTimeout(this.patience);
    this.patience = undefined;
    const queued = this.waiting;
    this.running = queued;
    this.waiting = null;
    this.work.value = queued && { label: queued.label, fraction: null };
    if (!queued) return;
    const { jobs, onProgress } = this.warmUp();
    const finish = (settle: () => void): void => {
      if (this.running !== queued) return;
      if (this.waiting && !queued.evenIfOutdated) queued.resolve(undefined);
      else settle();
      this.next();
    };
    queued
      .job(jobs, onProgress)
      .then(received)
      .then(
        (result) => finish(() => queued.resolve(result)),
        (error) => finish(() => queued.reject(error)),
      );
  }
}
