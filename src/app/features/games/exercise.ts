import { DEFAULT_OPTIONS } from "../../../algorithms/options.ts";
import { InputError } from "../../../core/errors.ts";
import { letterName } from "../../../graph/samples.ts";
import { mapOf, type Scene, sceneOf, traitsOf, type World } from "../../../scene/scene.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { refusalFor } from "../../search/solve.ts";
import { Formatter } from "../../state/formatter.ts";
import { isWorked, type Ties, tiesFor, type WorkedId } from "./rules.ts";
import { type Task, type Working, workThrough } from "./working.ts";

/** What a person can be asked to work by hand, and a sheet of paper can show. */
const MOST = { nodes: 100, edges: 400, cellsAcross: 20, steps: 300 };
const ALPHABET = new Intl.Collator("en", { numeric: true });

/** An exercise of Be the algorithm. */
export interface Exercise extends Task {
  readonly link: string;
  /** Set for one of the numbered ones. */
  readonly series?: { readonly kind: "graph" | "grid"; readonly number: number };
  /** Whether its nodes are cells, whose names are made up for the exercise. */
  readonly hasCells: boolean;
  /** By node. A wall's is empty. */
  readonly names: readonly string[];
  readonly format: Formatter;
  /** One right way through it. */
  readonly answers: Working;
}

/** The scene as an exercise has it. A search goes on to every node where it has no end to stop at. */
export function sceneToWork(scene: Scene, algorithm: WorkedId): Scene {
  const toEveryNode = algorithm !== "astar" && (scene.toEveryNode || scene.end === null);
  const { heuristic, weight, cutCorners, allowNegative } = scene.options;
  const options = { ...DEFAULT_OPTIONS, algorithm, heuristic, weight, cutCorners, allowNegative };
  return sceneOf(scene.name, scene.world, {
    start: scene.start,
    end: toEveryNode ? null : scene.end,
    toEveryNode,
    options,
  });
}

/** Why the scene cannot be worked by hand with its algorithm, or null if it can. */
export function refusalToWork(scene: Scene): string | null {
  const { world, start, end, toEveryNode, options } = scene;
  const { lists, degrees, clock } = traitsOf(world);
  const { nodeCount } = mapOf(world);
  const { cells } = kindOf(world);
  if (clock) return "An exercise needs fixed costs, and these change with the clock. Use a graph or a board.";
  if (degrees) return "A street map has no names to work with. Use a graph or a board.";
  if (nodeCount > MOST.nodes) {
    const count = nodeCount.toLocaleString("en-GB");
    return `An exercise has up to ${MOST.nodes} ${lists ? "nodes" : "cells"}, and this map has ${count}.`;
  }
  if (lists && lists.from.length > MOST.edges) return `An exercise has up to ${MOST.edges} edges.`;
  if (cells && Math.max(cells.width, cells.height) > MOST.cellsAcross) {
    return `An exercise's board is up to ${MOST.cellsAcross} cells across.`;
  }
  if (start === null) return "Place the start first.";
  if (end === null && !toEveryNode) return "Place the end first.";
  if ([start, end].some((node) => node !== null && !mapOf(world).isOpen(node))) return "An endpoint is on a wall.";
  return refusalFor(scene, options.algorithm)?.text ?? null;
}

/** Throws where the scene, with its own algorithm, makes no exercise. */
export function exerciseOn(given: Scene, ties: Ties, link: string): Exercise {
  const { algorithm } = given.options;
  if (!isWorked(algorithm) || !tiesFor(algorithm).includes(ties)) {
    throw new InputError("This Pathfront has no exercise for that search and that rule for ties.");
  }
  const scene = sceneToWork(given, algorithm);
  const refusal = refusalToWork(scene);
  if (refusal) throw new InputError(refusal);
  const { world } = scene;
  const names = traitsOf(world).lists?.names ?? cellNamesOf(world);
  const nodes = [...names.keys()].filter((node) => mapOf(world).isOpen(node));
  const task = { scene, algorithm, ties, nodes: nodes.sort((a, b) => ALPHABET.compare(names[a], names[b])) };
  const answers = workThrough(task);
  if (answers.turns.length > MOST.steps) {
    throw new InputError(`An exercise has up to ${MOST.steps} steps, and this one would take ${answers.turns.length}.`);
  }
  return { ...task, link, hasCells: !traitsOf(world).lists, names, format: new Formatter(world), answers };
}

/** A letter each where the alphabet is long enough, and otherwise column and row as in a spreadsheet. */
function cellNamesOf(world: World): string[] {
  const map = mapOf(world);
  const width = kindOf(world).cells?.width ?? 1;
  const all = Array.from({ length: map.nodeCount }, (_, node) => node);
  const open = all.filter((node) => map.isOpen(node));
  return all.map((node) => {
    if (!map.isOpen(node)) return "";
    return open.length <= 26
      ? letterName(open.indexOf(node))
      : letterName(node % width) + (Math.floor(node / width) + 1);
  });
}
