import { createRequire } from "node:module";
import type { Point } from "../../src/index.ts";
import type { Grid, Pair } from "./maps.ts";

const require = createRequire(import.meta.url);
const javascriptAstar = require("javascript-astar");
const pathFinding = require("pathfinding");
const easystar = require("easystarjs");
const createPlanner = require("l1-path-finder");
const ndarray = require("ndarray");
export const ngraphPath = require("ngraph.path");
export const createNgraph = require("ngraph.graph");

/** A path finder with its map built. Only `search` is timed. */
export interface Contender {
  /** Clears what the last search left on the map. */
  reset?(): void;
  /** Returns a way to list the route afterwards, from the start, as cells joined by straight lines. */
  search(...pair: Pair): () => Point[];
}

export type Entrant = (grid: Grid) => Contender;

function rowsOf({ width, height, costs }: Grid, value: (cost: number) => number): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from(costs.subarray(y * width, (y + 1) * width), value));
}

const zeroForWall = (cost: number): number => (cost === Infinity ? 0 : cost);
const oneForWall = (cost: number): number => Number(cost === Infinity);

function withJavascriptAstar(grid: Grid, heuristic?: () => number, diagonal = false): Contender {
  const graph = new javascriptAstar.Graph(rowsOf(grid, zeroForWall), { diagonal });
  return {
    reset: () => graph.init(),
    search(start, end) {
      const [from, to] = [graph.grid[start.y][start.x], graph.grid[end.y][end.x]];
      const path: Point[] = javascriptAstar.astar.search(graph, from, to, { heuristic });
      return () => [start, ...path.map(({ x, y }) => ({ x: y, y: x }))];
    },
  };
}

export function withDiagonalAstar(grid: Grid): Contender {
  return withJavascriptAstar(grid, javascriptAstar.astar.heuristics.diagonal, true);
}

export function withDiagonalDijkstra(grid: Grid): Contender {
  return withJavascriptAstar(grid, () => 0, true);
}

function withEasystar(grid: Grid): Contender {
  const finder = new easystar.js();
  finder.setGrid(rowsOf(grid, zeroForWall));
  finder.setAcceptableTiles([...new Set(grid.costs)].filter(Number.isFinite));
  for (const cost of new Set(grid.costs)) finder.setTileCost(cost, cost);
  finder.enableSync();
  return {
    search(start, end) {
      const route = [start];
      finder.findPath(start.x, start.y, end.x, end.y, (path: Point[]) => route.push(...path));
      finder.calculate();
      return () => route;
    },
  };
}

function withNgraph({ width, costs }: Grid): Contender {
  const graph = createNgraph();
  // A link at the mean of its two cells ranks routes as the cost of entering does, with half as many links.
  costs.forEach((cost, cell) => {
    for (const next of (cell + 1) % width === 0 ? [cell + width] : [cell + 1, cell + width]) {
      if (cost + costs[next] < Infinity) graph.addLink(cell, next, (cost + costs[next]) / 2);
    }
  });
  const pointOf = ({ id }: { id: number }): Point => ({ x: id % width, y: Math.floor(id / width) });
  const finder = ngraphPath.nba(graph, {
    distance: (_from: unknown, _to: unknown, link: { data: number }) => link.data,
    heuristic: ({ id: one }: { id: number }, { id: other }: { id: number }) =>
      Math.abs((one % width) - (other % width)) + Math.abs(Math.floor(one / width) - Math.floor(other / width)),
  });
  return {
    search(start, end) {
      const path = finder.find(start.y * width + start.x, end.y * width + end.x);
      return () => path.map(pointOf).reverse();
    },
  };
}

function withPathFinding(grid: Grid, finder: { findPath(...query: unknown[]): [number, number][] }): Contender {
  const clean = new pathFinding.Grid(rowsOf(grid, oneForWall));
  let copy: unknown;
  return {
    reset() {
      copy = clean.clone();
    },
    search(start, end) {
      const path = finder.findPath(start.x, start.y, end.x, end.y, copy);
      return () => path.map(([x, y]) => ({ x, y }));
    },
  };
}

function withL1(grid: Grid): Contender {
  const planner = createPlanner(ndarray(grid.costs.map(oneForWall), [grid.width, grid.height], [1, grid.width]));
  return {
    search(start, end) {
      const turns: number[] = [];
      planner.search(start.x, start.y, end.x, end.y, turns);
      return () => Array.from({ length: turns.length / 2 }, (_, i) => ({ x: turns[2 * i], y: turns[2 * i + 1] }));
    },
  };
}

/** Those that take any cost for a cell. */
export const WEIGHTED_PEERS: Record<string, Entrant> = {
  "javascript-astar": (grid) => withJavascriptAstar(grid),
  "javascript-astar, no estimate": (grid) => withJavascriptAstar(grid, () => 0),
};

export const GRAPH_PEERS: Record<string, Entrant> = { "ngraph.path NBA*": withNgraph };

/** It needs a list of every cost on the map, which rules out fractions. */
export const TILE_PEERS: Record<string, Entrant> = { easystarjs: withEasystar };

export const UNIFORM_PEERS: Record<string, Entrant> = {
  "PathFinding.js A*": (grid) => withPathFinding(grid, new pathFinding.AStarFinder()),
  "l1-path-finder": withL1,
};

export function withPathFindingJumps(grid: Grid): Contender {
  const diagonalMovement = pathFinding.DiagonalMovement.OnlyWhenNoObstacles;
  return withPathFinding(
    grid,
    pathFinding.JumpPointFinder({ diagonalMovement, heuristic: pathFinding.Heuristic.octile }),
  );
}
