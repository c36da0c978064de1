import type { Point } from "../../board/board.ts";
import { cellsAlong } from "../../board/line.ts";
import { sculpted, withoutRelief, withoutWalls, withWalls } from "../../scene/board-edits.ts";
import type { BoardLayers } from "../../scene/board-layers.ts";
import type { Spot, Stroke, Tool, ToolId } from "../activity.ts";
import type { Loop } from "../explore/loop.ts";
import type { Sandbox } from "../sandbox.ts";
import { editingStroke, markerStroke } from "./markers.ts";

type Paint = (layers: BoardLayers, cells: readonly Point[]) => BoardLayers;

const BRUSH_LIFT = 4;

export function boardTools(sandbox: Sandbox, loop: Loop): Tool[] {
  const draw: Paint = (layers, cells) => {
    const { start, end } = sandbox.scene;
    return withWalls(
      layers,
      nodesOf(layers, cells).filter((node) => node !== start && node !== end),
    );
  };
  const unwall: Paint = (layers, cells) => withoutWalls(layers, nodesOf(layers, cells));
  const erase: Paint = (layers, cells) => {
    const bare = nodesOf(layers, cells).filter((node) => !layers.walls[node]);
    return withoutRelief(unwall(layers, cells), bare);
  };
  const brush =
    (lift: number): Paint =>
    (layers, cells) => {
      const radius = Math.max(1, Math.round(Math.min(layers.width, layers.height, 1000) / 18));
      // A wide brush is pressed every few cells, so that a stroke adds the same on any board.
      const presses = cells.filter(({ x, y }) => cells.length === 1 || (x + y) % Math.ceil(radius / 2) === 0);
      return sculpted(layers, presses, radius, lift);
    };

  const wallStroke = (from: Spot): Stroke => {
    const { world } = sandbox.scene;
    const onWall = world.kind === "board" && from.node !== null && world.walls[from.node] > 0;
    return paintStroke(sandbox, from, onWall ? unwall : draw);
  };
  const painter = (id: ToolId, name: string, paint: Paint): Tool => ({
    id,
    name,
    click: (spot, repeated) => loop.click(spot, repeated, { always: () => paintStroke(sandbox, spot, paint) }),
    drag: (from) => markerStroke(sandbox, from) ?? paintStroke(sandbox, from, paint),
  });
  return [
    {
      id: "wall",
      name: "Wall",
      click: (spot, repeated) => loop.click(spot, repeated, { beforeSolving: () => wallStroke(spot) }),
      drag: (from) => markerStroke(sandbox, from) ?? wallStroke(from),
    },
    painter("raise", "Raise terrain", brush(BRUSH_LIFT)),
    painter("lower", "Lower terrain", brush(-BRUSH_LIFT)),
    painter("eraser", "Eraser", erase),
  ];
}

/** Paints each cell as the stroke enters it. */
function paintStroke(sandbox: Sandbox, from: Spot, paint: Paint): Stroke {
  const cellOf = ({ point }: Spot): Point => ({ x: Math.floor(point.x), y: Math.floor(point.y) });
  return editingStroke(sandbox, from, (a, b, gesture) => {
    const { world } = sandbox.scene;
    if (world.kind !== "board") return;
    const cells = cellsAlong(cellOf(a), cellOf(b))
      .slice(a === b ? 0 : 1)
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < world.width && y < world.height);
    if (cells.length > 0) sandbox.editWorld(paint(world, cells), gesture);
  });
}

function nodesOf({ width }: BoardLayers, cells: readonly Point[]): number[] {
  return cells.map(({ x, y }) => y * width + x);
}
