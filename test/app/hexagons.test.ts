import fc from "fast-check";
import { expect, test } from "vitest";
import {
  boundsOfCells,
  cellAt,
  cellsBetween,
  cellsIn,
  cellsUnderBrush,
  cellToward,
  centreOfCell,
} from "../../src/app/kinds/board/cells.ts";
import { makeBoard } from "../../src/app/kinds/board/maps.ts";
import { contains, distance, rectAround } from "../../src/app/state/plane.ts";
import { perfectMaze } from "../../src/board/patterns/maze.ts";
import { STAGGERS } from "../../src/board/topology.ts";
import { seededRandom } from "../../src/core/random.ts";
import { KINDS } from "../../src/formats/kinds.ts";
import { readSceneFile, writeSceneFile } from "../../src/formats/saved/scene-file.ts";
import { Board, findPath } from "../../src/index.ts";
import { sceneOf, traitsOf } from "../../src/scene/scene.ts";
import { trueDistances } from "../algorithms/checker.ts";
import { boardScene, play } from "./harness.ts";

const SEEDED = { seed: 6, numRuns: 300 };
const side = fc.integer({ min: 1, max: 12 });
const share = fc.integer({ min: 0, max: 9972 }).map((part) => (part + 0.37) / 9973);
const tilings = fc.record({ width: side, height: side, moves: fc.constant(6), stagger: fc.constantFrom(...STAGGERS) });
const nodesOf = ({ width, height }) => Array.from({ length: width * height }, (_, node) => node);
const pick = (tiling, part) => Math.floor(part * tiling.width * tiling.height);
const apart = (tiling, a, b) => distance(centreOfCell(tiling, a), centreOfCell(tiling, b));
const onHexagons = (scene) => ({ ...scene, world: { ...scene.world, moves: 6 } });

function boardOf(tiling, costOf) {
  const { terrain, walls } = Board.fromCosts(tiling.width, tiling.height, nodesOf(tiling).map(costOf));
  return new Board(tiling.width, tiling.height, terrain, walls, 6, tiling.stagger);
}

function isInHexagon({ stagger }, centre, { x, y }) {
  const away = [Math.abs(x - centre.x), Math.abs(y - centre.y)];
  const [across, down] = stagger.endsWith("rows") ? away : away.reverse();
  return across < 0.5 && across + Math.sqrt(3) * down < 1;
}

test("a point hits the hexagon that it lies in, and nothing in the notches of the rim", () => {
  const property = fc.property(tilings, share, share, (tiling, across, down) => {
    const point = { x: across * (tiling.width + 2) - 1, y: down * (tiling.height + 2) - 1 };
    const node = nodesOf(tiling).find((node) => isInHexagon(tiling, centreOfCell(tiling, node), point)) ?? null;
    expect(cellAt(tiling, point)).toBe(node);
    if (node === null) return;
    expect(contains(boundsOfCells(tiling), point)).toBe(true);
    expect(cellsIn(tiling, rectAround([point], 1e-9))).toContain(node);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test("a line is an unbroken route of the fewest steps, also along the rim", () => {
  const property = fc.property(tilings, share, share, (tiling, a, b) => {
    const ends = [pick(tiling, a), pick(tiling, b)];
    const line = cellsBetween(tiling, ...ends.map((node) => centreOfCell(tiling, node)));
    expect([line[0], line.at(-1)]).toEqual(ends);
    for (let step = 1; step < line.length; step++) expect(apart(tiling, line[step - 1], line[step])).toBeCloseTo(1);
    const board = boardOf(tiling, () => 1);
    expect(findPath(board, ...ends.map((node) => board.placeOf(node))).cost).toBe(line.length - 1);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test("in every stagger, each search takes the cheapest way over the hexagons that are drawn as touching", () => {
  const searches = [
    ...["dijkstra", "astar", "bidirectional"].map((algorithm) => ({ algorithm })),
    { algorithm: "astar", queue: "binary" },
    { algorithm: "astar", heuristic: "euclidean" },
    { algorithm: "astar", stepCost: (_from, _to, cost) => cost },
  ];
  const costLists = fc.array(fc.constantFrom(1, 1, 1, 2, 7, Infinity), { minLength: 144, maxLength: 144 });
  const property = fc.property(tilings, costLists, share, share, (tiling, costs, a, b) => {
    const ends = [pick(tiling, a), pick(tiling, b)];
    const costOf = (node) => (ends.includes(node) ? 1 : costs[node]);
    const arcs = nodesOf(tiling).flatMap((from) =>
      nodesOf(tiling)
        .filter((to) => Math.abs(apart(tiling, from, to) - 1) < 0.01)
        .map((to) => [`${from}`, `${to}`, costOf(to)]),
    );
    const cheapest = trueDistances(arcs, [`${ends[0]}`]).get(`${ends[1]}`) ?? Infinity;
    const board = boardOf(tiling, costOf);
    for (const options of searches) {
      expect(findPath(board, ...ends.map((node) => board.placeOf(node)), options).cost ?? Infinity).toBe(cheapest);
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 150 });
});

test("the brush is round, and arrow keys lead to a neighbour and back", () => {
  const tiling = { width: 11, height: 11, moves: 6 };
  for (const node of [49, 60]) {
    const at = centreOfCell(tiling, node);
    expect([0.1, 1.1, 1.8, 2.1].map((radius) => cellsUnderBrush(tiling, at, at, radius).size)).toEqual([1, 7, 13, 19]);
    for (const [x, y] of [
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]) {
      const next = cellToward(tiling, node, { x, y });
      expect(apart(tiling, node, next)).toBeCloseTo(1);
      expect(cellToward(tiling, next, { x: -x, y: -y })).toBe(node);
    }
  }
});

test("a wall of two pointer events lets no route through", async () => {
  const { drag, space, answer } = play(onHexagons(boardScene("S......", ...Array(5).fill("......."), "......E")));
  drag(5, 43);
  space();
  expect((await answer()).recordings[0].outcome.status).toBe("unreachable");
});

test("the view is fitted to hexagons and back by Undo, and resizing keeps them", async () => {
  const { sandbox } = play();
  const frame = () => sandbox.document.frame.value;
  const squares = frame();
  sandbox.editWorld(traitsOf(sandbox.scene.world).withMoves(8));
  expect(frame()).toBe(squares);
  sandbox.editWorld(traitsOf(sandbox.scene.world).withMoves(6));
  expect(frame().right).toBe(40.5);
  await makeBoard(sandbox, { width: 20 });
  expect(frame().right).toBe(20.5);
  sandbox.travel("undo");
  sandbox.travel("undo");
  expect(frame()).toBe(squares);
});

test("six moves open no wall of a maze: a new step only rounds a corner", () => {
  const tiling = { width: 15, height: 12, moves: 6 };
  const costs = Array.from(perfectMaze(15, 12, seededRandom(3)), (wall) => (wall ? Infinity : 1));
  const squares = Board.fromCosts(15, 12, costs);
  const open = nodesOf(tiling).filter((node) => costs[node] === 1);
  const steps = open.flatMap((a) => open.filter((b) => apart(tiling, a, b) < 1.01).map((b) => [a, b]));
  const ways = steps.map((ends) => findPath(squares, ...ends.map((node) => squares.placeOf(node))).cost);
  expect(Math.max(...ways)).toBe(2);
});

test("a robot map refuses six moves, as a setting, as an option and in a scene file", () => {
  const world = { ...boardScene("..").world, robot: { resolution: 0.05, radius: 0 } };
  const refusal = /A robot map cannot have six moves/;
  expect(traitsOf(world).refusalOfMoves(6)).toMatch(refusal);
  expect(traitsOf(world).refusalOfMoves(8)).toBeUndefined();
  expect(() => KINDS.board.adjusted(world, { moves: 6 })).toThrow(refusal);
  const bytes = writeSceneFile(sceneOf("Robot", { ...world, moves: 6 }));
  expect(() => readSceneFile({ name: "robot.json", bytes })).toThrow(refusal);
});
