import type { SearchOptions } from "../algorithms/options.ts";
import { withWalking } from "../board/heights/from-heights.ts";
import { InputError, type Note, noteOf } from "../core/errors.ts";
import { badOption } from "../core/option-names.ts";
import type { GraphLists } from "../graph/lists.ts";
import { type BoardLayers, compileBoard, Wall } from "../scene/board/layers.ts";
import { withMoves, withRadius } from "../scene/board/robot.ts";
import type { World } from "../scene/scene.ts";
import { ignoringRestrictions } from "../streets/turns/rules.ts";
import type { Holds, ReadOptions, TimetableOptions } from "./format.ts";
import { timetable } from "./gtfs/kind.ts";
import { counted } from "./io/wording.ts";

/** What reading and writing need of a kind of map, whatever the format. */
export interface Kind<Map extends World> {
  /** Those that can hold it, for a message. */
  readonly extensions: string;
  /** Whether it takes a date, a time of departure and a longest walk. */
  readonly hasClock?: boolean;
  /** Applies the options that mean the same in every format. */
  adjusted(map: Map, options: ReadOptions & TimetableOptions & Pick<SearchOptions, "moves">): Map;
  /** Those of the options that only some maps heed, and this one does. */
  heeds?(map: Map): readonly (keyof ReadOptions)[];
  summary(map: Map, format: string, options: ReadOptions): string[];
  /** The map as a writer takes it. Throws where the format would change a cost. */
  flattened(map: Map, holds: Holds, format: string): Map;
  /** What the map has and the format does not hold, among false values. */
  losses(map: Map, holds: Holds): (Note | string | false)[];
  metresPerCell?(map: Map): number | undefined;
  hasHeights?(map: Map): boolean;
}

const board: Kind<BoardLayers> = {
  extensions: ".csv, .txt, .png, .map or .json",
  adjusted(map, options) {
    const { radius, moves = map.moves } = options;
    const walked = map.land ? { ...map, land: withWalking(map.land, options) } : map;
    return withMoves(map.robot && radius !== undefined ? withRadius(walked, radius) : walked, moves);
  },
  heeds: ({ land }) => (land ? ["cost"] : []),
  summary: ({ width, height, robot, land }, format) => [
    `${format}, ${width} × ${height}`,
    ...(robot?.radius ? [`walls thickened by ${robot.radius} m`] : []),
    ...(land ? [land.cost === "time" ? "seconds on foot" : "metres along the ground"] : []),
    ...(land?.maxSlope === undefined ? [] : [`slopes over ${land.maxSlope}% closed`]),
  ],
  flattened(map, { highestCost: most }, format) {
    if (map.land) {
      const text = `This map has heights, and ${format} holds only the costs of cells. Write a scene file (.json).`;
      throw new InputError(text, { code: "heights-lost" });
    }
    const { terrain, walls, width } = compileBoard(map);
    const at = most ? terrain.findIndex((cost, node) => !walls[node] && (cost % 1 !== 0 || cost > most)) : -1;
    if (at < 0) return { ...map, ground: terrain, relief: null };
    const held = most === 1 ? "only walls and cells that cost 1" : `only whole costs up to ${most}`;
    const cell = `${at % width},${Math.floor(at / width)}`;
    throw new InputError(`The cell at ${cell} costs ${terrain[at]}, and ${format} holds ${held}. Write .csv or .json.`);
  },
  losses({ moves, stagger, robot, walls, portals }, holds) {
    const change = `The file reads back with ${holds.moves} moves, not ${moves}.`;
    const details = {
      code: "moves-lost",
      facts: { moves },
      text: `${change} Choose ${moves} moves again for the same answers.`,
    };
    const isRestaggered = moves === 6 && stagger !== undefined;
    return [
      isRestaggered && `${change} The stagger of its hexagons, ${stagger}, is not kept, so its routes will differ.`,
      !isRestaggered &&
        moves !== holds.moves &&
        noteOf(`${change} Solve it with --moves ${moves} for the same answers.`, details),
      !holds.resolution && robot !== null && `The scale of ${robot.resolution} m a cell is not kept.`,
      !!portals && `The file leaves out ${counted(portals.length, "portal")}, so its routes may differ.`,
      !holds.water && walls.includes(Wall.water) && "Water becomes part of the walls.",
      !!robot?.radius && "The margin for the robot's radius becomes part of the walls.",
    ];
  },
  metresPerCell: ({ robot }) => robot?.resolution,
  hasHeights: ({ land }) => !!land,
};

const graph: Kind<GraphLists> = {
  extensions: ".csv, .dot, .gr or .json",
  adjusted(map, { undirected, ignoreRestrictions: ignore }) {
    if (!map.streets) return undirected ? { ...map, directed: false } : map;
    if (ignore === undefined || ignore === null) return map;
    if (typeof ignore !== "boolean") throw badOption("ignoreRestrictions", ignore, "Give true or false.");
    return ignoringRestrictions(map, ignore);
  },
  heeds: ({ streets }) => (streets ? ["undirected", "profile", "cost", "ignoreRestrictions"] : ["undirected"]),
  summary({ names, from, directed, streets }, format, { undirected, profile, cost }) {
    if (streets) {
      const fixed = "not used, as only an OpenStreetMap extract can be read for another";
      const isOtherProfile = profile && (profile !== streets.profile || streets.source === "lines");
      return [
        ...(isOtherProfile ? [`profile ${profile} ${fixed}`] : []),
        ...(cost && cost !== streets.cost ? [`cost ${cost} ${fixed}`] : []),
        ...(undirected ? ["one-way streets stay one-way: the foot profile walks them both ways"] : []),
        ...(streets.ignoreRestrictions ? ["barriers and turn restrictions ignored"] : []),
      ];
    }
    const size = `${counted(names.length, "node")} and ${counted(from.length, "edge")}`;
    return [`${format}, ${size}`, directed ? "directed" : "undirected"];
  },
  flattened(map) {
    if (!map.closed.includes(1)) return map;
    const isOpen = (_: number, edge: number): boolean => !map.closed[edge];
    const [from, to] = [map.from.filter(isOpen), map.to.filter(isOpen)];
    return { ...map, from, to, weight: map.weight.filter(isOpen), closed: map.closed.filter(isOpen) };
  },
  losses: ({ positions, estimates, closed, streets }, holds) => [
    !holds.positions && positions !== null && "The positions of the nodes are not kept.",
    !holds.estimates && !!estimates && "The estimates of the nodes are not kept.",
    closed.includes(1) && `The file leaves out ${counted(closed.filter(Boolean).length, "closed edge")}.`,
    streets !== null && "The streets become a plain graph, whose nodes are found by name and not by lat,lon.",
    !!streets?.rules &&
      !streets.ignoreRestrictions &&
      "The file cannot hold the barriers and turn restrictions, so routes on it may break them. Write .json to keep them.",
    streets?.source === "openstreetmap" &&
      "The data is © OpenStreetMap contributors (ODbL): keep that credit with the file.",
  ],
};

export const KINDS: Record<World["kind"], Kind<World>> = { board, graph, timetable };
