import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { DAY, durationOf, secondsOf } from "../../../timetable/clock.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { clamp } from "../../state/plane.ts";
import type { Gesture } from "../../state/undo-stack.ts";
import { type Profile, useProfile } from "./use-profile.ts";
import { minuteOf } from "./words.ts";
import "./departure.css";

const HOUR = 3600;
/** The plot shows this much of the day, in minutes. */
const WINDOW = 120;
const LAST_MINUTE = DAY - 60;

/** The time of departure, as a slider whose track is a plot of how long the journey takes from each minute. */
export function Departure({ world }: { readonly world: TimetableColumns }): JSX.Element {
  const { sandbox } = usePage();
  const { depart } = world;
  const id = useId();
  const gesture = useRef<Gesture>({});
  const window = useRef(windowAround(depart));
  if (depart < window.current || depart > window.current + 60 * WINDOW) window.current = windowAround(depart);
  const first = window.current;
  const { profile, isOutdated } = useProfile(world, first, WINDOW);
  const set = (seconds: number, gesture?: Gesture): void => {
    const chosen = clamp(seconds, 0, LAST_MINUTE);
    if (chosen >= 0 && chosen !== depart) sandbox.editWorld({ ...world, depart: chosen }, gesture);
  };
  const shift = (by: number): void => {
    window.current = clamp(first + by, 0, DAY - 60 * WINDOW);
    set(depart + by);
  };
  const endGesture = (): void => {
    gesture.current = {};
  };
  const minute = Math.floor((depart - first) / 60);
  const taken = profile?.seconds[minute];
  const outcome = taken === undefined ? "" : taken < Infinity ? roughly(taken) : "no journey";
  return (
    <div class="departure card">
      <div class="field">
        <label for={id}>Leave at</label>
        <input
          id={id}
          type="time"
          required
          value={minuteOf(depart)}
          onChange={({ currentTarget }) => set(secondsOf(currentTarget.value), gesture.current)}
          onBlur={({ currentTarget }) => {
            currentTarget.value = minuteOf(depart);
            endGesture();
          }}
        />
      </div>
      <IconButton label="An hour earlier" icon={ChevronLeft} disabled={depart === 0} onClick={() => shift(-HOUR)} />
      <div class="journey-times" style={{ "--at": minute / WINDOW }}>
        {profile ? (
          <Plot {...{ profile, minute, outcome, isOutdated }} />
        ) : (
          <p class="quiet">Journey time by departure, once both stops are chosen</p>
        )}
        <ol aria-hidden="true">
          {[0, 1, 2, 3, 4].map((quarter) => (
            <li key={quarter}>{minuteOf(first + quarter * 15 * WINDOW)}</li>
          ))}
        </ol>
        <input
          type="range"
          aria-label="Departure time"
          aria-valuetext={outcome ? `${minuteOf(depart)}, ${outcome}` : minuteOf(depart)}
          max={WINDOW}
          value={minute}
          onInput={({ currentTarget }) => set(first + 60 * currentTarget.valueAsNumber, gesture.current)}
          onChange={endGesture}
        />
      </div>
      <IconButton
        label="An hour later"
        icon={ChevronRight}
        disabled={depart >= LAST_MINUTE}
        onClick={() => shift(HOUR)}
      />
    </div>
  );
}

interface PlotProps {
  readonly profile: Profile;
  readonly minute: number;
  readonly outcome: string;
  readonly isOutdated: boolean;
}

/** The time falls by a minute with each minute of waiting saved, and leaps as a connection is missed. */
function Plot({ profile: { seconds }, minute, outcome, isOutdated }: PlotProps): JSX.Element {
  const finite = seconds.filter(Number.isFinite);
  const [least, most] = [Math.min(...finite), Math.max(...finite)];
  const heightOf = (taken: number): number =>
    taken < Infinity ? 12 + (73 * (taken - least)) / (most - least || 1) : 0;
  const points = seconds.map((taken, at) => `${at},${100 - heightOf(taken)}`).join(" ");
  const range =
    finite.length === 0
      ? "No journey"
      : `Journey time: ${roughly(least)}${roughly(most) === roughly(least) ? "" : ` to ${roughly(most)}`}`;
  return (
    <div class={isOutdated ? "plot outdated" : "plot"}>
      <svg role="img" aria-label={range} viewBox={`0 0 ${WINDOW} 100`} preserveAspectRatio="none">
        <polygon points={`0,100 ${points} ${WINDOW},100`} />
        <polyline points={points} />
      </svg>
      <small aria-hidden="true" data-side={minute < WINDOW / 2 ? "right" : "left"}>
        {range}
      </small>
      <i />
      <b aria-hidden="true">{outcome}</b>
    </div>
  );
}

function roughly(seconds: number): string {
  return durationOf(60 * Math.floor(seconds / 60));
}

function windowAround(depart: number): number {
  return clamp((HOUR / 2) * Math.round((2 * depart) / HOUR) - 30 * WINDOW, 0, DAY - 60 * WINDOW);
}
