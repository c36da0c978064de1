import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { Button, IconButton, Select } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import { hasEndpoints } from "../search/solve.ts";
import type { Clock } from "../state/activity.ts";
import { byDevice } from "../state/device.ts";

const SPEEDS = [
  { value: "reading", label: "Reading" },
  { value: "0.05", label: "0.05×" },
  { value: "0.25", label: "0.25×" },
  { value: "0.5", label: "0.5×" },
  { value: "1", label: "1×" },
  { value: "2", label: "2×" },
  { value: "4", label: "4×" },
];

export function Transport(): JSX.Element {
  const { sandbox } = usePage();
  const { playback, answer } = sandbox.search;
  const activity = sandbox.activity.value;
  if (activity.clock) return <ClockControls clock={activity.clock} />;
  const playing = playback.playing.value;
  const shown = answer.value !== null;
  const canBegin = hasEndpoints(sandbox.scene) && !activity.ownsScene;
  return (
    <div class="transport card row">
      <Button
        label="Solve"
        class="primary"
        title={byDevice("Solve (Space)", "Solve")}
        disabled={activity.canSolve?.() === false}
        onClick={() => (playing ? sandbox.solve() : activity.space())}
      />
      <IconButton label="Step back" shortcut="," icon={StepBack} disabled={!shown} onClick={() => sandbox.step(-1)} />
      <IconButton
        label={playing ? "Pause" : "Play"}
        icon={playing ? Pause : Play}
        disabled={!shown && !canBegin}
        onClick={() => (playing ? playback.pause() : shown ? playback.play() : sandbox.solve())}
      />
      <IconButton
        label="Step forward"
        shortcut="."
        icon={StepForward}
        disabled={!shown && !canBegin}
        onClick={() => sandbox.step(1)}
      />
      <Scrubber />
      <Select
        label="Speed"
        value={String(playback.speed.value)}
        options={SPEEDS}
        onChange={(speed) => (playback.speed.value = speed === "reading" ? speed : Number(speed))}
      />
      <Button label="Reset" icon={RotateCcw} title="Reset (R)" onClick={() => activity.reset()} />
    </div>
  );
}

function ClockControls({ clock }: { readonly clock: Clock }): JSX.Element {
  const activity = usePage().sandbox.activity.value;
  const label = clock.playing.value ? "Pause" : "Play";
  return (
    <div class="transport card row" data-clock>
      <Button
        label={label}
        class="primary"
        title={byDevice(`${label} (Space)`, label)}
        onClick={() => activity.space()}
      />
      <IconButton label="Step forward" shortcut="." icon={StepForward} onClick={() => clock.step()} />
      <Select
        label="Speed"
        value={String(clock.speed.value)}
        options={SPEEDS.slice(1)}
        onChange={(speed) => (clock.speed.value = Number(speed))}
      />
      <Button label="Reset" icon={RotateCcw} title="Reset (R)" onClick={() => activity.reset()} />
    </div>
  );
}

function Scrubber(): JSX.Element {
  const { playback } = usePage().sandbox.search;
  const [timeline, time] = [playback.timeline.value, playback.time.value ?? 0];
  // On a clock a notch is a minute.
  const [step, length] = timeline
    ? [playback.finished.value ? Math.ceil(time / 60) : Math.floor(time / 60), Math.ceil(timeline.span / 60)]
    : [playback.step.value, playback.length.value];
  const seek = (to: number): void => playback.seek(timeline ? (to < length ? timeline.headAt(60 * to) : Infinity) : to);
  return (
    <input
      type="range"
      aria-label="Playhead"
      aria-valuetext={timeline?.label(time) ?? `Step ${step} of ${length}`}
      max={length || 1}
      value={step}
      disabled={length === 0}
      style={{ "--filled": `${(100 * step) / (length || 1)}%` }}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
    />
  );
}
