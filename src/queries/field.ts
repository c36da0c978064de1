import type { Board, Point } from "../board/board.ts";
import { cellsAround } from "../core/cells-around.ts";
import { edgesFor, type Outward } from "../core/edges.ts";
import { InputError } from "../core/errors.ts";
import { type FiniteMap, type Grid, type Network, NO_NODE, type StepCost, type StepRules } from "../core/map.ts";
import { badOption, checkOptionNames } from "../core/option-names.ts";
import type { Copies } from "../core/places.ts";
import type { Graph } from "../graph/graph.ts";
import { FieldTree } from "./field-tree.ts";
import type { PlaceOn } from "./finder.ts";
import { OPTION_NAMES, problemOf, type QueryOptions } from "./problem.ts";
import { unaimed } from "./spread.ts";

export interface FieldOptions<Where> extends StepRules {
  /** Prices each step, in the direction of travel. Its answers may change only when the board does. */
  readonly stepCost?: StepCost<Where>;
  /**
   * Vouches that an edit changes `stepCost`'s answers only for steps into or out of cells within this many of the
   * edited one. Without it, every step is priced again after an edit.
   */
  readonly stepCostRadius?: number;
}

/** The way from every place to the cheapest goal. It follows its board's edits. */
export interface Field<Where> {
  /** Infinity where there is no route, as on a wall. */
  costFrom(place: Where): number;
  /**
   * Null on a goal, and where there is no route. Where the lawful way on depends on how one came, as on streets, it is
   * for a route that starts at `place`, unless `passed` lists the places before it, in the order of travel.
   */
  next(place: Where, passed?: readonly Where[]): Where | null;
}

/** Works out every place's route to the cheapest of the goals, for any number of units to share. */
export function createField<Map extends Board | Graph>(
  map: Map,
  goals: PlaceOn<Map> | readonly PlaceOn<Map>[],
  options?: FieldOptions<PlaceOn<Map>>,
): Field<PlaceOn<Map>>;
export function createField<Place>(
  map: FiniteMap<Place>,
  goals: Place | readonly Place[],
  options: FieldOptions<Place> = {},
): Field<Place> {
  const field = new NodeField(map, [goals].flat() as Place[], options);
  return {
    costFrom(place: Place): number {
      field.update();
      return field.costFrom[field.nodeAt(place)];
    },
    next(place: Place, passed?: readonly Place[]): Place | null {
      field.update();
      const next = field.nextOf[field.nodeAt(place, passed)];
      return next === NO_NODE ? null : map.placeOf(next);
    },
  };
}

/** A field in node numbers. Its columns are never replaced, and are current after `update`. */
export class NodeField<Place = Point> {
  readonly costFrom: Float64Array;
  readonly nextOf: Int32Array;
  private readonly tree: FieldTree;
  private readonly goals: Set<number>;
  private readonly options: FieldOptions<Place>;
  /** How far from an edited cell the price of a step into a cell, or out of it, may change. */
  private readonly radius: number;
  /** The network, if it has several nodes for one place. */
  private readonly split: Network<Place> | undefined;
  private revision = -1;
  /** How much of the edit log the tree has taken in. Minus infinity while it is not whole, as after a hook threw. */
  private seen = -Infinity;

  constructor(
    private readonly map: FiniteMap<Place>,
    goals: readonly Place[],
    options: FieldOptions<Place> = {},
  ) {
    checkOptionNames(options, [...OPTION_NAMES, "stepCostRadius"]);
    this.options = { ...options };
    const { stepCost, stepCostRadius: radius = Infinity } = options;
    if (!(radius === Infinity || (Number.isInteger(radius) && radius >= 0))) {
      throw badOption("stepCostRadius", radius, "Give a whole number of cells, 0 or more.");
    }
    this.radius = stepCost ? radius : 0;
    const network = this.network();
    const { nodeCount } = network;
    const { copies } = network.places;
    this.split = copies && network;
    this.goals = new Set(goals.map((goal) => map.nodeOf(goal)));
    for (let copy = copies?.placeCount ?? nodeCount; copies && copy < nodeCount; copy++) {
      if (this.goals.has(copies.originalOf(copy))) this.goals.add(copy);
    }
    this.tree = new FieldTree(nodeCount);
    ({ costFrom: this.costFrom, nextOf: this.nextOf } = this.tree);
    this.update();
  }

  /** The node of one who has come to `place` by way of `passed`. */
  nodeAt(place: Place, passed?: readonly Place[]): number {
    const { map, split } = this;
    if (!split) return map.nodeOf(place);
    return nodeAfter(
      split,
      [...(Array.isArray(passed) ? passed : []), place].map((each) => map.nodeOf(each)),
    );
  }

  /** Takes in the edits since the last call. Returns the nodes whose routes it worked out again, or null for all. */
  update(): readonly number[] | null {
    const { map, tree, goals, seen } = this;
    if (this.revision === map.revision) return NONE;
    const network = this.network();
    const { grid } = network;
    const edited = grid?.edits.since(seen);
    const isGoal = (node: number): boolean => goals.has(node) && (network.places as FiniteMap<Place>).isOpen(node);
    let repaired: number[] | null = null;
    this.seen = -Infinity;
    if (grid && edited && edited.length * (2 * this.radius + 3) ** 2 <= FEW_CELLS + network.nodeCount) {
      repaired = tree.repair(network, this.changedBy(edited, grid), isGoal);
    }
    if (!repaired) tree.build(network, [...goals].filter(isGoal));
    this.seen = grid?.edits.count ?? 0;
    this.revision = map.revision;
    return repaired;
  }

  /** Every cell whose steps out the edits may have changed. */
  private changedBy(edited: readonly number[], grid: Grid): number[] {
    const cells = cellsAround(grid, edited, this.radius + 1);
    if (this.radius === 0) return cells;
    // A portal may come in from afar. It is looked for without the hook, which may just have closed it.
    const backward = this.map.networkFor({ size: this.options.size ?? 1 }).reversed?.() as Outward;
    const edges = edgesFor(backward);
    const sources = cellsAround(grid, edited, this.radius).flatMap((cell) => [
      ...edges.neighbour.subarray(0, backward.edgesFrom(cell, edges)),
    ]);
    return [...new Set([...cells, ...sources])];
  }

  private network(): Network<Place> {
    const { map, options } = this;
    const asked = problemOf(map, unaimed(options as QueryOptions<Place>)).network;
    // A unit may have strayed from the cheapest route, and its way on must be lawful all the same.
    const network = (!options.stepCost && map.networkToSearch?.(false)) || asked;
    const { grows, noun, negativeEdge, clock } = network;
    if (clock) throw new InputError(`A field ${clock.refusal} Use findDistances.`, { code: "refused" });
    if (grows) {
      throw new InputError(`A field needs the whole map, and a ${noun} is known only as it is met. Use findPath.`);
    }
    if (!negativeEdge) return network;
    throw new InputError(`A field ${negativeEdge.refusal} Use findPath with Bellman–Ford (bellman-ford).`, {
      code: "refused",
      facts: { need: "no-negative-edges" },
    });
  }
}

/** Follows places' own nodes through a network with copies. After a step that it does not have, the walk begins anew. */
function nodeAfter(network: Network, walk: readonly number[]): number {
  const { originalOf, departureOf } = network.places.copies as Copies;
  const edges = edgesFor(network);
  let node = departureOf(walk[0]);
  for (const next of walk.slice(1)) {
    const steps = edges.neighbour.subarray(0, network.edgesFrom(node, edges));
    node = steps.find((step) => step !== next && originalOf(step) === next) ?? departureOf(next);
  }
  return node;
}

const NONE: readonly number[] = [];
/** So many are always worth looking at one by one, however small the board. */
const FEW_CELLS = 1024;
