import { useEffect, useMemo, useState } from "preact/hooks";
import type { World } from "../../../scene/scene.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { usePage } from "../../controls/page.ts";
import { changesTo } from "../../state/search.ts";
import { jobsOf, type RemoteJobs, WorkerQueue } from "../../state/worker-queue.ts";
import type * as Jobs from "./jobs.ts";

export interface Profile {
  readonly first: number;
  /** What the journey takes, or Infinity, from `first` and from each minute after it. */
  readonly seconds: readonly number[];
}

const worldHeldBy = new WeakMap<RemoteJobs, World>();

/** Null without both endpoints. It has a worker of its own, so that a drag of the departure never waits for it. */
export function useProfile(
  world: TimetableColumns,
  first: number,
  minutes: number,
): { profile: Profile | null; isOutdated: boolean } {
  const { sandbox } = usePage();
  const { start, end, toEveryNode } = sandbox.scene;
  const { feed, date, walk, closedStops, closedLines } = world;
  const queue = useMemo(() => new WorkerQueue(sandbox.spawnWorker), [sandbox]);
  const [profile, setProfile] = useState<Profile | null>(null);
  useEffect(() => () => queue.close(), [queue]);
  useEffect(() => {
    if (start === null || end === null || toEveryNode) {
      queue.cancel();
      return setProfile(null);
    }
    const departures = Array.from({ length: minutes + 1 }, (_, minute) => first + 60 * minute);
    const job = (jobs: RemoteJobs): Promise<number[]> => {
      const changes = changesTo(worldHeldBy.get(jobs), world);
      worldHeldBy.set(jobs, world);
      return jobsOf<typeof Jobs>(jobs, "timetable").profile(changes, start, end, departures);
    };
    queue.run("Plotting", job).then(
      (seconds) => seconds && setProfile({ first, seconds }),
      (error) => sandbox.report(error),
    );
  }, [start, end, toEveryNode, first, minutes, feed, date, walk, closedStops, closedLines]);
  return { profile: profile?.first === first ? profile : null, isOutdated: queue.busy.value };
}
