import type { JSX } from "preact";
import type { Land } from "../../../board/heights/land.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { Section, Select, Slider, Switch } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import type { Gesture } from "../../state/undo-stack.ts";

/** In percent. */
const FIRST_LIMIT = 30;
const COSTS = [
  { value: "time", label: "Time on foot" },
  { value: "distance", label: "Distance along the ground" },
] as const;

export function HeightSettings({ layers, land }: { readonly layers: BoardLayers; readonly land: Land }): JSX.Element {
  const { sandbox } = usePage();
  const { cost, maxSlope } = land;
  const set = (changes: Partial<Land>, gesture?: Gesture): void =>
    sandbox.editWorld({ ...layers, land: { ...land, ...changes } }, gesture);
  return (
    <Section title="Walking">
      <Select label="Cost" value={cost} options={COSTS} onChange={(cost) => set({ cost })} />
      <Switch
        label="Avoid steep slopes"
        checked={maxSlope !== undefined}
        onChange={(isLimited) => set({ maxSlope: isLimited ? FIRST_LIMIT : undefined })}
      />
      {maxSlope !== undefined && (
        <Slider
          label="Steepest slope, in percent"
          min={0}
          max={Math.max(100, maxSlope)}
          value={maxSlope}
          onInput={(maxSlope, gesture) => set({ maxSlope }, gesture)}
        />
      )}
    </Section>
  );
}
