import { untracked, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { usePage } from "../page.ts";

const MILLISECONDS_BETWEEN_GLANCES = 80;

/** Reads something that follows the playhead: at every step, but during playback only as often as the eye can use. */
export function useGlance<Value>(read: () => Value): Value {
  const playing = usePage().sandbox.search.playback.playing.value;
  const glances = useSignal(0);
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => glances.value++, MILLISECONDS_BETWEEN_GLANCES);
    return () => clearInterval(timer);
  }, [playing]);
  void glances.value;
  return playing ? untracked(read) : read();
}
