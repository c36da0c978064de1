import { ArrowLeftRight } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { measured } from "../../../core/measures.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { withMinusSign } from "../../state/wording.ts";
import { type Walk, walkAlong } from "./walk.ts";
import "./profile.css";

/** The chart's own units, across and down. */
const SIZE = 1000;
const MOST_POINTS = 1000;

/** The route from the side. It keeps its room while there is none, so that the map never moves under the pointer. */
export function Profile(): JSX.Element | null {
  const { sandbox } = usePage();
  const { search, scene } = sandbox;
  const world = search.answer.value?.scene.world;
  const outcome = search.playback.finished.value ? search.chosen.value?.outcome : undefined;
  const path = outcome?.status === "found" && world && traitsOf(world).heightOf ? outcome.path : undefined;
  const walk = useMemo(() => world && path && walkAlong(world, path), [world, path]);
  if (!path || !walk) {
    return (
      <section class="profile card" aria-label="Profile of the route">
        <p class="quiet">The route’s profile comes here, with its climb and its time on foot.</p>
      </section>
    );
  }
  const figures = {
    Time: measured(walk.time, "s"),
    Climb: metres(walk.climb),
    Steepest: `${Math.round(walk.steepest)}%`,
    Length: measured(walk.length, "m"),
    Descent: metres(walk.descent),
    "Back this way": measured(walk.timeBack, "s"),
  };
  return (
    <section class={search.current.value ? "profile card" : "profile card outdated"} aria-label="Profile of the route">
      <Chart {...{ walk, path }} />
      <dl>
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <IconButton
        label="Swap the start and the end"
        icon={ArrowLeftRight}
        onClick={() => sandbox.edit({ start: scene.end, end: scene.start })}
      />
    </section>
  );
}

/** Pointing at it rings that cell on the map, and pointing at a cell of the route marks it here. */
function Chart({ walk, path }: { readonly walk: Walk; readonly path: Int32Array }): JSX.Element {
  const { pointed } = usePage().sandbox;
  const { along, levels, lowest, highest } = walk;
  const last = path.length - 1;
  const xOf = (step: number): number => along[step] / (along[last] || 1);
  const yOf = (step: number): number => 0.9 - (0.8 * (levels[step] - lowest)) / (highest - lowest || 1);
  const count = Math.min(last, MOST_POINTS);
  const line = Array.from({ length: count + 1 }, (_, point) => Math.round((point * last) / (count || 1)))
    .map((step) => `${(SIZE * xOf(step)).toFixed(1)},${(SIZE * yOf(step)).toFixed(1)}`)
    .join(" ");
  const step = path.indexOf(pointed.value ?? -1);
  const point = ({ clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    pointed.value = path.at(along.findIndex((far) => far >= (along[last] * (clientX - left)) / width)) ?? null;
  };
  return (
    <figure>
      <figcaption>
        <span>{metres(highest)}</span>
        <span>{metres(lowest)}</span>
      </figcaption>
      <div class="plot" onPointerMove={point} onPointerLeave={() => (pointed.value = null)}>
        <svg
          viewBox={`0 0 ${SIZE} ${SIZE}`}
          preserveAspectRatio="none"
          role="img"
          aria-label={`From ${metres(levels[0])} to ${metres(levels[last])}`}
        >
          <path d={`M0 ${0.1 * SIZE}H${SIZE}M0 ${0.9 * SIZE}H${SIZE}`} />
          <polygon points={`0,${SIZE} ${line} ${SIZE * xOf(last)},${SIZE}`} />
          <polyline points={line} />
        </svg>
        {step >= 0 && (
          <b
            data-side={xOf(step) > 0.5 ? "left" : "right"}
            style={{ left: `${100 * xOf(step)}%`, "--level": `${100 * yOf(step)}%` }}
          >
            <span>{`${metres(levels[step])} at ${measured(along[step], "m")}`}</span>
          </b>
        )}
      </div>
    </figure>
  );
}

function metres(value: number): string {
  return `${withMinusSign(String(Math.abs(value) < 10 ? Number(value.toFixed(1)) : Math.round(value)))} m`;
}
