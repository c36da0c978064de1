import { type Answer, type Case, cheapestIn, distancesIn } from "./case.ts";
import {
  dearestParallel,
  firstParallel,
  lastParallel,
  type Misreading,
  turnedRound,
  twoWay,
  twoWayWhereReached,
  withoutZeros,
  zerosAsOnes,
} from "./misreadings.ts";
import { ANY_ROUTE, FEWEST_EDGES, NEVER_LOWERING, PLAIN_QUEUES, type Search, STOPPING_EARLY } from "./searches.ts";

export type MistakeId =
  | "ignores-costs"
  | "stops-early"
  | "never-lowers"
  | "two-way"
  | "backwards"
  | "parallel-edge"
  | "zero-edge"
  | "no-route"
  | "start-is-end";

export interface Mistake {
  readonly id: MistakeId;
  /** "It ignores costs." */
  readonly title: string;
  /** What the answers show, and what to look for in the code. */
  readonly advice: string;
}

/** One form of a mistake, and what it does to a program's answers. */
export interface Variant extends Mistake {
  readonly misreads?: Misreading;
  readonly search?: Search;
  /** Answers that it can cause whatever the search, such as a crash. */
  readonly excuses?: (graph: Case, answer: Answer) => boolean;
  /** Set if it fits so much that the program must also be seen to keep its route when the costs change. */
  readonly needsProof?: boolean;
}

const TITLES: Record<MistakeId, string> = {
  "ignores-costs": "It ignores costs.",
  "stops-early": "It stops when the goal is first seen.",
  "never-lowers": "It never lowers a distance.",
  "two-way": "It treats one-way edges as two-way.",
  backwards: "It follows edges the wrong way.",
  "parallel-edge": "It loses a parallel edge.",
  "zero-edge": "It loses a zero-cost edge.",
  "no-route": "It fails when there is no route.",
  "start-is-end": "It fails when the start equals the end.",
};

function variants(id: MistakeId, advice: string, effects: readonly Partial<Variant>[]): Variant[] {
  return effects.map((effect) => ({ id, title: TITLES[id], advice, ...effect }));
}

const BY_COST = "Always go on from the waiting node that is cheapest to reach, as a priority queue does.";
const KEEP_ALL = "as a dictionary or a matrix does. Keep a list of edges, or the cheapest of them.";

/** A program has at most one variant from each row. Misreadings apply in this order. */
export const VARIANTS: readonly (readonly Variant[])[] = [
  [
    ...variants(
      "ignores-costs",
      `It takes a route with the fewest edges, as breadth-first search does. ${BY_COST}`,
      FEWEST_EDGES.map((search) => ({ search })),
    ),
    ...variants(
      "ignores-costs",
      `It adds them up, but takes nodes in the order that it found them, as breadth-first search does. ${BY_COST}`,
      PLAIN_QUEUES.map((search) => ({ search })),
    ),
    ...variants(
      "ignores-costs",
      `It takes the same route whatever the edges cost, as depth-first search does. ${BY_COST}`,
      ANY_ROUTE.map((search) => ({ search, needsProof: true })),
    ),
    ...variants(
      "stops-early",
      "A cheaper way there may still turn up. Stop when the goal is taken out of the queue, not when it is put in.",
      STOPPING_EARLY.map((search) => ({
        search,
        // A start that is the end is never seen as a neighbour, unless a cycle leads back to it.
        excuses: ({ start, end }, { status }) => start === end && (status === "found" || status === "unreachable"),
      })),
    ),
    ...variants(
      "never-lowers",
      "A node counts as done once it is queued, so a cheaper way to it is thrown away. Mark it as done when it leaves " +
        "the queue, and queue it again whenever its distance falls.",
      NEVER_LOWERING.map((search) => ({ search })),
    ),
  ],
  [
    ...variants(
      "two-way",
      "An edge from u to v does not lead from v to u. Follow each edge in its own direction only.",
      [{ misreads: twoWay }, { misreads: twoWayWhereReached }],
    ),
    ...variants(
      "backwards",
      "It goes from v to u along an edge from u to v. Look for the two swapped, or for a search that sets out from the goal.",
      [{ misreads: turnedRound }],
    ),
  ],
  [
    ...variants("parallel-edge", `Of several edges from one node to another it keeps the last, ${KEEP_ALL}`, [
      { misreads: lastParallel },
    ]),
    ...variants("parallel-edge", `Of several edges from one node to another it keeps just one, ${KEEP_ALL}`, [
      { misreads: firstParallel },
      { misreads: dearestParallel },
    ]),
  ],
  [
    ...variants("zero-edge", 'It takes a cost of 0 for a missing edge. Use infinity or null for "no edge".', [
      { misreads: withoutZeros },
    ]),
    ...variants("zero-edge", "It charges 1 for such an edge. Look for a default such as `cost or 1`.", [
      { misreads: zerosAsOnes },
    ]),
    ...variants(
      "zero-edge",
      "It goes wrong where a node is reached at a cost of 0. Look for a test such as `if not distance`, which takes " +
        '0 for "not reached".',
      [{ excuses: (graph) => distancesIn(graph).some((distance, node) => distance === 0 && node !== graph.start) }],
    ),
  ],
  variants("no-route", "When the queue runs empty and the goal is unreachable, say so before tracing a route back.", [
    { excuses: (graph) => cheapestIn(graph) === Infinity },
  ]),
  variants("start-is-end", "The route is then that one node, and its cost is 0.", [
    { excuses: ({ start, end }) => start === end },
  ]),
];
