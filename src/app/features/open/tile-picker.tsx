import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Surveyed } from "../../../formats/tiles/survey.ts";
import { mapOf, type World } from "../../../scene/scene.ts";
import { Button, Dialog, Select } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { formatNumber } from "../../state/wording.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import { namedBlobs } from "./open-files.ts";
import { openerOf, type Picking } from "./opener.ts";
import type { Reply } from "./reading.ts";
import { TileCard } from "./tile-card.tsx";
import "./tile-picker.css";

const PREVIEW = { width: 640, height: 480 };

/** Asks for a tile map's level and walls, and shows the board that they make. */
export function TilePicker({ picking }: { readonly picking: Picking }): JSX.Element {
  const { sandbox } = usePage();
  const opener = openerOf(sandbox);
  const files = useSignal(picking.files);
  const level = useSignal(picking.options.level ?? picking.survey?.levels?.[0]);
  const walls = useSignal([picking.options.wall ?? []].flat().map(String));
  const reply = useSignal<Reply | undefined>(undefined);
  const options = { ...picking.options, level: level.value, wall: walls.value };

  useEffect(() => {
    opener.read(files.value, options).then((read) => {
      if (read) reply.value = read;
    });
  }, [files.value, level.value, walls.value]);

  const { levels = [], layers = [], tiles = [], tileCount = 0 } = reply.value?.survey ?? picking.survey ?? {};
  const verdict = reply.value?.verdict;
  const toggle = (name: string): void => {
    walls.value = walls.value.includes(name) ? walls.value.filter((other) => other !== name) : [...walls.value, name];
  };
  const cards = (legend: string, entries: readonly Surveyed[]): JSX.Element | false =>
    entries.length > 0 && (
      <fieldset>
        <legend class="eyebrow">{legend}</legend>
        <div class="tile-cards">
          {entries.map((entry, at) => (
            <TileCard key={at} {...{ entry, toggle }} files={files.value} isPicked={walls.value.includes(entry.name)} />
          ))}
        </div>
      </fieldset>
    );
  const add = (added: readonly NamedBlob[]): void => {
    files.value = [...files.value.filter(({ name }) => !added.some((file) => file.name === name)), ...added];
  };

  return (
    <Dialog
      title={levels.length > 1 ? "Pick the level and its walls" : "Pick the walls"}
      onClose={() => (opener.picking.value = null)}
    >
      <div class="tile-picker">
        <div class="stack">
          {levels.length > 1 && (
            <Select
              label="Level"
              value={level.value ?? ""}
              options={levels.map((value) => ({ value, label: value }))}
              onChange={(name) => (level.value = name)}
            />
          )}
          {verdict?.kind === "scene" && <Preview world={verdict.scene.world} />}
          {verdict && "message" in verdict && (
            <p class="callout" data-tone="warning" role="alert">
              {verdict.message}
            </p>
          )}
          <label class="button open">
            Add pictures or other files
            <input type="file" multiple onChange={({ currentTarget }) => add(namedBlobs(currentTarget.files))} />
          </label>
        </div>
        <div class="tile-choices stack">
          <p class="quiet">Pick each layer and tile that nobody may cross.</p>
          {cards("Layers", layers)}
          {cards(
            tileCount > tiles.length ? `The ${tiles.length} commonest of ${formatNumber(tileCount)} tiles` : "Tiles",
            tiles,
          )}
        </div>
      </div>
      <Button
        label="Open the map"
        class="primary"
        disabled={verdict?.kind !== "scene"}
        onClick={() => opener.open(files.value, options, picking.place)}
      />
    </Dialog>
  );
}

function Preview({ world }: { readonly world: World }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { bounds, sketch } = kindOf(world);
  const scale = Math.min(PREVIEW.width / bounds.right, PREVIEW.height / bounds.bottom);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    context.reset();
    context.setTransform(
      scale,
      0,
      0,
      scale,
      (PREVIEW.width - bounds.right * scale) / 2,
      (PREVIEW.height - bounds.bottom * scale) / 2,
    );
    sketch(context, scale);
  }, [world]);
  const { grid } = mapOf(world).networkFor({});
  const walls = useMemo(() => grid?.walls.reduce((count, wall) => count + Number(wall > 0), 0) ?? 0, [world]);
  return (
    <figure>
      <canvas ref={canvas} {...PREVIEW} role="img" aria-label="The board that these walls make" />
      <figcaption class="quiet" aria-live="polite">
        {grid?.width} × {grid?.height}, with {walls === 0 ? "no" : formatNumber(walls)} {walls === 1 ? "wall" : "walls"}
      </figcaption>
    </figure>
  );
}
