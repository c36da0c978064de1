import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { usePage } from "../../controls/page.ts";
import { TableHead, TableRow } from "../../controls/tables.tsx";
import { STYLES } from "../../search/algorithm-styles.ts";
import { recordingOn } from "../../state/search.ts";
import type { Side } from "../../state/sides.ts";
import { conclusionOf } from "./conclusion.ts";
import { SCORE_COLUMNS, scoresAt } from "./scores.ts";
import "./comparison.css";
import { useThrottled } from "../../controls/use-throttled.ts";

export function Comparison(): JSX.Element {
  const { sides, search } = usePage().sandbox;
  const { playback } = search;
  const answer = search.answer.value?.scene.compareWith ? search.answer.value : null;
  const rows = useThrottled(() =>
    [0, 1].map((side) => {
      const recording = answer && recordingOn(answer, side);
      return recording && scoresAt(answer.scene.world, recording, playback.momentOf(recording));
    }),
  );
  const conclusion = useComputed(() => {
    const { scene: solved, recordings: [one, other] = [] } = search.answer.value ?? {};
    return solved && other && playback.finished.value ? conclusionOf(solved.world, [one, other]) : null;
  }).value;
  const pending = sides.value.some(({ refusal }) => refusal)
    ? "There is nothing to conclude until both can run on this map."
    : "One map, one clock: the conclusion comes when both searches have ended.";
  return (
    <div class={answer && !search.current.value ? "comparison card outdated" : "comparison card"}>
      <table aria-label="Comparison">
        <TableHead columns={["", ...SCORE_COLUMNS]} />
        <tbody>
          {sides.value.map((search, side) => (
            <TableRow
              key={side}
              heading={titleOf(search)}
              cells={SCORE_COLUMNS.map((column) => rows[side]?.[column] ?? "–")}
            />
          ))}
        </tbody>
      </table>
      <p aria-live="polite" class={conclusion ? "conclusion" : "quiet"}>
        {conclusion ?? pending}
      </p>
    </div>
  );
}

function titleOf({ name, algorithm }: Side): string {
  const initials = algorithm && STYLES[algorithm].initials;
  return name + (initials ? ` (${initials})` : "");
}
