import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { GraphLists } from "../../../graph/lists.ts";
import { NumberField, Section, Switch } from "../../controls/controls.tsx";
import { Slot } from "../../controls/features.tsx";
import { usePage } from "../../controls/page.ts";
import { SeedField } from "../../controls/seed-field.tsx";
import type { BuiltInMap } from "../../state/new-maps.ts";
import { clamp } from "../../state/plane.ts";
import { EdgesBox } from "./edges-box.tsx";
import { EstimateSettings } from "./estimate-settings.tsx";
import { GRAPH_MAPS } from "./maps.ts";

export function GraphSettings({ lists }: { readonly lists: GraphLists }): JSX.Element {
  const { sandbox } = usePage();
  return (
    <>
      <SeededGraphSettings lists={lists} maps={GRAPH_MAPS} />
      <Section title="Graph">
        <Switch
          label="Directed"
          checked={lists.directed}
          onChange={(directed) => sandbox.editWorld({ ...lists, directed })}
        />
        <EdgesBox lists={lists} />
        <Slot name="graphSettings" />
      </Section>
      <EstimateSettings lists={lists} />
    </>
  );
}

/** For a random graph or a generated city. */
export function SeededGraphSettings({
  lists,
  maps,
}: {
  lists: GraphLists;
  maps: readonly BuiltInMap[];
}): JSX.Element | null {
  const { sandbox } = usePage();
  const { name } = sandbox.scene;
  const map = maps.find((builtIn) => builtIn.name === name);
  const seed = useSignal(1);
  if (!map?.nodes) return null;
  const { fewest, most } = map.nodes;
  const reseed = (value: number): void => {
    seed.value = value;
    map.open(sandbox, clamp(lists.names.length, fewest, most), value);
  };
  return (
    <Section title={name}>
      <NumberField
        label="Nodes"
        min={fewest}
        max={most}
        value={lists.names.length}
        onChange={(count) => map.open(sandbox, count, seed.value)}
      />
      <SeedField seed={seed.value} onChange={reseed} />
    </Section>
  );
}
