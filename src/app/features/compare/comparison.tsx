import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import type { AlgorithmId } from "../../../algorithms/options.ts";
import { usePage } from "../../controls/page.ts";
import { TableHead, TableRow } from "../../controls/tables.tsx";
import { STYLES } from "../../search/algorithm-styles.ts";
import { algorithmsOf, refusalFor } from "../../search/solve.ts";
import { recordingOn } from "../../state/search.ts";
import { conclusionOf } from "./conclusion.ts";
import { SCORE_COLUMNS, scoresAt } from "./scores.ts";
import "./comparison.css";
import { useThrottled } from "../../controls/use-throttled.ts";

export function Comparison(): JSX.Element {
  const { scene, search } = usePage().sandbox;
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
  const algorithms = algorithmsOf(answer?.scene ?? scene);
  const pending = algorithms.some((id) => refusalFor(scene, id))
    ? "There is nothing to conclude until both can run on this map."
    : "One map, one clock: the conclusion comes when both searches have ended.";
  return (
    <div class={answer && !search.current.value ? "comparison card outdated" : "comparison card"}>
      <table aria-label="Comparison">
        <TableHead columns={["", ...SCORE_COLUMNS]} />
        <tbody>
          {algorithms.map((id, side) => (
            <TableRow
              key={side}
              heading={titleOf(id)}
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

function titleOf(id: AlgorithmId): string {
  const { initials } = STYLES[id];
  return ALGORITHMS[id].name + (initials ? ` (${initials})` : "");
}
