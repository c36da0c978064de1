import { afterEach, expect, test, vi } from "vitest";
import { WorkerQueue } from "../../src/app/state/worker-queue.ts";
import { spawnWorker } from "./harness.ts";

const endless = () => new Promise(() => {});
const terrain = (jobs) => jobs.terrain(3, 1, { roughness: 0, featureSize: 5, seed: 1 });

afterEach(() => vi.useRealTimers());

test("one job runs and only the newest waits", async () => {
  const queue = new WorkerQueue(spawnWorker);
  const results = (options) => Promise.all([1, 2, 3, 4].map((job) => queue.run("Job", async () => job, options)));
  expect(await results({ evenIfOutdated: true })).toEqual([1, undefined, undefined, 4]);
  expect(await results()).toEqual([undefined, undefined, undefined, 4]);
});

test("cancelling replaces the worker, and the next job runs", async () => {
  const spawn = vi.fn(spawnWorker);
  const queue = new WorkerQueue(spawn);
  const stuck = queue.run("Stuck", endless);
  queue.cancel();
  expect([await stuck, queue.work.value]).toEqual([undefined, null]);
  expect([...(await queue.run("Terrain", terrain))]).toEqual([1, 1, 1]);
  expect(spawn).toHaveBeenCalledTimes(2);
});

test("a long job gives way to the one that waits", async () => {
  vi.useFakeTimers();
  const queue = new WorkerQueue(spawnWorker);
  const both = Promise.all([queue.run("Stuck", endless), queue.run("Next", async () => "done")]);
  await vi.advanceTimersByTimeAsync(2000);
  expect(await both).toEqual([undefined, "done"]);
});

test("a job's error reaches its caller and does not block the queue", async () => {
  const queue = new WorkerQueue(spawnWorker);
  await expect(queue.run("City", (jobs) => jobs.city(-1, 1))).rejects.toThrow(/-1/);
  expect(await queue.run("Terrain", terrain)).toHaveLength(3);
});
