import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { NumberField, Section, Switch } from "../../controls/controls.tsx";
import { Slot } from "../../controls/features.tsx";
import { usePage } from "../../controls/page.ts";
import { SeedField } from "../../controls/seed-field.tsx";
import { BUILT_IN_MAPS } from "../../state/built-in-maps.ts";
import { GraphText } from "./edges-box.tsx";

export function GraphSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const { world } = sandbox.scene;
  if (world.kind !== "graph") return null;
  return (
    <>
      <SeededGraphSettings />
      <Section title="Graph">
        <Switch
          label="Directed"
          checked={world.directed}
          onChange={(directed) => sandbox.editWorld({ ...world, directed })}
        />
        <GraphText lists={world} />
        <Slot name="graphSettings" />
      </Section>
    </>
  );
}

/** For a random graph or a generated city. */
export function SeededGraphSettings(): JSX.Element | null {
  const { sandbox, maker } = usePage();
  const { name, world } = sandbox.scene;
  const map = BUILT_IN_MAPS.find((builtIn) => builtIn.name === name);
  const seed = useSignal(1);
  if (!map?.nodes || world.kind !== "graph") return null;
  const { fewest, most } = map.nodes;
  const reseed = (value: number): void => {
    seed.value = value;
    map.open(maker, Math.min(most, Math.max(fewest, world.names.length)), value);
  };
  return (
    <Section title={name}>
      <NumberField
        label="Nodes"
        min={fewest}
        max={most}
        value={world.names.length}
        onChange={(count) => map.open(maker, count, seed.value)}
      />
      <SeedField seed={seed.value} onChange={reseed} />
    </Section>
  );
}
