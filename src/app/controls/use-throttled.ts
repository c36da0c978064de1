import { untracked, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { usePage } from "./page.ts";

const MILLISECONDS_BETWEEN_READS = 80;

/** Reads something that follows the playhead: at every step, but during playback only as often as the eye can use. */
export function useThrottled<Value>(read: () => Value): Value {
  const playing = usePage().sandbox.search.playback.playing.value;
  const ticks = useSignal(0);
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => ticks.value++, MILLISECONDS_BETWEEN_READS);
    return () => clearInterval(timer);
  }, [playing]);
  void ticks.value;
  return playing ? untracked(read) : read();
}
