import { useSignal } from "@preact/signals";
import type { ComponentChild, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { QUEUE_DESCRIPTIONS } from "../../../algorithms/queues/descriptions.ts";
import type { Scene } from "../../../scene/scene.ts";
import { mapOf } from "../../../scene/scene.ts";
import { usePage } from "../../controls/page.ts";
import { TableHead, TableRow } from "../../controls/tables.tsx";
import { hasEndpoints } from "../../search/solve.ts";
import { jobsOf, WorkerQueue } from "../../state/worker-queue.ts";
import type * as Jobs from "./jobs.ts";
import { QUEUES_COMPARED, type QueueTiming } from "./jobs.ts";

/** Beyond this, timing the plain scan would take minutes. */
const MOST_CELLS = 256 * 256;

/** Each queue's work on the scene as it is now, and its time on this machine. */
export function QueueTable(): JSX.Element {
  const { sandbox } = usePage();
  const { scene } = sandbox;
  const workerQueue = useMemo(() => new WorkerQueue(sandbox.spawnWorker), [sandbox]);
  const measured = useSignal<{ readonly scene: Scene; readonly timings: readonly QueueTiming[] } | null>(null);
  const obstacle = obstacleTo(scene);
  const timings = measured.value?.scene === scene ? measured.value.timings : null;
  useEffect(() => {
    if (obstacle) return;
    workerQueue
      .run("Timing", (jobs) => jobsOf<typeof Jobs>(jobs, "lessons").timeQueues(scene))
      .then((found) => {
        if (found) measured.value = { scene, timings: found };
      })
      .catch((error) => sandbox.report(error));
  }, [scene]);
  useEffect(() => () => workerQueue.close(), [workerQueue]);
  if (obstacle) return <p class="quiet">{obstacle}</p>;

  const comparisons = columnOf(
    timings?.map(({ counts }) => counts.comparisons),
    grouped,
  );
  const times = columnOf(
    timings?.map(({ milliseconds }) => milliseconds),
    inMilliseconds,
  );
  const counts = timings?.[0].counts;
  return (
    <table class="queue-table" aria-busy={!timings}>
      <caption>
        {counts
          ? `Each: ${grouped(counts.inserts)} in, ${grouped(counts.extractions)} out, ${grouped(counts.decreaseKeys)} lowered`
          : "Timing the four queues…"}
      </caption>
      <TableHead columns={["Queue", "Comparisons", "Time"]} />
      <tbody>
        {QUEUES_COMPARED.map((queue, row) => (
          <TableRow key={queue} heading={QUEUE_DESCRIPTIONS[queue].name} cells={[comparisons[row], times[row]]} />
        ))}
      </tbody>
    </table>
  );
}

/** The least is marked. */
function columnOf(values: number[] | undefined, format: (value: number) => string): ComponentChild[] {
  if (!values) return QUEUES_COMPARED.map(() => "…");
  return values.map((value) =>
    value === Math.min(...values) ? <strong key={value}>{format(value)}</strong> : format(value),
  );
}

function obstacleTo(scene: Scene): string | null {
  if (!hasEndpoints(scene)) return "Place the endpoints, and the four queues will be timed.";
  return mapOf(scene.world).nodeCount > MOST_CELLS ? "The queues are timed on up to 256 × 256 cells." : null;
}

function grouped(count: number): string {
  return count.toLocaleString("en-GB");
}

function inMilliseconds(time: number): string {
  return `${time.toFixed(time < 1 ? 2 : 1)} ms`;
}
