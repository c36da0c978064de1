import type { JSX } from "preact";
import { ALGORITHMS, descriptionOf } from "../../algorithms/catalogue.ts";
import { QUEUE_IDS } from "../../algorithms/options.ts";
import { QUEUE_DESCRIPTIONS } from "../../algorithms/queues/descriptions.ts";
import { HEURISTIC_IDS } from "../../core/estimate.ts";
import type { Moves } from "../../core/map.ts";
import { type Scene, traitsOf } from "../../scene/scene.ts";
import { NumberField, Section, Select, Switch } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import { algorithmsOf, refusalFor } from "../search/solve.ts";

const MOVES = [
  { moves: 4, label: "Four" },
  { moves: 6, label: "Six, on hexagons" },
  { moves: 8, label: "Eight, with diagonals" },
] as const;

export function SearchSettings(): JSX.Element {
  const { sandbox } = usePage();
  const { scene, contours } = sandbox;
  const { world, options } = scene;
  const { moves, withMoves, refusalOfMoves, lists } = traitsOf(world);
  const uses = new Set(algorithmsOf(scene).flatMap((id) => ALGORITHMS[id].uses));
  const set = (changes: Partial<Scene["options"]>): void => sandbox.edit({ options: { ...options, ...changes } });
  /** Only a refusal that this very choice brings about. */
  const refusalWith = (option: "queue" | "heuristic", value: string): string | undefined =>
    algorithmsOf(scene)
      .map((id) => refusalFor({ ...scene, options: { ...options, [option]: value } }, id))
      .find((refusal) => refusal && option in refusal.facts)?.text;
  return (
    <Section title="Search">
      <p class="quiet">{descriptionOf(options.algorithm).summary}</p>
      {withMoves && (
        <Select
          label="Moves"
          value={String(moves)}
          options={MOVES.map(({ moves, label }) => ({ value: String(moves), label, refusal: refusalOfMoves?.(moves) }))}
          onChange={(chosen) => sandbox.editWorld(withMoves(Number(chosen) as Moves))}
        />
      )}
      {uses.has("queue") && (
        <Select
          label="Queue"
          value={options.queue}
          options={QUEUE_IDS.map((id) => ({
            value: id,
            label: QUEUE_DESCRIPTIONS[id].name,
            refusal: refusalWith("queue", id),
          }))}
          onChange={(queue) => set({ queue })}
        />
      )}
      {uses.has("heuristic") && (
        <div class="row">
          <Select
            label="Estimate"
            value={options.heuristic}
            options={HEURISTIC_IDS.map((id) => ({
              value: id,
              label: id === "auto" && lists?.estimates ? "As given" : id[0].toUpperCase() + id.slice(1),
              refusal: refusalWith("heuristic", id),
            }))}
            onChange={(heuristic) => set({ heuristic })}
          />
          {uses.has("weight") && (
            <NumberField
              label="Estimate weight"
              min={0}
              max={100}
              step="any"
              value={options.weight}
              onChange={(weight) => set({ weight })}
            />
          )}
        </div>
      )}
      {moves === 8 && (
        <Switch label="Cut corners" checked={options.cutCorners} onChange={(cutCorners) => set({ cutCorners })} />
      )}
      <Switch
        label="To every node"
        checked={scene.toEveryNode}
        onChange={(toEveryNode) => sandbox.edit({ toEveryNode })}
      />
      <Switch label="Contours of equal distance" checked={contours.value} onChange={(on) => (contours.value = on)} />
    </Section>
  );
}
