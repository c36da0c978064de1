import { DEFAULT_OPTIONS } from "../../algorithms/options.ts";
import type { Board, Moves } from "../../board/board.ts";
import { InputError } from "../../core/errors.ts";
import type { GraphLists } from "../../graph/lists.ts";
import { compileBoard } from "../../scene/board-layers.ts";
import type { Scene } from "../../scene/scene.ts";
import { counted } from "../io/wording.ts";

export const KEEP_ALL = "A scene file (.json) holds everything.";

/** What a format can hold beside the cells or the edges. */
interface Holds {
  /** The moves that a board has when it is read back. */
  readonly moves?: Moves;
  readonly endpoints?: boolean;
  readonly queries?: boolean;
  readonly resolution?: boolean;
  readonly positions?: boolean;
}

export function boardOf({ world }: Scene, format: string): Board {
  if (world.kind === "board") return compileBoard(world);
  throw new InputError(`This map is a graph, and ${format} holds only a board. Write .csv, .dot, .gr or .json.`);
}

/** The graph without its closed edges, which no route uses. */
export function openGraphOf({ world }: Scene, format: string): GraphLists {
  if (world.kind === "board") {
    throw new InputError(
      `This map is a board, and ${format} holds only a graph. Write .csv, .txt, .png, .map or .json.`,
    );
  }
  if (!world.closed.includes(1)) return world;
  const isOpen = (_: number, edge: number): boolean => !world.closed[edge];
  const { from, to, weight, closed } = world;
  return {
    ...world,
    from: from.filter(isOpen),
    to: to.filter(isOpen),
    weight: weight.filter(isOpen),
    closed: closed.filter(isOpen),
  };
}

/** Refuses a board unless every open cell costs a whole number up to `most`. Returns the highest cost. */
export function checkWholeCosts(board: Board, most: number, format: string): number {
  let highest = 1;
  board.terrain.forEach((cost, node) => {
    if (board.walls[node]) return;
    highest = Math.max(highest, cost);
    if (Number.isInteger(cost) && cost <= most) return;
    const { x, y } = board.pointOf(node);
    const held = most === 1 ? "only walls and cells that cost 1" : `only whole costs up to ${most}`;
    throw new InputError(`The cell at ${x},${y} costs ${cost}, and ${format} holds ${held}. Write .csv or .json.`);
  });
  return highest;
}

/** Warnings of what the scene has and the format does not hold. */
export function lossesOf(scene: Scene, holds: Holds): string[] {
  const { world } = scene;
  const board = world.kind === "board" ? world : null;
  const graph = world.kind === "graph" ? world : null;
  const settings = Object.entries(scene.options).filter(([key, value]) => value !== Reflect.get(DEFAULT_OPTIONS, key));
  const closed = graph?.closed.reduce((sum, isClosed) => sum + isClosed, 0) ?? 0;
  const warnings = [
    board &&
      board.moves !== holds.moves &&
      `The file reads back with ${holds.moves} moves, not ${board.moves}. Solve it with --moves ${board.moves} for the same answers.`,
    !holds.endpoints && (scene.start !== null || scene.end !== null) && "The start and the end are not kept.",
    settings.length > 0 &&
      `The search settings are not kept: ${settings.map((setting) => setting.join(" ")).join(", ")}.`,
    !holds.queries && scene.queries.length > 0 && "The scenario's queries are not kept.",
    !holds.resolution && board?.robot && `The scale of ${board.robot.resolution} m a cell is not kept.`,
    board?.robot?.radius && "The margin for the robot's radius becomes part of the walls.",
    !holds.positions && graph?.positions && "The positions of the nodes are not kept.",
    closed > 0 && `The file leaves out ${counted(closed, "closed edge")}.`,
    graph?.streets && "The streets become a plain graph, whose nodes are found by name and not by lat,lon.",
    graph?.streets?.source === "openstreetmap" &&
      "The data is © OpenStreetMap contributors (ODbL): keep that credit with the file.",
  ];
  return warnings.filter((warning) => typeof warning === "string");
}
