import type { AlgorithmId } from "../../../algorithms/options.ts";

export const TIE_IDS = ["any", "az", "za", "oldest", "newest"] as const;
export type Ties = (typeof TIE_IDS)[number];

/** `goesFirst` follows "Of nodes that tie, take". */
export const TIES: Record<Ties, { readonly label: string; readonly goesFirst: string }> = {
  any: { label: "Any order", goesFirst: "any" },
  az: { label: "A before Z", goesFirst: "the first in the alphabet" },
  za: { label: "Z before A", goesFirst: "the last in the alphabet" },
  oldest: { label: "Oldest first", goesFirst: "the one that got its distance earliest" },
  newest: { label: "Newest first", goesFirst: "the one that got its distance latest" },
};

/** How an algorithm is worked by hand. */
export interface Rules {
  readonly title: string;
  /** Whether it takes the node of least key. Otherwise nodes go in turn, and a tie is the order of the neighbours. */
  readonly isBestFirst: boolean;
  /** What is done to the node that is picked. */
  readonly verb: "Settle" | "Take";
  readonly done: "settled" | "taken";
  /** What each row of a worksheet begins with. */
  readonly choice: string;
}

const SETTLING = { verb: "Settle", done: "settled" } as const;

export const RULES = {
  dijkstra: {
    ...SETTLING,
    title: "Dijkstra's algorithm",
    isBestFirst: true,
    choice: "settle the nearest one that is not yet settled",
  },
  astar: {
    ...SETTLING,
    title: "A* search",
    isBestFirst: true,
    choice: "settle the waiting one that is least in distance + h, where h is its estimate",
  },
  bfs: {
    ...SETTLING,
    title: "Breadth-first search",
    isBestFirst: false,
    choice: "settle the one that has waited longest. A distance counts steps, whatever they cost",
  },
  "bellman-ford": {
    verb: "Take",
    done: "taken",
    title: "Bellman–Ford",
    isBestFirst: false,
    choice:
      "take the one that has waited longest, and try all its edges. One whose distance changes joins the back of the queue, unless it is in it",
  },
} as const satisfies Partial<Record<AlgorithmId, Rules>>;

export type WorkedId = keyof typeof RULES;

export function isWorked(algorithm: AlgorithmId): algorithm is WorkedId {
  return algorithm in RULES;
}

/** The first is the default. */
export function tiesFor(algorithm: WorkedId): readonly Ties[] {
  return RULES[algorithm].isBestFirst ? TIE_IDS : ["az", "za"];
}

export function tieRuleOf(algorithm: WorkedId, ties: Ties): string {
  const order = `in ${ties === "za" ? "reverse " : ""}alphabetical order`;
  if (!RULES[algorithm].isBestFirst) return `Neighbours are tried ${order}.`;
  if (ties === "any") return "If several tie, any of them is right.";
  const rule = `If several tie, take ${TIES[ties].goesFirst}.`;
  return ties === "az" || ties === "za" ? rule : `${rule} Neighbours are tried ${order}.`;
}
