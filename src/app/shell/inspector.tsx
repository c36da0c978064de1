import type { JSX } from "preact";
import { Board } from "../../board/board.ts";
import { Item } from "../../board/item.ts";
import { NO_NODE } from "../../core/map.ts";
import { mapOf } from "../../scene/scene.ts";
import { usePage } from "../controls/page.ts";
import { nodeCountOf } from "../kinds/geometry.ts";
import { reachedAt } from "../search/recording.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { recordingOn } from "../state/search.ts";
import { formatCost, formatNumber, nameOf } from "../state/wording.ts";

type Fact = readonly [name: string, value: string];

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

function factsOf({ scene: { world }, search }: Sandbox, node: number | null): Fact[] {
  if (node === null || node >= nodeCountOf(world)) return [];
  const [answer, side] = [search.current.value, search.pointedSide.value];
  const recording = answer && (side === null ? search.chosen.value : recordingOn(answer, side));
  const reached = recording ? reachedAt(recording, node, search.playback.momentOf(recording).events) : null;
  const map = mapOf(world);
  const searched = (distance: number, estimate: number | null, parent = "none"): Fact[] => {
    const aim: Fact[] = estimate === null ? [] : [["Estimate", formatCost(world, estimate)]];
    return recording ? [["Distance", formatCost(world, distance)], ...aim, ["Parent", parent]] : [];
  };
  if (!(map instanceof Board)) {
    const { distance = Infinity, estimate = null, parent = NO_NODE } = reached ?? {};
    return [["Node", nameOf(world, node)], ...searched(distance, estimate, map.nameOf(parent))];
  }
  const { position, cost, distance, estimate, parent } = new Item(map, node, reached);
  return [
    ["Cell", `${position.x},${position.y}`],
    ["Cost", cost === Infinity ? "wall" : formatNumber(cost)],
    ...searched(distance, estimate, parent ? `${parent.x},${parent.y}` : undefined),
  ];
}
