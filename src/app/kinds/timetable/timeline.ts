import { Event } from "../../../algorithms/trace.ts";
import { cached } from "../../../core/cached.ts";
import type { Recording } from "../../search/recording.ts";
import type { Timeline } from "../../state/playback.ts";
import { minuteOf } from "./words.ts";

/** By moment, the distance of the node that was settled last. */
const timesOf = cached(({ trace: { kind, value }, searchEvents }: Recording) => {
  const times = new Float64Array(searchEvents + 1);
  for (let event = 0; event < searchEvents; event++) {
    times[event + 1] = kind[event] === Event.settle ? value[event] : times[event];
  }
  return times;
});

/** Dijkstra settles in the order of the clock. A search that aims does not, and has none. */
export function timelineOf(recording: Recording, depart: number): Timeline | null {
  if (recording.algorithm !== "dijkstra") return null;
  const times = timesOf(recording);
  const last = times.length - 1;
  return {
    span: times[last],
    timeAt(head) {
      const moment = Math.floor(head);
      return head >= last ? times[last] : times[moment] + (head - moment) * (times[moment + 1] - times[moment]);
    },
    headAt(time) {
      if (time >= times[last]) return last;
      let [low, high] = [0, last];
      while (high - low > 1) {
        const middle = (low + high) >> 1;
        if (times[middle] <= time) low = middle;
        else high = middle;
      }
      return low + (time - times[low]) / (times[high] - times[low]);
    },
    label: (time) => minuteOf(depart + time),
  };
}
