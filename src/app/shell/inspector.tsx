import type { JSX } from "preact";
import { NO_NODE } from "../../core/map.ts";
import { mapOf } from "../../scene/scene.ts";
import { usePage } from "../controls/page.ts";
import type { Fact } from "../kinds/kind.ts";
import { reachedAt, standInFor } from "../search/recording.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { recordingOn } from "../state/search.ts";
import { formatCost, labelOf } from "../state/wording.ts";

/** Shows the cell or node that is pointed at, and speaks the one under the keyboard's cursor. */
export function Inspector(): JSX.Element {
  const { sandbox } = usePage();
  const { scene, pointed, cursor, search } = sandbox;
  const node = cursor.value;
  const roles = [node === scene.start && "the start", node === scene.end && "the end"].filter(Boolean);
  const spoken = search.playback.playing.value ? [] : factsOf(sandbox, node).map((fact) => fact.join(" "));
  return (
    <>
      <dl class="inspector figures">
        {factsOf(sandbox, pointed.value).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="spoken" aria-live="polite" aria-atomic="true">
        {spoken.length > 0 && [...spoken, ...roles].join(", ")}
      </p>
    </>
  );
}

function factsOf({ scene: { world }, kind, search }: Sandbox, node: number | null): Fact[] {
  const map = mapOf(world);
  if (node === null || node >= map.nodeCount) return [];
  const [answer, side] = [search.current.value, search.pointedSide.value];
  const recording = answer && (side === null ? search.chosen.value : recordingOn(answer, side));
  const own: Fact[] = [[kind.words.node, labelOf(world, node)], ...(kind.factsOf?.(node) ?? [])];
  if (!recording) return own;
  const reached = reachedAt(recording, standInFor(recording, node), search.playback.momentOf(recording).events);
  if (kind.timeAt) return [...own, ["Reached", reached ? kind.timeAt(reached.distance) : "not yet"]];
  const { distance = Infinity, estimate = null, parent = NO_NODE } = reached ?? {};
  const aim: Fact[] = estimate === null ? [] : [["Estimate", formatCost(world, estimate)]];
  const from = parent === NO_NODE ? "none" : labelOf(world, parent);
  return [...own, ["Distance", formatCost(world, distance)], ...aim, ["Parent", from]];
}
