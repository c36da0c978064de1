import { computed } from "@preact/signals";
import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import { isSolid, sculpted, withoutRelief, withoutWalls, withWalls } from "../../../scene/board/edits.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { withoutPortalsAt } from "../../../scene/board/portals.ts";
import type { Spot, Stroke, Tool, ToolId } from "../../state/activity.ts";
import type { Loop } from "../../state/explore/loop.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { editingStroke, markerStroke } from "../../state/tools.ts";
import { cellsBetween, cellsUnderBrush } from "./cells.ts";
import { portalTool } from "./portal-tool.ts";

/** What one straight piece of a stroke does to the board. */
type Paint = (layers: BoardLayers, from: Point, to: Point) => BoardLayers;

/** In pixels, so that zooming in gives a finer brush. */
const BRUSH_RADIUS = 32;
const HILL_RADIUS = 64;
/** What the middle of the brush adds to a cost. */
const LIFT = { click: 4, drag: 12 };
/** On heights, each unit of lift raises the middle by this share of the radius. */
const HILL_SLOPE = 0.025;

const hasHeights = cached((sandbox: Sandbox) => computed(() => !!sandbox.kind.cells?.land));

/** The tool for portals is first chosen in the settings, and then stays for as long as there are any. */
const offersPortals = cached((sandbox: Sandbox) =>
  computed(() => sandbox.chosenTool.value === "portal" || !!sandbox.kind.cells?.portals),
);

export function boardTools(sandbox: Sandbox, loop: Loop): Tool[] {
  const radius = hasHeights(sandbox).value ? HILL_RADIUS : BRUSH_RADIUS;
  const cellsAcross = (): number => radius / sandbox.camera.projection.value.scale;
  const underBrush = (layers: BoardLayers, from: Point, to: Point): Map<number, number> =>
    cellsUnderBrush(layers, from, to, cellsAcross());
  /** A hill is round at its top and its foot, and as steep at any zoom. */
  const liftOf = ({ land }: BoardLayers, weight: number, lift: number): number =>
    land
      ? Math.round(weight * weight * (3 - 2 * weight) * Math.max(1, lift * HILL_SLOPE * cellsAcross() * land.cellWidth))
      : Math.ceil(weight * lift);

  const erase: Paint = (layers, from, to) => {
    const cells = [...underBrush(layers, from, to).keys()];
    return withoutPortalsAt(withoutRelief(withoutWalls(layers, cells), cells), cells);
  };
  /** A cell is lifted once each time the brush passes over it, however many pointer events that takes. */
  const sculpt = (sign: number): Paint => {
    let lifted = new Map<number, number>();
    return (layers, from, to) => {
      const [heights, lifts] = [new Map<number, number>(), new Map<number, number>()];
      for (const [node, weight] of underBrush(layers, from, to)) {
        const [had, due] = [lifted.get(node) ?? 0, liftOf(layers, weight, from === to ? LIFT.click : LIFT.drag)];
        heights.set(node, Math.max(had, due));
        if (due > had) lifts.set(node, sign * (due - had));
      }
      lifted = heights;
      return sculpted(layers, lifts);
    };
  };

  const brush = (id: ToolId, name: string, prompt: string, newPaint: () => Paint): Tool => ({
    id,
    name,
    prompt,
    radius,
    click: (spot) => loop.click(spot, { always: () => paintStroke(sandbox, spot, newPaint()) }),
    drag: (from) => markerStroke(sandbox, from) ?? paintStroke(sandbox, from, newPaint()),
  });
  return [
    {
      id: "wall",
      name: "Wall",
      prompt: "Drag to draw walls",
      click: (spot) => loop.click(spot, { beforeSolving: () => wallStroke(sandbox, spot) }),
      drag: (from) => markerStroke(sandbox, from) ?? wallStroke(sandbox, from),
    },
    brush("raise", "Raise terrain", "Drag to raise the terrain", () => sculpt(1)),
    brush("lower", "Lower terrain", "Drag to lower the terrain", () => sculpt(-1)),
    brush("eraser", "Eraser", "Drag to erase", () => erase),
    ...(offersPortals(sandbox).value ? [portalTool(sandbox)] : []),
  ];
}

/** Draws walls, or erases them if it begins on one. */
function wallStroke(sandbox: Sandbox, spot: Spot): Stroke {
  const markers = [sandbox.scene.start, sandbox.scene.end].filter((node) => node !== null);
  let erasing: boolean | undefined;
  return paintStroke(sandbox, spot, (layers, from, to) => {
    const cells = cellsBetween(layers, from, to);
    erasing ??= spot.node !== null && isSolid(layers, spot.node);
    return erasing ? withoutWalls(layers, cells) : withWalls(layers, cells, markers);
  });
}

function paintStroke(sandbox: Sandbox, from: Spot, paint: Paint): Stroke {
  return editingStroke(sandbox, from, (a, b, gesture) => {
    const { world } = sandbox.scene;
    if (world.kind === "board") sandbox.editWorld(paint(world, a.point, b.point), gesture);
  });
}
