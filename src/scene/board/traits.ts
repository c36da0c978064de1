import { type Board, WATER } from "../../board/board.ts";
import type { HeightBoard } from "../../board/heights/height-board.ts";
import { InputError } from "../../core/errors.ts";
import type { Traits } from "../traits.ts";
import { withoutDrawnWalls } from "./edits.ts";
import { landTraits } from "./land.ts";
import { type BoardLayers, compileBoard, Wall } from "./layers.ts";
import { cellsApart, refusalOfMoves, withMoves } from "./robot.ts";
import { hasRoom, isJump } from "./unit.ts";

export function boardTraits(layers: BoardLayers): Traits {
  const { width, height, moves, walls, robot } = layers;
  let compiled: Board | undefined;
  const compile = (): Board => (compiled ??= compileBoard(layers));
  const walked = (from: number, to: number): number => (isJump(compile(), from, to) ? 0 : cellsApart(layers, from, to));
  const lengthOf = (path: Int32Array): number =>
    path.subarray(1).reduce((sum, node, step) => sum + walked(path[step], node), 0);
  return {
    compile,
    numbering: `${width} × ${height}`,
    cleared: () => withoutDrawnWalls(layers),
    axes: ["x", "y"],
    endpointForm: "x,y",
    readEndpoint({ role, flag, text, pair, mayBeBlocked }, board) {
      if (!pair) throw new InputError(`${flag} "${text}" is not a cell. On a board, give x,y, such as 0,0.`);
      const [x, y] = pair;
      if (mayBeBlocked) return { node: board.nodeOf({ x, y }) };
      if (walls[board.nodeOf({ x, y })] !== Wall.margin) return { node: board.nodeOf({ x, y }, role) };
      throw new InputError(
        `The ${role} ${x},${y} is too near a wall for the robot. Choose a cell further out, or a smaller --radius.`,
      );
    },
    metresAlong: robot ? (path) => lengthOf(path) * robot.resolution : undefined,
    whyUnreachable(start, end) {
      if (robot?.radius) return `walls, thickened by the radius of ${robot.radius} m, cut the start off from the end`;
      const ground = compile().walls;
      if (ground[start] !== ground[end]) return "one end is on water and the other on land, and no step joins the two";
      return ground[start] === WATER ? "land cuts the start off from the end" : "walls cut the start off from the end";
    },
    isJump: layers.portals && ((from, to) => isJump(compile(), from, to)),
    hasRoom: (node, size) => hasRoom(compile(), node, size),
    moves,
    withMapOf(read) {
      if (read.kind !== "board" || read.width !== width || read.height !== height) return null;
      return { ...layers, ground: read.ground, walls: read.walls.map((own, node) => own | (walls[node] & Wall.drawn)) };
    },
    withMoves: (moves) => withMoves(layers, moves),
    refusalOfMoves: (moves) => refusalOfMoves(layers, moves),
    ...(layers.land && landTraits(layers.land, compile as () => HeightBoard)),
  };
}
