import type { JSX } from "preact";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { withRadius } from "../../../scene/board/robot.ts";
import { NumberField, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { byDevice } from "../../state/device.ts";
import type { Sandbox } from "../../state/sandbox.ts";

const RADIUS_METRES = { min: 0, max: 1000, step: "any" } as const;

export function RobotSettings({ layers }: { readonly layers: BoardLayers }): JSX.Element | null {
  const { sandbox } = usePage();
  if (!layers.robot) return null;
  const onChange = (metres: number): void => setRadius(sandbox, layers, metres);
  return (
    <Section title="Robot">
      <NumberField label="Radius in metres" {...RADIUS_METRES} value={layers.robot.radius} onChange={onChange} />
    </Section>
  );
}

/** Thickens a robot map's walls. A marker that they come to cover is cleared. */
export function setRadius(sandbox: Sandbox, layers: BoardLayers, metres: number): void {
  const { scene } = sandbox;
  const world = withRadius(layers, metres);
  const covered = (["start", "end"] as const).filter((marker) => scene[marker] !== null && world.walls[scene[marker]]);
  sandbox.edit({ world, ...Object.fromEntries(covered.map((marker) => [marker, null])) });
  if (covered.length === 0) return;
  const text = `The robot no longer fits at the ${covered.join(" or the ")}. ${byDevice("Click", "Tap")} to place ${covered[1] ? "them" : "it"} again.`;
  sandbox.notices.show({ tone: "warning", text });
}
