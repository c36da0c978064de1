import { Orbit, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import type { Portal } from "../../../board/portals.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { withPortal, withPortals } from "../../../scene/board/portals.ts";
import { mapOf } from "../../../scene/scene.ts";
import { Button, IconButton, NumberField, Section, Switch } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import "./unit-settings.css";

const LARGEST_UNIT = 32;
const PORTAL_COST = { min: 0, max: 1e9, step: "any" } as const;
const MOST_PORTALS_LISTED = 20;

/** What a game would ask of the board: a larger unit, straight lines and portals. */
export function UnitSettings({ layers }: { readonly layers: BoardLayers }): JSX.Element {
  const { sandbox } = usePage();
  const { options } = sandbox.scene;
  const { portals = [] } = layers;
  const addPortal = (): void => {
    sandbox.chooseTool("portal");
    // On a narrow screen the map lies above the settings.
    scrollTo(0, 0);
  };
  const takesPortals = sandbox.activity.value.id === "explore";
  return (
    <Section title="Unit and portals">
      <UnitSize layers={layers} />
      <Switch
        label="Smooth the route"
        checked={!!options.smooth}
        onChange={(smooth) => sandbox.edit({ options: { ...options, smooth } })}
      />
      {portals.length > MOST_PORTALS_LISTED && (
        <p class="quiet">
          The newest {MOST_PORTALS_LISTED} of {portals.length} portals:
        </p>
      )}
      {portals.slice(-MOST_PORTALS_LISTED).map((portal) => (
        <PortalRow key={`${portal.from} ${portal.to}`} {...{ layers, portal }} />
      ))}
      {takesPortals && <Button label="Add a portal" icon={Orbit} onClick={addPortal} />}
    </Section>
  );
}

export function UnitSize({ layers }: { readonly layers: BoardLayers }): JSX.Element {
  const { sandbox } = usePage();
  const { options } = sandbox.scene;
  const { size = 1 } = options;
  return (
    <NumberField
      label="Unit size in cells"
      min={1}
      max={Math.min(layers.width, layers.height, Math.max(size, LARGEST_UNIT))}
      value={size}
      onChange={(size) => sandbox.edit({ options: { ...options, size } })}
    />
  );
}

function PortalRow({ layers, portal }: { readonly layers: BoardLayers; readonly portal: Portal }): JSX.Element {
  const { sandbox } = usePage();
  const board = mapOf(layers);
  const name = `${board.nameOf(portal.from)} → ${board.nameOf(portal.to)}`;
  const others = layers.portals?.filter((other) => other !== portal) ?? [];
  return (
    <div class="row portal">
      <NumberField
        label={`Cost of portal ${name}`}
        {...PORTAL_COST}
        value={portal.cost}
        onChange={(cost) => sandbox.editWorld(withPortal(layers, { ...portal, cost }))}
      />
      <IconButton
        label={`Remove portal ${name}`}
        icon={Trash2}
        onClick={() => sandbox.editWorld(withPortals(layers, others))}
      />
    </div>
  );
}
