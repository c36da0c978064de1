import type { JSX } from "preact";
import { traitsOf } from "../../scene/scene.ts";
import { usePage } from "../controls/page.ts";
import type { LegendEntry } from "../kinds/kind.ts";
import { STYLES } from "../search/algorithm-styles.ts";
import { COLOURS, SURFACES } from "../view/palette.ts";

export function Legend(): JSX.Element {
  const { scene, kind, theme, search, activity, sides } = usePage().sandbox;
  const { credit } = traitsOf(scene.world);
  const styles = sides.value.map(({ algorithm }) => STYLES[algorithm ?? "dijkstra"]);
  const inRounds = styles.every(({ method }) => method === "rounds");
  const nothingIsFinal = search.answer.value?.recordings[0].outcome.status === "negative-cycle";
  const blue = inRounds ? (nothingIsFinal ? "Reached" : "Final") : "Settled";
  const entries: LegendEntry[] = [
    { label: "Start", colours: [COLOURS.start], shape: "disc" },
    { label: "End", colours: [COLOURS.end], shape: "diamond", shown: !scene.toEveryNode },
    ...kind.legend,
    { label: `${blue}, near to far`, colours: COLOURS.settled, shape: "ramp" },
    { label: "From the end", colours: COLOURS.backward, shown: styles.some(({ twoWay }) => twoWay) },
    {
      label: inRounds ? "Will fall again" : "Frontier",
      colours: [kind.opaque ? COLOURS.frontier : SURFACES[theme.value].frontier],
    },
    { label: "Shortcut", colours: [COLOURS.rival], shape: "line", shown: styles.some(({ shortcuts }) => shortcuts) },
    {
      label: "Landmark",
      colours: [COLOURS.rival],
      shape: "triangle",
      shown: !!search.answer.value?.recordings.some(({ landmarks }) => landmarks),
    },
    { label: "Route", colours: [COLOURS.route], shape: "line" },
    { label: "Smoothed", colours: [COLOURS.smoothed], shape: "line", shown: !!scene.options.smooth },
    {
      label: "True route",
      colours: [COLOURS.rival],
      shape: "line",
      shown: search.answer.value?.truth?.status === "found",
    },
  ];
  const own = activity.value.legend;
  return (
    <div class="legend">
      <ul aria-label="Legend">
        {(own ? [...own, ...kind.legend] : entries)
          .filter(({ shown = true }) => shown)
          .map(({ label, colours, shape }) => (
            <li key={label}>
              <i class={shape} style={{ background: `linear-gradient(90deg, ${[colours[0], ...colours]})` }} />
              {label}
            </li>
          ))}
      </ul>
      {kind.thinning > 1 && <p>Too large to draw whole: one edge in {kind.thinning} is shown.</p>}
      {credit && (
        <a href={credit.url} target="_blank" rel="noreferrer">
          {credit.text}
        </a>
      )}
    </div>
  );
}
