import type { Point } from "../../../board/board.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { negativeEdge, routerNetwork } from "../../../graph/samples.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { withClosed } from "../../../scene/graph/edits.ts";
import type { Scene } from "../../../scene/scene.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import type { RemoteJobs } from "../../state/worker-queue.ts";
import { received } from "../../worker/messages.ts";
import { hills, oneWayRing, sixTowns, terrain, threeWaiting, trip, twoRooms, walled } from "./maps.ts";

/** A scene, a few sentences and one thing to try. Its tests hold every claim and number to the engine. */
export interface Lesson {
  /** Names it in links, for ever. */
  readonly id: string;
  readonly title: string;
  readonly text: string;
  scene(jobs: Pick<RemoteJobs, "city">): Scene | Promise<Scene>;
  /** The step at which the search waits, where the text is about one moment of it. */
  readonly pausedAt?: number;
  /** What the side panel puts first. A routing table takes the place of the search. */
  readonly shows?: "table" | "matrix" | "queues" | "routing";
  readonly trial: {
    readonly question: string;
    /** The label of the button that makes the change. */
    readonly action: string;
    change(scene: Scene): Partial<Scene>;
    readonly outcome: string;
  };
}

export const LESSONS: readonly Lesson[] = [
  {
    id: "flat-ground",
    title: "On flat ground Dijkstra is BFS",
    text:
      "Breadth-first search (BFS) settles the cell that is fewest steps away. Dijkstra settles the one that is " +
      "cheapest to reach. Here every step costs 1, so the two rules are one rule: both settle the same 583 cells, " +
      "in the same order.",
    scene: () => trip(flatGround(), [9, 15], [20, 10], { compareWith: "bfs" }),
    trial: {
      question: "A diagonal is one step, but costs √2. With diagonals, do the two still agree?",
      action: "Allow diagonals",
      change: () => ({ world: { ...flatGround(), moves: 8 } }),
      outcome:
        "No. BFS spreads as a square and Dijkstra as an octagon. Both routes take 14 steps, but BFS pays 17.31 " +
        "and Dijkstra 16.49.",
    },
  },
  {
    id: "roughness",
    title: "BFS counts cells, Dijkstra counts cost",
    text:
      "A lighter cell costs more to enter. BFS cannot see that: it marches over the hill in 28 steps and pays 150. " +
      "Dijkstra's frontier races along the valleys and crawls up the slopes, and its route takes 40 steps but " +
      "pays only 51.",
    scene: () => trip(hill(70), [12, 31], [12, 3], { compareWith: "bfs" }),
    trial: {
      question: "Wear the hills down. Is the long way round still worth it?",
      action: "Lower the roughness to 10",
      change: () => ({ world: hill(10) }),
      outcome: "No. The detour now costs more than the climb, so Dijkstra goes straight over, and both pay 33.",
    },
  },
  {
    id: "table",
    title: "The table, read backward",
    text:
      "Dijkstra stores no routes. For each node it keeps a distance, and the neighbour that the distance came from. " +
      "To get a route, read the table backward: F is from E, E from D, D from B, B from C, and C from A. " +
      "Turned round, that is the cheapest way to F, at a cost of 13.",
    scene: () => trip(sixTowns(), "A", "F"),
    shows: "table",
    trial: {
      question: "Roadworks raise B–D from 4 to 9. How many “from” entries change?",
      action: "Raise the edge",
      change: () => ({ world: sixTowns({ BD: 9 }) }),
      outcome: "Only one: D is now from C. That reroutes E and F as well, and the way to F costs 15.",
    },
  },
  {
    id: "settled-is-final",
    title: "Why a settled distance is final",
    text:
      "The search is paused with A and B settled. C waits at 5, D at 8 and E at 9. Could some route not yet seen " +
      "reach C for less? It would have to pass through D or E, so it has spent at least 8 already, and no edge " +
      "gives anything back. The nearest is safe to settle. The others are not: D will yet fall to 6.",
    scene: () => trip(threeWaiting(), "A", "F"),
    pausedAt: 9,
    trial: {
      question: "Make every edge among C, D, E and F free. Can C be undercut now?",
      action: "Make them free",
      change: () => ({ world: threeWaiting({ CD: 0, CE: 0, DF: 0, EF: 0 }) }),
      outcome: "No. D, E and F all fall to 5, level with C, but nothing goes below it. That takes a negative edge.",
    },
  },
  {
    id: "negative-edge",
    title: "A negative edge breaks the promise",
    text:
      "Dijkstra settles B at 2, sure that going farther can only cost more. But the edge from C costs −4, and " +
      "offers B a distance of 1 when it is too late. The mistake is handed on to D, which is given 6.",
    scene: () => trip(negativeEdge(), "A", "D"),
    trial: {
      question: "Bellman–Ford trusts no distance. It tries the edges round after round, until none falls.",
      action: "Switch to Bellman–Ford",
      change: ({ options }) => ({ options: { ...options, algorithm: "bellman-ford" } }),
      outcome: "B is free to fall to 1, and D follows it down to the true cost of 5, by way of C.",
    },
  },
  {
    id: "a-star",
    title: "A* aims at the goal",
    text:
      "Dijkstra spreads every way, because it does not know where the end lies. A* adds to each distance an " +
      "estimate of what is left to pay. If that is never too high, the route is still the cheapest: both pay 49 " +
      "here, but A* settles 409 cells and Dijkstra 1040.",
    scene: () => trip(downs(), [15, 32], [15, 5], { algorithm: "astar", compareWith: "dijkstra" }),
    trial: {
      question: "A bolder estimate should aim harder. What does it cost?",
      action: "Multiply the estimate by 5",
      change: ({ options }) => ({ options: { ...options, weight: 5 } }),
      outcome: "A* now settles just 28 cells, but it charges over the hills and pays 62. The promise is gone.",
    },
  },
  {
    id: "queues",
    title: "Four queues, counted and timed",
    text:
      "Dijkstra keeps asking its queue for the nearest cell. A plain scan looks at every one that waits; a heap " +
      "keeps them partly sorted. All four draw the same picture, and the Fibonacci heap compares least. But is " +
      "it the quickest on your machine?",
    scene: () => openCountry(64),
    shows: "queues",
    trial: {
      question: "With four times the cells, which queue suffers most?",
      action: "Double each side",
      change: () => openCountry(128),
      outcome: "The scan: its comparisons grow about 12 times over, and each heap's about 5 times.",
    },
  },
  {
    id: "all-pairs",
    title: "All pairs, by Floyd–Warshall",
    text:
      "Floyd–Warshall fills a matrix with the distance from every node to every other. It begins with the edges " +
      "alone. Then each node takes a turn as the pivot, and every pair asks: is it cheaper through here? " +
      "A to D begins at ∞, falls to 10 through B, and then to 6 through C.",
    scene: () => trip(oneWayRing(), "A", "D", { algorithm: "floyd-warshall" }),
    shows: "matrix",
    trial: {
      question: "The edges are one-way. Find the way back, from D to A, in the matrix.",
      action: "Swap the ends",
      change: ({ start, end }) => ({ start: end, end: start }),
      outcome: "It costs 9, through E. The matrix is just as it was: it held all 25 answers already.",
    },
  },
  {
    id: "router",
    title: "A router's table, and a failed link",
    text:
      "A router runs Dijkstra from itself, but keeps only the first step of each route: the next hop. R1 reaches " +
      "R5 at a cost of 16 through either R2 or R3, so it can share the traffic between them. Both ways cross " +
      "the link R4–R5.",
    scene: () => trip(routerNetwork(), "R1", null),
    shows: "routing",
    trial: {
      question: "If that link goes down, which rows of the table change?",
      action: "Fail R4–R5",
      change: ({ world }) => ({ world: withFailedLink(world as GraphLists, "R4", "R5") }),
      outcome: "Two. R5 now costs 28, through R3 alone, and R6 costs 30, through R2 alone.",
    },
  },
  {
    id: "metro",
    title: "A metro, where a minute costs twenty",
    text:
      "On a timetable a ride costs the wait for it too, so its cost depends on when one comes to the stop. Dijkstra " +
      "needs no change: it settles stops in the order of the clock. A stop is two nodes, having arrived and being " +
      "ready to board, and the edge between them charges 2 minutes for a change. Leave the Docks at 08:00, and every " +
      "connection is made: the College at 08:17.",
    scene: async () => trip(await (await import("../../kinds/timetable/metro.ts")).metro(), "Docks", "College"),
    trial: {
      question: "Line 3 runs only every 20 minutes. What does oversleeping cost?",
      action: "Leave a minute later",
      change: ({ world }) => ({
        world: { ...(world as TimetableColumns), depart: (world as TimetableColumns).depart + 60 },
      }),
      outcome:
        "You arrive at 08:37, which is 20 minutes later, and may as well go round with one change. Each leap in the " +
        "plot is a missed train. But leaving later never arrives sooner, and that is all that Dijkstra asks of a timetable.",
    },
  },
  {
    id: "robot",
    title: "A robot too wide for a door",
    text:
      "A search moves a point, and a robot is not a point. So grow every wall by the robot's radius, and plan for " +
      "its centre. This robot is 0.4 m wide and the near door 0.5 m, which leaves a gap of one cell. " +
      "The trip is 3.9 m.",
    scene: () => trip(twoRooms(0.2), [8, 9], [47, 9]),
    trial: {
      question: "Where does a robot 0.6 m wide go?",
      action: "Widen the robot",
      change: () => ({ world: twoRooms(0.3) }),
      outcome: "The grown walls meet across the near door, so it goes round by the far one: 5.7 m.",
    },
  },
  {
    id: "shortcuts",
    title: "Shortcuts on a street map",
    text:
      "Contraction hierarchies study a map once: they rank its nodes, and add shortcuts past the minor ones. " +
      "A search then only climbs, from both ends. Across this town it settles under 100 nodes where Dijkstra " +
      "settles over 2500, and its orange shortcuts unfold into a route just as quick.",
    async scene(jobs): Promise<Scene> {
      const town = await received(await jobs.city(3000, 1));
      const [from, to] = [junctionNear(town, { x: -1200, y: 2500 }), junctionNear(town, { x: 1200, y: -3000 })];
      return trip(town, town.names[from], town.names[to], { algorithm: "ch", compareWith: "dijkstra" });
    },
    trial: {
      question: "Is the gain as great on a trip round the corner?",
      action: "Bring the end close",
      change: ({ world }) => ({ end: junctionNear(world as GraphLists, { x: -700, y: 1700 }) }),
      outcome: "No. Dijkstra's work shrinks with the trip, to under 200 nodes. Shortcuts pay on long journeys.",
    },
  },
  {
    id: "there-and-back",
    title: "The way there is not the way back",
    text:
      "On hills a step costs the time that it takes to walk. A gentle descent is quickest, and every climb is slow. " +
      "So each step has one cost there and another back. The quickest way to the end takes " +
      "30 min 42 s, and to retrace it would take 28 min 56 s.",
    scene: () => trip(hills(48, 36, { roughness: 80, featureSize: 26, seed: 100 }), [5, 30], [42, 6]),
    trial: {
      question: "Is retracing it the quickest way home?",
      action: "Walk back",
      change: ({ start, end }) => ({ start: end, end: start }),
      outcome: "No. Another route, through other country, is quicker in this direction: 27 min 46 s.",
    },
  },
];

function flatGround(): BoardLayers {
  return walled(terrain(25, 31, { roughness: 0, featureSize: 12, seed: 1 }), [
    [14, 9, 14, 17],
    [6, 22, 11, 22],
  ]);
}

function hill(roughness: number): BoardLayers {
  return terrain(25, 35, { roughness, featureSize: 14, seed: 5 });
}

function downs(): BoardLayers {
  return terrain(31, 43, { roughness: 18, featureSize: 13, seed: 6 });
}

/** With diagonals, since only they make a board's distances fall, which is where the heaps differ. */
function openCountry(side: number): Scene {
  const world = terrain(side, side, { roughness: 60, featureSize: 14, seed: 3 });
  return trip({ ...world, moves: 8 }, [side / 2, side / 2], null, { toEveryNode: true });
}

function withFailedLink(lists: GraphLists, tail: string, head: string): GraphLists {
  const { from, to, names } = lists;
  return withClosed(lists, [from.findIndex((node, edge) => names[node] === tail && names[to[edge]] === head)], true);
}

function junctionNear(town: GraphLists, metres: Point): number {
  return kindOf(town).nodeNear(metres);
}
