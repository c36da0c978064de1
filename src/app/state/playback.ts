import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { lineOf, type Recording } from "../search/recording.ts";

const SEARCH_SECONDS = 3;
const TIMED_SEARCH_SECONDS = 8;
const TRACE_SECONDS = 1;
const UNPACK_SECONDS = 2;
const SLOWEST_STEPS_A_SECOND = 4;
const READING_STEPS_A_SECOND = 0.8;

/** A factor on the usual pace, or slow enough to read each step's sentence. */
export type Speed = number | "reading";

/** Where one recording stands at the playhead. */
export interface Moment {
  /** How many events have happened. */
  readonly events: number;
  /** How much of the route has been traced back from the end, from 0 to 1. */
  readonly traced: number;
}

/** Ties the events of a search to a time of day. A place on the playhead that is not whole lies between two events. */
export interface Timeline {
  /** The seconds from the first event to the last. */
  readonly span: number;
  timeAt(head: number): number;
  headAt(time: number): number;
  /** "08:12". */
  label(time: number): string;
}

interface Act {
  readonly steps: number;
  readonly seconds: number;
}

/** One clock for all the recordings on show. It plays three acts: the search, unpacking shortcuts, and the route. */
export class Playback {
  readonly playing = signal(false);
  readonly speed = signal<Speed>(1);
  readonly length: ReadonlySignal<number> = computed(() => this.acts.value.reduce((sum, act) => sum + act.steps, 0));
  readonly step: ReadonlySignal<number> = computed(() => Math.min(Math.floor(this.head.value), this.length.value));
  readonly finished: ReadonlySignal<boolean> = computed(() => this.head.value === Infinity);
  /** Null unless there is a timeline. */
  readonly time: ReadonlySignal<number | null> = computed(() => this.timeline.value?.timeAt(this.head.value) ?? null);
  /** Infinity is the end of whatever is recorded, so a result solved live appears finished. */
  private readonly head = signal(Infinity);
  private readonly acts: ReadonlySignal<readonly Act[]>;

  /** With a timeline, the search plays at an even pace of time, which slows only where events crowd. */
  constructor(
    recordings: ReadonlySignal<readonly Recording[]>,
    readonly timeline: ReadonlySignal<Timeline | null> = signal(null),
  ) {
    this.acts = computed(() => {
      const longest = (stepsOf: (recording: Recording) => number): number =>
        Math.max(0, ...recordings.value.map(stepsOf));
      return [
        { steps: longest((recording) => recording.searchEvents), seconds: SEARCH_SECONDS },
        { steps: longest(unpackingsOf), seconds: UNPACK_SECONDS },
        { steps: longest((recording) => Math.max(0, lineOf(recording).length - 1)), seconds: TRACE_SECONDS },
      ];
    });
  }

  momentOf(recording: Recording): Moment {
    const [search, unpack, trace] = this.acts.value;
    const step = this.step.value;
    const unpacked = Math.min(Math.max(0, step - search.steps), unpackingsOf(recording));
    const traced = Math.max(0, step - search.steps - unpack.steps) / Math.max(1, trace.steps);
    return { events: Math.min(step, recording.searchEvents) + unpacked, traced: this.finished.value ? 1 : traced };
  }

  /** Resumes, or starts again from the end. */
  play(): void {
    batch(() => {
      if (this.finished.value) this.head.value = 0;
      this.playing.value = true;
    });
  }

  pause(): void {
    this.playing.value = false;
  }

  seek(step: number): void {
    batch(() => {
      this.pause();
      // With nothing recorded yet, the step is kept for when there is.
      this.head.value = step >= (this.length.value || Infinity) ? Infinity : Math.max(0, step);
    });
  }

  finish(): void {
    this.seek(Infinity);
  }

  /** Moves the playhead on by the time that has passed. */
  advance(seconds: number): void {
    const head = this.head.value;
    let actEnd = 0;
    for (const act of this.acts.value) {
      actEnd += act.steps;
      if (head >= actEnd) continue;
      const speed = this.speed.value;
      const usual = Math.max(act.steps / act.seconds, SLOWEST_STEPS_A_SECOND);
      const pace = speed === "reading" ? READING_STEPS_A_SECOND : usual * speed;
      const timeline = act === this.acts.value[0] && speed !== "reading" && this.timeline.value;
      const passed = timeline ? (timeline.span * Number(speed) * seconds) / TIMED_SEARCH_SECONDS : 0;
      const byClock = timeline ? Math.max(head, timeline.headAt(timeline.timeAt(head) + passed)) : Infinity;
      this.head.value = Math.min(actEnd, head + pace * seconds, byClock);
      break;
    }
    if (this.head.value >= this.length.value) this.finish();
  }
}

function unpackingsOf({ trace, searchEvents }: Recording): number {
  return trace.kind.length - searchEvents;
}
