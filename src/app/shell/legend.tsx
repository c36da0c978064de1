import type { JSX } from "preact";
import { usePage } from "../controls/page.ts";
import { kindOf } from "../kinds/geometry.ts";
import { STYLES } from "../search/algorithm-styles.ts";
import { algorithmsOf } from "../search/solve.ts";
import { COLOURS, SURFACES } from "../view/palette.ts";
import { thinningOf } from "../view/search-strokes.ts";

interface Entry {
  readonly label: string;
  readonly colours: readonly string[];
  readonly shape?: "ramp" | "line" | "disc" | "diamond";
  readonly shown?: boolean;
}

export function Legend(): JSX.Element {
  const { scene, theme, search } = usePage().sandbox;
  const { world } = scene;
  const isBoard = world.kind === "board";
  const styles = algorithmsOf(scene).map((id) => STYLES[id]);
  const inRounds = styles.every(({ method }) => method === "rounds");
  const nothingIsFinal = search.answer.value?.recordings[0].outcome.status === "negative-cycle";
  const blue = inRounds ? (nothingIsFinal ? "Reached" : "Final") : "Settled";
  const entries: Entry[] = [
    { label: "Start", colours: [COLOURS.start], shape: "disc" },
    { label: "End", colours: [COLOURS.end], shape: "diamond", shown: !scene.toEveryNode },
    { label: "Cheap to costly", colours: COLOURS.terrain, shape: "ramp", shown: isBoard },
    { label: "Wall", colours: [COLOURS.wall], shown: isBoard },
    { label: "Too tight", colours: [COLOURS.margin], shown: isBoard && !!world.robot?.radius },
    { label: "Closed", colours: [COLOURS.warning], shape: "line", shown: kindOf(world) === "streets" },
    { label: `${blue}, near to far`, colours: COLOURS.settled, shape: "ramp" },
    { label: "From the end", colours: COLOURS.backward, shown: styles.some(({ twoWay }) => twoWay) },
    {
      label: inRounds ? "Will fall again" : "Frontier",
      colours: [isBoard ? COLOURS.frontier : SURFACES[theme.value].frontier],
    },
    { label: "Shortcut", colours: [COLOURS.rival], shape: "line", shown: styles.some(({ shortcuts }) => shortcuts) },
    { label: "Route", colours: [COLOURS.route], shape: "line" },
    {
      label: "True route",
      colours: [COLOURS.rival],
      shape: "line",
      shown: search.answer.value?.truth?.status === "found",
    },
  ];
  return (
    <div class="legend">
      <ul aria-label="Legend">
        {entries
          .filter(({ shown = true }) => shown)
          .map(({ label, colours, shape }) => (
            <li key={label}>
              <i class={shape} style={{ background: `linear-gradient(90deg, ${[colours[0], ...colours]})` }} />
              {label}
            </li>
          ))}
      </ul>
      {thinningOf(world) > 1 && <p>Too large to draw whole: one edge in {thinningOf(world)} is shown.</p>}
      {world.kind === "graph" && world.streets?.source === "openstreetmap" && (
        <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
          © OpenStreetMap contributors
        </a>
      )}
    </div>
  );
}
